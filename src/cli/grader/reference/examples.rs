//! The calls that a teacher has given with `@example`.
//!
//! An example is Java, so javac reads it. It is then run on a stand-in, which notes its calls.

use std::path::PathBuf;

use super::outline::{Outline, refuse};
use super::plan::{Plan, PlannedCall, object_variable};
use super::recording::keep;
use super::stand_in;
use crate::cli::grader::java::{
    Code, CompileError, Conditions, Error, Jvm, Method, Names, Result, Statement, Value, Wanted,
};

const MAX_CALLS: usize = 200;

pub struct Example {
    /// Names the example and its method in a message.
    pub description: String,
    pub calls: Plan,
    /// Whether it calls a method without naming an object. The first variable stands for that
    /// object, and labday has to make it.
    pub needs_object: bool,
}

pub fn read(outline: &Outline, class_path: &[PathBuf], jvm: &mut Jvm) -> Result<Vec<Example>> {
    let mut texts = Vec::new();
    let mut descriptions = Vec::new();
    for head in &outline.heads {
        for text in &head.tags.examples {
            let method = head.signature.in_words();
            texts.push(text.as_str());
            descriptions.push(format!("the example `{text}` of {method}"));
        }
    }
    if texts.is_empty() {
        return Ok(Vec::new());
    }
    let compiled = jvm.compile(&stand_in::files(outline, &texts), class_path)?;
    if let Some(error) = compiled.errors.first() {
        return Err(does_not_compile(error, &descriptions));
    }

    let mut examples = Vec::new();
    for (number, description) in descriptions.iter().enumerate() {
        let notes = notes_of(number, outline, jvm)?;
        let Some(example) = to_example(notes.elements(), outline, description) else {
            let demand = format!("must make from 1 to {MAX_CALLS} calls, and must not throw");
            return Err(refuse(format!("{description} {demand}")));
        };
        examples.push(example);
    }
    Ok(examples)
}

fn does_not_compile(error: &CompileError, descriptions: &[String]) -> Error {
    let line = error.line.as_ref().map_or(0, |line| line.number);
    let index = line.checked_sub(stand_in::LINE_OF_FIRST_EXAMPLE);
    let description = index.and_then(|index| descriptions.get(index));
    let description = description.map_or("an example", String::as_str);
    let mut why = format!("{description} does not compile: {}", error.message);
    if error.message.contains("void") {
        why += "\nAn example only makes calls, and cannot use their results.";
    }
    refuse(why)
}

/// The list of an example's calls, or null if it has thrown.
fn notes_of(example: usize, outline: &Outline, jvm: &mut Jvm) -> Result<Value> {
    let name = keep(&stand_in::method_name(example));
    let method = Method::new(keep(outline.class()), "List", name, &[]).made_static();
    jvm.bind(&Names::exact([method]))?;
    let statement = Statement {
        code: &Code::Call(method.call()),
        wanted: Wanted::Value,
        is_needed: true,
        is_traced: false,
        printed_length: None,
    };
    let conditions = Conditions {
        budget_millis: u32::MAX.into(),
        ..Conditions::default()
    };
    let mut replies = jvm.run(&[vec![statement]], &conditions)?.cases.concat();
    let notes = replies.pop().and_then(|reply| reply.answer.ok());
    Ok(notes.unwrap_or(Value::Null))
}

/// Each note has the number of a method, its object, the object that it makes, and its arguments.
fn to_example(notes: &[Value], outline: &Outline, description: &str) -> Option<Example> {
    let mut calls = Vec::new();
    let needs_object = notes
        .iter()
        .any(|note| note.elements().get(1) == Some(&Value::Int(0)));
    // The notebook counts the objects from 1. It has 0 for the one without a name, and -1 for none.
    let variable = |number: &Value| {
        let number = usize::try_from(number.as_int()?).ok()? + usize::from(needs_object);
        (number > 0).then(|| object_variable(outline.class(), number))
    };
    for note in notes {
        let [Value::Int(method), target, made, Value::List(arguments)] = note.elements() else {
            return None;
        };
        let method = *method as usize;
        let signature = &outline.heads[method].signature;
        let mut arguments = arguments.clone();
        for (parameter, argument) in signature.parameters.iter().zip(&mut arguments) {
            if parameter.kind.name == outline.class() {
                *argument = variable(argument).map_or(Value::Null, Value::Variable);
            } else if argument.holds("another object") {
                return None;
            }
        }
        if !signature.is_hash_code() {
            calls.push(PlannedCall {
                method,
                target: variable(target),
                arguments,
                makes: variable(made),
            });
        }
    }
    (1..=MAX_CALLS).contains(&calls.len()).then(|| Example {
        description: description.to_owned(),
        calls,
        needs_object,
    })
}
