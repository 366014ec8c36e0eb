//! A finding as text, with its drawings.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::screen::Screen;
use crate::cli::console::printable;
use crate::cli::grader::{Finding, Shown, Value};
use crate::cli::wording::{count, lines, wrap};

/// How much of a finding is shown.
#[derive(Clone, Copy)]
struct Limits {
    /// Of the calls, the last ones are kept.
    calls: usize,
    /// Of each text or grid that is drawn, the rows around the first difference are kept.
    drawn_rows: usize,
    /// The lines of an exception, or javac's errors.
    places: usize,
    has_picture: bool,
}

const IN_FULL: Limits = Limits {
    calls: usize::MAX,
    drawn_rows: 20,
    places: Shown::MAX_ERRORS,
    has_picture: true,
};

/// The lines that go below the name of a check.
pub fn describe(finding: &Finding) -> String {
    describe_with(finding, IN_FULL)
}

/// The same, with as little left out as the room allows.
pub fn describe_within(finding: &Finding, room: Screen) -> String {
    let mut limits = IN_FULL;
    limits.calls = finding.calls().len();
    loop {
        let text = describe_with(finding, limits);
        let text = lines(text.lines().map(|line| cut(line, 2 * room.columns)));
        if room.rows_of(&text) <= room.rows {
            return text;
        }
        if limits.has_picture {
            limits.has_picture = false;
        } else if limits.places > 1 {
            limits.places -= 1;
        } else if limits.drawn_rows > 1 {
            limits.drawn_rows -= 1;
        } else if limits.calls > 2 {
            limits.calls -= 1;
        } else {
            return text;
        }
    }
}

fn describe_with(finding: &Finding, limits: Limits) -> String {
    let evidence = match &finding.got {
        Shown::CompileErrors(errors) => {
            let mut text = lines(errors.iter().take(limits.places).map(|error| &error.text));
            if errors.len() > limits.places {
                text += &format!("and {}", count(errors.len() - limits.places, "more error"));
            }
            lines(text.lines().map(|line| cut(&harmless(line), 200)))
        }
        _ => evidence(finding, limits),
    };
    let explanation = wrap(&harmless(&finding.explanation()), 72);
    indent(&harmless(&evidence), 10) + &indent(&explanation, 8)
}

/// The calls, the two answers and the drawings. All but the calls are Java comments, so that the
/// whole can be pasted.
fn evidence(finding: &Finding, limits: Limits) -> String {
    let expected = finding.expected.to_string();
    let got = finding.got.to_string().replace(['\n', '\r'], " ");
    let mut calls = finding.calls();
    if calls.len() > limits.calls {
        let left_out = calls.len() - limits.calls + 1;
        calls.splice(
            ..left_out,
            [format!("// ... {} before", count(left_out, "line"))],
        );
    }

    let mut remarks = String::new();
    if let Some(drawing) = draw(finding, limits.drawn_rows) {
        remarks = drawing;
    } else if let Some(last) = calls.last_mut()
        && last.len() + expected.len() + got.len() <= 50
    {
        *last += &format!("   // expected {expected}, got {got}");
    } else {
        remarks += &labelled("expected", &finding.expected);
        remarks += &labelled("got", &finding.got);
    }
    for (line, code) in finding.stack.iter().take(limits.places) {
        remarks += &(cut(&format!("at {line}:  {code}"), 67) + "\n");
    }
    if limits.has_picture {
        remarks += finding.picture.as_deref().unwrap_or_default();
    }
    let margin = if calls.is_empty() { "" } else { "// " };
    lines(calls) + &lines(remarks.lines().map(|line| format!("{margin}{line}")))
}

/// A long answer goes on below its own start. A string stays on one line, since its spaces count.
fn labelled(label: &str, answer: &Shown) -> String {
    let mut text = answer.to_string().replace(['\n', '\r'], " ");
    if !matches!(answer, Shown::Value(Value::Text(_))) {
        text = wrap(&text, 58).trim_end().replace('\n', "\n         ");
    }
    format!("{label:9}{text}\n")
}

/// Draws two texts or two grids, if either has a line break or several rows.
fn draw(finding: &Finding, max_rows: usize) -> Option<String> {
    let (Shown::Value(expected), Shown::Value(got)) = (&finding.expected, &finding.got) else {
        return None;
    };
    let has_rows = |value: &Value| value.text().contains('\n') || value.elements().len() > 1;
    if !has_rows(expected) && !has_rows(got) {
        return None;
    }
    // If only spaces and line breaks differ, they have to be made visible.
    let ink = |value: &Value| value.text().replace([' ', '\n'], "");
    let shows_spaces = matches!(expected, Value::Text(_)) && ink(expected) == ink(got);
    let expected = rows(expected, shows_spaces)?;
    let got = rows(got, shows_spaces)?;
    let equal_rows = iter::zip(&expected, &got)
        .take_while(|(a, b)| a == b)
        .count();
    let first_row = (equal_rows + 1).saturating_sub(max_rows);

    let mut drawing = String::new();
    for (heading, rows) in [("expected", expected), ("got", got)] {
        drawing += heading;
        if rows.is_empty() {
            drawing += " nothing";
        } else if rows.len() > max_rows {
            drawing += &format!(", from line {} of {}", first_row + 1, rows.len());
        }
        drawing += "\n";
        for (index, row) in rows.iter().enumerate().skip(first_row).take(max_rows) {
            drawing += &format!("  {row}");
            if index == equal_rows && rows.len() > 1 {
                drawing += "   <- first difference";
            }
            drawing += "\n";
        }
    }
    if shows_spaces {
        let space = if drawing.contains('·') {
            ", and · is a space"
        } else {
            ""
        };
        drawing += &format!("(\\n is a line break{space})\n");
    }
    Some(drawing)
}

/// The lines of a text, with escapes as in a literal, or the rows of a grid.
fn rows(value: &Value, shows_spaces: bool) -> Option<Vec<String>> {
    let escaped = |line: &str| {
        let literal = Value::from(line).to_string();
        literal[1..literal.len() - 1].to_owned()
    };
    match value {
        Value::Text(text) if shows_spaces => {
            let lines = text.split_inclusive('\n');
            Some(lines.map(|line| escaped(line).replace(' ', "·")).collect())
        }
        Value::Text(text) => Some(text.split_terminator('\n').map(escaped).collect()),
        Value::List(rows) if rows.iter().all(|row| matches!(row, Value::List(_))) => {
            Some(rows.iter().map(Value::to_string).collect())
        }
        _ => None,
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
