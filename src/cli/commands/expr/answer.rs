//! The answer to one expression, in whichever form is asked for.

use std::fmt::{self, Display};

use labday::expr::{self, Calculator, Expression, Notation, Number};
use serde::{Serialize, Serializer};

use super::caret;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result};

/// The output of `--tree` and `--steps` grows with the square of the number of operations.
const MAX_SHOWN_OPERATIONS: usize = 1000;

#[derive(Clone, Copy, Debug, clap::Args)]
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

impl Options {
    fn notation(self) -> Notation {
        if self.plain {
            Notation::Plain
        } else {
            Notation::Java
        }
    }
}

pub struct Answerer {
    options: Options,
    calculator: Calculator,
}

impl Answerer {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            calculator: Calculator::default(),
        }
    }

    /// Prints the answer to `text`, or returns why it has none. An `Err` is a failed write.
    pub fn answer(&mut self, text: &str, console: &mut Console) -> Result<Option<Failure>> {
        let Options {
            format,
            tree,
            steps,
            ..
        } = self.options;
        let syntax = |error: expr::Error| Failure::fault("syntax", caret::point_at(&error, text));
        let result = if format || tree || steps || console.wants_json() {
            let parsed = self.calculator.parse(text).map_err(syntax);
            let report = match parsed.and_then(|expression| self.report(expression)) {
                Ok(report) => report,
                Err(failure) => return Ok(Some(failure)),
            };
            console.report(&report, || report.json())?;
            report.result
        } else {
            let result = match self.calculator.evaluate(text) {
                Ok(result) => result,
                Err(error) => return Ok(Some(syntax(error))),
            };
            console.print_line(Number(result).format(self.options.notation()))?;
            result
        };
        self.calculator.set_ans(result);
        Ok(None)
    }

    fn report(&self, expression: Expression) -> Result<Report> {
        let (options, operations) = (self.options, expression.operations());
        if (options.tree || options.steps) && operations > MAX_SHOWN_OPERATIONS {
            return Err(Failure::invalid(format!(
                "--tree and --steps show at most {MAX_SHOWN_OPERATIONS} operations, and this has \
                 {operations}; --format has no such limit"
            )));
        }
        Ok(Report {
            result: expression.result(),
            expression,
            options,
        })
    }
}

/// An expression, with all that the options ask to see of it.
struct Report {
    expression: Expression,
    result: f64,
    options: Options,
}

#[derive(Serialize)]
struct Json<F: Display> {
    #[serde(serialize_with = "write_in_pieces")]
    expression: F,
    result: String,
    /// JSON has no infinities and no NaN, so they become null.
    value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<String>>,
}

/// Writes a JSON string without first holding all of it in memory.
fn write_in_pieces<S: Serializer>(text: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(text)
}

impl Report {
    fn json(&self) -> Json<impl Display> {
        Json {
            expression: self.expression.format(self.options.notation()),
            result: Number(self.result)
                .format(self.options.notation())
                .to_string(),
            value: self.result,
            tree: self.tree(),
            steps: self.options.steps.then(|| self.steps().collect()),
        }
    }

    fn tree(&self) -> Option<String> {
        let draw = || self.expression.tree_in(self.options.notation());
        self.options.tree.then(draw)
    }

    fn steps(&self) -> impl Iterator<Item = String> {
        let steps = self.expression.steps();
        steps.map(|step| step.format(self.options.notation()).to_string())
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.tree().unwrap_or_default())?;
        // The first step is the format.
        if self.options.format || self.options.steps {
            writeln!(f, "{}", self.expression.format(self.options.notation()))?;
        }
        if self.options.steps {
            for step in self.steps().skip(1) {
                writeln!(f, "= {step}")?;
            }
        }
        Ok(())
    }
}
