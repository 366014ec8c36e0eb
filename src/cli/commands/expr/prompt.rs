//! The dialogue on a terminal. Only answers go to stdout, which may be a file.

use std::io::{self, Write};
use std::ops::ControlFlow;

use labday::expr::Expression;

use super::answer::Answerer;
use super::editor::Editor;
use super::{MAX_LINE_LENGTH, syntax_help, too_long};
use crate::cli::console::{Console, ErrorJson, is_dumb_terminal};
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::lines::{Line, Lines};

const PROMPT: &str = "> ";

pub fn run(answerer: &mut Answerer, console: &mut Console) -> Result<Status> {
    console.note("try 1 + 2 * 3. Type help to see what you can write, and quit to leave.");
    if is_dumb_terminal() {
        run_without_editor(answerer, console)?;
    } else {
        run_with_editor(answerer, console)?;
    }
    Ok(Status::Done)
}

fn run_with_editor(answerer: &mut Answerer, console: &mut Console) -> Result<()> {
    let mut editor = Editor::open()?;
    while let Some(typed) = editor.read(PROMPT, console)? {
        // A paste can bring several lines at once.
        for line in typed.split(['\n', '\r']) {
            if respond(line, answerer, console)?.is_break() {
                return Ok(());
            }
        }
        console.flush()?;
    }
    Ok(())
}

/// On a terminal that cannot move its cursor, the editor would print its prompt on stdout.
fn run_without_editor(answerer: &mut Answerer, console: &mut Console) -> Result<()> {
    // A failure of stderr cannot be reported anywhere.
    let show = |text: &str| _ = io::stderr().write_all(text.as_bytes());
    let mut lines = Lines::new(io::stdin(), MAX_LINE_LENGTH);
    loop {
        console.flush()?;
        show(PROMPT);
        match lines.next(console)? {
            None => {
                show("\n");
                return Ok(());
            }
            Some(Line::TooLong) => report(&too_long(), console)?,
            Some(Line::Text(line)) => {
                if respond(line, answerer, console)?.is_break() {
                    return Ok(());
                }
            }
        }
    }
}

fn respond(line: &str, answerer: &mut Answerer, console: &mut Console) -> Result<ControlFlow<()>> {
    match line.trim().to_ascii_lowercase().as_str() {
        "quit" | "q" | "exit" => return Ok(ControlFlow::Break(())),
        "help" | "?" => console.note(format_args!(
            "type an expression, or quit (or Ctrl-D) to leave.\n{}",
            syntax_help()
        )),
        _ if Expression::is_blank(line) => {}
        _ => {
            if let Some(failure) = answerer.answer(line, console)? {
                report(&failure, console)?;
            }
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn report(failure: &Failure, console: &mut Console) -> Result<()> {
    console.report("", || ErrorJson {
        error: failure.code,
        message: &failure.message,
    })?;
    console.error(&failure.message);
    Ok(())
}
