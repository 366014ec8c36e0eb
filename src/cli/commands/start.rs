//! `labday start`: writes the skeleton of an exercise.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::check::batch::parse_exercise;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::grader::Exercise;
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::grader::hand_in::without_dot;
use crate::cli::wording::{join, lines, quoted_path, shell_path};

#[derive(Debug, clap::Args)]
#[command(
    override_usage = "labday start [OPTIONS] <EXERCISE> [FOLDER]",
    after_help = examples!("labday start cinema", "labday start rowing lab2"),
)]
pub struct Args {
    /// The exercise to solve
    #[arg(ignore_case = true, value_parser = parse_exercise())]
    exercise: Option<&'static Exercise>,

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
    let Some(exercise) = args.exercise else {
        let names = join(EXERCISES.iter().map(|exercise| exercise.name), ", ");
        return Err(Failure::usage(format!("name an exercise: {names}")));
    };
    let folder = without_dot(&args.folder);
    let path_of = |class| folder.join(class).with_extension("java");
    let (kept, missing): (Vec<_>, Vec<_>) = exercise
        .skeletons()
        .map(|file| (path_of(file.class), file.skeleton))
        .partition(|(path, _)| path.symlink_metadata().is_ok());
    if missing.is_empty() {
        let message = format!("{} exists already", quoted_path(&kept[0].0));
        return Err(
            Failure::fault("file_exists", message).advise("name another folder, or move the file")
        );
    }
    for (path, text) in &missing {
        create(folder, path, text).map_err(|error| {
            Failure::fault(
                "save_failed",
                format!("cannot write {}: {error}", quoted_path(path)),
            )
        })?;
    }

    let paths: Vec<_> = missing
        .iter()
        .map(|(path, _)| path.display().to_string())
        .collect();
    let next = format!(
        "labday check {}",
        shell_path(&path_of(exercise.files[0].class))
    );
    let text = lines(
        missing
            .iter()
            .map(|(path, _)| format!("Created {}.", quoted_path(path))),
    ) + &lines(
        kept.iter()
            .map(|(path, _)| format!("Kept your {}.", quoted_path(path))),
    ) + "Write one method at a time, from the top. To see how far you are, run:\n  "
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
