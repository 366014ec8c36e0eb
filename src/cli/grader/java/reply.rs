//! What the driver answers. `Reply.java` writes it as JSON, with the fields of a struct in order.

use serde::Deserialize;

use super::class::Class;
use super::value::Value;

/// The value of a statement, which is `null` where nothing was asked.
pub type Answer<T = Value> = Result<T, Trouble>;

/// The answer to a statement, and what it did if it was traced.
pub type Outcome<T = Value> = (Answer<T>, Vec<Event>);

/// Why a statement gave no value.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Trouble {
    pub kind: TroubleKind,
    /// The type and message of an exception.
    pub message: String,
    /// The program's own lines that were running, the innermost first.
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum TroubleKind {
    Exception,
    ReadsInput,
    ClosesOutput,
    EndlessOutput,
    EndlessRecursion,
    Timeout,
    /// The time ran out, but mostly while it slept.
    Oversleeps,
    OutOfMemory,
    Exit,
    /// The statement was not run, because its method has run away before.
    NotRun,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub struct Line {
    pub file: String,
    pub number: usize,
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
    Line(Line),
    /// A local variable has changed: `i = 1`.
    Local(String),
    /// A field or an element has changed: `booked[0][2] = true`.
    Field(String),
    /// The method ends with a value: `true`.
    Returns(String),
    /// The statement is too long to trace, and runs on.
    Unseen,
}

/// What javac has made of some sources.
#[derive(Default, Deserialize)]
pub struct Compiled {
    pub errors: Vec<CompileError>,
    /// The top-level classes. There are none if there is an error.
    pub classes: Vec<Class>,
    /// Whether a static field could carry something from one case to the next.
    pub has_static_state: bool,
}

/// One of javac's errors, as javac prints it.
#[derive(Deserialize)]
pub struct CompileError(pub String);

impl Trouble {
    pub const NOT_RUN: Self = Self {
        kind: TroubleKind::NotRun,
        message: String::new(),
        lines: Vec::new(),
    };

    /// Whether the call had to be stopped. That ends its batch, and is too slow to do often.
    pub fn is_runaway(&self) -> bool {
        !matches!(self.kind, TroubleKind::Exception | TroubleKind::NotRun)
    }

    pub(super) fn ends_the_jvm(&self) -> bool {
        use TroubleKind::{Exit, OutOfMemory, Oversleeps, Timeout};
        matches!(self.kind, Timeout | Oversleeps | OutOfMemory | Exit)
    }
}

impl Compiled {
    pub fn failure(why: String) -> Self {
        Self {
            errors: vec![CompileError(why)],
            ..Self::default()
        }
    }
}

impl CompileError {
    /// The name in a "cannot find symbol".
    pub fn missing_symbol(&self) -> Option<&str> {
        let mut lines = self.0.lines().rev();
        let line = lines.find(|line| line.trim_start().starts_with("symbol:"))?;
        line.split_whitespace().last()
    }

    /// The name in a "package ... does not exist".
    pub fn missing_package(&self) -> Option<&str> {
        let (_, rest) = self.0.lines().next()?.split_once("error: package ")?;
        rest.strip_suffix(" does not exist")
    }

    /// The line of an "unreachable statement".
    pub fn unreachable_line(&self) -> Option<Line> {
        let (place, _) = self.0.split_once(": error: unreachable statement")?;
        let (file, number) = place.rsplit_once(':')?;
        let (file, number) = (file.to_owned(), number.parse().ok()?);
        Some(Line { file, number })
    }
}
