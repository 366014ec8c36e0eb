//! Telling a whole class from the project of one student.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::archive;
use super::class::{Class, NOTES};
use super::file::{File, is_damage};
use super::server::{Reading, Server};
use super::student::Student;
use super::unpack::MAX_SIZE;
use super::walk::Entry;
use crate::cli::grader::exercise::Exercise;

/// A folder or an archive, whose entries may be those of students.
#[derive(Clone)]
pub struct Top {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
}

impl Top {
    /// Takes all the files below the path.
    pub fn new(path: &Path, files: Vec<File>) -> Self {
        Self {
            path: path.to_owned(),
            entries: Entry::group(path, files),
        }
    }

    /// What a hand-in holds, if it is one folder or one sound archive.
    pub fn inside(student: &Student) -> io::Result<Option<Self>> {
        let Some((first, rest)) = student.files.split_first() else {
            return Ok(None);
        };
        if first.is_folder() && rest.iter().all(|file| file.path.starts_with(&first.path)) {
            return Ok(Some(Self::new(&first.path, rest.to_vec())));
        }
        if !first.is_archive() || !rest.is_empty() {
            return Ok(None);
        }
        match archive::open(first, MAX_SIZE) {
            Ok(files) => Ok(Some(Self::new(&first.path, files))),
            // The damage is reported when the student is marked.
            Err(error) if is_damage(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The place that holds a whole class, which may lie inside a few folders or archives that only
    /// wrap it. `None` if this looks like the project of one student.
    pub fn find_class(&self, known: &[&'static Exercise]) -> io::Result<Option<Self>> {
        const MAX_WRAPPERS: usize = 4;
        let mut top = self.clone();
        for _ in 0..=MAX_WRAPPERS {
            if top.as_download().is_some() {
                return Ok(Some(top));
            }
            let class = Class::new(top.entries.clone(), None, known);
            if known
                .iter()
                .any(|exercise| has_several_solvers(&class, exercise))
            {
                return Ok(Some(top));
            }
            let [only] = &class.students[..] else {
                break;
            };
            let Some(inner) = Self::inside(only)? else {
                break;
            };
            top = inner;
        }
        Ok(None)
    }

    /// A server's reading, if it explains most of the entries. A few names may fit one by chance,
    /// as a student's `test_1_2_in.txt` fits Canvas.
    pub fn as_download(&self) -> Option<Reading> {
        let reading = Server::best_readings(&self.entries, &HashSet::new()).pop()?;
        let mut fitting = 0;
        let mut others = 0;
        for (entry, uploads) in self.entries.iter().zip(&reading.uploads) {
            if entry.file.is_any_of(&NOTES) {
                continue;
            }
            if uploads.is_empty() {
                others += 1;
            } else {
                fitting += 1;
            }
        }
        (fitting > others && !reading.may_be_chance()).then_some(reading)
    }
}

/// Whether several students seem to have a solution, as the folders of one project would not.
fn has_several_solvers(class: &Class, exercise: &Exercise) -> bool {
    let may_be_solution =
        |file: &File| file.is_archive() || exercise.files[0].is_called(&file.name);
    let mut solvers = Vec::new();
    for student in &class.students {
        if student.files.iter().any(may_be_solution) {
            solvers.push(student.name.as_str());
        }
    }
    solvers.len() > 1 && !solvers.contains(&"") && !solvers.contains(&"src")
}
