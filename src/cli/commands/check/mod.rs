//! `labday check`: tests Java solutions against the library.

mod listing;
mod server;
mod watch;

use std::path::PathBuf;

use super::exercises::{self, ExerciseName, ExerciseParser};
use super::marking::{self, Options};
use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::grader::hand_in;
use listing::Listing;
use server::Autograder;

#[derive(clap::Args)]
#[command(after_help = concat!(
    "It needs a JDK, version 17 or later. `labday start --help` lists the exercises.\n\n",
    "This is no sandbox: a solution runs with your rights. Teachers should check ",
    "other people's code inside a container that has no network.\n\n",
    examples!(
        "labday start cinema",
        "labday check Cinema.java --trace",
        "labday check . --json > results.jsonl",
    ),
))]
pub struct Args {
    /// Java files, or folders and archives to search for them
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,

    /// Show your own lines as they ran in the first failure
    #[arg(long, conflicts_with = "format")]
    trace: bool,

    /// Check again on each save, until Ctrl-C
    #[arg(long, conflicts_with = "format")]
    watch: bool,

    /// Print the result for an autograder on this server
    #[arg(
        long,
        value_name = "SERVER",
        requires = "exercise",
        conflicts_with = "json"
    )]
    format: Option<Autograder>,

    /// Check only this exercise or teacher's file, or several with commas between them
    #[arg(long, value_delimiter = ',', value_parser = ExerciseParser)]
    exercise: Vec<ExerciseName>,

    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let settings = args.options.settings(args.trace)?;
    let wanted = exercises::load(&args.exercise, &settings, console)?;
    let known = if wanted.is_empty() {
        hand_in::known_exercises(&exercises::published_near(&args.paths)?, EXERCISES)?
    } else if args.format.is_some() {
        // An autograder tells a student who has handed in the wrong exercise.
        hand_in::known_exercises(&wanted, EXERCISES)?
    } else {
        hand_in::known_exercises(&wanted, [])?
    };
    if args.watch {
        return watch::run(&args.paths, &known, &settings, console);
    }
    let found = hand_in::solutions(&args.paths, &known)?;
    if let Some(autograder) = args.format {
        return autograder.run(found, &wanted, &settings, console);
    }
    let mut listing = Listing::begin(&found, args.trace, console);
    marking::run(&found.hand_ins, &settings, |_, report| listing.add(&report))?;
    let all_pass = listing.end()?;
    match found.trouble.or(found.missing) {
        Some(failure) => Err(failure),
        None => Ok(Status::answer(all_pass)),
    }
}
