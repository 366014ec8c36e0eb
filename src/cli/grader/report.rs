//! All that is said of one solution.

use super::exercise::Exercise;
use super::finding::{CheckStatus, Finding};
use super::score::{self, CheckResult, Credit, Unscored};

pub struct Report {
    pub path: String,
    pub exercise: &'static Exercise,
    /// The class that labday has supplied.
    pub supplied: Option<&'static str>,
    pub conclusion: Conclusion,
    /// The warnings that belong to no check of the exercise: `speed` and `files`.
    pub general_warnings: Vec<CheckResult>,
}

pub enum Conclusion {
    /// The result of each check of the exercise.
    Checked(Vec<CheckResult>),
    DoesNotCompile(Box<Finding>),
    Absent(Absence),
}

/// Why no solution was judged.
#[derive(Clone)]
pub enum Absence {
    /// There is none. The text says what there is.
    Missing(String),
    /// There may be one, but labday could not read it or run it.
    Error(String),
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
        match &self.conclusion {
            Conclusion::Checked(checks) => {
                let has_failure = checks.iter().any(|check| check.status.failure().is_some());
                if has_failure {
                    Verdict::Fail
                } else {
                    Verdict::Pass
                }
            }
            Conclusion::DoesNotCompile(_) => Verdict::NoCompile,
            Conclusion::Absent(Absence::Missing(_)) => Verdict::NoSolution,
            Conclusion::Absent(Absence::Error(_)) => Verdict::Error,
        }
    }

    pub fn absence(&self) -> Option<&Absence> {
        match &self.conclusion {
            Conclusion::Absent(absence) => Some(absence),
            _ => None,
        }
    }

    pub fn score(&self) -> u32 {
        match &self.conclusion {
            Conclusion::Checked(checks) => checks.iter().map(|check| check.points).sum(),
            _ => 0,
        }
    }

    /// Why the score needs a look by eye, as a clause such as "it does not compile".
    pub fn review(&self) -> Option<String> {
        match &self.conclusion {
            Conclusion::Checked(checks) => score::review(checks),
            Conclusion::DoesNotCompile(_) => Some("it does not compile".to_owned()),
            Conclusion::Absent(_) => None,
        }
    }

    /// `compiles`, then every check of the exercise, and then the general warnings.
    pub fn checks(&self) -> Vec<CheckResult> {
        let (compiles, checks) = match &self.conclusion {
            Conclusion::Checked(checks) => (CheckStatus::Pass, checks.clone()),
            Conclusion::DoesNotCompile(errors) => (
                CheckStatus::Fail(errors.clone()),
                self.all_skipped("it does not compile"),
            ),
            Conclusion::Absent(absence) => {
                let reason = match absence {
                    Absence::Missing(_) => "there is nothing to compile",
                    Absence::Error(_) => "labday could not judge it",
                };
                (
                    CheckStatus::Skipped(reason.to_owned()),
                    self.all_skipped(reason),
                )
            }
        };
        let mut all = vec![CheckResult::without_points("compiles", compiles)];
        all.extend(checks);
        all.extend_from_slice(&self.general_warnings);
        all
    }

    pub fn warnings(&self) -> usize {
        let warns = |check: &&CheckResult| matches!(check.status, CheckStatus::Warn(_));
        self.checks().iter().filter(warns).count()
    }

    fn all_skipped(&self, reason: &str) -> Vec<CheckResult> {
        let checks = self.exercise.checks.iter().map(|check| Unscored {
            name: check.name,
            worth: check.worth,
            status: CheckStatus::Skipped(reason.to_owned()),
            credit: Credit::Share(0.0),
        });
        score::award_points(checks.collect())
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
