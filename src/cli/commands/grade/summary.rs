//! A class as text: a row per student, the totals, and what needs the teacher's eye.

use std::cmp::Reverse;

use indexmap::IndexMap;
use unicode_width::UnicodeWidthStr;

use super::mark::{Mark, label};
use crate::cli::grader::hand_in::Student;
use crate::cli::grader::{Report, Shown, Verdict};
use crate::cli::reports::text;
use crate::cli::wording::{count, join, one_line, wrap};

/// A check that a solution fails.
struct FailedCheck {
    name: String,
    /// What the failure has in common with those of other students.
    reason: String,
}

/// How many students have failed in one way for each reason.
type Reasons = IndexMap<String, usize>;

/// The width of the column of names.
pub fn name_width(students: &[Student]) -> usize {
    const MAX_WIDTH: usize = 40;
    let widths = students.iter().map(|student| label(student).width());
    widths.max().unwrap_or_default().min(MAX_WIDTH)
}

pub fn row(mark: &Mark, name_width: usize) -> String {
    let mut remarks = Vec::new();
    if mark.student.is_late {
        remarks.push("late".to_owned());
    }
    let score_width = if let [only] = &mark.reports[..] {
        remarks.extend(remarks_on(only));
        "100".len()
    } else {
        remarks.push(join(mark.reports.iter().map(exercise_and_score), ", "));
        remarks.extend(mark.error().map(one_line));
        "66.67".len()
    };
    let unused = mark.unused().len();
    if unused > 0 {
        remarks.push(count(unused, "unused file"));
    }

    let name = label(mark.student);
    let gap = " ".repeat(name_width.saturating_sub(name.width()));
    let score = mark
        .score()
        .map_or("-".to_owned(), |score| score.to_string());
    let verdict = mark.verdict().word();
    let remarks = remarks.join("; ");
    let row = format!("{name}{gap}  {score:>score_width$}  {verdict:11}  {remarks}");
    row.trim_end().to_owned()
}

fn remarks_on(report: &Report) -> Vec<String> {
    const MAX_NAMED: usize = 3;
    let mut remarks = Vec::new();
    if let Some(absence) = report.absence() {
        remarks.push(one_line(absence.message()));
    }
    let failed = failed_checks(report);
    if report.verdict() == Verdict::NoCompile {
        remarks.extend(failed.into_iter().map(|check| check.reason));
    } else if failed.len() > MAX_NAMED {
        remarks.push(count(failed.len(), "check"));
    } else if !failed.is_empty() {
        remarks.push(join(failed.iter().map(|check| &check.name), ", "));
    }
    if report.warnings() > 0 {
        remarks.push(count(report.warnings(), "warning"));
    }
    remarks
}

fn exercise_and_score(report: &Report) -> String {
    let name = &report.exercise.name;
    match report.verdict() {
        Verdict::NoSolution => format!("{name} missing"),
        Verdict::Error => format!("{name} error"),
        _ => format!("{name} {}", report.score()),
    }
}

pub fn totals(marks: &[Mark]) -> String {
    let verdicts: Vec<Verdict> = marks.iter().map(Mark::verdict).collect();
    text::totals(&verdicts, "student")
}

/// The students whose marks need a look by eye, each with the reason. `None` if there are none.
pub fn to_review(marks: &[Mark]) -> Option<String> {
    let mut list = String::new();
    for mark in marks {
        if let Some(reason) = mark.review() {
            list += &format!("\n  {}: {reason}", label(mark.student));
        }
    }
    (!list.is_empty()).then(|| format!("These students need a look by eye:{list}"))
}

/// The checks that most students fail, each with its commonest reason. `None` if no two share one.
pub fn shared_failures(marks: &[Mark]) -> Option<String> {
    const MAX_SHOWN: usize = 5;
    let students = |reasons: &Reasons| reasons.values().sum::<usize>();
    let mut failures = count_failures(marks);
    failures.retain(|_, reasons| students(reasons) > 1);
    failures.sort_by_cached_key(|_, reasons| Reverse(students(reasons)));

    let mut list = String::new();
    for (failure, reasons) in failures.iter().take(MAX_SHOWN) {
        let (reason, times) = reasons.iter().min_by_key(|(_, times)| Reverse(*times))?;
        let reason = wrap(&format!("{times} of them: {reason}"), 76);
        list += &format!("\n  {} students {failure}\n", students(reasons));
        list += textwrap::indent(&reason, "    ").trim_end();
    }
    (!list.is_empty()).then(|| format!("The failures that most students share:{list}"))
}

/// The reasons for each way to fail, such as "fail book".
fn count_failures(marks: &[Mark]) -> IndexMap<String, Reasons> {
    let mut failures: IndexMap<String, Reasons> = IndexMap::new();
    for mark in marks {
        for report in &mark.reports {
            for check in failed_checks(report) {
                let mut failure = if report.verdict() == Verdict::NoCompile {
                    "have code that does not compile".to_owned()
                } else {
                    format!("fail {}", check.name)
                };
                if mark.reports.len() > 1 {
                    failure += &format!(" in {}", report.exercise.name);
                }
                let reasons = failures.entry(failure).or_default();
                *reasons.entry(check.reason).or_default() += 1;
            }
        }
    }
    failures
}

fn failed_checks(report: &Report) -> Vec<FailedCheck> {
    let mut failed = Vec::new();
    for check in report.checks() {
        let Some(finding) = check.status.failure() else {
            continue;
        };
        let reason = if let Shown::CompileErrors(errors) = &finding.got {
            errors[0].message.lines().next().unwrap_or_default()
        } else if finding.is_unwritten {
            "It is not written yet."
        } else {
            &finding.rule
        };
        failed.push(FailedCheck {
            name: check.name.to_owned(),
            reason: one_line(reason),
        });
    }
    failed
}
