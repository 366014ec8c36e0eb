//! How a command is told its exercises: by the name of one that is built in, or by a file.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::grader::hand_in::without_dot;
use crate::cli::grader::reference::{self, ENDING, Recorded, Recording};
use crate::cli::grader::{Exercise, Settings};
use crate::cli::reports::details::cut;
use crate::cli::signal::Signal;
use crate::cli::wording::{count, join, one_line, quoted_path, wrap};

#[derive(Clone)]
pub enum ExerciseName {
    BuiltIn(&'static Exercise),
    /// A teacher's solution.
    Reference(PathBuf),
    Published(PathBuf),
}

/// Reads an [`ExerciseName`], and tells clap the names to list and to complete.
#[derive(Clone)]
pub struct ExerciseParser;

impl TypedValueParser for ExerciseParser {
    type Value = ExerciseName;

    fn parse_ref(
        &self,
        command: &clap::Command,
        _: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<ExerciseName, clap::Error> {
        let path = PathBuf::from(word);
        let is_named = |exercise: &&Exercise| word.eq_ignore_ascii_case(exercise.name);
        if let Some(exercise) = EXERCISES.iter().find(is_named) {
            Ok(ExerciseName::BuiltIn(exercise))
        } else if has_ending(&path, "java") {
            Ok(ExerciseName::Reference(path))
        } else if has_ending(&path, ENDING) {
            Ok(ExerciseName::Published(path))
        } else {
            let advice = how_to_name_one();
            let message = format!("{} is no exercise; {advice}", quoted_path(&path));
            Err(command.clone().error(ErrorKind::InvalidValue, message))
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = EXERCISES.iter().map(|exercise| exercise.name);
        Some(Box::new(names.map(PossibleValue::new)))
    }
}

pub fn how_to_name_one() -> String {
    let names = join(EXERCISES.iter().map(|exercise| exercise.name), ", ");
    format!("name one of {names}, or a teacher's .labday or .java file")
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

pub fn load(
    names: &[ExerciseName],
    settings: &Settings,
    console: &mut Console,
) -> Result<Vec<&'static Exercise>> {
    let mut exercises = Vec::new();
    for name in names {
        exercises.push(match name {
            ExerciseName::BuiltIn(exercise) => exercise,
            ExerciseName::Reference(path) => {
                record(path, settings, console)?.recording.to_exercise()
            }
            ExerciseName::Published(path) => Recording::open(path)?.to_exercise(),
        });
    }
    Ok(exercises)
}

/// Records a teacher's solution, and tells what its cases do not test.
pub fn record(path: &Path, settings: &Settings, console: &mut Console) -> Result<Recorded> {
    let signal = Signal::catch()?;
    let recorded = reference::record(path, settings, &signal);
    signal.obey();
    let recorded = recorded?;

    if !recorded.unreached_lines.is_empty() {
        console.note(unreached_note(path, &recorded.unreached_lines));
    }
    for method in recorded.recording.unseen_methods() {
        let advice = "add a method that shows its effect";
        console.note(format!(
            "no case can see what {method} does, so an empty one passes; {advice}"
        ));
    }
    Ok(recorded)
}

fn unreached_note(path: &Path, unreached: &[(usize, String)]) -> String {
    const MAX_LINES: usize = 20;
    let lines = count(unreached.len(), "line");
    let mut note = format!("no case reaches {lines} of {}:\n", quoted_path(path));
    for (number, code) in unreached.iter().take(MAX_LINES) {
        note += &format!("{number:>6}  {}\n", cut(&one_line(code), 70));
    }
    if unreached.len() > MAX_LINES {
        let others = unreached[MAX_LINES..].iter().map(|(number, _)| number);
        note += &wrap(&format!("The others are {}.", join(others, ", ")), 80);
    }
    note + "A student's mistake there is not found. To reach a line, write a call that runs\n\
            it into the Javadoc of its method, as in `@example withdraw(1000000)`."
}

/// The published exercises that lie in these folders, or beside these files.
pub fn published_near(paths: &[PathBuf]) -> Result<Vec<&'static Exercise>> {
    let mut files = BTreeSet::new();
    for path in paths.iter().filter(|path| path.exists()) {
        let folder = if path.is_dir() {
            Some(path.as_path())
        } else {
            path.parent()
        };
        files.extend(published_in(folder.unwrap_or(path))?);
    }

    // Each student's folder may have a copy of the same exercise.
    let mut by_class: BTreeMap<String, (PathBuf, Recording)> = BTreeMap::new();
    for file in files {
        let recording = Recording::open(&file)?;
        let class = recording.class.clone();
        if let Some((other_file, other)) = by_class.get(&class)
            && *other != recording
        {
            let both = format!("{} and {}", quoted_path(other_file), quoted_path(&file));
            let message = format!("{both} are different exercises for the class {class}");
            return Err(Failure::usage(message).advise("choose one with --exercise"));
        }
        by_class.insert(class, (file, recording));
    }
    let recordings = by_class.values().map(|(_, recording)| recording);
    Ok(recordings.map(Recording::to_exercise).collect())
}

fn published_in(folder: &Path) -> Result<Vec<PathBuf>> {
    // The parent of a bare file name is empty, and stands for the current folder.
    let folder = Path::new(".").join(folder);
    let unreadable = |error| Failure::unreadable(&folder, &error);
    let mut files = Vec::new();
    for entry in fs::read_dir(&folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let path = entry.path();
        if has_ending(&path, ENDING) && path.is_file() && !is_hidden {
            files.push(without_dot(&path).to_owned());
        }
    }
    Ok(files)
}
