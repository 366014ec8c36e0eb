use super::parser::{self, Builder, Pending};
use super::{Error, Operator, flat};

/// Evaluates text without building its tree, which is what makes a batch fast.
///
/// It gives exactly the result, or the error, that parsing an [`Expression`](super::Expression)
/// and asking for its result would.
///
/// ```
/// let mut calculator = labday::expr::Calculator::default();
/// assert_eq!(calculator.evaluate("3 * 7 / 10"), Ok(2.1));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Calculator {
    stack: Vec<Pending<f64>>,
}

impl Calculator {
    /// The result of an expression.
    pub fn evaluate(&mut self, text: &str) -> Result<f64, Error> {
        match flat::evaluate(text) {
            Some(result) => Ok(result),
            None => parser::parse(text, &mut Arithmetic, &mut self.stack),
        }
    }
}

struct Arithmetic;

impl Builder for Arithmetic {
    type Operand = f64;

    fn constant(&mut self, value: f64) -> f64 {
        value
    }

    fn negate(&mut self, operand: f64) -> f64 {
        -operand
    }

    fn binary(&mut self, left: f64, operator: Operator, right: f64) -> f64 {
        operator.apply(left, right)
    }
}
