//! One student's files, and the solution among them or the reason why there is none.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::file::{File, Store};
use super::solution::HandIn;
use crate::cli::grader::exercise::Exercise;
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::grader::report::Absence;
use crate::cli::wording::{few, one_line};

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The server's id, or else the name again.
    pub id: String,
    pub(super) is_from_server: bool,
    pub(super) files: Vec<File>,
    /// The uploads that later ones have replaced.
    pub(super) replaced: BTreeSet<PathBuf>,
}

impl Student {
    /// The upload that stands for the student.
    pub(super) fn path(&self) -> &Path {
        let paths = self.files.iter().map(|file| file.path.as_path());
        paths.min().unwrap_or(Path::new(""))
    }

    /// At least one solution, to the `wanted` exercise or to any.
    pub(super) fn solutions(
        &self,
        wanted: Option<&Exercise>,
        jars: &[File],
        store: &Store,
    ) -> Result<Vec<HandIn>, Absence> {
        let files = store.unpack(self.files.clone());
        let files = files.map_err(|error| unreadable("the hand-in", error))?;
        let (mut solutions, others): (Vec<_>, Vec<_>) = HandIn::among(&files)
            .into_iter()
            .partition(|found| wanted.is_none_or(|wanted| wanted.name == found.exercise.name));

        require_readable(&files, &solutions)?;
        if solutions.is_empty() {
            return Err(Absence::Missing(contents(&files, &others)));
        }
        for solution in &mut solutions {
            solution.unused.extend(self.replaced.clone());
            solution.spare.extend_from_slice(jars);
        }
        Ok(solutions)
    }
}

/// Fails if a file of a solution cannot be read, or if one that cannot may hold a later solution.
fn require_readable(files: &[File], solutions: &[HandIn]) -> Result<(), Absence> {
    let used = || solutions.iter().flat_map(|solution| &solution.files);
    for file in files {
        let is_archive = file.is("zip") || file.is_other_archive();
        if let Some(why) = file.trouble()
            && (is_archive || file.is("java") || file.path.is_dir())
            && used().all(|used| file.version.time > used.version.time)
        {
            return Err(unreadable(&file.name, why));
        }
    }
    let read = |file: &File| file.source(None).map_err(|why| unreadable(&file.name, why));
    used().try_for_each(|file| read(file).map(drop))
}

fn unreadable(name: &str, why: impl Display) -> Absence {
    Absence::Error(format!("{name} cannot be read: {why}"))
}

/// What is most worth telling of a hand-in without a solution.
fn contents(files: &[File], other_solutions: &[HandIn]) -> String {
    let others = other_solutions.iter().map(|other| {
        let (file, exercise) = (&other.files[0].name, other.exercise.name);
        format!("{file} (a solution to {exercise})")
    });
    let files = files.iter().filter(|file| !file.is_folder());
    let near = |file: &File| Some(format!("{} ({})", file.name, near_miss(file)?));
    let near = few(files.clone().filter_map(near));
    let lists = [few(others), near, few(files.map(|file| &file.name))];
    match lists.iter().find(|list| !list.is_empty()) {
        Some(list) => format!("the hand-in has {}", one_line(list)),
        None => "the hand-in is empty".to_owned(),
    }
}

/// What is wrong with a file that is no solution, if it looks as if it was meant to be one.
pub fn near_miss(file: &File) -> Option<String> {
    if file.is_other_archive() {
        return file.trouble().map(str::to_owned);
    }
    let name = file.name.to_lowercase();
    let (stem, ending) = name.split_once('.').unwrap_or((&name, ""));
    let last_word = stem.rsplit('_').next()?;
    let mut classes = EXERCISES.iter().flat_map(|exercise| exercise.files);
    classes.find_map(|wanted| {
        let distance = |word| strsim::osa_distance(word, &wanted.class.to_lowercase());
        match ending {
            "java" if distance(stem) <= 2 => Some(format!("it has no class {}", wanted.class)),
            _ if distance(last_word) > 0 => None,
            "class" => Some("labday needs the .java file".to_owned()),
            _ if matches!(ending, "txt" | "jav") || ending.starts_with("java.") => {
                Some("its name must end in .java".to_owned())
            }
            _ => None,
        }
    })
}
