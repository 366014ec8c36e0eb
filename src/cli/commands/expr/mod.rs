//! `labday expr`. Arguments, stdin and the prompt all go through one [`Answerer`].

mod answer;
mod caret;
mod prompt;

use std::io::{self, IsTerminal};
use std::path::Path;

use labday::expr::Expression;
use serde::Serialize;

use crate::cli::console::{Console, ErrorJson};
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::input::MIB;
use crate::cli::lines::{Line, Lines};
use answer::{Answerer, Shown};

const MAX_LINE_LENGTH: usize = 16 * MIB;
const USE_QUOTES: &str =
    "hint: the shell turns a bare * into file names; use quotes: labday expr '2 * 3'";

#[derive(Debug, clap::Args)]
#[command(after_help = concat!(
    "It reads numbers, + - * / % ^ and parentheses. Without an expression it answers each line of\n",
    "stdin, or opens a prompt on a terminal.\n\n",
    examples!(
        "labday expr '1 + 2 * 3'",
        "labday expr --steps '-2^2 + 10 % 4'",
        "echo '0.1 + 0.2' | labday expr --json",
    ),
))]
pub struct Args {
    /// The expression, in one word or several
    #[arg(value_name = "EXPRESSION")]
    words: Vec<String>,

    #[command(flatten)]
    shown: Shown,
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let mut answerer = Answerer::new(args.shown);
    if !args.words.is_empty() {
        answer_arguments(&args.words, &mut answerer, console)
    } else if io::stdin().is_terminal() {
        prompt::run(&mut answerer, console)
    } else {
        answer_stdin(&mut answerer, console)
    }
}

fn answer_arguments(
    words: &[String],
    answerer: &mut Answerer,
    console: &mut Console,
) -> Result<Status> {
    // A * that the shell replaced by a file such as #notes# would otherwise hide the rest.
    if words.len() > 1
        && let Some(word) = words.iter().find(|word| word.contains('#'))
    {
        let message = format!("{word:?} starts a comment, which needs quotes\n{USE_QUOTES}");
        return Err(Failure::fault("syntax", message));
    }
    let Some(mut failure) = answerer.answer(&words.join(" "), console)? else {
        return Ok(Status::Done);
    };
    let looks_like_file = |word: &String| {
        word.contains(char::is_alphanumeric)
            && (word.contains(char::is_alphabetic) || Path::new(word).exists())
    };
    if words.len() > 1 && words.iter().any(looks_like_file) {
        failure.message = format!("{}\n{USE_QUOTES}", failure.message);
    }
    Err(failure)
}

fn answer_stdin(answerer: &mut Answerer, console: &mut Console) -> Result<Status> {
    #[derive(Serialize)]
    struct Json<'a> {
        #[serde(flatten)]
        error: ErrorJson<'a>,
        line: u64,
    }
    let mut lines = Lines::new(io::stdin(), MAX_LINE_LENGTH);
    let (mut status, mut number) = (Status::Done, 0);
    while let Some(line) = lines.next(console)? {
        number += 1;
        let failure = match line {
            Line::TooLong => {
                Failure::invalid(format!("a line has at most {} MiB", MAX_LINE_LENGTH / MIB))
            }
            Line::Text(text) => match answerer.answer(text, console)? {
                Some(failure) if !Expression::is_blank(text) => failure,
                _ => continue,
            },
        };
        let message = format!("line {number}: {}", failure.message);
        let error = ErrorJson {
            error: failure.code,
            message: &message,
        };
        console.report_line("error", || Json {
            error,
            line: number,
        })?;
        console.error(&message);
        status = Status::Fault;
    }
    Ok(status)
}
