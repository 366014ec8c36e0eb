//! Reports as text.

use std::fmt;

use anstyle::{AnsiColor, Style};

use super::details::{self, harmless};
use crate::cli::grader::{Grade, Graded, Report, Verdict};
use crate::cli::wording::{count, join, one_line};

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
        _ => String::new(),
    }
}

pub fn label(grade: &Grade, has_colour: bool) -> String {
    let (word, style) = match grade {
        Grade::Pass => ("ok  ", AnsiColor::Green.on_default()),
        Grade::Warn(_) => ("warn", AnsiColor::Yellow.on_default()),
        Grade::Fail(_) => ("FAIL", AnsiColor::Red.on_default().bold()),
        Grade::Skipped(_) => ("skip", Style::new().dimmed()),
    };
    let style = if has_colour { style } else { Style::new() };
    format!("{style}{word}{style:#}")
}

#[derive(Default)]
pub struct Totals(pub Vec<Verdict>);

impl Totals {
    pub fn all_pass(&self) -> bool {
        self.0.iter().all(|&verdict| verdict == Verdict::Pass)
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [passed, failed, uncompiled, errors] = [
            Verdict::Pass,
            Verdict::Fail,
            Verdict::NoCompile,
            Verdict::Error,
        ]
        .map(|wanted| self.0.iter().filter(|&&verdict| verdict == wanted).count());
        write!(
            f,
            "{} solutions: {passed} passed, {failed} failed, {uncompiled} did not compile",
            self.0.len()
        )?;
        if errors > 0 {
            write!(f, ", {errors} could not be judged")?;
        }
        f.write_str(if self.all_pass() {
            "."
        } else {
            ".\nFor the details of one, run `labday check` on its file."
        })
    }
}
