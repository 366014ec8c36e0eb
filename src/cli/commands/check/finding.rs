//! How a check ends.

use std::fmt::Display;

use crate::cli::failure::Failure;

/// A check either passes, or stops early.
pub type Outcome = Result<(), Stop>;

pub enum Stop {
    Graded(Grade),
    /// The whole run has to end.
    Aborted(Failure),
}

pub enum Grade {
    Pass,
    Warn(Box<Finding>),
    Fail(Box<Finding>),
    Skipped(String),
}

/// What is wrong, and how to see it.
#[derive(Default)]
pub struct Finding {
    /// Java statements, of which the last goes wrong.
    pub calls: Vec<String>,
    pub expected: String,
    pub got: String,
    pub rule: String,
    /// A drawing of what the calls have built.
    pub picture: String,
    /// The file and line to look at first, if a call had trouble.
    pub place: Option<String>,
    /// The solution's lines that were running, the innermost first.
    pub trace: Vec<String>,
    /// Findings with the same cause are one bug.
    pub cause: Option<String>,
    /// The methods that were running when the JVM ended.
    pub fatal_methods: Vec<String>,
}

impl Finding {
    pub fn new(expected: impl Display, got: impl Display, rule: impl Display) -> Box<Self> {
        Box::new(Self {
            expected: expected.to_string(),
            got: got.to_string(),
            rule: rule.to_string(),
            ..Self::default()
        })
    }
}

impl Grade {
    /// For a check that has met a bug which an earlier check has reported.
    pub fn already_told() -> Self {
        Self::Skipped("it rests on a check above".to_owned())
    }
}

impl Stop {
    pub fn fail(expected: impl Display, got: impl Display, rule: &str) -> Self {
        Self::Graded(Grade::Fail(Finding::new(expected, got, rule)))
    }

    pub fn already_told() -> Self {
        Self::Graded(Grade::already_told())
    }

    /// For what is legal, but will cause trouble.
    pub fn only_warn(self) -> Self {
        match self {
            Self::Graded(Grade::Fail(finding)) => Self::Graded(Grade::Warn(finding)),
            other => other,
        }
    }
}

impl From<Box<Finding>> for Stop {
    fn from(finding: Box<Finding>) -> Self {
        Self::Graded(Grade::Fail(finding))
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Aborted(failure)
    }
}
