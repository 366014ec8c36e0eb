//! `labday publish`: makes an exercise for students from a teacher's solution.

use std::fs;
use std::path::PathBuf;

use serde_json::json;

use super::exercises;
use super::marking::Options;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::grader::reference::ENDING;
use crate::cli::wording::{count, join, quoted_path, shell_path, wrap};

#[derive(clap::Args)]
#[command(after_help = concat!(
    "The class that is named like the file is the exercise. The published file holds a skeleton and ",
    "recorded cases, and nothing of your code. It needs a JDK, version 17 or later.\n\n",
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
        return Err(
            Failure::usage(message).advise("name your own solution, such as BankAccount.java")
        );
    }
    let recorded = exercises::record(&args.reference, &args.options.settings(false)?, console)?;
    let recording = &recorded.recording;
    let path = args.reference.with_extension(ENDING);
    fs::write(&path, recording.to_bytes())
        .map_err(|error| Failure::unwritable("save_failed", &path, &error))?;

    let checks: Vec<&str> = recording
        .to_exercise()
        .checks
        .iter()
        .map(|check| check.name)
        .collect();
    let cases = count(recording.case_count(), "case");
    let created = format!(
        "Created {}, with {cases} for {}.",
        quoted_path(&path),
        join(&checks, ", ")
    );
    let next = format!("labday start {}", shell_path(&path));
    let text = format!(
        "{}Give it to your students. They begin with:\n  {next}",
        wrap(&created, 80)
    );
    let unreached_lines: Vec<usize> = recorded
        .unreached_lines
        .iter()
        .map(|&(number, _)| number)
        .collect();
    console.report_line(text, || {
        json!({
            "exercise": recording.class,
            "file": path.to_string_lossy(),
            "checks": checks,
            "cases": recording.case_count(),
            "unreached_lines": unreached_lines,
            "unseen_methods": recording.unseen_methods(),
        })
    })
}
