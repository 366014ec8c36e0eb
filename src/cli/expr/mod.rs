//! `labday expr`. Arguments, stdin and the prompt all go through [`answer`].

mod caret;
mod prompt;

use std::fmt;
use std::io::{self, IsTerminal};
use std::path::Path;

use labday::expr::{self, Expression, Number};
use serde::Serialize;

use super::console::{Console, ErrorJson};
use super::failure::{Failure, Result, Status};
use super::input::MIB;
use super::lines::{Line, Lines};

const MAX_LINE_LENGTH: usize = 16 * MIB;
/// The output of `--tree` and `--steps` grows with the square of the operations.
const MAX_SHOWN_OPERATIONS: usize = 1000;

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

    /// Print the expression with every operation in parentheses
    #[arg(long)]
    format: bool,

    /// Draw the expression's tree
    #[arg(long)]
    tree: bool,

    /// Show the evaluation, one operation at a time
    #[arg(long)]
    steps: bool,
}

/// Why a line has no answer.
enum Problem {
    Syntax(expr::Error),
    TooManyOperations(usize),
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status> {
    if !args.words.is_empty() {
        answer_arguments(args, console)
    } else if io::stdin().is_terminal() {
        prompt::run(args, console)
    } else {
        answer_stdin(args, console)
    }
}

fn answer_arguments(args: &Args, console: &mut Console) -> Result<Status> {
    let text = args.words.join(" ");
    let Some(mut failure) = answer(&text, args, console)?.map(|problem| problem.describe(&text))
    else {
        return Ok(Status::Done);
    };
    let looks_like_file = |word: &String| {
        word.contains(char::is_alphanumeric)
            && (word.contains(char::is_alphabetic) || Path::new(word).exists())
    };
    if args.words.len() > 1 && args.words.iter().any(looks_like_file) {
        failure.message +=
            "\nhint: the shell turns a bare * into file names; use quotes: labday expr '2 * 3'";
    }
    Err(failure)
}

fn answer_stdin(args: &Args, console: &mut Console) -> Result<Status> {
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
            Line::Text(text) => match answer(&text, args, console)? {
                Some(problem) if !Expression::is_blank(&text) => problem.describe(&text),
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

/// Prints the answer to one expression, or returns why there is none.
fn answer(text: &str, args: &Args, console: &mut Console) -> Result<Option<Problem>> {
    let expression: Expression = match text.parse() {
        Ok(expression) => expression,
        Err(error) => return Ok(Some(Problem::Syntax(error))),
    };
    if (args.tree || args.steps) && expression.operations() > MAX_SHOWN_OPERATIONS {
        return Ok(Some(Problem::TooManyOperations(expression.operations())));
    }
    let answer = Answer {
        expression: &expression,
        args,
    };
    console.report(&answer, || answer.json())?;
    Ok(None)
}

impl Problem {
    fn describe(&self, text: &str) -> Failure {
        match self {
            Self::Syntax(error) => Failure::fault("syntax", caret::point_at(error, text)),
            Self::TooManyOperations(operations) => Failure::invalid(format!(
                "--tree and --steps show at most {MAX_SHOWN_OPERATIONS} operations, and this has \
                 {operations}; --format has no such limit"
            )),
        }
    }
}

struct Answer<'a> {
    expression: &'a Expression,
    args: &'a Args,
}

#[derive(Serialize)]
struct AnswerJson {
    expression: String,
    result: String,
    /// JSON has no infinities and no NaN, so they become null.
    value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<String>>,
}

impl Answer<'_> {
    fn json(&self) -> AnswerJson {
        let Self { expression, args } = self;
        let value = expression.result();
        AnswerJson {
            expression: expression.to_string(),
            result: Number(value).to_string(),
            value,
            tree: args.tree.then(|| expression.tree()),
            steps: args
                .steps
                .then(|| expression.steps().map(|step| step.to_string()).collect()),
        }
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { expression, args } = self;
        if !(args.format || args.tree || args.steps) {
            return writeln!(f, "{}", Number(expression.result()));
        }
        if args.tree {
            f.write_str(&expression.tree())?;
        }
        // The first step is the format.
        if args.format || args.steps {
            writeln!(f, "{expression}")?;
        }
        if args.steps {
            expression
                .steps()
                .skip(1)
                .try_for_each(|step| writeln!(f, "= {step}"))?;
        }
        Ok(())
    }
}
