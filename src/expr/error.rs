use std::borrow::Cow;

use super::fault::Fault;
use super::hint;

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

impl Error {
    /// `text` is the normalized `original`, and `offset` counts its bytes.
    pub(super) fn new(fault: Fault, original: &str, text: &str, offset: usize) -> Self {
        let (before, rest) = text.split_at(offset);
        let at_fault = original.char_indices().nth(before.chars().count());
        let (offset, character) = at_fault.unwrap_or((original.len(), ' '));
        Self {
            offset,
            message: fault.message(rest, character),
            hint: hint::for_fault(fault, before, rest),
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
