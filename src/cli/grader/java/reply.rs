//! What the driver answers. `Reply.java` writes it.

use std::{iter, mem};

use super::class::Class;
use super::error::{Error, Result};
use super::event::Event;
use super::value::Value;

/// The value of a statement, which is `null` where nothing was asked.
pub type Answer = Result<Value, Trouble>;

/// The answer to a statement, and what it did if it was traced.
pub type Outcome = (Answer, Vec<Event>);

/// Why a statement gave no value.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub kind: TroubleKind,
    /// The type and message of an exception.
    pub message: String,
    /// The program's own lines that were running, the innermost first.
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Line {
    pub file: String,
    pub number: usize,
}

/// One of javac's errors, as javac prints it.
pub struct CompileError(pub String);

/// Reads the reply to a request to run.
pub(super) fn outcomes(reply: &str) -> Result<Vec<Outcome>> {
    let mut fields = reply.split_terminator('\t');
    let (mut outcomes, mut events) = (Vec::new(), Vec::new());
    while let Some(first) = fields.next() {
        if let Some(event) = Event::parse(first) {
            events.push(event);
            continue;
        }
        let answer = match first.strip_prefix('!') {
            Some(kind) => Err(trouble(kind, &mut fields)?),
            None => Ok(value(first, &mut fields)
                .ok_or_else(|| Error::Lost(format!("the driver answered {first:.40}")))?),
        };
        outcomes.push((answer, mem::take(&mut events)));
    }
    Ok(outcomes)
}

fn value<'a>(first: &str, rest: &mut impl Iterator<Item = &'a str>) -> Option<Value> {
    Some(match first.split_at_checked(1)? {
        ("n", _) => Value::Null,
        ("b", truth) => Value::Boolean(truth.parse().ok()?),
        ("i", number) => Value::Int(number.parse().ok()?),
        ("d", bits) => f64::from_bits(bits.parse::<i64>().ok()?.cast_unsigned()).into(),
        ("c", unit) => Value::Char(char::from_u32(unit.parse().ok()?).unwrap_or('?')),
        ("\"", _) => Value::Text(unquote(first)),
        ("v", name) => Value::variable(name),
        // The field "]" is no value, and so ends the array.
        ("[", _) => iter::from_fn(|| value(rest.next()?, rest)).collect(),
        _ => return None,
    })
}

fn trouble<'a>(kind: &str, rest: &mut impl Iterator<Item = &'a str>) -> Result<Trouble> {
    let message = unquote(rest.next().unwrap_or_default());
    let kind = match kind {
        "exception" => TroubleKind::Exception,
        "input" => TroubleKind::ReadsInput,
        "close" => TroubleKind::ClosesOutput,
        "output" => TroubleKind::EndlessOutput,
        "recursion" => TroubleKind::EndlessRecursion,
        "timeout" => TroubleKind::Timeout,
        "sleep" => TroubleKind::Oversleeps,
        "memory" => TroubleKind::OutOfMemory,
        "exit" => TroubleKind::Exit,
        _ => return Err(Error::Lost(format!("the driver failed with {message}"))),
    };
    let lines = iter::from_fn(|| {
        let file = unquote(rest.next().filter(|&field| field != "]")?);
        let number = rest.next()?.parse().unwrap_or_default();
        Some(Line { file, number })
    });
    Ok(Trouble {
        kind,
        message,
        lines: lines.collect(),
    })
}

/// The top-level classes or the errors in the reply to a request to compile.
pub(super) fn classes(reply: &str) -> Result<Vec<Class>, Vec<CompileError>> {
    let errors: Vec<_> = reply
        .split('\t')
        .filter_map(|field| field.strip_prefix("error "))
        .map(|error| CompileError(unquote(error)))
        .collect();
    if errors.is_empty() {
        Ok(Class::parse_all(reply.split('\t')))
    } else {
        Err(errors)
    }
}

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

impl Line {
    /// Reads `Cinema.java:47`.
    pub fn parse(place: &str) -> Option<Self> {
        let (file, number) = place.rsplit_once(':')?;
        Some(Self {
            file: file.to_owned(),
            number: number.parse().ok()?,
        })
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
        let first = self.0.lines().next()?;
        Line::parse(first.strip_suffix(": error: unreachable statement")?)
    }
}

fn unquote(literal: &str) -> String {
    serde_json::from_str(literal).unwrap_or_default()
}
