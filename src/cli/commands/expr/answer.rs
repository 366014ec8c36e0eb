//! The answer to one expression, in whichever form is asked for.

use std::fmt;
use std::io::Write;

use labday::expr::Notation::{self, Java, Plain};
use labday::expr::{Calculator, Expression, Number};
use serde::Serialize;

use super::caret::point_at;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result};
use crate::cli::wording;

/// The output of `--tree` and `--steps` grows with the square of the number of operations.
const MAX_SHOWN_OPERATIONS: usize = 1000;

#[derive(Clone, Copy, clap::Args)]
pub struct Options {
    /// Print the expression with every operation in parentheses
    #[arg(long)]
    format: bool,

    /// Draw the expression's tree
    #[arg(long)]
    tree: bool,

    /// Show the evaluation, one operation at a time
    #[arg(long)]
    steps: bool,

    /// Print numbers without an exponent or ".0": 31536000 instead of Java's 3.1536E7
    #[arg(long)]
    plain: bool,
}

pub struct Answerer {
    options: Options,
    notation: Notation,
    calculator: Calculator,
}

#[derive(Serialize)]
struct Json<'a> {
    /// Written in pieces, without first holding all of it in memory.
    expression: fmt::Arguments<'a>,
    result: String,
    /// JSON has no infinities and no NaN, so they become null.
    value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<String>>,
}

impl Answerer {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            notation: if options.plain { Plain } else { Java },
            calculator: Calculator::default(),
        }
    }

    /// Prints the answer to `text`, or returns why it has none. An `Err` is a failed write.
    pub fn answer(&mut self, text: &str, console: &mut Console) -> Result<Option<Failure>> {
        let syntax = |error| Ok(Some(Failure::fault("syntax", point_at(&error, text))));
        let grows_fast = self.options.tree || self.options.steps;
        let result = if grows_fast || self.options.format || console.wants_json() {
            match self.calculator.parse(text) {
                Ok(expression) if grows_fast && expression.operations() > MAX_SHOWN_OPERATIONS => {
                    return Ok(Some(Failure::invalid(format!(
                        "--tree and --steps show at most {MAX_SHOWN_OPERATIONS} operations, and \
                         this has {}; --format has no such limit",
                        expression.operations()
                    ))));
                }
                Ok(expression) => self.show(&expression, console)?,
                Err(error) => return syntax(error),
            }
        } else {
            let result = match self.calculator.evaluate(text) {
                Ok(result) => result,
                Err(error) => return syntax(error),
            };
            console.print_line(Number(result).format(self.notation))?;
            result
        };
        self.calculator.set_ans(result);
        Ok(None)
    }

    /// Prints all that the options ask to see of an expression, and returns its result.
    fn show(&self, expression: &Expression, console: &mut Console) -> Result<f64> {
        let options = self.options;
        let notation = self.notation;
        let value = expression.result();
        let tree = options.tree.then(|| expression.tree_in(notation));
        let formatted = |step: Expression| step.format(notation).to_string();
        let steps = || expression.steps().map(formatted);
        let in_one_line = format_args!("{}", expression.format(notation));
        if console.wants_json() {
            console.report("", || Json {
                expression: in_one_line,
                result: Number(value).format(notation).to_string(),
                value,
                tree,
                steps: options.steps.then(|| steps().collect()),
            })?;
            return Ok(value);
        }
        write!(console, "{}", tree.unwrap_or_default())?;
        if options.steps {
            console.print_line(wording::join(steps(), "\n= "))?;
        } else if options.format {
            console.print_line(in_one_line)?;
        }
        Ok(value)
    }
}
