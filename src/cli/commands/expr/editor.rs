//! Reading from the terminal, with line editing and history.

use std::fmt::Display;
use std::io;

use rustyline::completion::Completer;
use rustyline::config::{Behavior, CompletionType, Config};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Context, Helper, highlight, hint, validate};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result};

pub struct Editor(rustyline::Editor<TabAsSpace, DefaultHistory>);

impl Editor {
    pub fn open() -> Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            // The prompt goes to the terminal even when the answers go to a file.
            .behavior(Behavior::PreferTerm)
            .completion_type(CompletionType::List)
            .build();
        let mut editor = rustyline::Editor::with_config(config).map_err(unreadable)?;
        editor.set_helper(Some(TabAsSpace));
        #[cfg(unix)]
        restore_terminal_on_signal().map_err(unreadable)?;
        Ok(Self(editor))
    }

    /// What the user types next, or `None` after Ctrl-D. Ctrl-C drops the line and asks again.
    pub fn read(&mut self, prompt: &str, console: &mut Console) -> Result<Option<String>> {
        loop {
            match self.0.readline(prompt) {
                Ok(typed) => return Ok(Some(typed)),
                Err(ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    console.error("that line is not UTF-8 text");
                }
                Err(error) => return Err(unreadable(error)),
            }
        }
    }
}

fn unreadable(error: impl Display) -> Failure {
    Failure::fault("read_failed", format!("cannot read the terminal: {error}"))
}

/// Makes Tab type a space. The editor would drop it, and `2<Tab>500` would become 2500.
struct TabAsSpace;

impl Completer for TabAsSpace {
    type Candidate = &'static str;

    fn complete(
        &self,
        _line: &str,
        cursor: usize,
        _context: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<&'static str>)> {
        Ok((cursor, vec![" "]))
    }
}

impl hint::Hinter for TabAsSpace {
    type Hint = String;
}
impl highlight::Highlighter for TabAsSpace {}
impl validate::Validator for TabAsSpace {}
impl Helper for TabAsSpace {}

/// The editor keeps the terminal in raw mode while it waits for a key, and a signal does not end
/// that wait. So a second thread restores the terminal, and then obeys the signal.
#[cfg(unix)]
fn restore_terminal_on_signal() -> io::Result<()> {
    use std::{fs, thread};

    use rustix::process::getpgrp;
    use rustix::termios::{OptionalActions, tcgetattr, tcgetpgrp, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM, SIGTTOU};

    const BRACKETED_PASTE_OFF: &str = "\x1b[?2004l\n";

    let settings = tcgetattr(io::stdin())?;
    // After Ctrl-Z, `kill` wakes the editor in the background, which raises SIGTTOU. If that were
    // not caught too, it would stop this thread before the program could end.
    let signals = crate::cli::signal::unless_ignored(&[SIGHUP, SIGQUIT, SIGTERM, SIGTTOU]);
    let mut signals = signal_hook::iterator::Signals::new(signals)?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let is_in_background = tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp());
            if !is_in_background {
                if signal == SIGTTOU {
                    continue;
                }
                // If these fail, the terminal is gone and there is nothing to restore.
                let _ = tcsetattr(io::stdin(), OptionalActions::Now, &settings);
                let _ = fs::write("/dev/tty", BRACKETED_PASTE_OFF);
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
