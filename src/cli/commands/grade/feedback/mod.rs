//! One text per student, fit to send back.
//!
//! The place for it is examined before anybody is marked, and written after everybody is. So a run
//! that is refused or stopped changes nothing.

mod folder;
mod name;
mod zip;

use std::io;
use std::path::{Path, PathBuf};

use super::mark::{Mark, label};
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::Exercise;
use crate::cli::grader::hand_in::Download;
use crate::cli::reports::text;
use crate::cli::wording::{join, quoted_path};

pub struct Feedback {
    path: PathBuf,
    is_zip: bool,
    /// The names of the exercises, by which a later run knows whether it may replace this one.
    exercises: String,
    /// The name of each student's file. A server may take none for some hand-ins.
    names: Vec<Option<String>>,
}

/// A student's feedback, and the name of its file.
struct Letter<'a> {
    name: &'a str,
    text: String,
}

impl Feedback {
    pub fn prepare(
        path: &Path,
        export: &Path,
        download: &Download,
        exercises: &[&Exercise],
    ) -> Result<Self> {
        require_outside(path, export)?;
        let mut exercises: Vec<_> = exercises.iter().map(|exercise| &exercise.name).collect();
        exercises.sort();
        let exercises = join(exercises, ",");

        let ending = path.extension().unwrap_or_default();
        let is_zip = ending.eq_ignore_ascii_case("zip");
        let names = if is_zip {
            let students = download.students.iter();
            let names: Vec<_> = students.map(|it| it.feedback_entry.clone()).collect();
            zip::prepare(path, &exercises, &names, download.server)?;
            names
        } else {
            let names = name::file_names(&download.students);
            folder::prepare(path, &exercises, &names)?;
            names.into_iter().map(Some).collect()
        };
        Ok(Self {
            path: path.to_owned(),
            is_zip,
            exercises,
            names,
        })
    }

    /// Writes the reports, in which the paths start below `root`.
    pub fn write(&self, root: &Path, marks: &mut [Mark], console: &mut Console) -> Result<()> {
        let mut letters = Vec::new();
        for (mark, name) in marks.iter_mut().zip(&self.names) {
            if let Some(name) = name {
                let text = full_text(mark, root);
                letters.push(Letter { name, text });
            } else {
                let student = label(mark.student);
                console.note(format!(
                    "the ZIP has no feedback for {student}: the server could not tell which \
                     upload it is for"
                ));
            }
        }
        if self.is_zip {
            zip::write(&self.path, &self.exercises, &letters)
        } else {
            folder::write(&self.path, &self.exercises, &letters)
        }
    }
}

fn require_outside(path: &Path, export: &Path) -> Result<()> {
    // The path may not exist yet. Then the nearest folder above it tells where it will be.
    let path = Path::new(".").join(path);
    let place = path.ancestors().find_map(|above| above.canonicalize().ok());
    if let (Some(place), Ok(export)) = (place, export.canonicalize())
        && place.starts_with(export)
    {
        let message = "the feedback would be in the export, and be taken for a hand-in";
        return Err(Failure::usage(message).advise("name a place outside it"));
    }
    Ok(())
}

/// The paths start inside the download, so that they tell nothing of the teacher's computer.
fn full_text(mark: &mut Mark, root: &Path) -> String {
    let inside = |path: &PathBuf| path.strip_prefix(root).unwrap_or(path).to_owned();
    let mut parts = Vec::new();
    for (report, hand_in) in mark.reports.iter_mut().zip(mark.hand_ins) {
        report.path = inside(&hand_in.path).display().to_string();
        parts.push(text::in_full(report, false));
    }
    if let Some(score) = mark.score()
        && parts.len() > 1
    {
        parts.push(format!("The mean of the scores is {score} of 100.\n"));
    }
    parts.join("\n") + &text::unused(mark.unused().into_iter().map(inside))
}

/// The place holds something that this run must neither replace nor stand beside.
fn in_use(path: &Path, what: &str) -> Failure {
    let message = format!("{} {what}", quoted_path(path));
    Failure::fault("file_exists", message).advise("give --feedback another name, or move that away")
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::unwritable("write_failed", path, error)
}
