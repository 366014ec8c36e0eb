//! A solution, and what javac has made of it.

use std::collections::BTreeMap;

use super::java::{Class, Compiled, Field, Member, Method, SourceFile, SourceLine};

#[derive(Default)]
pub struct Program {
    /// The solution's own come first.
    pub sources: Vec<SourceFile>,
    /// The class that labday has supplied, if the solution came without it.
    pub supplied: Option<&'static str>,
    /// The name of the file that the course hands out or labday has supplied, which is not the first
    /// place to look for a bug.
    pub given_file: Option<String>,
    pub compiled: Compiled,
    /// The solution's own name for each class of the exercise that it has misspelt.
    pub misspelt_classes: BTreeMap<&'static str, String>,
}

impl Program {
    /// What the solution calls a class of the exercise.
    pub fn own_name<'a>(&'a self, class: &'a str) -> &'a str {
        self.misspelt_classes
            .get(class)
            .map_or(class, String::as_str)
    }

    pub fn class(&self, name: &str) -> Option<&Class> {
        let mut classes = self.compiled.classes.iter();
        classes.find(|class| class.name == self.own_name(name))
    }

    /// A member that has the name of a method, whatever its types are.
    pub fn member_named(&self, method: Method) -> Option<&Member> {
        let mut members = self.class(method.class)?.members.iter();
        members.find(|member| member.name == method.name)
    }

    /// The fields that a class declares or inherits.
    pub fn fields(&self, class: &str) -> &[Field] {
        self.class(class).map_or(&[], |class| &class.fields)
    }

    /// The text of a line, without its indent.
    pub fn code_at(&self, line: &SourceLine) -> Option<&str> {
        let source = self.sources.iter().find(|file| file.name == line.file)?;
        Some(source.text.lines().nth(line.number.checked_sub(1)?)?.trim())
    }
}
