//! A trace as text, within 80 columns.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use super::details::{cut, harmless};
use super::screen::Screen;
use crate::cli::grader::{Report, TracedCall, TracedLine};
use crate::cli::wording::{lines, wrap};

const WIDTH: usize = 80;
const CHANGES_COLUMN: usize = 54;
const MAX_CHANGES: usize = 6;
const MAX_DEPTH: usize = 8;

/// The room for a trace that no screen limits.
pub const IN_A_PIPE: Screen = Screen {
    columns: WIDTH,
    rows: 40,
};

/// The trace of the first failure that has a case, or else where to look. It is empty if no failure
/// has a case, as when a method is missing or not written yet.
pub fn describe(report: &Report, room: Screen) -> String {
    for check in report.checks() {
        let Some(finding) = check.status.failure().filter(|it| !it.case.is_empty()) else {
            continue;
        };
        let name = check.name;
        if !finding.trace.is_empty() {
            let calls = shortened(&finding.trace, room);
            let heading = format!(
                "How your code ran for {name}, in {}:",
                calls[0].lines[0].line.file
            );
            return cut(&harmless(&heading), WIDTH) + "\n" + &draw(&calls);
        }
        let place = finding
            .place
            .as_ref()
            .map_or(format!("your code for {name}"), |it| it.to_string());
        let cause = if finding.is_random {
            "This failure is too rare to meet again with a trace."
        } else {
            "The calls above ran none of your own lines, so there is nothing to trace."
        };
        return wrap(&harmless(&format!("{cause} Look at {place}.")), WIDTH);
    }
    String::new()
}

/// Leaves out the deepest calls, then the first statements, and then the middle of the others, until
/// the trace fits below a heading. The last statement always stays, and so does a throw.
pub fn shortened(calls: &[TracedCall], room: Screen) -> Vec<TracedCall> {
    let is_too_long = |calls: &[TracedCall]| 1 + room.rows_of(&draw(calls)) > room.rows;
    let mut calls = calls.to_vec();
    for depth in (1..MAX_DEPTH).rev() {
        if is_too_long(&calls) {
            for call in &mut calls {
                let mut kept = call.lines.clone();
                kept.retain(|it| it.depth <= depth || it.changes_a_field || it.throws.is_some());
                // One line that hands all the work to another method would show nothing.
                if kept.len() > 1 {
                    call.lines = kept;
                }
            }
        }
    }
    // The last statement may only show what the one before it has done.
    while is_too_long(&calls) && (calls.len() > 2 || calls.len() == 2 && calls[0].is_preparation) {
        calls.remove(0);
    }
    for call in &mut calls {
        // Drawing a trace takes time, so what cannot fit in any case goes at once.
        while call.lines.len() > room.rows && spare_line(&call.lines).is_some() {
            leave_out_a_line(&mut call.lines);
        }
    }
    while is_too_long(&calls) {
        let can_shrink = calls
            .iter_mut()
            .filter(|call| spare_line(&call.lines).is_some());
        let Some(call) = can_shrink.max_by_key(|call| call.lines.len()) else {
            break;
        };
        leave_out_a_line(&mut call.lines);
    }
    if calls.len() > 1 && is_too_long(&calls) {
        calls.remove(0);
    }
    calls
}

/// The line to leave out next: the one nearest to the middle, if it is not a throw or at an end.
fn spare_line(lines: &[TracedLine]) -> Option<usize> {
    let inner = 1..lines.len().saturating_sub(1);
    let spare = inner.filter(|&index| lines[index].throws.is_none());
    spare.min_by_key(|index| index.abs_diff(lines.len() / 2))
}

fn leave_out_a_line(lines: &mut Vec<TracedLine>) {
    if let Some(index) = spare_line(lines) {
        lines.remove(index);
        lines[index - 1].omitted = Some("more lines".to_owned());
    }
}

fn draw(calls: &[TracedCall]) -> String {
    let mut file = &calls[0].lines[0].line.file;
    let mut rows = Vec::new();
    for call in calls {
        rows.push(format!("  {}", call.code));
        for step in &call.lines {
            if step.line.file != *file {
                file = &step.line.file;
                rows.push(format!("{}in {file}:", margin("", step)));
            }
            add_step(step, &mut rows);
        }
    }
    lines(rows.iter().map(|row| cut(&harmless(row), WIDTH)))
}

/// The line's number, and a bar for each call that the line is inside.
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
    let first = margin(step.line.number, step);
    let code = harmless(&step.code);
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
    let throw = step.throws.iter().map(|class| format!("throws {class}"));
    let changes = step.changes.iter().take(MAX_CHANGES).cloned();
    let notes = changes.chain(result).chain(throw);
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
