//! A finding as text, with its drawings.

use std::iter;

use unicode_width::UnicodeWidthStr;

use crate::cli::console::printable;
use crate::cli::grader::Finding;
use crate::cli::wording::{lines, wrap};

/// The lines that go below the name of a check.
pub fn describe(finding: &Finding, is_from_javac: bool) -> String {
    let evidence = if is_from_javac {
        lines(finding.got.lines().map(|line| cut(&harmless(line), 200)))
    } else {
        evidence(finding)
    };
    indent(&harmless(&evidence), 10) + &indent(&wrap(&finding.rule, 72), 8)
}

/// The calls, the two answers and the drawings. All but the calls are Java comments, so that the
/// whole can be pasted.
fn evidence(finding: &Finding) -> String {
    let (expected, got) = (&finding.expected, finding.got.replace(['\n', '\r'], " "));
    let mut calls = finding.calls();
    let is_short = calls.last().map_or(0, String::len) + expected.len() + got.len() <= 50;
    let mut remarks = match (draw(expected, &got), calls.last_mut()) {
        (Some(drawing), _) => drawing,
        (None, Some(last)) if is_short => {
            *last += &format!("   // expected {expected}, got {got}");
            String::new()
        }
        _ if !finding.stack.is_empty() => {
            let got = wrap(&got, 58).trim_end().replace('\n', "\n         ");
            format!("expected {expected}\ngot      {got}\n")
        }
        (None, _) => format!("expected {expected}\ngot      {got}\n"),
    };
    remarks += &lines(finding.stack.iter().take(3).map(|line| cut(line, 67)));
    remarks += finding.picture.as_deref().unwrap_or_default();
    let margin = if calls.is_empty() { "" } else { "// " };
    lines(calls) + &lines(remarks.lines().map(|line| format!("{margin}{line}")))
}

/// Draws two texts or two grids, if either has a line break or several rows.
fn draw(expected: &str, got: &str) -> Option<String> {
    const MAX_ROWS: usize = 20;
    let has_rows = |literal: &str| literal.contains(r"\n") || literal.contains("], [");
    if !has_rows(expected) && !has_rows(got) {
        return None;
    }
    let (expected, got) = (rows(expected)?, rows(got)?);
    let ink = |rows: &[String]| rows.concat().replace(r"\n", "").replace(' ', "");
    let is_invisible = ink(&expected) == ink(&got);
    let equal_rows = iter::zip(&expected, &got)
        .take_while(|(a, b)| a == b)
        .count();
    let (hidden, shown) = if is_invisible {
        (" ", "·")
    } else {
        (r"\n", "")
    };

    let mut drawing = String::new();
    for (heading, rows) in [("expected", expected), ("got", got)] {
        drawing += heading;
        drawing += if rows.is_empty() { " no text\n" } else { "\n" };
        for (index, row) in rows.iter().enumerate().take(MAX_ROWS) {
            drawing += &format!("  {}", row.replace(hidden, shown));
            if index == equal_rows && rows.len() > 1 {
                drawing += "   <- first difference";
            }
            drawing += "\n";
        }
        if rows.len() > MAX_ROWS {
            drawing += "  and so on\n";
        }
    }
    if is_invisible {
        drawing += "(\\n is a line break, and · is a space)\n";
    }
    Some(drawing)
}

/// The lines of a string literal, still escaped, or the rows of a grid.
fn rows(literal: &str) -> Option<Vec<String>> {
    let between = |start, end| literal.strip_prefix(start)?.strip_suffix(end);
    if let Some(text) = between("\"", "\"") {
        Some(text.split_inclusive(r"\n").map(str::to_owned).collect())
    } else {
        let rows = between("[[", "]]")?.split("], [");
        Some(rows.map(|row| format!("[{row}]")).collect())
    }
}

fn indent(text: &str, spaces: usize) -> String {
    lines(text.lines().map(|line| " ".repeat(spaces) + line))
}

/// A line of at most so many columns.
pub fn cut(line: &str, width: usize) -> String {
    if line.width() <= width {
        return line.to_owned();
    }
    let mut line: String = line.chars().take(width).collect();
    while line.width() > width - "...".len() {
        line.pop();
    }
    line + "..."
}

/// Text that may come from a solution, cut short and unable to command a terminal.
pub fn harmless(text: &str) -> String {
    const MAX_CHARACTERS: usize = 20_000;
    // One space per tab keeps javac's caret in its place.
    let text = text.replace('\t', " ").replace("\r\n", "\n");
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(&text),
    }
}
