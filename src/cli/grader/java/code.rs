//! The little of Java that labday runs. One tree gives both the driver's orders and the text in a
//! report, so a report shows exactly what was run.

use std::fmt::{self, Display};

use super::value::Value;
use crate::cli::wording::join;

/// A method of the program. A constructor has the name of its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Method {
    pub class: &'static str,
    pub name: &'static str,
    /// Whether its answer is what it prints, and not what it returns.
    pub prints: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub method: Method,
    /// The variable that holds the object, or else the class.
    target: String,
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

impl Method {
    pub const fn new(class: &'static str, name: &'static str) -> Self {
        Self {
            class,
            name,
            prints: false,
        }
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

    pub const fn printing(mut self) -> Self {
        self.prints = true;
        self
    }

    /// A call of a constructor or a static method.
    pub fn call(self) -> Call {
        self.on(self.class)
    }

    /// A call on the object in a variable.
    pub fn on(self, variable: &str) -> Call {
        Call {
            method: self,
            target: variable.to_owned(),
            arguments: Vec::new(),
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
}

/// It prints as the words that `Interpreter.java` reads, each after a space.
pub struct Orders<'a, T>(pub &'a T);

impl Display for Orders<'_, Code> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Code::Value(value) => return Orders(value).fmt(f),
            Code::Contents(array) => return write!(f, " v{array}"),
            Code::Numbers(array) => return write!(f, " v{array}"),
            Code::NewString(text) => write!(f, " S{}", Orders(&Value::from(*text)))?,
            Code::NewArray(class, all) => {
                write!(f, " A{class}{}", join(all.iter().map(Orders), ""))?
            }
            Code::NewGrid(class, rows, columns) => write!(f, " G{class} i{rows} i{columns}")?,
            Code::Call(call) => {
                write!(f, " M{} v{}", call.method.name, call.target)?;
                call.arguments.iter().try_for_each(|a| Orders(a).fmt(f))?;
            }
            Code::Let(variable, value) => write!(f, " L{variable}{}", Orders(&**value))?,
            Code::Store(grid, [i, j], value) => {
                write!(
                    f,
                    " E v{grid}{}{}{}",
                    Orders(i),
                    Orders(j),
                    Orders(&**value)
                )?;
            }
            Code::For(rounds, body) => write!(f, " F{}{}", Orders(&**rounds), Orders(&**body))?,
        }
        f.write_str(" )")
    }
}

impl Display for Orders<'_, Value> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Value::Null => write!(f, " n"),
            Value::Int(number) => write!(f, " i{number}"),
            Value::Double(bits) => write!(f, " d{}", bits.cast_signed()),
            Value::Char(letter) => write!(f, " c{letter}"),
            Value::Text(text) => write!(f, " s{}", escape(text).replace(' ', r"\s")),
            Value::Variable(name) => write!(f, " v{name}"),
            Value::Boolean(_) | Value::Array(_) => unreachable!("it is only ever an answer"),
        }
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
            Self::NewArray(class, values) => write!(f, "new {class}[] {{{}}}", join(values, ", ")),
            Self::NewGrid(class, rows, columns) => write!(f, "new {class}[{rows}][{columns}]"),
            Self::Contents(array) => write!(f, "java.util.Arrays.deepToString({array})"),
            Self::Numbers(array) => write!(f, "java.util.Arrays.toString({array})"),
            Self::Call(call) if call.method.is_constructor() => {
                write!(f, "new {}({})", call.target, join(&call.arguments, ", "))
            }
            Self::Call(call) => {
                let arguments = join(&call.arguments, ", ");
                write!(f, "{}.{}({arguments})", call.target, call.method.name)
            }
            Self::Let(variable, value) => write!(f, "var {variable} = {value}"),
            Self::Store(grid, [i, j], value) => write!(f, "{grid}[{i}][{j}] = {value}"),
            Self::For(rounds, body) => write!(f, "for (int i = 0; i < {rounds}; i++) {body}"),
        }
    }
}
