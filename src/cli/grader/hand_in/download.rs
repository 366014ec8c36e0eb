//! The hand-ins of a whole class, for one exercise.

use std::path::Path;

use super::export::Export;
use super::file::{File, Store, require};
use super::solution::HandIn;
use super::student::Student;
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::exercise::Exercise;
use crate::cli::wording::quoted_path;

/// The class in a folder or a ZIP, and a hand-in for each of its students, in the same order.
pub fn download(path: &Path, exercise: &'static Exercise) -> Result<(Export, Vec<HandIn>)> {
    require(path, "name the folder or the ZIP that holds the hand-ins")?;
    let files = if path.is_dir() {
        File::in_folder(path).map(|top| top.into_iter().flat_map(File::with_descendants).collect())
    } else {
        File::on_disk(path.to_owned()).in_zip()
    };
    let files = files.map_err(|error| Failure::unreadable(path, &error))?;
    let (export, store) = (Export::new(path, files), Store::default());
    if export.students.is_empty() {
        let message = format!("{} holds no hand-in", quoted_path(path));
        return Err(Failure::fault("no_solution", message));
    }
    let hand_in = |student: &Student| match student.solutions(Some(exercise), &export.jars, &store)
    {
        Ok(mut solutions) => solutions.remove(0),
        Err(absence) => HandIn {
            absence: Some(absence),
            unused: student.replaced.clone(),
            ..HandIn::new(exercise, student.path())
        },
    };
    let hand_ins = export.students.iter().map(hand_in).collect();
    Ok((export, hand_ins))
}
