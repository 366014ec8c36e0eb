//! One student's result for all the exercises that were set.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::cli::grader::hand_in::{HandIn, Student};
use crate::cli::grader::{Report, Verdict};
use crate::cli::score::Score;
use crate::cli::wording::{join, one_line};

pub struct Mark<'a> {
    pub student: &'a Student,
    /// A hand-in and a report for each exercise, in the same order.
    pub hand_ins: &'a [HandIn],
    pub reports: Vec<Report>,
}

impl Mark<'_> {
    /// An error in any exercise leaves the student unmarked. Other verdicts that differ make a fail.
    pub fn verdict(&self) -> Verdict {
        let verdicts: Vec<Verdict> = self.reports.iter().map(Report::verdict).collect();
        if verdicts.contains(&Verdict::Error) {
            Verdict::Error
        } else if verdicts.iter().all(|&verdict| verdict == verdicts[0]) {
            verdicts[0]
        } else {
            Verdict::Fail
        }
    }

    /// The score, unless the student is not marked. No mark is better than a wrong one.
    pub fn score(&self) -> Option<Score> {
        let scores: Option<Vec<u32>> = self.reports.iter().map(score_of).collect();
        Some(Score::mean(&scores?))
    }

    /// Why the student is not marked, if that is so.
    pub fn error(&self) -> Option<&str> {
        let mut reports = self.reports.iter();
        let unjudged = reports.find(|report| report.verdict() == Verdict::Error)?;
        Some(unjudged.absence()?.message())
    }

    /// Why the mark needs a look by eye, if it does.
    pub fn review(&self) -> Option<String> {
        let mut reasons = Vec::new();
        for report in &self.reports {
            match report.review() {
                Some(reason) if self.reports.len() == 1 => reasons.push(reason.clone()),
                Some(reason) => reasons.push(format!("in {}, {reason}", report.exercise.name)),
                None => {}
            }
        }
        reasons.extend(self.student.review.clone());
        if reasons.is_empty() {
            return None;
        }
        Some(one_line(&join(reasons, "; ")))
    }

    pub fn unused(&self) -> BTreeSet<&PathBuf> {
        let hand_ins = self.hand_ins.iter();
        hand_ins.flat_map(|hand_in| &hand_in.unused).collect()
    }
}

/// The score for one exercise, unless it could not be judged.
pub fn score_of(report: &Report) -> Option<u32> {
    (report.verdict() != Verdict::Error).then(|| report.score())
}

/// A student as the output names them.
pub fn label(student: &Student) -> String {
    let Student { name, id, .. } = student;
    if id.is_empty() {
        "(no name)".to_owned()
    } else if name == id {
        one_line(name)
    } else {
        one_line(&format!("{name} ({id})"))
    }
}
