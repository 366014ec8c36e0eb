//! A trace as text, within 80 columns.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use super::details::{cut, harmless};
use crate::cli::grader::{Report, TracedLine};
use crate::cli::wording::lines;

const WIDTH: usize = 80;
const CHANGES_COLUMN: usize = 54;
const MAX_CHANGES: usize = 6;

pub fn describe(report: &Report) -> String {
    let mut checks = report.checks.iter();
    let traced = checks.find_map(|check| {
        let calls = &check.grade.finding()?.trace;
        (!calls.is_empty()).then_some((check.name, calls))
    });
    let Some((check, calls)) = traced else {
        return "There is no trace, since no failure could be run again in your code.\n".to_owned();
    };
    let mut file = &calls[0].steps[0].line.file;
    let mut rows = vec![format!("How your code ran for {check}, in {file}:")];
    for call in calls {
        rows.push(format!("  {}", call.code));
        for step in &call.steps {
            if step.line.file != *file {
                file = &step.line.file;
                rows.push(format!("{}in {file}:", margin("", step)));
            }
            add_step(step, &mut rows);
        }
    }
    lines(rows.iter().map(|row| cut(&harmless(row), WIDTH)))
}

/// The line's number, and a bar for each method that is waiting.
fn margin(number: impl Display, step: &TracedLine) -> String {
    format!("{number:>5}  {}", "| ".repeat((step.depth - 1).min(6)))
}

fn add_step(step: &TracedLine, rows: &mut Vec<String>) {
    let blank = margin("", step);
    // The arguments of the outermost method are in the statement above.
    if let Some(entry) = &step.entry
        && step.depth > 1
        && !entry.ends_with("()")
    {
        rows.push(format!("{blank}{entry}"));
    }
    let (first, code) = (margin(step.line.number, step), harmless(&step.code));
    let parts = textwrap::wrap(&code, WIDTH - first.len());
    rows.push(format!("{first}{}", parts[0]));
    if parts.len() > 1 {
        rows.push(format!("{blank}    {}", parts[1..].join(" ")));
    }
    add_changes(step, rows);
    rows.extend(step.omitted.iter().map(|what| format!("{blank}... {what}")));
}

/// They stand beside the last row if there is room, and else below it.
fn add_changes(step: &TracedLine, rows: &mut Vec<String>) {
    let is_news = |value: &&String| step.code != format!("return {value};");
    let result = step.returns.iter().filter(is_news);
    let result = result.map(|value| format!("returns {value}"));
    let notes = step.changes.iter().take(MAX_CHANGES).cloned().chain(result);
    let mut notes: Vec<_> = notes.map(|note| harmless(&note)).collect();
    if notes.join(", ").width() < WIDTH - 12 && notes.len() > 1 {
        notes = vec![notes.join(", ")];
    }
    for note in notes.iter().map(|note| format!(" // {note}")) {
        let room = WIDTH.saturating_sub(note.width());
        let code = rows.pop_if(|code| code.width() <= room).unwrap_or_default();
        let gap = CHANGES_COLUMN.min(room).saturating_sub(code.width());
        rows.push(format!("{code}{:gap$}{note}", ""));
    }
}
