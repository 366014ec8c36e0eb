//! A class as text: a row per student, the totals, and the failures that students share.

use std::cmp::Reverse;

use indexmap::IndexMap;
use unicode_width::UnicodeWidthStr;

use crate::cli::grader::hand_in::Student;
use crate::cli::grader::{Finding, Grade, Report, Verdict};
use crate::cli::wording::{count, join, one_line, wrap};

pub struct Summary {
    width: usize,
    pub verdicts: Vec<Verdict>,
    /// For each check, how many students have failed it for each reason.
    failures: IndexMap<&'static str, IndexMap<String, usize>>,
}

impl Summary {
    pub fn new(students: &[Student]) -> Self {
        const MAX_WIDTH: usize = 40;
        let widths = students.iter().map(|student| label(student).width());
        Self {
            width: widths.max().unwrap_or_default().min(MAX_WIDTH),
            verdicts: Vec::new(),
            failures: IndexMap::new(),
        }
    }

    /// Counts a student, and returns the row.
    pub fn add(&mut self, student: &Student, report: &Report, unused: usize) -> String {
        const SHOWN: usize = 3;
        let (verdict, mut failed) = (report.verdict(), Vec::new());
        self.verdicts.push(verdict);
        for check in &report.checks {
            if let Grade::Fail(finding) = &check.grade {
                let reasons = self.failures.entry(check.name).or_default();
                let reason = reason(finding, verdict);
                *reasons.entry(reason.clone()).or_default() += 1;
                let error = (verdict == Verdict::NoCompile).then_some(reason);
                failed.push(error.unwrap_or(check.name.to_owned()));
            }
        }
        if failed.len() > SHOWN {
            failed = vec![count(failed.len(), "check")];
        }
        let remarks = [
            report.absence.as_ref().map(|why| one_line(why.message())),
            (!failed.is_empty()).then(|| join(failed, ", ")),
            (report.warnings() > 0).then(|| count(report.warnings(), "warning")),
            (unused > 0).then(|| count(unused, "unused file")),
        ];
        let (name, remarks) = (label(student), join(remarks.iter().flatten(), "; "));
        let (score, verdict) = (mark(report).unwrap_or("-".to_owned()), verdict.word());
        let gap = self.width.saturating_sub(name.width());
        let row = format!("{name}{:gap$}  {score:>3}  {verdict:11}  {remarks}", "");
        row.trim_end().to_owned()
    }

    /// The checks that most students fail, each with its commonest reason.
    pub fn shared_failures(&self) -> String {
        const SHOWN: usize = 5;
        let students = |reasons: &IndexMap<_, usize>| reasons.values().sum::<usize>();
        let mut checks = Vec::from_iter(&self.failures);
        checks.retain(|(_, reasons)| students(reasons) > 1);
        checks.sort_by_key(|(_, reasons)| Reverse(students(reasons)));
        let paragraphs = checks.iter().take(SHOWN).filter_map(|(check, reasons)| {
            let (reason, times) = reasons.iter().min_by_key(|&(_, &times)| Reverse(times))?;
            let reason = textwrap::indent(&wrap(&format!("{times} of them: {reason}"), 76), "    ");
            let what = match **check {
                "compiles" => "have code that does not compile".to_owned(),
                _ => format!("fail {check}"),
            };
            Some(format!("  {} students {what}\n{reason}", students(reasons)))
        });
        match String::from_iter(paragraphs) {
            text if text.is_empty() => text,
            text => format!("\nThe failures that most students share:\n{text}"),
        }
    }
}

/// The score, unless the student is not marked. No mark is better than a wrong one.
pub fn mark(report: &Report) -> Option<String> {
    (report.verdict() != Verdict::Error).then(|| report.score().to_string())
}

fn label(student: &Student) -> String {
    one_line(&match (&*student.name, &student.id) {
        ("", id) if id.is_empty() => "(no name)".to_owned(),
        (name, id) if name == id => name.to_owned(),
        (name, id) => format!("{name} ({id})"),
    })
}

/// What a failure has in common with those of other students.
fn reason(finding: &Finding, verdict: Verdict) -> String {
    let first_line = finding.got.lines().next().unwrap_or_default();
    one_line(match first_line.split_once("error: ") {
        _ if finding.is_unwritten => "It is not written yet.",
        _ if verdict != Verdict::NoCompile => &finding.rule,
        Some((_, error)) => error,
        None => first_line,
    })
}
