//! Finding the solutions in files and folders.

mod project;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use labday::text::shorten;

pub use project::{Project, class_path};

use super::exercise::Exercise;
use super::exercises::EXERCISES;
use super::java::Source;
use crate::cli::failure::{Failure, Result};
use crate::cli::wording::join;

pub struct HandIn {
    pub exercise: &'static Exercise,
    /// At least one file, in the order of [`Exercise::files`]. They are all in one folder.
    pub files: Vec<PathBuf>,
    /// What a course server has put before their names, such as `s2401_`.
    pub prefix: String,
}

/// What the name of a file says about it.
pub struct Label {
    pub exercise: &'static Exercise,
    class: &'static str,
    prefix: String,
}

/// The solutions in these files and folders, in the order of their paths.
pub fn solutions(paths: &[PathBuf], notes: &mut Vec<String>) -> Result<Vec<HandIn>> {
    let mut search = Search {
        notes,
        visited: HashSet::new(),
        solutions: Vec::new(),
    };
    for path in paths {
        if let Err(error) = fs::metadata(path) {
            return Err(unreadable(path, &error));
        }
        search.visit(path);
    }
    let mut solutions = search.solutions;
    if solutions.is_empty() {
        let files = EXERCISES
            .iter()
            .flat_map(|exercise| exercise.files)
            .map(|file| file.class);
        return Err(Failure::fault(
            "no_solution",
            format_args!(
                "found no solution in {}\n\
                 labday looks for these files, each with a class of its name:\n  {}\n\
                 A prefix such as s2401_ may come before the name. If the files are in a ZIP, \
                 unpack it first. `labday start` writes a skeleton.",
                join(paths.iter().map(|path| format!("{path:?}")), ", "),
                join(files.map(|class| format!("{class}.java")), "\n  "),
            ),
        ));
    }
    solutions.sort_by(|one, other| one.path().cmp(other.path()));
    Ok(solutions)
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    if error.kind() != io::ErrorKind::NotFound {
        return Failure::unreadable(path, error);
    }
    Failure::fault("no_file", format!("there is no file or folder {path:?}"))
        .advise("name a file such as Cinema.java, or nothing to search this folder")
}

impl HandIn {
    /// The path that stands for the solution in a report.
    pub fn path(&self) -> &Path {
        self.files[0].strip_prefix(".").unwrap_or(&self.files[0])
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.files[0])
    }
}

struct Search<'a> {
    notes: &'a mut Vec<String>,
    /// The real paths of the folders and files that have been seen, which ends a loop of links.
    visited: HashSet<PathBuf>,
    solutions: Vec<HandIn>,
}

impl Search<'_> {
    fn visit(&mut self, path: &Path) {
        if !path.is_dir() {
            self.visit_file(path);
        } else if self.visited.insert(real(path)) {
            match entries(path) {
                Ok(mut entries) => {
                    // A folder that can be reached in two ways is reported under its own name.
                    entries.sort_by_cached_key(|entry| entry.is_symlink());
                    entries.iter().for_each(|entry| self.visit(entry));
                }
                Err(error) => self.notes.push(format!("cannot read {path:?}: {error}")),
            }
        }
    }

    fn visit_file(&mut self, path: &Path) {
        let Some(label) = Label::of(path).filter(|_| path.is_file()) else {
            return;
        };
        if !label.fits(path) {
            return self.note_missing_class(path, &label);
        }
        let files = label
            .exercise
            .files
            .iter()
            .map(|file| file.class)
            .filter_map(|class| {
                if class == label.class {
                    return Some(path.to_owned());
                }
                let siblings = entries(folder_of(path)).ok()?;
                let partner = siblings.into_iter().find(|sibling| {
                    Label::of(sibling).is_some_and(|other| {
                        (other.class, &other.prefix) == (class, &label.prefix)
                            && sibling.is_file()
                            && other.fits(sibling)
                    })
                })?;
                Some(path.with_file_name(partner.file_name()?))
            });
        let files: Vec<_> = files.collect();
        let real_path = real(folder_of(path)).join(files[0].file_name().unwrap_or_default());
        if self.visited.insert(real_path) {
            self.solutions.push(HandIn {
                exercise: label.exercise,
                files,
                prefix: label.prefix,
            });
        }
    }

    fn note_missing_class(&mut self, path: &Path, label: &Label) {
        let types = Source::read(path).map_or(Vec::new(), |source| source.types);
        // `Test_Cinema.java` is no mistake if it declares `Test_Cinema`.
        let stem = path.file_stem().unwrap_or_default();
        if label.prefix.is_empty() || !types.iter().any(|class| stem == class.as_str()) {
            let mut note = format!("{path:?} is left out: it has no class {}", label.class);
            if let Some(other) = types.first() {
                note += &format!(", but has {}", shorten(other));
            }
            self.notes.push(note);
        }
    }
}

impl Label {
    pub fn of(path: &Path) -> Option<Self> {
        let stem = path.file_stem().filter(|_| has_extension(path, "java"))?;
        let stem = stem.to_string_lossy();
        let (prefix, name) = stem.split_at(stem.rfind('_').map_or(0, |index| index + 1));
        EXERCISES.iter().find_map(|exercise| {
            let mut classes = exercise.files.iter().map(|file| file.class);
            Some(Self {
                exercise,
                class: classes.find(|class| class.eq_ignore_ascii_case(name))?,
                prefix: prefix.to_owned(),
            })
        })
    }

    /// Whether the file declares the class. One that cannot be read counts, to get a verdict.
    fn fits(&self, path: &Path) -> bool {
        Source::read(path).map_or(true, |source| source.declares(self.class))
    }
}

/// What a folder holds, sorted by name and without what is hidden.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name());
    }
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort_unstable();
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn folder_of(file: &Path) -> &Path {
    let parent = file.parent().filter(|&parent| parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
