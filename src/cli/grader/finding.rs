//! How a check ends.

use std::fmt::{self, Display};

use super::java::{Code, CompileError, Method, SourceLine, Value};
use super::trace::TracedCall;
use crate::cli::wording::{count, join};

#[derive(Clone)]
pub enum CheckStatus {
    Pass,
    Warn(Box<Finding>),
    Fail(Box<Finding>),
    /// Nothing has gone wrong, but for this reason too little could be tried.
    RightSoFar(String),
    /// The check cannot be judged, for this reason.
    Skipped(String),
    /// The solution has nothing that could be this class. That is told by another check.
    NoClass(&'static str),
}

/// What is wrong, and how to see it.
#[derive(Clone, Default)]
pub struct Finding {
    /// Java comments on the object that the case starts from, if it does not make it itself.
    pub setting: String,
    /// Statements, of which the last goes wrong.
    pub case: Vec<Code>,
    /// Whether the case depends on a random deal, so that running it again would show another.
    pub is_random: bool,
    pub expected: Shown,
    pub got: Shown,
    pub rule: String,
    /// Sentences on the likely cause.
    pub hints: Vec<String>,
    /// A method that could be at fault just as well.
    pub other_suspect: Option<Method>,
    /// A drawing of what the calls have built.
    pub picture: Option<String>,
    /// The line to look at first.
    pub place: Option<SourceLine>,
    /// The solution's lines that were running, the innermost first, each with its code.
    pub stack: Vec<(SourceLine, String)>,
    /// Whether the method is still as it was in the skeleton.
    pub is_unwritten: bool,
    pub trace: Vec<TracedCall>,
}

/// What was expected, or what came instead.
#[derive(Clone)]
pub enum Shown {
    Value(Value),
    Words(String),
    CompileErrors(Vec<CompileError>),
}

impl Finding {
    pub fn new(expected: impl Display, got: impl Display, rule: impl Display) -> Self {
        Self {
            expected: Shown::Words(expected.to_string()),
            got: Shown::Words(got.to_string()),
            rule: rule.to_string(),
            ..Self::default()
        }
    }

    pub fn may_be_the_constructor(&self) -> bool {
        self.other_suspect.is_some_and(Method::is_constructor)
    }

    /// The case as lines of Java.
    pub fn calls(&self) -> Vec<String> {
        let statements = self.case.iter().map(|code| format!("{code};"));
        let comments = self.setting.lines().map(str::to_owned);
        comments.chain(statements).collect()
    }

    pub fn hint(&mut self, hint: impl Display) {
        self.hints.push(hint.to_string());
    }

    /// The rule, and then the hints.
    pub fn explanation(&self) -> String {
        join([&self.rule].into_iter().chain(&self.hints), " ")
    }

    pub fn warn_or_fail(self, is_warning: bool) -> CheckStatus {
        if is_warning { self.warn() } else { self.fail() }
    }

    pub fn fail(self) -> CheckStatus {
        CheckStatus::Fail(Box::new(self))
    }

    /// For what is legal, but will cause trouble.
    pub fn warn(self) -> CheckStatus {
        CheckStatus::Warn(Box::new(self))
    }
}

impl CheckStatus {
    pub fn finding(&self) -> Option<&Finding> {
        match self {
            Self::Warn(finding) | Self::Fail(finding) => Some(finding),
            Self::Pass | Self::RightSoFar(_) | Self::Skipped(_) | Self::NoClass(_) => None,
        }
    }

    pub fn failure(&self) -> Option<&Finding> {
        match self {
            Self::Fail(finding) => Some(finding),
            _ => None,
        }
    }

    /// Why the check has neither passed nor failed.
    pub fn reason(&self) -> Option<String> {
        match self {
            Self::RightSoFar(why) => Some(format!("right so far, but {why}")),
            Self::Skipped(why) => Some(why.clone()),
            Self::NoClass(class) => Some(format!("there is no class {class}")),
            Self::Pass | Self::Warn(_) | Self::Fail(_) => None,
        }
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Pass | Self::Warn(_))
    }
}

impl Default for Shown {
    fn default() -> Self {
        Self::Words(String::new())
    }
}

impl Shown {
    /// The later errors often only follow from the first ones.
    pub const MAX_ERRORS: usize = 3;
}

impl Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::Words(words) => words.fmt(f),
            Self::CompileErrors(errors) => {
                let first = errors.iter().take(Self::MAX_ERRORS);
                f.write_str(&join(first.map(|error| &error.text), "\n"))?;
                match errors.len().saturating_sub(Self::MAX_ERRORS) {
                    0 => Ok(()),
                    more => write!(f, "\nand {}", count(more, "more error")),
                }
            }
        }
    }
}
