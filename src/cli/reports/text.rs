//! Reports as text.

use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::details::{self, harmless};
use crate::cli::grader::hand_in::without_dot;
use crate::cli::grader::{Absence, Grade, Graded, Report, Verdict};
use crate::cli::wording::{count, join, lines, one_line, quoted_path};

/// The first check that fails, or else the first that warns.
pub fn in_one_line(report: &Report, has_colour: bool) -> String {
    let (path, checks) = (one_line(&report.path), report.checks.iter());
    let told = checks.filter(|check| check.grade.finding().is_some());
    let (grade, what) = match (told.min_by_key(|c| c.grade.is_pass()), &report.absence) {
        (_, Some(error)) => return format!("error {path}: {}", one_line(error.message())),
        (None, _) => (&Grade::Pass, ""),
        (Some(check), _) if report.verdict() == Verdict::NoCompile => {
            (&check.grade, ": does not compile")
        }
        (Some(check), _) => (&check.grade, &*format!(": {}", check.name)),
    };
    format!("{}  {path}{what}", label(grade, has_colour))
}

pub fn in_full(report: &Report, has_colour: bool) -> String {
    let mut text = format!("{}: {}", one_line(&report.path), report.exercise.name);
    text.extend(
        report
            .supplied
            .map(|class| format!(", with labday's own {class}.java")),
    );
    text += "\n";
    match &report.absence {
        Some(Absence::Error(why)) => {
            return text + &format!("labday could not judge it, because {}.\n", harmless(why));
        }
        Some(Absence::Missing(what)) => {
            return text + &format!("There is no solution: {what}. The score is 0 of 100.\n");
        }
        None => {}
    }
    // A learner works down a skeleton, so only the next method is shown in full.
    let is_unwritten = |check: &Graded| check.grade.finding().is_some_and(|f| f.is_unwritten);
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
    let passed = report.checks.iter().filter(|c| c.grade.is_pass()).count();
    text += &format!("{passed} of {} checks pass", report.checks.len());
    if let warnings @ 1.. = report.warnings() {
        text += &format!(", with {}", count(warnings, "warning"));
    }
    text + &format!(". The score is {} of 100.\n", report.score())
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
    let has_case = |check: &Graded| matches!(&check.grade, Grade::Fail(f) if !f.case.is_empty());
    if report.verdict() == Verdict::Pass {
        format!("Hand in {files}.\n")
    } else if report.checks.iter().any(has_case) {
        "To see what your code did, line by line, add --trace.\n".to_owned()
    } else {
        String::new()
    }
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
