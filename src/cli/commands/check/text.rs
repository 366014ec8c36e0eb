//! Reports as text.

use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::details::{self, harmless};
use crate::cli::grader::hand_in::without_dot;
use crate::cli::grader::{Grade, Graded, Report, Verdict};
use crate::cli::wording::{count, join, lines, one_line, quoted_path};

/// The first check that fails, or else the first that warns.
pub fn in_one_line(report: &Report, has_colour: bool) -> String {
    let path = one_line(&report.path);
    let told = report
        .checks
        .iter()
        .filter(|check| check.grade.finding().is_some());
    let Some(check) = told.min_by_key(|check| check.grade.is_pass()) else {
        return match &report.error {
            Some(error) => format!("error {path}: {}", one_line(error)),
            None => format!("{}  {path}", label(&Grade::Pass, has_colour)),
        };
    };
    let what = if report.verdict() == Verdict::NoCompile {
        "does not compile"
    } else {
        check.name
    };
    format!("{}  {path}: {what}", label(&check.grade, has_colour))
}

pub fn in_full(report: &Report, has_colour: bool) -> String {
    let mut text = format!("{}: {}", one_line(&report.path), report.exercise.name);
    for file in &report.supplied {
        text += &format!(", with labday's own {file}");
    }
    text += "\n";
    if let Some(error) = &report.error {
        return text + &format!("labday could not judge it, because {}.\n", harmless(error));
    }
    if let Some(what) = &report.missing {
        return text + &format!("There is no solution: {what}. The score is 0 of 100.\n");
    }
    // A learner works down a skeleton, so only the next method is shown in full.
    let is_unwritten = |check: &Graded| {
        check
            .grade
            .finding()
            .is_some_and(|finding| finding.is_unwritten)
    };
    let next = report.checks.iter().position(is_unwritten);
    for (index, check) in report.checks.iter().enumerate() {
        text += &format!("  {}  {}", label(&check.grade, has_colour), check.name);
        text += &match &check.grade {
            Grade::Pass => "\n".to_owned(),
            Grade::Skipped(reason) => format!(" ({reason})\n"),
            _ if is_unwritten(check) && next != Some(index) => " (not written yet)\n".to_owned(),
            Grade::Fail(finding) | Grade::Warn(finding) => {
                format!("\n{}", details::describe(finding, index == 0))
            }
        };
    }
    let number = |is_counted: fn(&Grade) -> bool| {
        report
            .checks
            .iter()
            .filter(|check| is_counted(&check.grade))
            .count()
    };
    text += &format!(
        "{} of {} checks pass",
        number(Grade::is_pass),
        report.checks.len()
    );
    if let warnings @ 1.. = number(|grade| matches!(grade, Grade::Warn(_))) {
        text += &format!(", with {}", count(warnings, "warning"));
    }
    text + &format!(". The score is {} of 100.\n", report.score())
}

/// The files of a hand-in that had no part in its report.
pub fn unused(paths: impl IntoIterator<Item: AsRef<Path>>) -> String {
    let paths = paths
        .into_iter()
        .map(|path| quoted_path(without_dot(path.as_ref())));
    lines(paths.map(|path| format!("{path} is unused, since another copy counts.")))
}

/// What a student who has just read the full report can do next.
pub fn advice(report: &Report) -> String {
    match report.verdict() {
        Verdict::Pass => {
            let files = report
                .exercise
                .files
                .iter()
                .map(|file| format!("{}.java", file.class));
            format!("Hand in {}.\n", join(files, " and "))
        }
        _ if report.checks.iter().any(can_be_traced) => {
            "To see what your code did, line by line, add --trace.\n".to_owned()
        }
        _ => String::new(),
    }
}

fn can_be_traced(check: &Graded) -> bool {
    matches!(&check.grade, Grade::Fail(finding) if !finding.case.is_empty())
}

fn label(grade: &Grade, has_colour: bool) -> String {
    let (word, style) = match grade {
        Grade::Pass => ("ok  ", AnsiColor::Green.on_default()),
        Grade::Warn(_) => ("warn", AnsiColor::Yellow.on_default()),
        Grade::Fail(_) => ("FAIL", AnsiColor::Red.on_default().bold()),
        Grade::Skipped(_) => ("skip", Style::new().dimmed()),
    };
    let style = if has_colour { style } else { Style::new() };
    format!("{style}{word}{style:#}")
}

/// How many have each verdict.
pub fn totals(verdicts: &[Verdict]) -> String {
    let number = |wanted| verdicts.iter().filter(|&&found| found == wanted).count();
    let mut text = format!(
        "{} passed, {} failed, {} did not compile",
        number(Verdict::Pass),
        number(Verdict::Fail),
        number(Verdict::NoCompile)
    );
    for (verdict, words) in [
        (Verdict::NoSolution, "had no solution"),
        (Verdict::Error, "could not be judged"),
    ] {
        if let found @ 1.. = number(verdict) {
            text += &format!(", {found} {words}");
        }
    }
    text
}
