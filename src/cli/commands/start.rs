//! `labday start`: writes the skeleton of an exercise.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::marking::parse_exercise;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::grader::Exercise;
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::grader::hand_in::without_dot;
use crate::cli::wording::{join, quoted_path, shell_path};

#[derive(clap::Args)]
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

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let Some(exercise) = args.exercise else {
        let names = join(EXERCISES.iter().map(|exercise| exercise.name), ", ");
        return Err(Failure::usage(format!("name an exercise: {names}")));
    };
    let folder = without_dot(&args.folder);
    let path_of = |class| folder.join(class).with_extension("java");
    let (mut files, mut created, mut kept) = (Vec::new(), String::new(), String::new());
    for file in exercise.skeletons() {
        let path = path_of(file.class);
        if path.symlink_metadata().is_ok() {
            kept += &format!("Kept your {}.\n", quoted_path(&path));
            continue;
        }
        let new = fs::create_dir_all(folder).and_then(|()| File::create_new(&path));
        let written = new.and_then(|mut new| new.write_all(file.skeleton.as_bytes()));
        written.map_err(|error| Failure::unwritable("save_failed", &path, &error))?;
        created += &format!("Created {}.\n", quoted_path(&path));
        files.push(path.display().to_string());
    }
    let main = path_of(exercise.files[0].class);
    if files.is_empty() {
        let message = format!("{} exists already", quoted_path(&main));
        let advice = "name another folder, or move the file";
        return Err(Failure::fault("file_exists", message).advise(advice));
    }
    let next = format!("labday check {}", shell_path(&main));
    let advice = "Write one method at a time, from the top. To see how far you are, run:";
    let json = || json!({"exercise": exercise.name, "files": files, "next": next});
    console.report_line(format!("{created}{kept}{advice}\n  {next}"), json)
}
