//! The editor keeps the terminal in raw mode while it waits for a key, and no signal ends that
//! wait. So a second thread looks after the terminal when the program is ended or continued.

use std::sync::Mutex;
use std::{fs, io, thread};

use rustix::process::getpgrp;
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGQUIT, SIGTERM, SIGTTOU};
use signal_hook::iterator::Signals;
use unicode_width::UnicodeWidthStr;

use crate::cli::signal::unless_ignored;

const PASTE_MODE_ON: &str = "\x1b[?2004h";
const PASTE_MODE_OFF: &str = "\x1b[?2004l\n";

/// While a line is edited: the terminal's settings, and the text that draws the line again.
static EDITED: Mutex<Option<(Termios, String)>> = Mutex::new(None);

pub fn remember_line(prompt: &str, line: &str, cursor: usize) {
    let backspaces = "\x08".repeat(line[cursor..].width());
    let drawing = format!("{PASTE_MODE_ON}\r{prompt}{line}{backspaces}");
    *EDITED.lock().unwrap() = tcgetattr(io::stdin()).ok().zip(Some(drawing));
}

pub fn forget_line() {
    *EDITED.lock().unwrap() = None;
}

pub fn watch() -> io::Result<()> {
    let original = tcgetattr(io::stdin())?;
    // After Ctrl-Z, `kill` wakes the editor in the background, which raises SIGTTOU. If that were
    // not caught too, it would stop this thread before the program could end.
    let caught = unless_ignored(&[SIGCONT, SIGHUP, SIGQUIT, SIGTERM, SIGTTOU]);
    let mut signals = Signals::new(caught)?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let is_in_background = tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp());
            if !is_in_background {
                match (signal, &*EDITED.lock().unwrap()) {
                    (SIGCONT, Some((raw, drawing))) => set_terminal(raw, drawing),
                    (SIGCONT | SIGTTOU, _) => continue,
                    _ => set_terminal(&original, PASTE_MODE_OFF),
                }
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

fn set_terminal(settings: &Termios, text: &str) {
    // If these fail, the terminal is gone.
    let _ = tcsetattr(io::stdin(), OptionalActions::Now, settings);
    let _ = fs::write("/dev/tty", text);
}
