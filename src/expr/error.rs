use std::borrow::Cow;

use super::pasted;

/// Why text is not an expression, and where in it the fault lies.
///
/// ```
/// let error = "10 - 2,5".parse::<labday::expr::Expression>().unwrap_err();
/// assert_eq!(error.offset(), 6);
/// assert_eq!(error.to_string(), "a comma is not part of a number");
/// assert_eq!(error.hint(), "write decimals with a point: 2.5");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct Error {
    offset: usize,
    /// Boxed, so that the results of the lexer and the parser stay small.
    fault: Box<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("there is no expression")]
    Empty,
    #[error("a number is missing")]
    MissingOperand,
    #[error("a number is missing")]
    DoubledOperator(super::Operator),
    #[error("% is the remainder of a division, not a percentage")]
    Percentage,
    #[error("an operator is missing")]
    MissingOperator { between_numbers: bool },
    #[error("this parenthesis is never closed")]
    Unclosed,
    #[error("this parenthesis was never opened")]
    Unopened,
    #[error("{0:?} is not a number")]
    BadNumber(String),
    #[error("a comma is not part of a number")]
    Comma(String),
    #[error("{0:?} is not a number or an operator")]
    Word(String),
    #[error("{0:?} (U+{code:04X}) is not a digit or an operator", code = u32::from(*.0))]
    Character(char),
}

impl Error {
    #[cold]
    pub(super) fn new(offset: usize, fault: Fault) -> Self {
        Self {
            offset,
            fault: Box::new(fault),
        }
    }

    /// The byte offset of the fault in the text. It is the text's length if more had to follow.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// What would work.
    pub fn hint(&self) -> Cow<'static, str> {
        use super::Operator::{Divide, Multiply};
        Cow::Borrowed(match &*self.fault {
            Fault::Empty => "write one such as 1 + 2 * 3",
            Fault::DoubledOperator(Multiply) => "write a power with ^, as in 2^3",
            Fault::DoubledOperator(Divide) => "divide with a single /, and start a comment with #",
            Fault::MissingOperand | Fault::DoubledOperator(_) => "write a number or ( here",
            Fault::Percentage => "write 15% as 0.15, and a remainder as 15 % 4",
            Fault::MissingOperator {
                between_numbers: true,
            } => "put an operator between the numbers, or write one number without spaces",
            Fault::MissingOperator { .. } => "multiply with *, as in 2 * (1 + 3)",
            Fault::Unclosed => "add a ) after the part that it groups",
            Fault::Unopened => "remove it, or add a ( before the part that it groups",
            Fault::BadNumber(_) => "write numbers like 1500, 2.5 or 2.5E-4, with one point at most",
            Fault::Comma(number) => return pasted::hint_for_comma(number).into(),
            Fault::Word(word) => pasted::hint_for_word(word),
            Fault::Character(character) => pasted::hint_for_character(*character),
        })
    }
}
