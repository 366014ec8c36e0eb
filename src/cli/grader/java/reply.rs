//! What the driver answers. `Reply.java` writes it as JSON, with the fields of a struct in order.

use std::fmt::{self, Display};

use serde::Deserialize;

use super::class::Class;
use super::source::SourceLine;
use super::value::Value;

/// The value of a statement, which is `null` where nothing was asked.
pub type Answer = Result<Value, Crash>;

/// What one statement has done.
#[derive(Clone, Deserialize)]
pub struct Reply {
    pub answer: Answer,
    /// Empty unless the statement was traced.
    pub events: Vec<Event>,
}

/// The replies to the statements of some cases.
#[derive(Deserialize)]
pub struct Replies {
    /// How long the JVM has run for them.
    pub millis: u64,
    /// They end with the first statement that had to be stopped. A case has fewer replies than
    /// statements if the time is up, or if a statement that the others need has thrown.
    pub cases: Vec<Vec<Reply>>,
}

/// Why a statement gave no value.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Crash {
    pub cause: Cause,
    /// The program's own lines that were running, the innermost first.
    pub stack: Vec<SourceLine>,
    /// The methods of those lines, each with its class.
    pub methods: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Cause {
    Exception(Exception),
    ReadsInput,
    ClosesOutput,
    EndlessOutput,
    EndlessRecursion,
    Timeout,
    /// The time ran out, but mostly while it slept.
    Oversleeps,
    OutOfMemory,
    Exit,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Exception {
    /// The simple names of its class, and then of those that it extends.
    pub classes: Vec<String>,
    pub message: String,
}

/// Something that has happened in one run of a method, while a statement was traced.
#[derive(Clone, Debug, Deserialize)]
pub struct Event {
    /// Tells this run from the others in the statement.
    pub frame: usize,
    /// How many of the program's methods are running, this one included.
    pub depth: usize,
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum EventKind {
    /// The method begins: `exists(row = 0, column = 2)`.
    Call(String),
    /// This line is about to run.
    Reaches(SourceLine),
    /// A local variable has changed: `i = 1`.
    Local(String),
    /// A field or an element has changed: `booked[0][2] = true`.
    Field(String),
    /// The method ends with a value: `true`.
    Returns(String),
    /// The statement is too long to trace, and runs on.
    Unseen,
}

/// What javac has made of some files.
#[derive(Default, Deserialize)]
pub struct Compiled {
    pub errors: Vec<CompileError>,
    /// The top-level classes. There are none if there is an error.
    pub classes: Vec<Class>,
    /// Whether a static field could carry something from one case to the next.
    pub has_static_state: bool,
}

#[derive(Clone, Deserialize)]
pub struct CompileError {
    /// The error as javac prints it, with its place and its line of code.
    pub text: String,
    /// Such as `cannot find symbol`. It may have several lines.
    pub message: String,
    pub line: Option<SourceLine>,
    pub kind: CompileErrorKind,
}

#[derive(Clone, PartialEq, Eq, Deserialize)]
pub enum CompileErrorKind {
    MissingName(String),
    MissingPackage(String),
    Unreachable,
    Other,
}

impl Crash {
    pub fn exception(&self) -> Option<&Exception> {
        match &self.cause {
            Cause::Exception(exception) => Some(exception),
            _ => None,
        }
    }

    /// Whether the call had to be stopped. That is too slow to do often.
    pub fn is_runaway(&self) -> bool {
        self.exception().is_none()
    }

    pub fn ends_the_jvm(&self) -> bool {
        use Cause::{Exit, OutOfMemory, Oversleeps, Timeout};
        matches!(self.cause, Timeout | Oversleeps | OutOfMemory | Exit)
    }

    /// The field of the object that was null. Java tells it only in the message, which ends as in
    /// `because "this.board" is null`.
    pub fn null_field(&self) -> Option<&str> {
        let message = self.exception()?.message.strip_suffix("\" is null")?;
        let (_, field) = message.rsplit_once("\"this.")?;
        Some(field).filter(|field| !field.contains(['.', '[', '(']))
    }
}

impl Exception {
    pub fn is_a(&self, class: &str) -> bool {
        self.classes.iter().any(|own| own == class)
    }
}

impl Display for Exception {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A class without a name goes by the one that it extends.
        let class = self.classes.iter().find(|class| !class.is_empty());
        f.write_str(class.map_or("", String::as_str))?;
        if !self.message.is_empty() {
            // A message may have any length.
            write!(f, ": {:.280}", self.message)?;
        }
        Ok(())
    }
}
