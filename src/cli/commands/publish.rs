//! `labday publish`: makes an exercise for students from a teacher's solution.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::exercises;
use super::marking::Options;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::grader::reference::ENDING;
use crate::cli::wording::{count, join, quoted_path, shell_path, wrap};

const OPEN_INPUTS: &str = "Students must match your answers even for a negative number, an unsorted \
    array or a tie. If the task does not cover such inputs, exclude them in your code, as with \
    `assert n >= 0;`, and publish again.";

#[derive(clap::Args)]
#[command(after_help = concat!(
    "The class that is named like the file is the exercise. The published file holds a skeleton ",
    "and recorded cases, and nothing of your code. It needs a JDK, version 17 or later.\n\n",
    "These tags in a method's Javadoc are read, and none is needed:\n",
    "  @example withdraw(100)   calls that must be tried\n",
    "  @range amount 1 1000     the numbers that a parameter may hold\n",
    "  @points 3                its weight among the methods, which is otherwise 1\n\n",
    examples!(
        "echo 'class Half { int of(int n) { return n / 2; } }' > Half.java",
        "labday publish Half.java",
        "labday start Half.labday lab",
    ),
))]
pub struct Args {
    /// Your own right solution
    #[arg(value_name = "FILE")]
    reference: PathBuf,

    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    if !exercises::has_ending(&args.reference, "java") {
        let message = format!("{} is no Java file", quoted_path(&args.reference));
        let advice = "name your own solution, such as BankAccount.java";
        return Err(Failure::usage(message).advise(advice));
    }
    let settings = args.options.settings(false)?;
    let recorded = exercises::record(&args.reference, &settings, console)?;
    let recording = recorded.recording;
    let path = args.reference.with_extension(ENDING);
    fs::write(&path, recording.to_bytes())
        .map_err(|error| Failure::unwritable("save_failed", &path, &error))?;

    let exercise = recording.to_exercise();
    let checks: Vec<&str> = exercise.checks.iter().map(|check| check.name).collect();
    let cases = count(recording.case_count(), "case");
    let file = quoted_path(&path);
    let mut text = wrap(
        &format!("Created {file}, with {cases} for {}.", join(&checks, ", ")),
        80,
    );
    let name = shell_path(Path::new(path.file_name().unwrap_or_default()));
    text += &wrap(OPEN_INPUTS, 80);
    text += &format!("Give it to your students. They begin with:\n  labday start {name} lab");
    console.report_line(text, || {
        let unreached: Vec<usize> = recorded
            .unreached_lines
            .iter()
            .map(|&(number, _)| number)
            .collect();
        json!({
            "exercise": recording.class,
            "file": path.to_string_lossy(),
            "checks": checks,
            "cases": recording.case_count(),
            "unreached_lines": unreached,
            "unseen_methods": recording.unseen_methods(),
        })
    })
}
