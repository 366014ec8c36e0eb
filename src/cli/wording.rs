//! Small helpers for putting counts, lists and paths into words.

use std::fmt::Display;
use std::path::Path;

use labday::text::is_unprintable;

/// `1 seat`, `2 seats`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

/// A list that stays short however many items there are: `2, 3, 4 and 9 more`.
pub fn few(items: impl IntoIterator<Item = impl Display>) -> String {
    const MAX_SHOWN: usize = 12;
    let mut items = items.into_iter();
    let shown = join(items.by_ref().take(MAX_SHOWN), ", ");
    match items.count() {
        0 => shown,
        others => format!("{shown} and {others} more"),
    }
}

/// One line per item.
pub fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

/// Breaks a text into lines of at most `width` columns. A longer word stays whole.
pub fn wrap(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    lines(textwrap::wrap(text, options))
}

/// A text on one line, with an escape such as `\n` in place of each unprintable character.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) {
            line.extend(c.escape_debug());
        } else {
            line.push(c);
        }
    }
    line
}

/// A path as the user typed it. `{:?}` would double its backslashes and escape its accents.
pub fn path(path: &Path) -> String {
    one_line(&path.to_string_lossy())
}

/// A [`path`] in double quotes, for the middle of a sentence.
pub fn quoted_path(file: &Path) -> String {
    format!("\"{}\"", path(file))
}

/// A text as one word of a command that is meant to be pasted into a shell.
pub fn shell_word(text: &str) -> String {
    let text = one_line(text);
    if cfg!(windows) {
        // Double quotes are the only ones that both cmd and PowerShell know.
        let is_plain = |c: char| c.is_alphanumeric() || r"._-/\:".contains(c);
        if !text.is_empty() && text.chars().all(is_plain) {
            return text;
        }
        return format!("\"{}\"", text.replace('"', "\"\""));
    }
    let word = shlex::try_quote(&text).expect("only NUL is refused, and it has been escaped");
    word.into_owned()
}

/// A path as a [`shell_word`] that no command takes for an option.
pub fn shell_path(file: &Path) -> String {
    let text = file.to_string_lossy();
    let start = if text.starts_with('-') { "./" } else { "" };
    shell_word(&format!("{start}{text}"))
}
