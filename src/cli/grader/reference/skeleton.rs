//! The file that a student starts from: the heads and the Javadoc, and nothing of the solution.

use std::collections::BTreeSet;

use super::outline::Outline;
use super::recording::RecordedCall;
use crate::cli::grader::case::Expected;
use crate::cli::grader::explain::PLACEHOLDER;
use crate::cli::wording::{join, lines};

pub fn write(outline: &Outline, cases: &[Vec<RecordedCall>]) -> String {
    let mut members = Vec::new();
    let mut all_thrown = BTreeSet::new();
    for (number, head) in outline.heads.iter().enumerate() {
        let Some(text) = &head.text else { continue };
        let mut comment = comment_lines(&head.comment);
        for class in thrown_by(number, cases) {
            if !head.tags.throws.contains(class) {
                comment.push(format!("@throws {class} if it has to refuse the call"));
            }
            all_thrown.insert(class);
        }
        let javadoc = textwrap::indent(&javadoc(&comment), "    ");
        members.push(format!(
            "{javadoc}    {text} {{\n        {PLACEHOLDER}\n    }}\n"
        ));
    }
    for (class, parent) in &outline.exceptions {
        if all_thrown.contains(class) || members.iter().any(|member| has_word(member, class)) {
            members.push(format!(
                "    /** This class is complete. */\n    public static class {class} extends {parent} {{\n        \
                 public {class}(String message) {{\n            super(message);\n        }}\n    }}\n"
            ));
        }
    }
    let comment = javadoc(&comment_lines(&outline.comment));
    let class = format!(
        "{comment}{} {{\n{}}}\n",
        class_head(outline),
        members.join("\n")
    );
    imports(outline, &class) + &class
}

fn thrown_by(method: usize, cases: &[Vec<RecordedCall>]) -> BTreeSet<&String> {
    let calls = cases.iter().flatten().filter(|it| it.call.method == method);
    let classes = calls.filter_map(|call| match &call.expected {
        Expected::Throws(class) => Some(class),
        _ => None,
    });
    classes.collect()
}

fn class_head(outline: &Outline) -> String {
    let access = if outline.is_public { "public " } else { "" };
    let mut head = format!("{access}class {}", outline.class());
    if !outline.type_parameters.is_empty() {
        head += &format!("<{}>", join(&outline.type_parameters, ", "));
    }
    if !outline.interfaces.is_empty() {
        head += &format!(" implements {}", join(&outline.interfaces, ", "));
    }
    head
}

/// Only the imports that the heads may need, since the others would give the solution away.
fn imports(outline: &Outline, class: &str) -> String {
    let is_needed = |import: &&String| {
        let name = import.rsplit('.').next().unwrap_or_default();
        has_word(class, name) || matches!(import.as_str(), "java.util.*" | "java.io.*")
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
