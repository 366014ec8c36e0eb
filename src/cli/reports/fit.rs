//! A report on a terminal, where the failure to work on must not scroll out of sight.

use super::details::{self, cut};
use super::screen::Screen;
use super::{text, trace};
use crate::cli::grader::{CheckResult, Finding, Report};
use crate::cli::wording::{join, lines};

/// With fewer rows than this, a trace is of little use.
const ROWS_FOR_A_TRACE: usize = 10;

/// A report with as much as fits. First the unwritten and the skipped checks are folded into a line
/// each. If that is not enough, so are all the others but one.
pub fn to_screen(report: &Report, is_traced: bool, screen: Screen, has_colour: bool) -> String {
    let checks = text::shown_checks(report);
    let Some((focus, finding)) = focus(&checks) else {
        return text::in_full(report, has_colour) + &text::advice(report);
    };
    let ending = |rows: usize| {
        if is_traced {
            trace::describe(report, Screen { rows, ..screen })
        } else {
            text::advice(report)
        }
    };
    let with_rows = |rows: String| text::heading(report) + &rows + &text::summary(report);

    let mut rows = String::new();
    let mut folded = Vec::new();
    for (index, check) in checks.iter().enumerate() {
        if index != focus && (is_unwritten(check) || check.status.reason().is_some()) {
            folded.push(check);
        } else {
            rows += &text::row(check, &checks, has_colour);
            rows.extend(check.status.finding().map(details::describe));
        }
    }
    let whole = with_rows(rows + &fold(&folded, screen, has_colour));
    let long_ending = ending(trace::IN_A_PIPE.rows);
    if screen.rows_of(&whole) + screen.rows_of(&long_ending) <= screen.rows {
        return whole + &long_ending;
    }

    let mut others: Vec<&CheckResult> = checks.iter().collect();
    others.remove(focus);
    let rows = fold(&others, screen, has_colour) + &text::row(&checks[focus], &checks, has_colour);
    let taken =
        screen.rows_of(&with_rows(rows.clone())) + screen.rows_of(&ending(ROWS_FOR_A_TRACE));
    let room = Screen {
        rows: screen.rows.saturating_sub(taken),
        ..screen
    };
    let short = with_rows(rows + &details::describe_within(finding, room));
    let ending = ending(screen.rows.saturating_sub(screen.rows_of(&short)));
    short + &ending
}

/// The failure to work on: the one with a trace, or else the first finding in code that is written.
fn focus(checks: &[CheckResult]) -> Option<(usize, &Finding)> {
    let with_findings = checks.iter().enumerate();
    let with_findings = with_findings.filter_map(|(at, check)| Some((at, check.status.finding()?)));
    with_findings.min_by_key(|&(at, finding)| {
        (
            finding.is_unwritten,
            checks[at].status.is_pass(),
            finding.trace.is_empty(),
        )
    })
}

fn is_unwritten(check: &CheckResult) -> bool {
    check
        .status
        .finding()
        .is_some_and(|finding| finding.is_unwritten)
}

/// A line for each way in which some checks have ended.
fn fold(checks: &[&CheckResult], screen: Screen, has_colour: bool) -> String {
    let mut groups: Vec<(String, Vec<&str>)> = Vec::new();
    for check in checks {
        let remark = if let Some(reason) = check.status.reason() {
            format!("{reason}: ")
        } else if is_unwritten(check) {
            "not written yet: ".to_owned()
        } else {
            String::new()
        };
        let start = format!("  {}  {remark}", text::label(&check.status, has_colour));
        match groups.iter_mut().find(|(other, _)| *other == start) {
            Some((_, names)) => names.push(check.name),
            None => groups.push((start, vec![check.name])),
        }
    }
    lines(groups.into_iter().map(|(start, names)| {
        let room = screen
            .columns
            .saturating_sub(textwrap::core::display_width(&start))
            .max(20);
        start + &cut(&join(names, ", "), room)
    }))
}
