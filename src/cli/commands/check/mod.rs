//! `labday check`: tests Java solutions against the library.

pub mod batch;
pub mod details;
pub mod json;
mod server;
pub mod text;

use std::io::Write;
use std::path::PathBuf;

use crate::cli::console::{Console, has_colour};
use crate::cli::failure::{Result, Status};
use crate::cli::grader::{Exercise, Verdict, hand_in};
use batch::{Options, parse_exercise};
use json::ReportJson;
use server::Server;

#[derive(Debug, clap::Args)]
#[command(after_help = concat!(
    "It needs a JDK, version 17 or later. `labday start --help` lists the exercises.\n\n",
    "This is no sandbox: a solution runs with your rights. Teachers should check ",
    "other people's code inside a container that has no network.\n\n",
    examples!(
        "labday start cinema",
        "labday check Cinema.java",
        "labday check . --json > results.jsonl",
    ),
))]
pub struct Args {
    /// Java files, or folders and ZIPs to search for them
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,

    /// Print the result for an autograder on this server
    #[arg(long, value_name = "SERVER", conflicts_with = "json")]
    format: Option<Server>,

    /// With --format, the only exercise that counts
    #[arg(long, requires = "format", ignore_case = true, value_parser = parse_exercise())]
    exercise: Option<&'static Exercise>,

    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let found = hand_in::solutions(&args.paths)?;
    let settings = args.options.settings();
    if let Some(server) = args.format {
        return server.run(found, args.exercise, &settings, console);
    }
    let solutions = &found.hand_ins;
    let unused = text::unused(solutions.iter().flat_map(|solution| &solution.unused));
    for note in found.notes.iter().map(String::as_str).chain(unused.lines()) {
        console.note(note);
    }

    let mut verdicts = Vec::new();
    batch::run(solutions, &settings, |_, report| {
        verdicts.push(report.verdict());
        let text = match solutions.len() {
            1 => text::in_full(&report, has_colour()) + &text::advice(&report),
            _ => text::in_one_line(&report, has_colour()) + "\n",
        };
        console.report(text, || ReportJson::from(&report))?;
        Ok(console.flush()?)
    })?;
    let all_pass = verdicts.iter().all(|&verdict| verdict == Verdict::Pass);
    if let several @ 2.. = solutions.len()
        && !console.wants_json()
    {
        console.print_line(format!("{several} solutions: {}.", text::totals(&verdicts)))?;
        if !all_pass {
            console.print_line("For the details of one, run `labday check` on its file.")?;
        }
    }
    match found.missing {
        Some(failure) => Err(failure),
        None if all_pass => Ok(Status::Done),
        None => Ok(Status::No),
    }
}
