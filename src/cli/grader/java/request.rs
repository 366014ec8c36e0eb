//! What labday sends to the driver. `Driver.java` lists the requests.

use std::collections::{BTreeMap, HashMap};

use serde::{Serialize, Serializer};

use super::code::Code;
use super::method::Method;

pub struct Statement<'a> {
    pub code: &'a Code,
    pub wanted: Wanted,
    /// Whether the later statements make no sense if this one throws.
    pub is_needed: bool,
    pub is_traced: bool,
    /// If what it prints is to be recorded, the length that this should have.
    pub printed_length: Option<usize>,
}

/// What to answer for a statement.
#[derive(Serialize)]
pub enum Wanted {
    Nothing,
    Value,
    Output,
}

/// How statements are run.
#[derive(Serialize)]
pub struct Conditions {
    /// What `System.lineSeparator()` returns.
    pub line_separator: &'static str,
    /// Whatever these methods print is left out of an output that is too long.
    pub muted: Vec<&'static str>,
    /// The name of a file whose lines are never traced, or nothing.
    pub hidden_file: String,
    /// Whether the static fields are reset before each case.
    pub resets: bool,
    /// No statement starts once the JVM has run for so long.
    pub budget_millis: u64,
}

/// A program's own names for the classes and the methods of its exercise.
#[derive(Default, Serialize)]
pub struct Names {
    pub classes: BTreeMap<&'static str, String>,
    /// The class of each method that the program has, and the key of the member there. A
    /// constructor that it lacks has an empty list, and throws.
    pub methods: HashMap<Method, Vec<String>>,
}

impl Default for Conditions {
    fn default() -> Self {
        Self {
            line_separator: "\n",
            muted: Vec::new(),
            hidden_file: String::new(),
            resets: false,
            budget_millis: 0,
        }
    }
}

impl Names {
    /// For a program that is known to have these very methods.
    pub fn exact(methods: impl IntoIterator<Item = Method>) -> Self {
        let mut names = Self::default();
        for method in methods {
            let name = if method.is_constructor() {
                ""
            } else {
                method.name
            };
            let key = format!("{name}({})", method.parameters.join(","));
            names
                .methods
                .insert(method, vec![method.class.to_owned(), key]);
        }
        names
    }
}

impl Serialize for Statement<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = (
            self.code,
            &self.wanted,
            self.is_needed,
            self.is_traced,
            self.printed_length,
        );
        fields.serialize(serializer)
    }
}

/// One line for the driver.
#[derive(Clone)]
pub struct Request(pub Vec<u8>);

impl Request {
    pub fn new(word: &str) -> Self {
        Self(word.into())
    }

    pub fn with(mut self, field: &impl Serialize) -> Self {
        self.0.push(b'\t');
        serde_json::to_writer(&mut self.0, field).expect("every field can be written as JSON");
        self
    }

    pub fn run(cases: &[Vec<Statement>], conditions: &Conditions) -> Self {
        let mut request = Self::new("run").with(conditions);
        for case in cases {
            request.0.push(b'\t');
            for statement in case {
                request = request.with(statement);
            }
        }
        request
    }
}
