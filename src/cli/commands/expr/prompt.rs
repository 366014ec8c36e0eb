//! The prompt, with editing and history.

use std::io::{self, Write};

use labday::expr::Expression;
use rustyline::config::{Behavior, Config};
use rustyline::error::ReadlineError;

use super::answer::Answerer;
use crate::cli::console::{Console, ErrorJson};
use crate::cli::failure::{Failure, Result, Status};

pub fn run(answerer: &mut Answerer, console: &mut Console) -> Result<Status> {
    let broken =
        |error| Failure::fault("read_failed", format!("cannot read the terminal: {error}"));
    // The prompt goes to the terminal even when the answers go to a file.
    let config = Config::builder()
        .auto_add_history(true)
        .behavior(Behavior::PreferTerm)
        .build();
    let mut editor = rustyline::DefaultEditor::with_config(config).map_err(broken)?;
    console.note("try 1 + 2 * 3. Ctrl-C drops the line, and Ctrl-D leaves.");
    loop {
        let typed = match editor.readline("> ") {
            Ok(typed) => typed,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(Status::Done),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                console.error("that line is not UTF-8 text");
                continue;
            }
            Err(error) => return Err(broken(error)),
        };
        if matches!(typed.trim(), "quit" | "exit") {
            return Ok(Status::Done);
        }
        // A paste can bring several lines at once.
        for line in typed
            .split(['\n', '\r'])
            .filter(|line| !Expression::is_blank(line))
        {
            if let Some(Failure { code, message, .. }) = answerer.answer(line, console)? {
                console.report("", || ErrorJson {
                    error: code,
                    message: &message,
                })?;
                console.error(&message);
            }
        }
        console.flush()?;
    }
}
