//! The lines of a solution as they ran, cut down to about one screen.

use std::collections::HashSet;

use super::java::{Code, Event, EventKind, Line};
use super::program::Program;
use crate::cli::wording::count;

const MAX_ROWS: usize = 36;
const MAX_DEPTH: usize = 8;

/// One statement of a case, and the lines that it ran.
pub struct TracedCall {
    pub code: String,
    pub steps: Vec<TracedLine>,
    runs_on: bool,
}

#[derive(Clone, Default)]
pub struct TracedLine {
    pub line: Line,
    pub code: String,
    /// 1 in the method that the statement calls, 2 in a method which that one calls, and so on.
    pub depth: usize,
    /// The method and its arguments, on the first line of a method.
    pub entry: Option<String>,
    /// Such as `vacant = 2`.
    pub changes: Vec<String>,
    pub returns: Option<String>,
    /// What is left out after this line.
    pub omitted: Option<String>,
    frame: usize,
    changes_a_field: bool,
}

impl TracedLine {
    /// About how many rows of a screen it takes.
    fn rows(&self) -> usize {
        let notes = self.changes.iter().chain(&self.returns).map(String::len);
        let width = self.code.len() + notes.sum::<usize>();
        1 + width / 64 + usize::from(self.entry.is_some() && self.depth > 1)
    }
}

/// The trace of some statements. Those that ran none of the solution's lines are left out.
pub fn of<'a>(
    statements: impl IntoIterator<Item = (&'a Code, &'a Vec<Event>)>,
    program: &Program,
) -> Vec<TracedCall> {
    let calls = statements.into_iter().map(|(code, events)| TracedCall {
        code: format!("{code};"),
        steps: fold(&lines(events, program)),
        runs_on: events.iter().any(|event| event.kind == EventKind::Unseen),
    });
    let mut calls: Vec<_> = calls.filter(|call| !call.steps.is_empty()).collect();
    shorten(&mut calls);
    for call in calls.iter_mut().filter(|call| call.runs_on) {
        omit(&mut call.steps, "and so on".to_owned());
    }
    calls
}

fn lines(events: &[Event], program: &Program) -> Vec<TracedLine> {
    let (mut lines, mut entry) = (Vec::<TracedLine>::new(), None);
    for event in events {
        // A change is only seen at the next stop, by when the line may have called other methods.
        let own = lines.iter().rposition(|line| line.frame == event.frame);
        let cause = own.or(lines.len().checked_sub(1));
        match (event.kind.clone(), cause.map(|index| &mut lines[index])) {
            (EventKind::Call(call), _) => entry = Some(call),
            (EventKind::Line(line), _) => lines.push(TracedLine {
                code: program.code_at(&line).unwrap_or_default().to_owned(),
                line,
                depth: event.depth,
                entry: entry.take(),
                frame: event.frame,
                ..TracedLine::default()
            }),
            (EventKind::Local(text) | EventKind::Field(text), Some(cause)) => {
                cause.changes.push(text);
                cause.changes.dedup();
                cause.changes_a_field |= matches!(event.kind, EventKind::Field(_));
            }
            (EventKind::Returns(text), Some(cause)) => cause.returns = Some(text),
            (EventKind::Unseen, _) | (_, None) => {}
        }
    }
    lines.retain(|line| line.code != "}" || !line.changes.is_empty());
    lines
}

/// Keeps the first and the last round of each loop, and any round that takes a new path.
fn fold(mut rest: &[TracedLine]) -> Vec<TracedLine> {
    let mut kept = Vec::new();
    while let Some(first) = rest.first() {
        let is_again = |line: &TracedLine| (line.frame, &line.line) == (first.frame, &first.line);
        let starts: Vec<_> = (0..rest.len()).filter(|&i| is_again(&rest[i])).collect();
        let rounds: Vec<_> = starts.windows(2).map(|at| &rest[at[0]..at[1]]).collect();
        let (mut seen, mut left_out) = (HashSet::new(), 0);
        for (number, round) in rounds.iter().enumerate() {
            let known = seen.len();
            seen.extend(round.iter().map(|line| &line.line));
            if seen.len() == known && number + 1 < rounds.len() {
                left_out += 1;
                continue;
            }
            if left_out > 0 {
                omit(&mut kept, count(left_out, "more round"));
            }
            left_out = 0;
            kept.extend(fold(round));
        }
        // The last start is the test that ends the loop, or a line that is in no loop at all.
        let last = starts[starts.len() - 1];
        kept.push(rest[last].clone());
        rest = &rest[last + 1..];
    }
    kept
}

/// Leaves out the deepest calls, apart from their changes to fields, and then the middle of each
/// statement.
fn shorten(calls: &mut [TracedCall]) {
    let is_too_long = |calls: &[TracedCall]| {
        let steps = calls.iter().flat_map(|call| &call.steps);
        calls.len() + steps.map(TracedLine::rows).sum::<usize>() > MAX_ROWS
    };
    for depth in (1..MAX_DEPTH).rev() {
        if is_too_long(calls) {
            let is_kept = |line: &TracedLine| line.depth <= depth || line.changes_a_field;
            calls.iter_mut().for_each(|call| call.steps.retain(is_kept));
        }
    }
    for end in (1..MAX_ROWS / 2).rev() {
        if is_too_long(calls) {
            for call in calls.iter_mut().filter(|call| call.steps.len() > 2 * end) {
                call.steps.drain(end..call.steps.len() - end);
                omit(&mut call.steps[..end], "more lines".to_owned());
            }
        }
    }
}

fn omit(before: &mut [TracedLine], what: String) {
    if let Some(last) = before.last_mut() {
        last.omitted = Some(what);
    }
}
