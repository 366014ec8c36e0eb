//! The grades of a solution, its verdict and its score.

use serde::Serialize;

use super::exercise::{Exercise, Worth};
use super::finding::Grade;
use super::judge::Judgement;

const FULL_SCORE: u32 = 100;
const CONDITION_POINTS: u32 = 5;

pub struct Report {
    pub path: String,
    pub exercise: &'static Exercise,
    /// The names of the files that labday has supplied.
    pub supplied: Vec<String>,
    /// First `compiles`, then the checks of the exercise, then any general warnings.
    pub checks: Vec<Graded>,
    /// Why labday could not judge the solution.
    pub error: Option<String>,
    /// What a student has handed in instead of a solution.
    pub missing: Option<String>,
}

pub struct Graded {
    pub name: &'static str,
    pub grade: Grade,
    pub points: u32,
    pub max_points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Fail,
    NoCompile,
    NoSolution,
    Error,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self.checks.iter().position(|check| !check.grade.is_pass()) {
            _ if self.error.is_some() => Verdict::Error,
            _ if self.missing.is_some() => Verdict::NoSolution,
            None => Verdict::Pass,
            Some(0) => Verdict::NoCompile,
            Some(_) => Verdict::Fail,
        }
    }

    /// Why nothing was judged.
    pub fn message(&self) -> Option<&str> {
        self.error.as_deref().or(self.missing.as_deref())
    }

    pub fn score(&self) -> u32 {
        self.checks.iter().map(|check| check.points).sum()
    }
}

impl Graded {
    pub fn without_points(name: &'static str, grade: Grade) -> Self {
        Self {
            name,
            grade,
            points: 0,
            max_points: 0,
        }
    }
}

/// Gives points for the checks of an exercise, by the rule in docs/check.md. The code of a class
/// that `is_supplied` is not the student's, and so is worth nothing.
pub fn score(
    exercise: &Exercise,
    judgements: Vec<Judgement>,
    is_supplied: impl Fn(&str) -> bool,
) -> Vec<Graded> {
    let worths = exercise.checks.iter().map(|check| match check.methods {
        [first, ..] if is_supplied(first.class) => Worth::Advice,
        _ => check.worth,
    });
    let worths: Vec<_> = worths.collect();
    let number_of = |wanted| worths.iter().filter(|&&worth| worth == wanted).count() as u32;
    let for_tasks = FULL_SCORE - CONDITION_POINTS * number_of(Worth::Condition);

    let (mut graded, mut tasks) = (Vec::new(), 0);
    for ((check, judgement), &worth) in exercise.checks.iter().zip(judgements).zip(&worths) {
        let mut check = Graded::without_points(check.name, judgement.grade);
        if worth == Worth::Task {
            // The first tasks get the points that cannot be shared evenly.
            check.max_points = (for_tasks - tasks).div_ceil(number_of(Worth::Task));
            tasks += 1;
            let share = if check.grade.is_pass() {
                1.0
            } else {
                judgement.share / 2.0
            };
            check.points = (f64::from(check.max_points) * share) as u32;
        }
        graded.push(check);
    }
    let earned: u32 = graded.iter().map(|check| check.points).sum();
    for (check, _) in graded
        .iter_mut()
        .zip(worths)
        .filter(|&(_, worth)| worth == Worth::Condition)
    {
        check.max_points = CONDITION_POINTS;
        check.points =
            u32::from(check.grade.is_pass()) * (CONDITION_POINTS * earned).div_ceil(for_tasks);
    }
    graded
}
