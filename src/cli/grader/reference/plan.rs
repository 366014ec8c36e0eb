//! A plan: the calls of a case, before the reference has answered them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::outline::Signature;
use crate::cli::grader::java::{Code, Method, Shape, Type, Value};
use crate::cli::grader::model::numbered;

pub type Plan = Vec<PlannedCall>;

/// Published exercises hold it in this form.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlannedCall {
    /// The number of the method.
    pub method: usize,
    /// The variable that holds the object to call it on.
    pub target: Option<String>,
    /// An object of the class is a variable. `hashCode` has the object to compare with here.
    pub arguments: Vec<Value>,
    /// The variable for the object that it makes.
    pub makes: Option<String>,
}

/// The Java of one call.
pub struct CallCode {
    /// A variable for each argument that the call could change.
    pub declarations: Vec<Code>,
    pub call: Code,
    /// What those variables hold.
    pub contents: Vec<Code>,
}

/// Writes the Java of one case, in which no variable is declared twice.
#[derive(Default)]
pub struct CodeWriter {
    uses: HashMap<String, usize>,
}

/// The variable for an object, which counts from 1: `account`, `account2` and so on.
pub fn object_variable(class: &str, number: usize) -> String {
    let last_word = class.rfind(char::is_uppercase).unwrap_or(0);
    let word = class[last_word..].to_lowercase();
    // This is shorter than a list of all the words that Java keeps for itself.
    let reserved = [
        "case", "char", "class", "double", "float", "int", "long", "package", "short", "switch",
    ];
    let is_fit = word.len() > 2 && !reserved.contains(&word.as_str());
    numbered(if is_fit { &word } else { "object" }, number)
}

/// The variables for the objects that some calls make.
pub fn objects(calls: &[PlannedCall]) -> Vec<String> {
    calls.iter().filter_map(|call| call.makes.clone()).collect()
}

/// Fewer calls are simpler, and then shorter arguments.
pub fn size<'a>(calls: impl IntoIterator<Item = &'a PlannedCall>) -> (usize, usize) {
    let mut count = 0;
    let mut length = 0;
    for call in calls {
        count += 1;
        length += call
            .arguments
            .iter()
            .map(|it| it.to_string().len())
            .sum::<usize>();
    }
    (count, length)
}

impl CodeWriter {
    pub fn write(
        &mut self,
        planned: &PlannedCall,
        signature: &Signature,
        method: Method,
    ) -> CallCode {
        let mut declarations = Vec::new();
        let mut contents = Vec::new();
        let mut call = method.call();
        call.target.clone_from(&planned.target);
        for (parameter, value) in signature.parameters.iter().zip(&planned.arguments) {
            let argument = Code::New(parameter.kind.clone(), value.clone(), true);
            if parameter.kind.is_container() {
                let variable = self.variable_for(&parameter.name, method.class);
                declarations.push(Code::declare(&variable, argument));
                contents.push(contents_of(&variable, &parameter.kind));
                call = call.with(Value::Variable(variable));
            } else {
                call = call.with(argument);
            }
        }
        let call = match (&planned.makes, planned.arguments.first()) {
            (Some(variable), _) => Code::declare(variable, call),
            (None, Some(Value::Variable(other))) if signature.is_hash_code() => {
                Code::Equal(Box::new(call.into()), Box::new(method.on(other).into()))
            }
            _ => call.into(),
        };
        CallCode {
            declarations,
            call,
            contents,
        }
    }

    fn variable_for(&mut self, parameter: &str, class: &str) -> String {
        let mut name = parameter
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .to_owned();
        if name == object_variable(class, 1) {
            name += "Argument";
        }
        let uses = self.uses.entry(name.clone()).or_default();
        *uses += 1;
        numbered(&name, *uses)
    }
}

fn contents_of(variable: &str, kind: &Type) -> Code {
    match (kind.shape(), kind.parts[0].shape()) {
        (Shape::Array, Shape::Array) => Code::objects_in(variable),
        (Shape::Array, _) => Code::numbers_in(variable),
        _ => Code::Contents("String.valueOf", variable.to_owned()),
    }
}
