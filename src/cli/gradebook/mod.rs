//! A teacher's export from the gradebook of Blackboard, Brightspace, Canvas or Moodle.
//!
//! Its text becomes a `table`, whose `layout` tells the server and the columns for marks. An `index`
//! finds each student's row, and `fill` changes one cell of it.

mod fill;
mod index;
mod layout;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use encoding_rs::Encoding;

use super::failure::{Failure, Result};
use super::grader::hand_in::Server;
use super::input::{self, MIB};
use super::wording::{quoted_path, shell_word};
use layout::{Column, Layout, Number};
use table::{Row, Table};

const MAX_SIZE: usize = 64 * MIB;

pub struct Gradebook {
    table: Table,
    layout: Layout,
    byte_order_mark: Option<&'static Encoding>,
}

/// The column to fill, and how.
pub struct Target {
    pub title: String,
    column: usize,
    maximum: Number,
    may_overwrite: bool,
}

impl Gradebook {
    pub fn open(path: &Path) -> Result<Self> {
        let bytes = File::open(path).and_then(|file| input::read_at_most(file, MAX_SIZE));
        let bytes = bytes.map_err(|error| Failure::unreadable(path, &error))?;
        Self::read(&bytes).map_err(|why| {
            let path = quoted_path(path);
            Failure::invalid(format!("cannot use {path} as a gradebook: {why}"))
        })
    }

    fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.is_empty() {
            return Err("it is empty; the file after > must not be the sheet itself".to_owned());
        }
        let Some(text) = input::decode(bytes).filter(|text| !text.contains('\0')) else {
            let advice = "use the file as the server gave it, or save it as \"CSV UTF-8\"";
            return Err(format!("it is not UTF-8 text; {advice}"));
        };
        for delimiter in [',', ';', '\t'] {
            let table = Table::new(&text, delimiter);
            if let Some(layout) = Layout::find(&table.rows) {
                let gradebook = Self {
                    table,
                    layout,
                    byte_order_mark: Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
                };
                gradebook.require_sound_rows()?;
                return Ok(gradebook);
            }
        }
        Err(
            "it lacks the titles of an export from Canvas (ID, Section), Blackboard (Last Name, \
             Username) or Brightspace (Username or OrgDefinedId, End-of-Line Indicator), and is \
             not the grading worksheet of an assignment on Moodle"
                .to_owned(),
        )
    }

    /// Refuses a sheet in which a mark could land in the wrong cell.
    fn require_sound_rows(&self) -> Result<(), String> {
        let titles = self.titles();
        for row in &self.table.rows[self.layout.header..] {
            let line = row.line;
            if row.has_stray_quote() {
                return Err(format!("a quote is out of place on line {line}"));
            }
            if row
                .cells
                .iter()
                .skip(titles.cells.len())
                .any(|cell| !cell.is_empty())
            {
                return Err(format!("line {line} has more cells than there are titles"));
            }
        }
        let has_names = titles
            .find("First Name")
            .and(titles.find("Last Name"))
            .is_some();
        if self.server() == Server::Brightspace && !has_names {
            let advice = "export it again with First Name and Last Name";
            return Err(format!(
                "the students can be matched only by name; {advice}"
            ));
        }
        Ok(())
    }

    pub fn server(&self) -> Server {
        self.layout.server
    }

    /// The ids of the students.
    pub fn ids(&self) -> HashSet<String> {
        let id = |(_, row): (usize, &Row)| row.cell(self.layout.id_column).to_owned();
        self.students().map(id).collect()
    }

    /// Chooses the column by its name, or else takes the only one that can take marks.
    pub fn target(
        &self,
        name: Option<&str>,
        out_of: Option<f64>,
        may_overwrite: bool,
    ) -> Result<Target> {
        let column = match name {
            Some(name) => self.column_called(name.trim())?,
            None => self.only_column()?,
        };
        let title = self.titles().cell(column.index).to_owned();
        let maximum = match (column.maximum, out_of) {
            (Some(maximum), Some(other)) if maximum.value != other => {
                let message = format!("the maximum of \"{title}\" is {}", maximum.value);
                return Err(Failure::usage(message).advise("leave out --out-of"));
            }
            (Some(maximum), _) => maximum,
            (None, Some(value)) => Number {
                value,
                has_decimal_comma: false,
            },
            (None, None) => {
                let message = format!("the sheet has no clear maximum for \"{title}\"");
                return Err(Failure::usage(message).advise("give it with --out-of N"));
            }
        };
        Ok(Target {
            title,
            column: column.index,
            maximum,
            may_overwrite,
        })
    }

    fn only_column(&self) -> Result<Column> {
        match &self.layout.mark_columns[..] {
            [only] => Ok(only.clone()),
            [] => Err(self.choose_among(&[], "the sheet has no column for marks")),
            several => Err(self.choose_among(several, "the sheet has several columns for marks")),
        }
    }

    fn column_called(&self, name: &str) -> Result<Column> {
        let titles = self.titles();
        let all = &self.layout.mark_columns;
        let mut columns = all.clone();
        columns.retain(|column| {
            let title = titles.cell(column.index);
            column.name.eq_ignore_ascii_case(name) || title.eq_ignore_ascii_case(name)
        });
        let other = titles
            .find(name)
            .filter(|&index| index != self.layout.id_column);
        match (&columns[..], other) {
            ([only], _) => Ok(only.clone()),
            // The teacher may have added the column, for the server to create.
            ([], Some(index)) => Ok(Column::new(index, name, None)),
            ([], None) => {
                Err(self.choose_among(all, &format!("there is no column \"{name}\" for marks")))
            }
            (several, _) => Err(self.choose_among(several, "several columns have that name")),
        }
    }

    fn choose_among(&self, columns: &[Column], problem: &str) -> Failure {
        if columns.is_empty() {
            return Failure::usage(problem).advise("export it with the assignment's column");
        }
        let mut advice = "add one of these:".to_owned();
        for column in columns {
            let title = self.titles().cell(column.index);
            advice += &format!("\n  --column {}", shell_word(title));
        }
        Failure::usage(problem).advise(advice)
    }

    fn titles(&self) -> &Row {
        &self.table.rows[self.layout.header]
    }

    /// The students' rows, each with its index in the table.
    fn students(&self) -> impl Iterator<Item = (usize, &Row)> {
        let rows = self.table.rows.iter().enumerate();
        rows.skip(self.layout.header + 1)
            .filter(|(_, row)| !row.cell(self.layout.id_column).is_empty())
    }
}

impl Target {
    pub fn maximum(&self) -> f64 {
        self.maximum.value
    }
}
