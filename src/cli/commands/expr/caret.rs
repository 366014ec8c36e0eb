//! An error's message, with a caret under the fault.

use labday::expr::Error;
use labday::text::{is_unprintable, shorten};
use unicode_width::UnicodeWidthStr;

pub fn point_at(error: &Error, text: &str) -> String {
    let (before, after) = text.split_at(error.offset());
    let column = before.chars().count() + 1;
    // `shorten` keeps the start of a text, and here the end must be kept.
    let reverse = |text: &str| text.chars().rev().collect::<String>();
    let before = visible(&reverse(&shorten(&reverse(before))));
    let after = visible(&shorten(after));
    let indent = " ".repeat(before.width());
    format!(
        "{error}, at column {column}\n  {before}{after}\n  {indent}^\nhint: {}",
        error.hint()
    )
}

/// Replaces what has no fixed width on a terminal, or would control it.
fn visible(text: &str) -> String {
    text.replace(['\t', '\n', '\r'], " ")
        .replace(is_unprintable, "\u{FFFD}")
}
