//! `labday expr`. Arguments, stdin and the prompt all go through one [`Answerer`].

mod answer;
mod caret;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use labday::expr::{Expression, Function};
use serde_json::json;

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::input::MIB;
use crate::cli::line_reader::{InputLine, LineReader};
use crate::cli::prompt::Prompt;
use crate::cli::wording;
use answer::{Answerer, Options};

const MAX_LINE_LENGTH: usize = 16 * MIB;
const USE_QUOTES: &str =
    "hint: the shell turns a bare * into file names; use quotes: labday expr '2 * 3'";

#[derive(clap::Args)]
#[command(after_help = format!(
    "{}\n\nWithout an expression, it answers each line of stdin, or opens a prompt on a terminal.\n\n{}",
    syntax_help(),
    examples!(
        "labday expr '1 + 2 * 3'",
        "labday expr --steps '-2^2 + sqrt(16)'",
        "labday expr --plain '365 * 24 * 60 * 60'",
        "echo '0.1 + 0.2' | labday expr --json",
    ),
))]
pub struct Args {
    /// The expression, in one word or several
    #[arg(value_name = "EXPRESSION")]
    words: Vec<String>,

    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let mut answerer = Answerer::new(args.options);
    if !args.words.is_empty() {
        answer_arguments(&args.words, &mut answerer, console)
    } else if io::stdin().is_terminal() {
        answer_prompt(&mut answerer, console)
    } else {
        answer_stdin(&mut answerer, console)
    }
}

/// What an expression may contain, for `--help` and for `help` at the prompt.
fn syntax_help() -> String {
    format!(
        "An expression may contain:
  Numbers    2.5, 1E-3, pi, e, and ans for the last result
  Operators  + - * /, % for the remainder, ^ for a power, and parentheses
  Functions  {}
             Write them as in sqrt(2). Angles are in radians.
  A comment  from # to the end of the line",
        wording::join(Function::ALL, " ")
    )
}

fn answer_arguments(
    words: &[String],
    answerer: &mut Answerer,
    console: &mut Console,
) -> Result<Status> {
    // The shell may have replaced a * with a file name such as #notes#, which would hide the rest.
    if words.len() > 1
        && let Some(word) = words.iter().find(|word| word.contains('#'))
    {
        let message = format!("{word:?} starts a comment, which needs quotes\n{USE_QUOTES}");
        return Err(Failure::fault("syntax", message));
    }
    let Some(mut failure) = answerer.answer(&words.join(" "), console)? else {
        return Ok(Status::Done);
    };

    if words.len() > 1 && words.iter().any(|word| looks_like_file(word)) {
        failure.message = format!("{}\n{USE_QUOTES}", failure.message);
    }
    Err(failure)
}

fn looks_like_file(word: &str) -> bool {
    let path = Path::new(word);
    if word.contains(char::is_alphanumeric) && path.exists() {
        return true;
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    !extension.is_empty() && extension.chars().all(char::is_lowercase)
}

fn answer_stdin(answerer: &mut Answerer, console: &mut Console) -> Result<Status> {
    let mut lines = LineReader::new(io::stdin(), MAX_LINE_LENGTH);
    let mut status = Status::Done;
    let mut number = 0_u64;
    while let Some(line) = lines.next(console)? {
        number += 1;
        if let Some(failure) = answer_line(line, answerer, console)? {
            let message = format!("line {number}: {}", failure.message);
            let json = || json!({"error": failure.code, "message": message, "line": number});
            console.report_line("error", json)?;
            console.error(&message);
            status = Status::Fault;
        }
    }
    Ok(status)
}

/// The dialogue on a terminal. Only answers go to stdout, which may be a file.
fn answer_prompt(answerer: &mut Answerer, console: &mut Console) -> Result<Status> {
    console.note("try 1 + 2 * 3. Type help to see what you can write, and quit to leave.");
    let mut prompt = Prompt::open(true, MAX_LINE_LENGTH, "")?;
    while let Some(line) = prompt.ask("> ", &mut io::stderr())? {
        let starts_with_sign = matches!(line, InputLine::Text(text) if looks_continued(text));
        if line.is_any_of(&["quit", "q", "exit"]) {
            break;
        } else if line.is_any_of(&["help", "?"]) {
            let help = syntax_help();
            console.note(format!(
                "type an expression, or quit (or Ctrl-D) to leave.\n{help}"
            ));
        } else if let Some(failure) = answer_line(line, answerer, console)? {
            console.report_failure(&failure);
        } else if starts_with_sign {
            console.note("a + or - at the start is a sign; to use the last result, write ans + 2");
        }
        console.flush()?;
    }
    Ok(Status::Done)
}

/// Whether a line such as `+ 2` or `- 2` seems meant to go on from the last result. `-2` does not.
fn looks_continued(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('+') || text.starts_with("- ")
}

/// Prints the answer to a line that is not blank, or returns why it has none.
fn answer_line(
    line: InputLine<'_>,
    answerer: &mut Answerer,
    console: &mut Console,
) -> Result<Option<Failure>> {
    let InputLine::Text(text) = line else {
        let message = format!("a line has at most {} MiB", MAX_LINE_LENGTH / MIB);
        return Ok(Some(Failure::invalid(message)));
    };
    let failure = answerer.answer(text, console)?;
    // Few lines fail, so a batch is faster if only those are tested for being blank.
    if failure.is_some() && Expression::is_blank(text) {
        return Ok(None);
    }
    Ok(failure)
}
