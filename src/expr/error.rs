use std::borrow::Cow;

use super::characters::leading_word;
use super::hint;
use crate::text::shorten;

/// Why a text is not an expression, and where in the text the fault is.
///
/// ```
/// let error = "10 - 2,5".parse::<labday::expr::Expression>().unwrap_err();
/// assert_eq!(error.offset(), 6);
/// assert_eq!(error.to_string(), "a comma is not part of a number");
/// assert_eq!(error.hint(), "write decimals with a point: 2.5");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    offset: usize,
    message: String,
    hint: Cow<'static, str>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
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
    /// `16#ff`
    Base,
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

impl Error {
    /// `text` is the normalized `original`, and `offset` counts its bytes.
    pub(super) fn new(fault: Fault, original: &str, text: &str, offset: usize) -> Self {
        let (before, rest) = text.split_at(offset);
        let (offset, character) =
            (original.char_indices().nth(before.chars().count())).unwrap_or((original.len(), ' '));
        let message = match fault {
            Fault::Empty => "there is no expression".into(),
            Fault::MissingOperand => "a number is missing".into(),
            Fault::MissingOperator => "an operator is missing".into(),
            Fault::MissingArgument => format!("{} needs parentheses", leading_word(rest)),
            Fault::Arguments => "a function takes one argument".into(),
            Fault::Unclosed => "this parenthesis is never closed".into(),
            Fault::Unopened => "this parenthesis was never opened".into(),
            Fault::Percentage => "% is the remainder of a division, not a percentage".into(),
            Fault::BadNumber => {
                let is_part = |c: char| c.is_ascii_digit() || matches!(c, '.' | 'e' | 'E');
                let number = &rest[..rest.find(|c| !is_part(c)).unwrap_or(rest.len())];
                format!("{:?} is not a number", shorten(number))
            }
            Fault::Base => "this looks like a number in another base".into(),
            Fault::Comma => "a comma is not part of a number".into(),
            Fault::NoAnswer => "ans is the last result, and there is none yet".into(),
            Fault::AmbiguousLog => "log is ambiguous: its base could be e or 10".into(),
            Fault::Word => format!("{:?} is not a known name", shorten(leading_word(rest))),
            Fault::Character => {
                let code = u32::from(character);
                format!("{character:?} (U+{code:04X}) is not a digit or an operator")
            }
        };
        let hint = hint::for_fault(fault, before, rest);
        Self {
            offset,
            message,
            hint,
        }
    }

    /// The byte offset of the fault in the text. It is the text's length if more had to follow.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// What to write instead.
    pub fn hint(&self) -> Cow<'static, str> {
        self.hint.clone()
    }
}
