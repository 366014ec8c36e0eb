//! The little of Java that labday runs. One tree gives both the driver's orders and the text in a
//! report, so a report shows exactly what was run.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::method::Method;
use super::types::Type;
use super::value::Value;
use crate::cli::wording::join;

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub method: Method,
    /// The variable that holds the object, unless it is a constructor or a static method.
    pub target: Option<String>,
    pub arguments: Vec<Code>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Code {
    /// A simple literal or a variable.
    Value(Value),
    /// A value of any type. The flag makes each string in it an object of its own.
    New(Type, Value, bool),
    /// `new String[2][3]`
    NewGrid(Type, usize, usize),
    /// What a variable holds, and the function with which Java would print that.
    Contents(&'static str, String),
    /// What the statement before it has printed.
    Printed,
    Call(Call),
    /// `var c = ...`
    Let(String, Box<Code>),
    /// `grid[1][2] = ...`
    SetCell(String, Value, Value, Box<Code>),
    /// `for (int i = 0; i < ...; i++) ...`, whose value is the array of the values of its body.
    For(Box<Code>, Box<Code>),
    /// `... == ...`
    Equal(Box<Code>, Box<Code>),
}

impl Method {
    /// A call of a constructor or a static method.
    pub fn call(self) -> Call {
        Call {
            method: self,
            target: None,
            arguments: Vec::new(),
        }
    }

    /// A call on the object in a variable.
    pub fn on(self, variable: &str) -> Call {
        Call {
            target: Some(variable.to_owned()),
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

impl Serialize for Call {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.method, &self.target, &self.arguments).serialize(serializer)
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

    /// `new String("X")`
    pub fn new_string(text: &str) -> Self {
        Self::New(Type::named("String"), text.into(), true)
    }

    /// `new int[] {1, 2}`
    pub fn new_array(element: &str, elements: Value) -> Self {
        Self::New(Type::array_of(element), elements, false)
    }

    /// What an array of objects holds.
    pub fn objects_in(array: &str) -> Self {
        Self::Contents("java.util.Arrays.deepToString", array.to_owned())
    }

    /// What an array of a primitive type holds.
    pub fn numbers_in(array: &str) -> Self {
        Self::Contents("java.util.Arrays.toString", array.to_owned())
    }

    pub fn set_cell(grid: &str, row: Value, column: Value, value: impl Into<Self>) -> Self {
        Self::SetCell(grid.to_owned(), row, column, Box::new(value.into()))
    }

    pub fn repeat(rounds: impl Into<Self>, body: impl Into<Self>) -> Self {
        Self::For(Box::new(rounds.into()), Box::new(body.into()))
    }

    /// The class of each object that it makes with a constructor of the program.
    pub fn new_objects(&self) -> Vec<&'static str> {
        match self {
            Self::Call(call) => {
                let own = call.method.is_constructor().then_some(call.method.class);
                let others = call.arguments.iter().flat_map(Self::new_objects);
                own.into_iter().chain(others).collect()
            }
            Self::Let(_, value) => value.new_objects(),
            _ => Vec::new(),
        }
    }

    /// Whether it uses a variable, other than by declaring it.
    pub fn uses(&self, variable: &str) -> bool {
        match self {
            Self::Value(value) | Self::New(_, value, _) => value.holds(variable),
            Self::NewGrid(..) | Self::Printed => false,
            Self::Contents(_, name) => name == variable,
            Self::Call(call) => {
                call.target.as_deref() == Some(variable)
                    || call
                        .arguments
                        .iter()
                        .any(|argument| argument.uses(variable))
            }
            Self::Let(_, value) => value.uses(variable),
            Self::SetCell(grid, _, _, value) => grid == variable || value.uses(variable),
            Self::For(one, other) | Self::Equal(one, other) => {
                one.uses(variable) || other.uses(variable)
            }
        }
    }

    /// Writes each `new String("X")` as `"X"`.
    pub fn use_string_literals(&mut self) {
        match self {
            Self::New(_, _, has_new_strings) => *has_new_strings = false,
            Self::Call(call) => {
                for argument in &mut call.arguments {
                    argument.use_string_literals();
                }
            }
            Self::Let(_, value) => value.use_string_literals(),
            _ => {}
        }
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::New(kind, value, has_new_strings) => {
                kind.expression(value, *has_new_strings).fmt(f)
            }
            Self::NewGrid(kind, rows, columns) => write!(f, "new {kind}[{rows}][{columns}]"),
            Self::Contents(function, variable) => write!(f, "{function}({variable})"),
            Self::Printed => f.write_str("/* what that call prints */"),
            Self::Call(call) => call.fmt(f),
            Self::Let(variable, value) => write!(f, "var {variable} = {value}"),
            Self::SetCell(grid, row, column, value) => {
                write!(f, "{grid}[{row}][{column}] = {value}")
            }
            Self::For(rounds, body) => write!(f, "for (int i = 0; i < {rounds}; i++) {body}"),
            Self::Equal(left, right) => write!(f, "Objects.equals({left}, {right})"),
        }
    }
}

impl Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments = join(&self.arguments, ", ");
        if self.method.is_constructor() {
            return write!(f, "new {}({arguments})", self.method.class);
        }
        let target = self.target.as_deref().unwrap_or(self.method.class);
        write!(f, "{target}.{}({arguments})", self.method.name)
    }
}
