//! An error's message, with a caret under the fault.

use labday::expr::Error;
use unicode_width::UnicodeWidthStr;

use crate::cli::console::is_unprintable;

/// The characters shown on either side of the fault.
const CONTEXT: usize = 35;

pub fn point_at(error: &Error, text: &str) -> String {
    let (before, after) = text.split_at(error.offset());
    let column = before.chars().count() + 1;
    let before = match before.char_indices().rev().nth(CONTEXT) {
        Some((cut, _)) => format!("...{}", visible(&before[cut..])),
        None => visible(before),
    };
    let after = match after.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}...", visible(&after[..cut])),
        None => visible(after),
    };
    let indent = " ".repeat(before.width());
    format!(
        "{error}, at column {column}\n  {before}{after}\n  {indent}^\nhint: {}",
        error.hint()
    )
}

/// Replaces what has no fixed width on a terminal, or would command it.
fn visible(text: &str) -> String {
    let replace = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}
