//! The Java on which examples are run: a class with the heads of the reference, whose methods only
//! tell `Notebook.java` how they were called.

use super::outline::{Head, Outline};
use crate::cli::grader::java::SourceFile;
use crate::cli::wording::join;

/// The first line has the head of the class, and each example has a line of its own after that.
pub const LINE_OF_FIRST_EXAMPLE: usize = 2;

pub fn files(outline: &Outline, examples: &[&str]) -> [SourceFile; 2] {
    [
        SourceFile::new("Examples.java", &class(outline, examples)),
        SourceFile::new("Notebook.java", include_str!("java/Notebook.java")),
    ]
}

/// The static method that runs an example and returns the notes.
pub fn method_name(example: usize) -> String {
    format!("labdayRun{example}")
}

fn class(outline: &Outline, examples: &[&str]) -> String {
    let class = outline.class();
    let generics = outline.generics();
    let blank = blank_object(outline);
    let mut text =
        format!("import java.util.*; import labday.Notebook; class {class}{generics} {{\n");
    for (number, example) in examples.iter().enumerate() {
        let run = method_name(number);
        text += &format!("static List<Object> {run}() {{ Notebook.begin({blank}).{run}Here(); ");
        text += &format!("return Notebook.calls(); }} void {run}Here() {{ {example}; }}\n");
    }
    text += &format!("private {class}(Void notNoted, int unused) {{}}\n");
    for (number, head) in outline.heads.iter().enumerate() {
        text += &method(number, head, outline);
    }
    text + "}\n"
}

/// Makes an object without a note, by a constructor that no reference can have.
fn blank_object(outline: &Outline) -> String {
    format!("new {}((Void) null, 0)", outline.class())
}

fn method(number: usize, head: &Head, outline: &Outline) -> String {
    let signature = &head.signature;
    let name = &signature.name;
    let parameters = parameters(head);
    let target = if signature.has_target() {
        "this"
    } else {
        "null"
    };
    let arguments = join(signature.parameters.iter().map(|it| &it.name), ", ");
    let note =
        |made| format!("Notebook.note({number}, {target}, {made}, new Object[] {{{arguments}}})");

    let modifier = if signature.is_static { "static " } else { "" };
    if signature.is_constructor() {
        format!("{name}({parameters}) {{ {}; }}\n", note("this"))
    } else if outline.makes_object(head) {
        let class = outline.class();
        let note = note(&blank_object(outline));
        format!("public {modifier}{class} {name}({parameters}) {{ return {note}; }}\n")
    } else {
        // Without a result, an example that uses one does not compile. But a method of `Object` must
        // keep its type.
        let (result, value) = match (name.as_str(), signature.result.as_deref()) {
            ("toString", Some("String")) => ("String", "null"),
            ("equals", Some("boolean")) => ("boolean", "false"),
            ("hashCode", Some("int")) => ("int", "0"),
            _ => ("void", ""),
        };
        let note = note("null");
        format!("public {modifier}{result} {name}({parameters}) {{ {note}; return {value}; }}\n")
    }
}

fn parameters(head: &Head) -> String {
    let parameters = head.signature.parameters.iter();
    let mut text = join(
        parameters.map(|it| format!("{} {}", it.kind, it.name)),
        ", ",
    );
    let has_varargs = head.text.as_ref().is_some_and(|text| text.contains("..."));
    if has_varargs && let Some(brackets) = text.rfind("[]") {
        text.replace_range(brackets..brackets + 2, "...");
    }
    text
}
