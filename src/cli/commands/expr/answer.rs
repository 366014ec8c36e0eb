//! The answer to one expression, in whichever form is asked for.

use std::fmt;

use labday::expr::{self, Calculator, Expression, Number};
use serde::Serialize;

use super::caret;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result};

/// The output of `--tree` and `--steps` grows with the square of the operations.
const MAX_SHOWN_OPERATIONS: usize = 1000;

/// What to show in place of the bare result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
pub struct Shown {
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

pub struct Answerer {
    shown: Shown,
    calculator: Calculator,
}

impl Answerer {
    pub fn new(shown: Shown) -> Self {
        Self {
            shown,
            calculator: Calculator::default(),
        }
    }

    /// Prints the answer to `text`, or returns why it has none. An `Err` is a failed write.
    pub fn answer(&mut self, text: &str, console: &mut Console) -> Result<Option<Failure>> {
        let syntax = |error: expr::Error| {
            Ok(Some(Failure::fault(
                "syntax",
                caret::point_at(&error, text),
            )))
        };
        if self.shown == Shown::default() && !console.wants_json() {
            return match self.calculator.evaluate(text) {
                Ok(result) => console.print_line(Number(result)).map(|()| None),
                Err(error) => syntax(error),
            };
        }
        let expression: Expression = match text.parse() {
            Ok(expression) => expression,
            Err(error) => return syntax(error),
        };
        if (self.shown.tree || self.shown.steps) && expression.operations() > MAX_SHOWN_OPERATIONS {
            return Ok(Some(Failure::invalid(format!(
                "--tree and --steps show at most {MAX_SHOWN_OPERATIONS} operations, and this has {}; \
                 --format has no such limit",
                expression.operations()
            ))));
        }
        let work = Work {
            expression,
            shown: self.shown,
        };
        console.report(&work, || work.json()).map(|_| None)
    }
}

struct Work {
    expression: Expression,
    shown: Shown,
}

#[derive(Serialize)]
struct Json {
    expression: String,
    result: String,
    /// JSON has no infinities and no NaN, so they become null.
    value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<String>>,
}

impl Work {
    fn json(&self) -> Json {
        let Self { expression, shown } = self;
        let value = expression.result();
        Json {
            expression: expression.to_string(),
            result: Number(value).to_string(),
            value,
            tree: shown.tree.then(|| expression.tree()),
            steps: shown
                .steps
                .then(|| expression.steps().map(|step| step.to_string()).collect()),
        }
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { expression, shown } = self;
        if shown.tree {
            f.write_str(&expression.tree())?;
        }
        // The first step is the format.
        if shown.format || shown.steps {
            writeln!(f, "{expression}")?;
        }
        if shown.steps {
            expression
                .steps()
                .skip(1)
                .try_for_each(|step| writeln!(f, "= {step}"))?;
        }
        Ok(())
    }
}
