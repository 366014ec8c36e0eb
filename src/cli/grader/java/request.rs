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
pub struct Request(pub Vec<u8>);

impl Request {
    pub fn new(word: &str) -> Self {
        Self(word.into())
    }

    pub fn with(mut self, field: &impl Serialize) -> Self {
        add_field(&mut self.0, field);
        self
    }
}

/// The statements that one driver has been sent, each with its number. Most statements come again
/// and again, so after the first time only the number is sent.
#[derive(Default)]
pub struct KnownStatements(HashMap<Vec<u8>, usize>);

impl KnownStatements {
    /// The request to run some cases: the conditions, the numbers of the statements of each case,
    /// and then the new statements after the number of the first one.
    pub fn request(&mut self, cases: &[Vec<Statement>], conditions: &Conditions) -> Request {
        // The driver keeps them in the memory that the solution needs.
        const MAX_KNOWN: usize = 15_000;
        if self.0.len() > MAX_KNOWN {
            self.0.clear();
        }
        let first_new = self.0.len();
        let mut new = Vec::new();
        let mut numbers = Vec::new();
        let mut json = Vec::new();
        for case in cases {
            let mut own = Vec::new();
            for statement in case {
                json.clear();
                add_field(&mut json, statement);
                if let Some(&number) = self.0.get(&json) {
                    own.push(number);
                } else {
                    own.push(self.0.len());
                    new.extend_from_slice(&json);
                    self.0.insert(json.clone(), self.0.len());
                }
            }
            numbers.push(own);
        }
        let mut request = Request::new("run")
            .with(conditions)
            .with(&numbers)
            .with(&first_new);
        request.0.extend(new);
        request
    }
}

fn add_field(line: &mut Vec<u8>, field: &impl Serialize) {
    line.push(b'\t');
    serde_json::to_writer(line, field).expect("every field can be written as JSON");
}
