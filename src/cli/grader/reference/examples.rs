//! The calls that a teacher has given with `@example`.
//!
//! An example is Java, so javac reads it. It is run on a class that has the heads of the reference,
//! and whose methods only note how they were called.

use std::path::PathBuf;

use super::outline::{Head, Outline, refuse};
use super::plan::{Plan, PlannedCall, object_variable};
use super::recording::keep;
use crate::cli::grader::java::{
    Code, Conditions, Jvm, Method, Names, Result, Shape, SourceFile, Statement, Value, Wanted,
};
use crate::cli::wording::join;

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
            texts.push(text.as_str());
            descriptions.push(format!(
                "the example `{text}` of {}",
                head.signature.in_words()
            ));
        }
    }
    if texts.is_empty() {
        return Ok(Vec::new());
    }
    let files = [
        SourceFile::new("Examples.java", &noting_class(outline, &texts)),
        SourceFile::new("Notebook.java", include_str!("java/Notebook.java")),
    ];
    if let Some(error) = jvm.compile(&files, class_path)?.errors.first() {
        // Line 1 has the head of the class, and each example has the next line.
        let index = error
            .line
            .as_ref()
            .and_then(|line| line.number.checked_sub(2));
        let description = index.and_then(|index| descriptions.get(index));
        let description = description.map_or("an example", String::as_str);
        return Err(refuse(format!(
            "{description} does not compile: {}",
            error.message
        )));
    }

    let class = keep(outline.class());
    let run =
        |number| Method::new(class, "List", keep(&format!("labdayRun{number}")), &[]).made_static();
    let runs: Vec<Method> = (0..texts.len()).map(run).collect();
    jvm.bind(&Names::exact(runs.iter().copied()))?;
    let mut examples = Vec::new();
    for (run, description) in runs.into_iter().zip(descriptions) {
        let notes = notes_of(&run.call().into(), jvm)?;
        let example = notes.and_then(|notes| to_example(notes.elements(), outline, &description));
        let Some(example) = example.filter(|it| (1..=MAX_CALLS).contains(&it.calls.len())) else {
            return Err(refuse(format!(
                "{description} must make from 1 to {MAX_CALLS} calls of the class, and must not use their results"
            )));
        };
        examples.push(example);
    }
    Ok(examples)
}

fn notes_of(code: &Code, jvm: &mut Jvm) -> Result<Option<Value>> {
    let statement = Statement {
        code,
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
    Ok(replies.pop().and_then(|reply| reply.answer.ok()))
}

fn noting_class(outline: &Outline, examples: &[&str]) -> String {
    let class = outline.class();
    let mut generics = join(&outline.type_parameters, ", ");
    if !generics.is_empty() {
        generics = format!("<{generics}>");
    }
    let mut text =
        format!("import java.util.*; import labday.Notebook; class {class}{generics} {{\n");
    for (number, example) in examples.iter().enumerate() {
        text += &format!(
            "void labdayExample{number}() {{ {example}; }} static List<Object> labdayRun{number}() {{ \
             Notebook.begin(new {class}((Void) null, 0)).labdayExample{number}(); return Notebook.calls(); }}\n"
        );
    }
    text += &format!("private {class}(Void unnoted, int unused) {{}}\n");
    for (number, head) in outline.heads.iter().enumerate() {
        text += &noting_method(number, head, outline);
    }
    text + "}\n"
}

fn noting_method(number: usize, head: &Head, outline: &Outline) -> String {
    let class = outline.class();
    let signature = &head.signature;
    let mut parameters = Vec::new();
    let mut arguments = Vec::new();
    for (index, parameter) in signature.parameters.iter().enumerate() {
        // The last array can then be given in both ways.
        let is_last_array =
            parameter.kind.shape() == Shape::Array && index + 1 == signature.parameters.len();
        if is_last_array && head.text.as_ref().is_some_and(|text| text.contains("...")) {
            parameters.push(format!("{}... p{index}", parameter.kind.parts[0]));
        } else {
            parameters.push(format!("{} p{index}", parameter.kind));
        }
        if parameter.kind.name == class {
            arguments.push(format!("Notebook.number(p{index})"));
        } else {
            arguments.push(format!("p{index}"));
        }
    }
    let head_text = format!("{}({})", signature.name, parameters.join(", "));
    let target = if signature.has_target() {
        "this"
    } else {
        "null"
    };
    let note = |made: &str| {
        format!(
            "Notebook.note({number}, {target}, {made}, new Object[] {{{}}})",
            arguments.join(", ")
        )
    };
    let Some(result) = &head.result else {
        return format!("{head_text} {{ {}; }}\n", note("this"));
    };
    let body = if outline.makes_object(head) {
        format!("return {};", note(&format!("new {class}((Void) null, 0)")))
    } else if result.name == "void" {
        format!("{};", note("null"))
    } else {
        // The element of a new array is 0, false or null, whichever the type has.
        let erased = if result.name == "Integer" {
            "Integer"
        } else {
            signature.result.as_deref().unwrap_or_default()
        };
        let (element, brackets) = erased.split_at(erased.find('[').unwrap_or(erased.len()));
        format!("{}; return (new {element}[1]{brackets})[0];", note("null"))
    };
    let modifier = if signature.is_static { "static " } else { "" };
    format!("public {modifier}{result} {head_text} {{ {body} }}\n")
}

/// Each note has the number of a method, the number of its object, and its arguments.
fn to_example(notes: &[Value], outline: &Outline, description: &str) -> Option<Example> {
    let own_object = Value::Int(0);
    let needs_object = notes
        .iter()
        .any(|note| note.elements().get(1) == Some(&own_object));
    let variable = |number: i64| {
        let number = usize::try_from(number).ok()? + usize::from(needs_object);
        (number > 0).then(|| object_variable(outline.class(), number))
    };
    let mut calls = Vec::new();
    let mut made = 0;
    for note in notes {
        let [method, target, arguments] = note.elements() else {
            return None;
        };
        let method = usize::try_from(method.as_int()?).ok()?;
        let head = &outline.heads[method];
        let mut values = Vec::new();
        for (parameter, value) in head.signature.parameters.iter().zip(arguments.elements()) {
            if parameter.kind.name == outline.class() {
                values.push(variable(value.as_int()?).map_or(Value::Null, Value::Variable));
            } else if value.holds("another object") {
                return None;
            } else {
                values.push(value.clone());
            }
        }
        let makes_object = outline.makes_object(head);
        made += i64::from(makes_object);
        calls.push(PlannedCall {
            method,
            target: variable(target.as_int()?),
            arguments: values,
            makes: variable(made).filter(|_| makes_object),
        });
    }
    calls.retain(|call| !outline.heads[call.method].signature.is_hash_code());
    Some(Example {
        description: description.to_owned(),
        calls,
        needs_object,
    })
}
