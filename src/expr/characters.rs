//! Kinds of characters, including those that are pasted from a web page or a word processor.

use std::borrow::Cow;

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{B}' | '\u{C}')
}

/// The letters and digits at the start of `text`.
pub fn leading_word(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}

/// Replaces each character that has one clear meaning with the ASCII character for that meaning.
/// The number of characters stays the same.
pub fn normalize(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let is_digit = |c| is_digit(plain(c));
    let replace = |(at, c): (usize, char)| match text[at..].strip_prefix('·') {
        // In some countries, `2·5` means 2.5.
        Some(after) if text[..at].ends_with(is_digit) && after.starts_with(is_digit) => c,
        _ => plain(c),
    };
    text.char_indices().map(replace).collect()
}

fn plain(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    match c {
        '\u{2010}'..='\u{2013}' | '−' | '﹣' | '➖' => '-',
        '﹢' | '➕' => '+',
        '×' | '·' | '⋅' | '∙' | '∗' | '✕' | '✖' | '⨯' => '*',
        '÷' | '∕' | '➗' => '/',
        'ˆ' => '^',
        // The full-width forms are in the same order as ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Invisible characters. The soft hyphen is not here, since it may be meant as a minus.
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202C}' => ' ',
        '\u{2060}' | '\u{FE0F}' | '\u{FEFF}' => ' ',
        space if space.is_whitespace() => ' ',
        other => other,
    }
}
