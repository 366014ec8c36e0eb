//! A solution that has compiled.

use super::java::{Class, Field, Line, Source};

#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub sources: &'a [Source],
    pub classes: &'a [Class],
}

impl<'a> Program<'a> {
    pub fn class(self, name: &str) -> Option<&'a Class> {
        self.classes.iter().find(|class| class.name == name)
    }

    /// The fields that a class declares or inherits.
    pub fn fields(self, class: &str) -> impl Iterator<Item = &'a Field> + use<'a> {
        self.class(class)
            .into_iter()
            .flat_map(|class| &class.fields)
    }

    pub fn own_fields(self, class: &'a str) -> impl Iterator<Item = &'a Field> {
        self.fields(class).filter(move |field| field.owner == class)
    }

    /// The file that the course hands out complete, which is not the place to look for a bug.
    pub fn given_file(self) -> Option<&'a str> {
        let mut sources = self.sources.iter();
        let given = sources.find(|file| file.text.contains("This file is complete."))?;
        Some(&given.name)
    }

    /// The text of a line, without its indent.
    pub fn code_at(self, line: &Line) -> Option<&'a str> {
        let source = self.sources.iter().find(|file| file.name == line.file)?;
        Some(source.text.lines().nth(line.number.checked_sub(1)?)?.trim())
    }
}
