//! The hand-ins of a whole class, for one exercise.

use std::path::{Path, PathBuf};

use super::export::Export;
use super::file::{File, Store, require};
use super::solution::HandIn;
use super::student::Student;
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::exercise::Exercise;
use crate::cli::wording::quoted_path;

/// A class as its teacher has downloaded it.
pub struct Download {
    /// The folder or ZIP below which no path tells anything about the teacher.
    pub root: PathBuf,
    pub students: Vec<Student>,
    /// One for each student, in the same order.
    pub hand_ins: Vec<HandIn>,
    /// The files at the top that are of no use.
    pub strays: Vec<PathBuf>,
}

impl Download {
    /// Finds each student's solution in a folder or a ZIP.
    pub fn read(path: &Path, exercise: &'static Exercise) -> Result<Self> {
        require(path, "name the folder or the ZIP that holds the hand-ins")?;
        let files = if path.is_dir() {
            let top = File::in_folder(path).map(Vec::into_iter);
            top.map(|top| top.flat_map(File::with_descendants).collect())
        } else {
            File::on_disk(path.to_owned()).in_zip()
        };
        let files = files.map_err(|error| Failure::unreadable(path, &error))?;
        let Export {
            root,
            students,
            jars,
            strays,
        } = Export::new(path, files);
        if students.is_empty() {
            let message = format!("{} holds no hand-in", quoted_path(path));
            return Err(Failure::fault("no_solution", message));
        }

        let store = Store::default();
        let hand_in = |student: &Student| match student.solutions(Some(exercise), &jars, &store) {
            Ok(mut solutions) => solutions.remove(0),
            Err(absence) => HandIn {
                absence: Some(absence),
                unused: student.replaced.clone(),
                ..HandIn::new(exercise, student.path())
            },
        };
        Ok(Self {
            hand_ins: students.iter().map(hand_in).collect(),
            strays,
            root,
            students,
        })
    }
}
