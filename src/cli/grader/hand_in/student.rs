//! One student's files, and the solutions among them or the reason why there are none.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::file::{File, Spool, is_damage};
use super::near_miss::near_miss;
use super::server::{IdKind, Upload};
use super::solution::HandIn;
use super::unpack::unpack;
use super::walk::Entry;
use crate::cli::grader::exercise::Exercise;
use crate::cli::wording::{few, one_line};

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The server's id, or else the name again.
    pub id: String,
    pub id_kind: IdKind,
    /// Whether the server calls the hand-in late.
    pub is_late: bool,
    /// The name under which the server takes feedback back in a ZIP.
    pub feedback_entry: Option<String>,
    /// Why somebody should check that the right files were marked, as a clause.
    pub review: Option<String>,
    /// The upload that stands for the student.
    pub(super) path: PathBuf,
    pub(super) files: Vec<File>,
    /// The uploads that later ones have replaced.
    pub(super) replaced: BTreeSet<PathBuf>,
    /// A date that cannot be read, and without which the order of the uploads is unknown.
    pub(super) unread_date: Option<String>,
}

/// What a student's hand-in holds once its archives are open.
pub struct Contents {
    files: Vec<File>,
    pub solutions: Vec<HandIn>,
}

impl Student {
    /// A student whom no server has named. There is at least one file.
    pub(super) fn without_server(name: String, files: Vec<File>) -> Self {
        Self {
            id: name.clone(),
            name,
            path: files[0].path.clone(),
            files,
            ..Self::default()
        }
    }

    /// The student who has made these uploads, of which there is at least one.
    pub(super) fn from_uploads(mut uploads: Vec<(Upload, Entry)>) -> Self {
        for (upload, entry) in &mut uploads {
            upload.version.is_wanted = entry.file.version.is_wanted;
        }
        // The latest comes first.
        uploads.sort_by_key(|(upload, _)| Reverse(upload.version));
        let (latest, entry) = &uploads[0];
        let mut student = Self {
            name: latest.name.clone(),
            id: latest.id.clone(),
            id_kind: latest.id_kind,
            path: entry.file.path.clone(),
            ..Self::default()
        };
        let has_several_dates = uploads.iter().any(|(upload, _)| upload.date != latest.date);

        let mut latest_in_slot = HashMap::new();
        for (upload, entry) in uploads {
            student.is_late |= upload.is_late;
            student.review = student.review.or(upload.doubt.clone());
            student.feedback_entry = student.feedback_entry.or(upload.feedback_entry.clone());
            if has_several_dates && upload.version.time.is_none() {
                student.unread_date = Some(upload.date.clone());
            }
            for (slot, file) in files_in_slots(&upload, entry) {
                if file.version == *latest_in_slot.entry(slot).or_insert(file.version) {
                    student.files.push(file);
                } else if file.is("java") || file.is_archive() {
                    student.replaced.insert(file.path);
                }
            }
        }
        student
    }

    /// Opens the archives and finds the solutions. `jars` are those that serve the whole class.
    pub(super) fn contents(
        &self,
        known: &[&'static Exercise],
        jars: &[File],
        spool: &Spool,
    ) -> Result<Contents, Unreadable> {
        let files = unpack(self.files.clone(), spool);
        let files = files.map_err(|error| Unreadable::new("the hand-in", &error))?;
        let mut solutions = HandIn::among(&files, known);
        for solution in &mut solutions {
            solution.unused.extend(self.replaced.iter().cloned());
            solution.spare.extend_from_slice(jars);
        }
        Ok(Contents { files, solutions })
    }
}

/// The files of an upload. Of a student's files that have the same slot, only the latest counts.
fn files_in_slots(upload: &Upload, mut entry: Entry) -> Vec<(PathBuf, File)> {
    if upload.is_receipt {
        return Vec::new();
    }
    if !upload.file.is_empty() {
        entry.file.name = upload.file.clone();
    }
    let top = entry.file.path.clone();
    let mut files = Vec::new();
    for mut file in entry.into_files() {
        file.version = upload.version;
        let slot = match file.path.strip_prefix(&top) {
            Ok(below) if !upload.replaces_all => Path::new(&upload.file).join(below),
            _ => PathBuf::new(),
        };
        files.push((slot, file));
    }
    files
}

impl Contents {
    /// Fails if a file that cannot be read may change the mark for this solution, or for having none.
    pub fn require_readable(&self, solution: Option<&HandIn>) -> Result<(), Unreadable> {
        for file in &self.files {
            let Some(error) = file.read_error() else {
                continue;
            };
            let matters = solution.is_none_or(|solution| {
                let mut used = solution.files.iter();
                solution.uses(file) || used.all(|used| file.version.time > used.version.time)
            });
            if matters || !is_damage(&error) {
                return Err(Unreadable::new(&file.name, &error));
            }
        }
        Ok(())
    }

    /// Whether another order of the uploads could make other files count.
    pub fn depends_on_order(&self) -> bool {
        let mut names = HashSet::new();
        for file in &self.files {
            // An archive that is still here could not be opened, and may hold anything.
            if file.is_archive() || file.is("java") && !names.insert(&file.name) {
                return true;
            }
        }
        let mut solutions = self.solutions.iter();
        solutions.any(|solution| !solution.unused.is_empty())
    }

    /// What is most worth telling of a hand-in in which a solution is missing.
    pub fn describe(&self, known: &[&'static Exercise]) -> String {
        let mut notable = Vec::new();
        let mut names = Vec::new();
        for file in self.files.iter().filter(|file| !file.is_folder()) {
            let name = &file.name;
            names.push(name.clone());
            match self.solutions.iter().find(|other| other.uses(file)) {
                Some(other) => {
                    notable.push(format!("{name} (a solution to {})", other.exercise.name));
                }
                None => {
                    notable.extend(near_miss(file, known).map(|why| format!("{name} ({why})")));
                }
            }
        }
        if names.is_empty() {
            return "the hand-in is empty".to_owned();
        }
        let told = if notable.is_empty() { names } else { notable };
        format!("the hand-in has {}", one_line(&few(told)))
    }
}

/// Why a hand-in cannot be judged.
pub struct Unreadable {
    pub message: String,
    /// Whether the cause lies in the hand-in, and not in this computer.
    pub is_damage: bool,
}

impl Unreadable {
    fn new(name: &str, error: &io::Error) -> Self {
        Self {
            message: format!("{name} cannot be read: {error}"),
            is_damage: is_damage(error),
        }
    }
}
