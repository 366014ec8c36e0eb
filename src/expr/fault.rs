//! The ways in which a text can fail to be an expression.

use super::characters::leading_word;
use crate::text::shorten;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An empty text.
    Empty,
    /// `1 +`
    MissingOperand,
    /// `2 (1 + 3)`
    MissingOperator,
    /// `sqrt 2`
    MissingArgument,
    /// `round(2.55, 1)`
    Arguments,
    /// `(1`
    Unclosed,
    /// `1)`
    Unopened,
    /// `10% + 5`
    Percentage,
    /// `1.2.3`
    BadNumber,
    /// `2,5`
    Comma,
    /// `ans` before there is a result.
    NoAnswer,
    /// `log(8)`
    AmbiguousLog,
    /// `x`
    Word,
    /// `²`
    Character,
}

impl Fault {
    /// What is wrong at the start of `rest`, whose first character was written as `character`.
    pub fn message(self, rest: &str, character: char) -> String {
        match self {
            Self::Empty => "there is no expression".into(),
            Self::MissingOperand => "a number is missing".into(),
            Self::MissingOperator => "an operator is missing".into(),
            Self::MissingArgument => format!("{} needs parentheses", leading_word(rest)),
            Self::Arguments => "a function takes one argument".into(),
            Self::Unclosed => "this parenthesis is never closed".into(),
            Self::Unopened => "this parenthesis was never opened".into(),
            Self::Percentage => "% is the remainder of a division, not a percentage".into(),
            Self::BadNumber => {
                let is_part = |c: char| c.is_ascii_digit() || matches!(c, '.' | 'e' | 'E');
                let number = &rest[..rest.find(|c| !is_part(c)).unwrap_or(rest.len())];
                format!("{:?} is not a number", shorten(number))
            }
            Self::Comma => "a comma is not part of a number".into(),
            Self::NoAnswer => "ans is the last result, and there is none yet".into(),
            Self::AmbiguousLog => "log is ambiguous: its base could be e or 10".into(),
            Self::Word => format!("{:?} is not a known name", shorten(leading_word(rest))),
            Self::Character => {
                let code = u32::from(character);
                format!("{character:?} (U+{code:04X}) is not a digit or an operator")
            }
        }
    }
}
