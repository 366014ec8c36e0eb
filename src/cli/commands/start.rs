//! `labday start`: writes the skeleton of an exercise.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::exercises::{self, ExerciseName, ExerciseParser};
use super::marking::Options;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::grader::Exercise;
use crate::cli::grader::hand_in::without_dot;
use crate::cli::grader::reference::{ENDING, Recording};
use crate::cli::wording::{quoted_path, shell_path};

#[derive(clap::Args)]
#[command(
    override_usage = "labday start [OPTIONS] <EXERCISE> [FOLDER]",
    after_help = examples!("labday start cinema", "labday start rowing lab2"),
)]
pub struct Args {
    /// The exercise to solve, or your teacher's .labday file
    #[arg(value_parser = ExerciseParser)]
    exercise: Option<ExerciseName>,

    /// Where to write the files; it is created if need be
    #[arg(default_value = ".")]
    folder: PathBuf,
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let Some(name) = args.exercise else {
        return Err(Failure::usage(exercises::how_to_name_one()));
    };
    let folder = &args.folder;
    let recording = match name {
        ExerciseName::BuiltIn(exercise) => return start(exercise, None, folder, console),
        ExerciseName::Published(path) => Recording::open(&path)?,
        ExerciseName::Reference(path) => {
            let settings = Options::default().settings(false)?;
            exercises::record(&path, &settings, console)?.recording
        }
    };
    start(recording.to_exercise(), Some(&recording), folder, console)
}

/// A teacher's exercise is put beside its skeleton, where `check` finds it.
fn start(
    exercise: &Exercise,
    recording: Option<&Recording>,
    folder: &Path,
    console: &mut Console,
) -> Result<Status> {
    let folder = without_dot(folder);
    let path_of = |class: &str, ending: &str| folder.join(format!("{class}.{ending}"));
    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    for file in exercise.skeletons() {
        files.push((path_of(file.class, "java"), file.skeleton.into()));
    }
    if let Some(recording) = recording {
        let path = path_of(&recording.class, ENDING);
        require_no_other_version(&path, recording)?;
        files.push((path, recording.to_bytes()));
    }

    let mut created = Vec::new();
    let mut text = String::new();
    let mut kept = String::new();
    for (path, content) in files {
        if path.symlink_metadata().is_ok() {
            kept += &format!("Kept your {}.\n", quoted_path(&path));
            continue;
        }
        let new = fs::create_dir_all(folder).and_then(|()| File::create_new(&path));
        let written = new.and_then(|mut new| new.write_all(&content));
        written.map_err(|error| Failure::unwritable("save_failed", &path, &error))?;
        text += &format!("Created {}.\n", quoted_path(&path));
        created.push(path.display().to_string());
    }
    let main = path_of(exercise.files[0].class, "java");
    if created.is_empty() {
        let message = format!("{} exists already", quoted_path(&main));
        let advice = "name another folder, or move the file";
        return Err(Failure::fault("file_exists", message).advise(advice));
    }
    let next = format!("labday check {}", shell_path(&main));
    let advice = "Write one method at a time, from the top. To see how far you are, run:";
    let json = || json!({"exercise": exercise.name, "files": created, "next": next});
    console.report_line(format!("{text}{kept}{advice}\n  {next}"), json)
}

/// Otherwise a student would go on being checked by the answers that the teacher has corrected.
fn require_no_other_version(path: &Path, recording: &Recording) -> Result<()> {
    if !path.exists() || Recording::open(path).is_ok_and(|old| old == *recording) {
        return Ok(());
    }
    let message = format!("{} is another version of the exercise", quoted_path(path));
    let advice = "delete it and run this again, which keeps your Java file";
    Err(Failure::fault("file_exists", message).advise(advice))
}
