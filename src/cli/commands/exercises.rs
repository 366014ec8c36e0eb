//! How a command is told its exercises: by the name of one that is built in, or by a file.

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
        if let Some(exercise) = EXERCISES
            .iter()
            .find(|it| word.eq_ignore_ascii_case(it.name))
        {
            Ok(ExerciseName::BuiltIn(exercise))
        } else if has_ending(&path, "java") {
            Ok(ExerciseName::Reference(path))
        } else if has_ending(&path, ENDING) {
            Ok(ExerciseName::Published(path))
        } else {
            let message = format!(
                "{} is no exercise; {}",
                quoted_path(&path),
                how_to_name_one()
            );
            Err(command.clone().error(ErrorKind::InvalidValue, message))
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            EXERCISES
                .iter()
                .map(|exercise| PossibleValue::new(exercise.name)),
        ))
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
    const MAX_LINES: usize = 20;
    let signal = Signal::catch()?;
    let recorded = reference::record(path, settings, &signal);
    signal.obey();
    let recorded = recorded?;

    let unreached = &recorded.unreached_lines;
    if !unreached.is_empty() {
        let mut note = format!(
            "no case reaches {} of {}:\n",
            count(unreached.len(), "line"),
            quoted_path(path)
        );
        for (number, code) in unreached.iter().take(MAX_LINES) {
            note += &format!("{number:>6}  {}\n", cut(&one_line(code), 70));
        }
        if unreached.len() > MAX_LINES {
            let others = unreached[MAX_LINES..].iter().map(|(number, _)| number);
            note += &wrap(&format!("The others are {}.", join(others, ", ")), 80);
        }
        note += "A student's mistake there is not found. To reach a line, write a call that runs it\n\
                 into the Javadoc of its method, as in `@example withdraw(1000000)`.";
        console.note(note);
    }
    for method in recorded.recording.unseen_methods() {
        console.note(format!(
            "no case can see what {method} does, so an empty one passes; add a method that shows its effect"
        ));
    }
    Ok(recorded)
}

/// The published exercises that lie in these folders, or beside these files.
pub fn published_near(paths: &[PathBuf]) -> Result<Vec<&'static Exercise>> {
    let mut found: Vec<(PathBuf, Recording)> = Vec::new();
    for path in paths.iter().filter(|path| path.exists()) {
        let folder = Path::new(".").join(if path.is_dir() {
            path
        } else {
            path.parent().unwrap_or(path)
        });
        let unreadable = |error| Failure::unreadable(&folder, &error);
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let file = without_dot(&entry.path()).to_owned();
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            if !has_ending(&file, ENDING)
                || is_hidden
                || found.iter().any(|(other, _)| *other == file)
            {
                continue;
            }
            let recording = Recording::open(&file)?;
            match found
                .iter()
                .find(|(_, other)| other.class == recording.class)
            {
                None => found.push((file, recording)),
                Some((other, earlier)) => {
                    if earlier.to_bytes() != recording.to_bytes() {
                        let both = format!("{} and {}", quoted_path(other), quoted_path(&file));
                        let message = format!(
                            "{both} are different exercises for the class {}",
                            recording.class
                        );
                        return Err(Failure::usage(message).advise("choose one with --exercise"));
                    }
                }
            }
        }
    }
    Ok(found
        .iter()
        .map(|(_, recording)| recording.to_exercise())
        .collect())
}
