//! What the readers of short values share.

use std::fmt::Display;

use crate::text::shorten;

/// Text that does not spell the value that was asked for, such as a place or a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{input:?} is not {what}; {advice}")]
pub struct ParseError {
    input: String,
    what: &'static str,
    advice: String,
}

impl ParseError {
    pub(crate) fn new(input: &str, what: &'static str, advice: impl Into<String>) -> Self {
        Self {
            input: shorten(input),
            what,
            advice: advice.into(),
        }
    }
}

/// Finds the choice that prints as `text`, in any letter case.
pub(crate) fn word<T: Copy + Display>(
    text: &str,
    what: &'static str,
    choices: &[T],
) -> Result<T, ParseError> {
    let mut words: Vec<String> = choices.iter().map(T::to_string).collect();
    let is_text = |word: &String| word.eq_ignore_ascii_case(text.trim());
    if let Some(index) = words.iter().position(is_text) {
        return Ok(choices[index]);
    }
    let last = words.pop().unwrap_or_default();
    let advice = format!("use {} or {last}", words.join(", "));
    Err(ParseError::new(text, what, advice))
}

/// Reads two whole numbers on either side of a separator, as in `2:3` or `4x6`.
pub(crate) fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (left, right) = text.split_once(separators)?;
    Some((left.trim().parse().ok()?, right.trim().parse().ok()?))
}

/// Splits a list whose items are joined by commas, white space or both.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|item| !item.is_empty())
}
