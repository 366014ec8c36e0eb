//! How a check ends.

use std::fmt::Display;

use super::java::Code;
use super::trace::TracedCall;

pub enum Grade {
    Pass,
    Warn(Box<Finding>),
    Fail(Box<Finding>),
    /// The check cannot be judged, for this reason.
    Skipped(String),
}

/// What is wrong, and how to see it.
#[derive(Default)]
pub struct Finding {
    /// Java comments on the object that the case starts from, if it does not make it itself.
    pub setting: String,
    /// Statements, of which the last goes wrong.
    pub case: Vec<Code>,
    /// Whether running the case again shows the same, which it does not after a random deal.
    pub can_repeat: bool,
    pub expected: String,
    pub got: String,
    pub rule: String,
    /// A drawing of what the calls have built.
    pub picture: Option<String>,
    /// The file and line to look at first, if a call had trouble.
    pub place: Option<String>,
    /// The solution's lines that were running, the innermost first.
    pub stack: Vec<String>,
    /// Whether the method is still as it was in the skeleton.
    pub is_unwritten: bool,
    pub trace: Vec<TracedCall>,
}

impl Finding {
    pub fn new(expected: impl Display, got: impl Display, rule: impl Display) -> Self {
        Self {
            expected: expected.to_string(),
            got: got.to_string(),
            rule: rule.to_string(),
            ..Self::default()
        }
    }

    /// The case as lines of Java.
    pub fn calls(&self) -> Vec<String> {
        let statements = self.case.iter().map(|code| format!("{code};"));
        let comments = self.setting.lines().map(str::to_owned);
        comments.chain(statements).collect()
    }

    /// Adds a sentence on the likely cause.
    pub fn hint(&mut self, hint: impl Display) {
        self.rule += &format!(" {hint}");
    }

    pub fn grade(self, is_warning: bool) -> Grade {
        if is_warning { self.warn() } else { self.fail() }
    }

    pub fn fail(self) -> Grade {
        Grade::Fail(Box::new(self))
    }

    /// For what is legal, but will cause trouble.
    pub fn warn(self) -> Grade {
        Grade::Warn(Box::new(self))
    }
}

impl Grade {
    pub fn finding(&self) -> Option<&Finding> {
        match self {
            Self::Warn(finding) | Self::Fail(finding) => Some(finding),
            Self::Pass | Self::Skipped(_) => None,
        }
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Pass | Self::Warn(_))
    }
}
