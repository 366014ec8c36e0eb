//! The lines of a solution as they ran, with the rounds of each loop folded.

use std::collections::HashSet;

use super::java::{Code, Event, EventKind, Reply, SourceLine};
use super::program::Program;
use crate::cli::wording::count;

/// One statement of a case, and the lines that it ran.
#[derive(Clone)]
pub struct TracedCall {
    pub code: String,
    /// Whether it only makes an object, and is not suspected of the fault.
    pub is_preparation: bool,
    pub lines: Vec<TracedLine>,
}

#[derive(Clone, Default)]
pub struct TracedLine {
    pub line: SourceLine,
    pub code: String,
    /// 1 in the method that the statement calls, 2 in a method which that one calls, and so on.
    pub depth: usize,
    /// The method and its arguments, on the first line of a method.
    pub entry: Option<String>,
    /// Such as `vacant = 2`.
    pub changes: Vec<String>,
    pub changes_a_field: bool,
    pub returns: Option<String>,
    /// The class of the exception with which the statement ends here.
    pub throws: Option<String>,
    /// What is left out after this line.
    pub omitted: Option<String>,
    frame: usize,
}

/// The trace of some statements. Those that ran none of the solution's lines are left out.
pub fn of<'a>(
    statements: impl IntoIterator<Item = (&'a Code, &'a Reply)>,
    program: &Program,
) -> Vec<TracedCall> {
    let mut calls = Vec::new();
    for (code, reply) in statements {
        let mut lines = fold(&lines(&reply.events, program));
        if reply
            .events
            .iter()
            .any(|event| event.kind == EventKind::Unseen)
        {
            omit(&mut lines, "and so on".to_owned());
        }
        if let Err(crash) = &reply.answer
            && let Some(exception) = crash.exception()
        {
            // A `finally`, or the end of a long trace, may come after the line that has thrown.
            let thrower = lines
                .iter()
                .rposition(|it| crash.stack.first() == Some(&it.line));
            if let Some(index) = thrower.or(lines.len().checked_sub(1)) {
                lines[index].throws = exception.classes.first().cloned();
            }
        }
        if !lines.is_empty() {
            calls.push(TracedCall {
                code: format!("{code};"),
                is_preparation: matches!(code, Code::Let(..)),
                lines,
            });
        }
    }
    calls
}

fn lines(events: &[Event], program: &Program) -> Vec<TracedLine> {
    let mut lines: Vec<TracedLine> = Vec::new();
    let mut entry = None;
    for event in events {
        // A change is only seen at the next stop, by when the line may have called other methods.
        let own = lines.iter().rposition(|line| line.frame == event.frame);
        let cause = own.or(lines.len().checked_sub(1));
        match (event.kind.clone(), cause.map(|index| &mut lines[index])) {
            (EventKind::Call(call), _) => entry = Some(call),
            (EventKind::Reaches(line), _) => lines.push(TracedLine {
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
        let mut seen = HashSet::new();
        let mut left_out = 0;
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

fn omit(before: &mut [TracedLine], what: String) {
    if let Some(last) = before.last_mut() {
        last.omitted = Some(what);
    }
}
