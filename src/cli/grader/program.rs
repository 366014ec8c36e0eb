//! A solution, and what javac has made of it.

use super::java::{Class, Compiled, Field, Line, Method, Source};

#[derive(Default)]
pub struct Program {
    /// The solution's own come first.
    pub sources: Vec<Source>,
    /// The class that labday has supplied, if the solution came without it.
    pub supplied: Option<&'static str>,
    /// The name of the file that the course hands out or labday has supplied, which is not the first
    /// place to look for a bug.
    pub given_file: Option<String>,
    pub compiled: Compiled,
}

impl Program {
    pub fn class(&self, name: &str) -> Option<&Class> {
        let mut classes = self.compiled.classes.iter();
        classes.find(|class| class.name == name)
    }

    pub fn has(&self, method: Method) -> bool {
        let methods = self.class(method.class).map_or(&[][..], |c| &c.methods);
        methods.iter().any(|found| found.name() == method.name)
    }

    /// The fields that a class declares or inherits.
    pub fn fields(&self, class: &str) -> std::slice::Iter<'_, Field> {
        self.class(class).map_or(&[][..], |c| &c.fields).iter()
    }

    /// The text of a line, without its indent.
    pub fn code_at(&self, line: &Line) -> Option<&str> {
        let source = self.sources.iter().find(|file| file.name == line.file)?;
        Some(source.text.lines().nth(line.number.checked_sub(1)?)?.trim())
    }
}
