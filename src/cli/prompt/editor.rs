//! Reading from the terminal, with line editing and history.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustyline::completion::Completer;
use rustyline::config::{Behavior, ColorMode, CompletionType, Config};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::history::DefaultHistory;
use rustyline::{Context, Helper, Result, hint, validate};
use signal_hook::{consts::SIGINT, flag};

#[cfg(unix)]
use super::signals;
use crate::cli::signal::unless_ignored;

pub struct Editor {
    editor: rustyline::Editor<Hooks, DefaultHistory>,
    ctrl_c: &'static str,
    /// Whether Ctrl-C came between two prompts, such as while the computer was thinking.
    is_interrupted: Arc<AtomicBool>,
    /// The line that was last read, and then the others that a paste has brought.
    lines: VecDeque<String>,
}

impl Editor {
    pub fn open(ctrl_c: &'static str) -> Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            // The prompt goes to the terminal even when the answers go to a file.
            .behavior(Behavior::PreferTerm)
            .completion_type(CompletionType::List)
            // Nothing is coloured, but only then is `highlight_char` always called.
            .color_mode(ColorMode::Forced)
            .build();
        #[cfg(unix)]
        signals::watch()?;
        let is_interrupted = Arc::default();
        for signal in unless_ignored(&[SIGINT]) {
            // A second Ctrl-C ends the program at once.
            flag::register_conditional_default(signal, Arc::clone(&is_interrupted))?;
            flag::register(signal, Arc::clone(&is_interrupted))?;
        }
        Ok(Self {
            editor: rustyline::Editor::with_config(config)?,
            ctrl_c,
            is_interrupted,
            lines: VecDeque::new(),
        })
    }

    /// The next line that the user types, or `None` after Ctrl-D.
    pub fn read(&mut self, prompt: &str) -> Result<Option<&str>> {
        self.lines.pop_front();
        if self.is_interrupted.swap(false, Ordering::Relaxed) {
            self.lines = VecDeque::from([self.ctrl_c.to_owned()]);
        } else if self.lines.is_empty() {
            self.editor.set_helper(Some(Hooks(prompt.to_owned())));
            let typed = self.editor.readline(prompt);
            #[cfg(unix)]
            signals::forget_line();
            let typed = match typed {
                Err(ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Interrupted) => self.ctrl_c.to_owned(),
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    char::REPLACEMENT_CHARACTER.to_string()
                }
                _ => typed?,
            };
            self.lines.extend(typed.lines().map(String::from));
        }
        Ok(Some(self.lines.front().map_or("", String::as_str)))
    }
}

/// What the editor calls while a line is typed after this prompt.
#[cfg_attr(not(unix), expect(dead_code))]
struct Hooks(String);

/// Makes Tab type a space. The editor would drop it, and `2<Tab>500` would become 2500.
impl Completer for Hooks {
    type Candidate = &'static str;

    fn complete(&self, _: &str, cursor: usize, _: &Context) -> Result<(usize, Vec<&'static str>)> {
        Ok((cursor, vec![" "]))
    }
}

impl Highlighter for Hooks {
    #[cfg(unix)]
    fn highlight_char(&self, line: &str, cursor: usize, _: rustyline::highlight::CmdKind) -> bool {
        signals::remember_line(&self.0, line, cursor);
        false
    }
}

impl hint::Hinter for Hooks {
    type Hint = String;
}
impl validate::Validator for Hooks {}
impl Helper for Hooks {}
