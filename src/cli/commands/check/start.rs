//! `labday start`: writes the skeleton of an exercise.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser};
use serde::Serialize;

use super::exercises::EXERCISES;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::wording::{join, lines, shell_path};

#[derive(Debug, clap::Args)]
#[command(
    override_usage = "labday start [OPTIONS] <EXERCISE> [FOLDER]",
    after_help = examples!("labday start cinema", "labday start rowing lab2"),
)]
pub struct Args {
    /// The exercise to solve
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(
        EXERCISES.iter().map(|exercise| PossibleValue::new(exercise.name))
    ))]
    exercise: Option<String>,

    /// Where to write the files; it is created if need be
    #[arg(default_value = ".")]
    folder: PathBuf,
}

#[derive(Serialize)]
struct Json<'a> {
    exercise: &'a str,
    files: &'a [String],
    next: &'a str,
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let name = args.exercise.unwrap_or_default();
    let Some(exercise) = EXERCISES
        .iter()
        .find(|known| known.name.eq_ignore_ascii_case(&name))
    else {
        let names = join(EXERCISES.iter().map(|exercise| exercise.name), ", ");
        return Err(Failure::usage(format!("name an exercise: {names}")));
    };
    let folder = args.folder.strip_prefix(".").unwrap_or(&args.folder);
    let files: Vec<_> = [(exercise.files[0], exercise.skeleton)]
        .into_iter()
        .chain(exercise.supplied)
        .map(|(class, text)| (folder.join(class).with_extension("java"), text))
        .collect();

    // All the files are looked for first, so that a refusal writes none.
    if let Some((path, _)) = files.iter().find(|file| file.0.symlink_metadata().is_ok()) {
        let message = format!("{path:?} exists already; name another folder, or move the file");
        return Err(Failure::fault("file_exists", message));
    }
    for (path, text) in &files {
        create(folder, path, text).map_err(|error| {
            Failure::fault("save_failed", format!("cannot write {path:?}: {error}"))
        })?;
    }

    let paths: Vec<_> = files
        .iter()
        .map(|(path, _)| path.display().to_string())
        .collect();
    let next = format!("labday check {}", shell_path(&files[0].0));
    let text = lines(files.iter().map(|(path, _)| format!("Created {path:?}.")))
        + "Write one method at a time, from the top. To see how far you are, run:\n  "
        + &next;
    console.report_line(text, || Json {
        exercise: exercise.name,
        files: &paths,
        next: &next,
    })
}

fn create(folder: &Path, path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    File::create_new(path)?.write_all(text.as_bytes())
}
