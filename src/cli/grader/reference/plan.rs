//! A plan: the calls of a case, before the reference has answered them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::signature::Signature;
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

/// The variable for an object of `BankAccount` is `myAccount`, then `myAccount2` and so on. Without
/// the `my`, a class such as `Switch` would give a word that Java keeps for itself.
pub fn object_variable(class: &str, number: usize) -> String {
    let last_word = class.rfind(char::is_uppercase).unwrap_or(0);
    let word = class[last_word..].trim_end_matches(|c: char| c.is_ascii_digit());
    numbered(&format!("my{word}"), number)
}

/// The variables for the objects that some calls make.
pub fn objects(calls: &[PlannedCall]) -> Vec<String> {
    calls.iter().filter_map(|call| call.makes.clone()).collect()
}

/// Fewer calls are simpler, and then shorter arguments.
pub fn size(calls: &[PlannedCall]) -> (usize, usize) {
    let arguments = calls.iter().flat_map(|call| &call.arguments);
    (calls.len(), arguments.map(Value::size).sum())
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

        let mut call = Code::from(call);
        if let Some(variable) = &planned.makes {
            call = Code::declare(variable, call);
        } else if signature.is_hash_code()
            && let [Value::Variable(other)] = &planned.arguments[..]
        {
            call = Code::Equal(Box::new(call), Box::new(method.on(other).into()));
        }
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
