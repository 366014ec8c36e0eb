//! The grades of a solution, its verdict and its score.

use super::exercise::{Exercise, Worth};
use super::finding::Grade;

const FULL_SCORE: u32 = 100;
const CONDITION_POINTS: u32 = 5;

pub struct Report {
    pub path: String,
    pub exercise: &'static Exercise,
    /// The class that labday has supplied.
    pub supplied: Option<&'static str>,
    /// First `compiles`, then the checks of the exercise, then any general warnings.
    pub checks: Vec<Graded>,
    pub absence: Option<Absence>,
    /// Why the score needs a look by eye, as a clause such as "it does not compile".
    pub review: Option<String>,
}

/// Why no solution was judged.
#[derive(Clone)]
pub enum Absence {
    /// There is none. The text says what there is.
    Missing(String),
    /// There may be one, but labday could not read it or run it.
    Error(String),
}

pub struct Graded {
    pub name: &'static str,
    pub grade: Grade,
    pub worth: Worth,
    /// The share of its cases that went right.
    pub share: f64,
    pub points: u32,
    pub max_points: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Fail,
    NoCompile,
    NoSolution,
    Error,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        let first_bad = self.checks.iter().position(|check| !check.grade.is_pass());
        match (&self.absence, first_bad) {
            (Some(Absence::Error(_)), _) => Verdict::Error,
            (Some(Absence::Missing(_)), _) => Verdict::NoSolution,
            (_, None) => Verdict::Pass,
            (_, Some(0)) => Verdict::NoCompile,
            (_, Some(_)) => Verdict::Fail,
        }
    }

    pub fn warnings(&self) -> usize {
        let warns = |check: &&Graded| matches!(check.grade, Grade::Warn(_));
        self.checks.iter().filter(warns).count()
    }

    pub fn score(&self) -> u32 {
        self.checks.iter().map(|check| check.points).sum()
    }
}

impl Absence {
    pub fn message(&self) -> &str {
        let (Self::Missing(message) | Self::Error(message)) = self;
        message
    }
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::NoCompile => "no_compile",
            Self::NoSolution => "no_solution",
            Self::Error => "error",
        }
    }
}

impl Graded {
    /// It has no points yet.
    pub fn new(name: &'static str, worth: Worth, grade: Grade) -> Self {
        Self {
            name,
            grade,
            worth,
            share: 0.0,
            points: 0,
            max_points: 0,
        }
    }
}

/// Gives the checks their points, by the rule in docs/check.md.
pub fn award_points(checks: &mut [Graded]) {
    let of_worth = |worth| checks.iter().filter(|check| check.worth == worth).count() as u32;
    let (tasks, conditions) = (of_worth(Worth::Task), of_worth(Worth::Condition));
    let (for_tasks, mut earned) = (FULL_SCORE - CONDITION_POINTS * conditions, 0);
    for (index, task) in (0..).zip(checks.iter_mut().filter(|c| c.worth == Worth::Task)) {
        // The first tasks get the points that cannot be shared evenly.
        task.max_points = (for_tasks - index).div_ceil(tasks);
        task.points = match task.grade.is_pass() {
            true => task.max_points,
            false => (f64::from(task.max_points) * task.share / 2.0) as u32,
        };
        earned += task.points;
    }
    for condition in checks.iter_mut().filter(|c| c.worth == Worth::Condition) {
        condition.max_points = CONDITION_POINTS;
        if condition.grade.is_pass() {
            condition.points = (CONDITION_POINTS * earned).div_ceil(for_tasks);
        }
    }
}
