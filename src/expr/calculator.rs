use super::node::Evaluator;
use super::parser::Parser;
use super::{Error, Expression};

/// Parses and evaluates one text after another, and reuses its memory for each.
///
/// ```
/// let mut calculator = labday::expr::Calculator::default();
/// assert_eq!(calculator.evaluate("3 * 7 / 10"), Ok(2.1));
///
/// calculator.set_ans(2.1);
/// assert_eq!(calculator.evaluate("ans * 2"), Ok(4.2));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Calculator {
    parser: Parser,
    evaluator: Evaluator,
}

impl Calculator {
    /// The result of the expression that [`parse`](Self::parse) would give.
    ///
    /// # Errors
    ///
    /// Fails where [`parse`](Self::parse) does.
    pub fn evaluate(&mut self, text: &str) -> Result<f64, Error> {
        let Self { parser, evaluator } = self;
        evaluator.values.clear();
        parser.parse(text, |node| evaluator.evaluate(node))?;
        Ok(evaluator.pop())
    }

    /// Reads an expression as [`str::parse`] does. The word `ans` becomes a constant.
    ///
    /// # Errors
    ///
    /// Fails if the text is not an expression, or if it uses `ans` before that has a value.
    pub fn parse(&mut self, text: &str) -> Result<Expression, Error> {
        Expression::parse_with(&mut self.parser, text)
    }

    /// Gives the word `ans` its value, which is usually the last result.
    pub fn set_ans(&mut self, value: f64) {
        self.parser.ans = Some(value);
    }
}
