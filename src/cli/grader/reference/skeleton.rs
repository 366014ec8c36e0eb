//! The file that a student starts from: the heads and the Javadoc, and nothing of the solution.

use std::collections::BTreeSet;

use super::javadoc::simple_name;
use super::outline::{Head, Outline};
use super::recording::RecordedCase;
use crate::cli::grader::case::Expected;
use crate::cli::grader::explain::PLACEHOLDER;
use crate::cli::wording::{join, lines};

pub fn write(outline: &Outline, cases: &[RecordedCase]) -> String {
    let mut members = Vec::new();
    for (number, head) in outline.heads.iter().enumerate() {
        if let Some(text) = &head.text {
            let comment = comment_of(head, &thrown_by(number, cases));
            members.push(format!("{comment}{text} {{\n    {PLACEHOLDER}\n}}\n"));
        }
    }
    for (class, parent) in &outline.exceptions {
        if members.iter().any(|member| has_word(member, class)) {
            members.push(exception(class, parent));
        }
    }
    let comment = javadoc(&comment_lines(&outline.comment));
    // A constant that a comment names is part of the task.
    let task = comment.clone() + &members.concat();
    let constants = outline.constants.iter();
    let named = constants.filter(|(name, _)| has_word(&task, name));
    let declarations = lines(named.map(|(_, declaration)| declaration));
    if !declarations.is_empty() {
        members.insert(0, declarations);
    }
    let body = textwrap::indent(&members.join("\n"), "    ");
    let class = format!("{comment}{} {{\n{body}}}\n", class_head(outline));
    imports(outline, &class) + &class
}

/// The teacher's Javadoc, with a tag for each exception that it does not name.
fn comment_of(head: &Head, thrown: &BTreeSet<&String>) -> String {
    let mut comment = comment_lines(&head.comment);
    for class in thrown {
        if !head.tags.throws.contains(class) {
            comment.push(format!("@throws {class} if it has to refuse the call"));
        }
    }
    javadoc(&comment)
}

fn exception(class: &str, parent: &str) -> String {
    lines([
        "/** Throw this where a comment asks for it. */",
        &format!("public static class {class} extends {parent} {{"),
        &format!("    public {class}() {{}}"),
        "",
        &format!("    public {class}(String message) {{"),
        "        super(message);",
        "    }",
        "}",
    ])
}

fn thrown_by(method: usize, cases: &[RecordedCase]) -> BTreeSet<&String> {
    let calls = cases.iter().flatten().filter(|it| it.call.method == method);
    let classes = calls.filter_map(|call| match &call.expected {
        Expected::Throws(class) => Some(class),
        _ => None,
    });
    classes.collect()
}

fn class_head(outline: &Outline) -> String {
    let access = if outline.is_public { "public " } else { "" };
    let mut head = format!("{access}class {}{}", outline.class(), outline.generics());
    if !outline.interfaces.is_empty() {
        head += &format!(" implements {}", join(&outline.interfaces, ", "));
    }
    head
}

/// Only the imports that the heads may need, since the others would give the solution away.
fn imports(outline: &Outline, class: &str) -> String {
    let is_needed = |import: &&String| {
        has_word(class, simple_name(import))
            || matches!(import.as_str(), "java.util.*" | "java.io.*")
    };
    let needed = outline.imports.iter().filter(is_needed);
    let text = lines(needed.map(|import| format!("import {import};")));
    if text.is_empty() { text } else { text + "\n" }
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|other| other == word)
}

/// javac gives a comment without its stars, but with the space after each.
fn comment_lines(comment: &str) -> Vec<String> {
    let lines = comment.trim().lines();
    lines
        .map(|line| line.strip_prefix(' ').unwrap_or(line).trim_end().to_owned())
        .collect()
}

fn javadoc(comment: &[String]) -> String {
    match comment {
        [] => String::new(),
        [line] => format!("/** {line} */\n"),
        _ => {
            let starred = comment
                .iter()
                .map(|line| format!(" * {line}").trim_end().to_owned());
            format!("/**\n{} */\n", lines(starred))
        }
    }
}
