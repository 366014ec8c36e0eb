//! One student's files, and the solution among them or the reason why there is none.

use std::path::{Path, PathBuf};

use super::HandIn;
use super::file::{File, Store};
use crate::cli::grader::exercise::Exercise;
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::wording::{few, one_line};

pub struct Student {
    pub name: String,
    /// The server's id, or else the name again.
    pub id: String,
    pub(super) is_from_server: bool,
    pub(super) files: Vec<File>,
    /// The uploads that later ones have replaced.
    pub(super) replaced: Vec<PathBuf>,
}

/// Why a student has no solution to judge.
pub enum Absence {
    /// There is none. The text says what there is.
    Missing(String),
    /// There may be one in what cannot be read.
    Unreadable(String),
}

impl Student {
    pub(super) fn new(name: String, id: String, files: Vec<File>) -> Self {
        Self {
            name,
            id,
            is_from_server: false,
            files,
            replaced: Vec::new(),
        }
    }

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
        let shown = |file: &File| one_line(&file.name);
        let unreadable =
            |name: &str, why: &str| Absence::Unreadable(format!("{name} cannot be read: {why}"));
        let files = store.unpack(self.files.clone());
        let files = files.map_err(|error| unreadable("the hand-in", &error.to_string()))?;
        let (mut solutions, others): (Vec<_>, Vec<_>) = HandIn::among(&files)
            .into_iter()
            .partition(|found| wanted.is_none_or(|wanted| wanted.name == found.exercise.name));

        // An earlier upload must not stand in for a later one that is broken.
        let used = || solutions.iter().flat_map(|solution| &solution.files);
        let could_hide_one = |file: &&File| {
            let is_later = used().all(|used| file.version.time > used.version.time);
            is_later && (file.is("zip") || file.is("java") || file.path.is_dir())
        };
        for file in files.iter().filter(could_hide_one) {
            if let Some(why) = file.trouble() {
                return Err(unreadable(&shown(file), why));
            }
        }
        for file in used() {
            if let Err(error) = file.source(None) {
                return Err(unreadable(&shown(file), &error.to_string()));
            }
        }

        if solutions.is_empty() {
            let other_exercises = others.iter().map(|other| {
                format!(
                    "{} (a solution to {})",
                    shown(&other.files[0]),
                    other.exercise.name
                )
            });
            let near = files
                .iter()
                .filter_map(|file| Some(format!("{} ({})", shown(file), near_miss(file)?)));
            let all = files.iter().filter(|file| !file.is_folder()).map(shown);
            let lists = [few(other_exercises), few(near), few(all)];
            let list = lists.iter().find(|list| !list.is_empty());
            return Err(Absence::Missing(match list {
                Some(list) => format!("the hand-in has {list}"),
                None => "the hand-in is empty".to_owned(),
            }));
        }
        for solution in &mut solutions {
            solution.unused.extend_from_slice(&self.replaced);
            solution.unused.sort();
            solution.spare.extend_from_slice(jars);
        }
        Ok(solutions)
    }
}

impl Absence {
    pub fn message(&self) -> &str {
        let (Self::Missing(message) | Self::Unreadable(message)) = self;
        message
    }
}

/// What is wrong with a file that is no solution, if it looks as if it was meant to be one.
pub fn near_miss(file: &File) -> Option<String> {
    if ["7z", "gz", "rar", "tar", "tgz"]
        .iter()
        .any(|ending| file.is(ending))
    {
        return Some("it is not a ZIP, so unpack it first".to_owned());
    }
    let name = file.name.to_lowercase();
    let (stem, ending) = name.split_once('.').unwrap_or((&name, ""));
    let last_word = stem.rsplit('_').next().filter(|_| !file.is_folder())?;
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
