//! What the reference has done in one call.

use super::plan::PlannedCall;
use crate::cli::grader::java::{Cause, Crash, Value};

#[derive(Clone)]
pub struct Observed {
    pub call: PlannedCall,
    pub ending: Ending,
    pub printed: String,
    /// What its arrays, lists, sets and maps hold afterwards.
    pub arguments_after: Vec<Value>,
    /// The fingerprints of all the objects and static fields.
    pub state_before: i64,
    pub state_after: i64,
    /// The number of each statement that ran, and how often it did.
    pub reached: Vec<(usize, usize)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Ending {
    Returns(Value),
    /// An exception that belongs to the task.
    Throws(String),
    /// The input is outside the task, for this reason.
    Outside(String),
}

impl Ending {
    /// An exception belongs to the task if the Javadoc declares it, or if the reference has made it.
    pub fn of_crash(crash: &Crash, declared: &[String], own: &[Value]) -> Self {
        let why = match &crash.cause {
            Cause::Exception(exception) => {
                if let Some(class) = exception.classes.iter().find(|it| declared.contains(it)) {
                    return Self::Throws(class.clone());
                }
                if own.iter().any(|class| class.text() == exception.classes[0]) {
                    return Self::Throws(exception.classes[0].clone());
                }
                &format!("it fails with {exception}")
            }
            Cause::ReadsInput => "it reads System.in",
            Cause::Exit => "it calls System.exit",
            Cause::ClosesOutput => "it closes System.out",
            Cause::EndlessOutput => "it prints too much",
            Cause::EndlessRecursion => "its recursion is too deep",
            Cause::OutOfMemory => "it runs out of memory",
            Cause::Timeout | Cause::Oversleeps => "it takes too long",
        };
        Self::Outside(why.to_owned())
    }
}

impl Observed {
    /// Whether two runs of one call are both inside the task, and yet one would fail by the other.
    pub fn contradicts(&self, other: &Self) -> bool {
        let ends_alike = match (&self.ending, &other.ending) {
            (Ending::Outside(_), _) | (_, Ending::Outside(_)) => return false,
            (Ending::Returns(one), Ending::Returns(other)) => one.is_like(other),
            (one, other) => one == other,
        };
        !ends_alike || self.printed != other.printed
    }

    /// A call that the driver has had to stop.
    pub fn stopped(call: &PlannedCall, state: i64, crash: &Crash) -> Self {
        Self {
            call: call.clone(),
            ending: Ending::of_crash(crash, &[], &[]),
            printed: String::new(),
            arguments_after: Vec::new(),
            state_before: state,
            state_after: state,
            reached: Vec::new(),
        }
    }

    pub fn returns(&self) -> bool {
        matches!(self.ending, Ending::Returns(_))
    }

    pub fn why_outside(&self) -> Option<&str> {
        match &self.ending {
            Ending::Outside(why) => Some(why),
            _ => None,
        }
    }

    pub fn changes_state(&self) -> bool {
        self.state_before != self.state_after
    }

    pub fn changes_arguments(&self) -> bool {
        let before = containers(&self.call.arguments);
        let after = containers(&self.arguments_after);
        before.zip(after).any(|(old, new)| !old.is_like(new))
    }

    /// Whether it has left everything as it was.
    pub fn is_idle(&self) -> bool {
        !self.changes_state() && !self.changes_arguments() && self.printed.is_empty()
    }

    pub fn has_same_answer_as(&self, other: &Self) -> bool {
        self.ending == other.ending && self.printed == other.printed
    }

    /// Nothing can follow if the call has made no object where it should, or if it has thrown after
    /// a change. A student's solution may well throw before that change.
    pub fn ends_the_case(&self) -> bool {
        let should_make_object = self.call.makes.is_some();
        match &self.ending {
            Ending::Returns(value) => should_make_object && *value == Value::Null,
            Ending::Throws(_) | Ending::Outside(_) => should_make_object || self.changes_state(),
        }
    }

    pub fn statement_numbers(&self) -> impl Iterator<Item = usize> {
        self.reached.iter().map(|&(number, _)| number)
    }

    pub fn statements(&self) -> usize {
        self.reached.iter().map(|&(_, times)| times).sum()
    }

    /// About how many bytes its answers take.
    pub fn answer_size(&self) -> usize {
        let result_size = match &self.ending {
            Ending::Returns(value) => value.size(),
            _ => 0,
        };
        result_size + self.printed.len()
    }
}

fn containers(values: &[Value]) -> impl Iterator<Item = &Value> {
    let is_container =
        |value: &&Value| matches!(value, Value::List(_) | Value::Set(_) | Value::Map(_));
    values.iter().filter(is_container)
}
