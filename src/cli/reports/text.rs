//! Reports as text.

use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::details::{self, harmless};
use crate::cli::grader::hand_in::without_dot;
use crate::cli::grader::{Absence, CheckResult, CheckStatus, Conclusion, Report, Verdict};
use crate::cli::wording::{count, join, lines, one_line, quoted_path, wrap};

/// The first check that fails, or else the first that warns.
pub fn in_one_line(report: &Report, has_colour: bool) -> String {
    let path = one_line(&report.path);
    if let Some(absence) = report.absence() {
        return format!("error {path}: {}", one_line(absence.message()));
    }
    let checks = report.checks();
    let with_findings = checks
        .iter()
        .filter(|check| check.status.finding().is_some());
    let Some(check) = with_findings.min_by_key(|check| check.status.is_pass()) else {
        return format!("{}  {path}", label(&CheckStatus::Pass, has_colour));
    };
    let what = match report.conclusion {
        Conclusion::DoesNotCompile(_) => "does not compile",
        _ => check.name,
    };
    format!("{}  {path}: {what}", label(&check.status, has_colour))
}

pub fn in_full(report: &Report, has_colour: bool) -> String {
    let mut text = heading(report);
    let checks = shown_checks(report);
    let mut has_shown_unwritten = false;
    for check in &checks {
        text += &row(check, &checks, has_colour);
        // A learner works down a skeleton, so only the next method is shown in full.
        if let Some(finding) = check.status.finding()
            && !(finding.is_unwritten && has_shown_unwritten)
        {
            has_shown_unwritten |= finding.is_unwritten;
            text += &details::describe(finding);
        }
    }
    text + &summary(report)
}

pub(super) fn heading(report: &Report) -> String {
    let heading = format!("{}: {}", one_line(&report.path), report.exercise.name);
    match report.supplied {
        Some(class) => format!("{heading}, with labday's own {class}.java\n"),
        None => format!("{heading}\n"),
    }
}

/// Where nothing could be run, it is no news that every check is skipped.
pub(super) fn shown_checks(report: &Report) -> Vec<CheckResult> {
    let mut checks = report.checks();
    if !matches!(report.conclusion, Conclusion::Checked(_)) {
        checks.retain(|check| check.status.finding().is_some());
    }
    checks
}

/// The line of a check, with its points in line with those of `all`.
pub(super) fn row(check: &CheckResult, all: &[CheckResult], has_colour: bool) -> String {
    let with_points = all.iter().filter(|other| other.max_points > 0);
    let width = with_points
        .map(|other| other.name.chars().count())
        .max()
        .unwrap_or(0);
    let mut row = format!(
        "  {}  {:width$}",
        label(&check.status, has_colour),
        check.name
    );
    if check.max_points > 0 {
        row += &format!("  {:>2}/{:<2}", check.points, check.max_points);
    }
    let finding = check.status.finding();
    if let Some(reason) = check.status.reason() {
        row += &format!("  ({reason})");
    } else if finding.is_some_and(|finding| finding.is_unwritten) {
        row += "  (not written yet)";
    } else if let Some(other) = finding.and_then(|finding| finding.other_suspect) {
        row += &format!("  (or {})", other.in_words());
    }
    format!("{}\n", row.trim_end())
}

/// The last lines of a report, with the score.
pub(super) fn summary(report: &Report) -> String {
    let score = format!("The score is {} of 100.", report.score());
    match &report.conclusion {
        Conclusion::Absent(Absence::Error(why)) => {
            format!("labday could not judge it, because {}.\n", harmless(why))
        }
        Conclusion::Absent(Absence::Missing(what)) => {
            format!("There is no solution: {what}. {score}\n")
        }
        Conclusion::DoesNotCompile(_) => format!("Nothing could be judged. {score}\n"),
        Conclusion::Checked(_) => {
            let checks = report.checks();
            let passed = checks.iter().filter(|check| check.status.is_pass()).count();
            let mut text = format!("{passed} of {} checks pass", checks.len());
            if report.warnings() > 0 {
                text += &format!(", with {}", count(report.warnings(), "warning"));
            }
            text += &format!(". {score}\n");
            if let Some(reason) = report.review() {
                text += &wrap(&format!("It may be too low, since {reason}."), 80);
            }
            text
        }
    }
}

/// The files of a hand-in that had no part in its report.
pub fn unused(paths: impl IntoIterator<Item: AsRef<Path>>) -> String {
    let shown = |path: &Path| quoted_path(without_dot(path));
    let paths = paths.into_iter().map(|path| shown(path.as_ref()));
    lines(paths.map(|path| format!("{path} is unused, since another copy counts.")))
}

/// What a student who has just read the full report can do next.
pub fn advice(report: &Report) -> String {
    let files = report.exercise.files.iter();
    let files = join(files.map(|file| format!("{}.java", file.class)), " and ");
    let has_case =
        |check: &CheckResult| check.status.failure().is_some_and(|it| !it.case.is_empty());
    if report.verdict() == Verdict::Pass {
        format!("Hand in {files}.\n")
    } else if report.checks().iter().any(has_case) {
        "To see what your code did, line by line, add --trace.\n".to_owned()
    } else {
        String::new()
    }
}

pub(super) fn label(status: &CheckStatus, has_colour: bool) -> String {
    let (word, style) = match status {
        CheckStatus::Pass => ("ok  ", AnsiColor::Green.on_default()),
        CheckStatus::Warn(_) => ("warn", AnsiColor::Yellow.on_default()),
        CheckStatus::Fail(_) => ("FAIL", AnsiColor::Red.on_default().bold()),
        CheckStatus::RightSoFar(_) | CheckStatus::Skipped(_) | CheckStatus::NoClass(_) => {
            ("skip", Style::new().dimmed())
        }
    };
    let style = if has_colour { style } else { Style::new() };
    format!("{style}{word}{style:#}")
}

/// How many solutions or students there are, and how many have each verdict.
pub fn totals(verdicts: &[Verdict], noun: &str) -> String {
    let mut parts = Vec::new();
    for (verdict, words) in [
        (Verdict::Pass, "passed"),
        (Verdict::Fail, "failed"),
        (Verdict::NoCompile, "did not compile"),
        (Verdict::NoSolution, "had no solution"),
        (Verdict::Error, "could not be judged"),
    ] {
        let number = verdicts.iter().filter(|&&found| found == verdict).count();
        if number > 0 || !matches!(verdict, Verdict::NoSolution | Verdict::Error) {
            parts.push(format!("{number} {words}"));
        }
    }
    format!("{}: {}.", count(verdicts.len(), noun), parts.join(", "))
}
