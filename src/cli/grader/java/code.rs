//! The little of Java that labday runs. One tree gives both the driver's orders and the text in a
//! report, so a report shows exactly what was run.

use std::fmt::{self, Display, Write};

use super::value::Value;
use crate::cli::wording::join;

/// A method of the program. A constructor has the name of its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub class: &'static str,
    pub name: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub method: Method,
    /// The variable that holds the object. A constructor or a static method has none.
    receiver: Option<String>,
    arguments: Vec<Code>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Code {
    /// A literal or a variable.
    Value(Value),
    /// `new String("X")`
    NewString(&'static str),
    /// `new int[] {1, 2}`
    NewArray(&'static str, Vec<Value>),
    /// `new String[2][3]`
    NewGrid(&'static str, usize, usize),
    /// `java.util.Arrays.deepToString(grid)`, whose value is the array itself.
    Contents(String),
    /// `java.util.Arrays.toString(seats)`, which is the same for an array of numbers.
    Numbers(&'static str),
    Call(Call),
    /// `var c = ...`
    Let(String, Box<Code>),
    /// `grid[1][2] = ...`
    Store(String, [Value; 2], Box<Code>),
    /// `for (int i = 0; i < ...; i++) ...`, whose value is the array of the values of its body.
    For(Box<Code>, Box<Code>),
}

/// What to answer for a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Nothing,
    Value,
    /// What it prints, which should have this length.
    Output(usize),
}

impl Method {
    pub const fn new(class: &'static str, name: &'static str) -> Self {
        Self { class, name }
    }

    pub const fn constructor(class: &'static str) -> Self {
        Self::new(class, class)
    }

    /// Another method of the same class.
    pub const fn sibling(self, name: &'static str) -> Self {
        Self::new(self.class, name)
    }

    pub fn is_constructor(self) -> bool {
        self.name == self.class
    }

    /// A call of a constructor or a static method.
    pub fn call(self) -> Call {
        Call {
            method: self,
            receiver: None,
            arguments: Vec::new(),
        }
    }

    /// A call on the object in a variable.
    pub fn on(self, variable: &str) -> Call {
        Call {
            receiver: Some(variable.to_owned()),
            ..self.call()
        }
    }
}

impl Call {
    /// Adds an argument.
    pub fn with(mut self, argument: impl Into<Code>) -> Self {
        self.arguments.push(argument.into());
        self
    }
}

impl From<Call> for Code {
    fn from(call: Call) -> Self {
        Self::Call(call)
    }
}

impl<T: Into<Value>> From<T> for Code {
    fn from(value: T) -> Self {
        Self::Value(value.into())
    }
}

impl Code {
    pub fn declare(variable: &str, value: impl Into<Self>) -> Self {
        Self::Let(variable.to_owned(), Box::new(value.into()))
    }

    pub fn store(grid: &str, cell: [Value; 2], value: impl Into<Self>) -> Self {
        Self::Store(grid.to_owned(), cell, Box::new(value.into()))
    }

    pub fn repeat(rounds: impl Into<Self>, body: impl Into<Self>) -> Self {
        Self::For(Box::new(rounds.into()), Box::new(body.into()))
    }

    pub fn contents(array: &str) -> Self {
        Self::Contents(array.to_owned())
    }

    /// Adds the class of each object that it makes with a constructor of the program.
    pub fn collect_new_objects(&self, classes: &mut Vec<&'static str>) {
        match self {
            Self::Call(Call {
                method, arguments, ..
            }) => {
                classes.extend(method.is_constructor().then_some(method.class));
                arguments
                    .iter()
                    .for_each(|code| code.collect_new_objects(classes));
            }
            Self::Let(_, value) => value.collect_new_objects(classes),
            _ => {}
        }
    }

    /// Writes the fields that `Interpreter.java` reads, each after a tab.
    pub(super) fn encode(&self, out: &mut String) -> fmt::Result {
        match self {
            Self::Value(value) => encode(value, out),
            Self::NewString(text) => write!(out, "\tS\ts{}", escape(text)),
            Self::NewArray(class, elements) => {
                write!(out, "\ta{class}\ti{}", elements.len())?;
                elements.iter().try_for_each(|value| encode(value, out))
            }
            Self::NewGrid(class, rows, columns) => write!(out, "\tg{class}\ti{rows}\ti{columns}"),
            Self::Contents(array) => write!(out, "\tv{array}"),
            Self::Numbers(array) => write!(out, "\tv{array}"),
            Self::Call(call) => {
                let Method { class, name } = call.method;
                match &call.receiver {
                    Some(variable) => write!(out, "\tm{name}\tv{variable}")?,
                    None if call.method.is_constructor() => write!(out, "\tmnew\tt{class}")?,
                    None => write!(out, "\tm{name}\tt{class}")?,
                }
                write!(out, "\ti{}", call.arguments.len())?;
                call.arguments.iter().try_for_each(|code| code.encode(out))
            }
            Self::Let(variable, value) => {
                write!(out, "\t={variable}")?;
                value.encode(out)
            }
            Self::Store(grid, cell, value) => {
                write!(out, "\tE\te\tv{grid}")?;
                cell.iter().try_for_each(|index| encode(index, out))?;
                value.encode(out)
            }
            Self::For(rounds, body) => {
                write!(out, "\tf")?;
                rounds.encode(out).and_then(|()| body.encode(out))
            }
        }
    }
}

fn encode(value: &Value, out: &mut String) -> fmt::Result {
    match value {
        Value::Null => write!(out, "\tn"),
        Value::Int(number) => write!(out, "\ti{number}"),
        Value::Double(bits) => write!(out, "\td{}", bits.cast_signed()),
        Value::Char(letter) => write!(out, "\tc{letter}"),
        Value::Text(text) => write!(out, "\ts{}", escape(text)),
        Value::Variable(name) => write!(out, "\tv{name}"),
        Value::Boolean(_) | Value::Array(_) => unreachable!("{value} is only ever an answer"),
    }
}

/// Makes text fit in a field of a request.
pub(super) fn escape(text: &str) -> String {
    text.replace('\\', r"\\")
        .replace('\t', r"\t")
        .replace('\n', r"\n")
        .replace('\r', r"\r")
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::NewString(text) => write!(f, "new String({})", Value::from(*text)),
            Self::NewArray(class, elements) => {
                write!(f, "new {class}[] {{{}}}", join(elements, ", "))
            }
            Self::NewGrid(class, rows, columns) => write!(f, "new {class}[{rows}][{columns}]"),
            Self::Contents(array) => write!(f, "java.util.Arrays.deepToString({array})"),
            Self::Numbers(array) => write!(f, "java.util.Arrays.toString({array})"),
            Self::Call(call) => {
                let (Method { class, name }, arguments) =
                    (call.method, join(&call.arguments, ", "));
                match &call.receiver {
                    Some(variable) => write!(f, "{variable}.{name}({arguments})"),
                    None if call.method.is_constructor() => write!(f, "new {class}({arguments})"),
                    None => write!(f, "{class}.{name}({arguments})"),
                }
            }
            Self::Let(variable, value) => write!(f, "var {variable} = {value}"),
            Self::Store(grid, [row, column], value) => {
                write!(f, "{grid}[{row}][{column}] = {value}")
            }
            Self::For(rounds, body) => write!(f, "for (int i = 0; i < {rounds}; i++) {body}"),
        }
    }
}
