//! `labday check`: tests Java solutions against the library.

mod details;
pub mod json;
pub mod text;

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::arguments::{parse_count, parse_seconds};
use crate::cli::console::{Console, has_colour, is_dumb_terminal};
use crate::cli::failure::{Result, Status};
use crate::cli::grader::{Settings, grade_all, hand_in};
use crate::cli::signal::Signal;
use json::ReportJson;
use text::Totals;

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
    /// Java files, or folders to search for them
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,

    /// Jars and folders that the solutions import from, as for `java -cp`
    #[arg(long, value_name = "PATHS")]
    class_path: Option<OsString>,

    /// How long one call may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time_limit: Duration,

    /// Chooses the random cases
    #[arg(long, value_name = "N", default_value = "0", value_parser = parse_count(u64::MAX))]
    seed: u64,
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let mut notes = Vec::new();
    let solutions = hand_in::solutions(&args.paths, &mut notes);
    notes.iter().for_each(|note| console.note(note));
    let solutions = solutions?;
    let given = args.class_path.into_iter();
    let settings = Settings {
        class_path: hand_in::class_path(given.chain(env::var_os("CLASSPATH"))),
        time_limit: args.time_limit,
        seed: args.seed,
    };
    let signal = Signal::catch()?;
    let mut totals = Totals::default();
    let progress = Progress::new(solutions.len());
    let result = grade_all(&solutions, &settings, &signal, |report| {
        progress.erase();
        totals.0.push(report.verdict());
        let text = match solutions.len() {
            1 => text::in_full(&report, has_colour()) + &text::advice(&report),
            _ => text::in_one_line(&report, has_colour()) + "\n",
        };
        console.report(text, || ReportJson::from(&report))?;
        console.flush()?;
        progress.show(totals.0.len());
        Ok(())
    });
    progress.erase();
    // Every JVM has ended by now, and its scratch folder is gone.
    signal.obey();
    result?;
    if solutions.len() > 1 && !console.wants_json() {
        console.print_line(&totals)?;
    }
    Ok(if totals.all_pass() {
        Status::Done
    } else {
        Status::No
    })
}

/// A count at the bottom of a terminal, when there are several solutions.
struct Progress {
    total: usize,
    is_shown: bool,
}

impl Progress {
    fn new(total: usize) -> Self {
        let is_shown = total > 1 && io::stderr().is_terminal() && !is_dumb_terminal();
        let progress = Self { total, is_shown };
        progress.show(0);
        progress
    }

    fn show(&self, done: usize) {
        self.write(&format!("Checked {done} of {}...", self.total));
    }

    fn erase(&self) {
        self.write("\r\x1b[K");
    }

    fn write(&self, text: &str) {
        if self.is_shown {
            // The results do not depend on it.
            let _ = io::stderr().write_all(text.as_bytes());
        }
    }
}
