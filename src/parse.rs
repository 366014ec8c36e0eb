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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_word_is_told_the_right_ones() {
        let error = word("d", "a letter", &['a', 'b', 'c']).unwrap_err();
        assert_eq!(error.to_string(), r#""d" is not a letter; use a, b or c"#);
        assert_eq!(word(" B ", "a letter", &['a', 'b', 'c']), Ok('b'));
    }

    #[test]
    fn quoted_input_is_short_and_holds_no_control_characters() {
        let message = ParseError::new(&"\x1bø".repeat(500), "a place", "try again").to_string();
        assert!(
            message.len() < 250 && !message.contains('\x1b'),
            "{message}"
        );
    }
}
