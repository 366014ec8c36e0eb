//! What a search has found, and what it has left out.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::file::{is_damage, without_dot};
use super::solution::HandIn;
use super::student::Unreadable;
use super::walk::folder_of;
use crate::cli::failure::Failure;
use crate::cli::grader::exercise::Exercise;
use crate::cli::wording::{join, quoted_path, wrap};

#[derive(Default)]
pub struct Found {
    /// In the order of their paths.
    pub hand_ins: Vec<HandIn>,
    /// What has been left out, and why.
    pub notes: Vec<String>,
    /// The failure to end with, if labday's own trouble may have hidden a solution.
    pub trouble: Option<Failure>,
    /// The failure to end with, if a path holds no solution.
    pub missing: Option<Failure>,
}

#[derive(Default)]
pub struct LeftOut(Vec<Omission>);

struct Omission {
    path: PathBuf,
    why: String,
    is_own_trouble: bool,
}

impl Found {
    /// A solution that has been reached in several ways counts once, under its first path.
    pub(super) fn new(mut hand_ins: Vec<HandIn>, left_out: LeftOut) -> Self {
        let mut seen = HashSet::new();
        hand_ins
            .retain(|hand_in| seen.insert((hand_in.exercise.name.to_owned(), real(&hand_in.path))));
        hand_ins.sort_by_cached_key(|hand_in| without_dot(&hand_in.path).to_owned());

        let mut notes = Vec::new();
        let mut trouble = None;
        for omission in left_out.0 {
            let path = quoted_path(without_dot(&omission.path));
            let why = omission.why;
            if omission.is_own_trouble && trouble.is_none() {
                let message = format!("{path} could not be judged: {why}");
                trouble = Some(Failure::no("not_judged", message));
            } else {
                notes.push(format!("{path} is left out: {why}"));
            }
        }
        Self {
            hand_ins,
            notes,
            trouble,
            missing: None,
        }
    }
}

impl LeftOut {
    pub fn add(&mut self, path: &Path, why: &str) {
        self.push(path, why, false);
    }

    pub fn add_unreadable(&mut self, path: &Path, error: &io::Error) {
        self.push(path, &error.to_string(), !is_damage(error));
    }

    pub fn add_hand_in(&mut self, path: &Path, unreadable: &Unreadable) {
        self.push(path, &unreadable.message, !unreadable.is_damage);
    }

    /// Forgets the other paths, unless labday has had trouble with them.
    pub fn keep_only(&mut self, paths: &HashSet<PathBuf>) {
        self.0
            .retain(|omission| omission.is_own_trouble || paths.contains(&omission.path));
    }

    fn push(&mut self, path: &Path, why: &str, is_own_trouble: bool) {
        self.0.push(Omission {
            path: path.to_owned(),
            why: why.to_owned(),
            is_own_trouble,
        });
    }
}

pub fn no_solution(paths: &str, known: &[&'static Exercise]) -> Failure {
    let files = known.iter().flat_map(|exercise| exercise.files.iter());
    let names = join(files.map(|file| format!("{}.java", file.class)), ", ");
    let advice = format!(
        "labday looks in folders and archives for {names}, and for other .java files with a class \
         of such a name. `labday start` writes a skeleton. A teacher's exercise needs its .labday \
         file beside the solution, or after --exercise."
    );
    let advice = wrap(&advice, 80);
    let message = format!("found no solution in {paths}\n{}", advice.trim_end());
    Failure::fault("no_solution", message)
}

/// One spelling for all the paths that lead to a file. A link to a file is a file of its own.
fn real(file: &Path) -> PathBuf {
    let folder = fs::canonicalize(Path::new(".").join(folder_of(file)));
    let name = file.file_name().unwrap_or_default();
    folder.map_or(file.to_owned(), |folder| folder.join(name))
}
