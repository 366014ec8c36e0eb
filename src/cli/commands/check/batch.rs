//! What `check` and `grade` share: their options, and a run that shows its progress.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::commands::arguments::{parse_count, parse_seconds};
use crate::cli::console::is_dumb_terminal;
use crate::cli::failure::Result;
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::grader::hand_in::{self, HandIn};
use crate::cli::grader::{Exercise, Report, Settings, grade_all};
use crate::cli::signal::Signal;

#[derive(Debug, clap::Args)]
pub struct Options {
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

impl Options {
    pub fn settings(&self) -> Settings {
        let given = self.class_path.iter().cloned();
        Settings {
            class_path: hand_in::class_path(given.chain(env::var_os("CLASSPATH"))),
            time_limit: self.time_limit,
            seed: self.seed,
            wants_trace: false,
        }
    }
}

pub fn parse_exercise() -> impl TypedValueParser<Value = &'static Exercise> {
    PossibleValuesParser::new(EXERCISES.iter().map(|exercise| exercise.name)).map(|name| {
        let mut exercises = EXERCISES.iter();
        let exercise = exercises.find(|exercise| exercise.name.eq_ignore_ascii_case(&name));
        exercise.expect("only the names of exercises are let through")
    })
}

/// Hands over each report with the index of its hand-in, in their order.
pub fn run(
    hand_ins: &[HandIn],
    settings: &Settings,
    mut deliver: impl FnMut(usize, Report) -> Result<()>,
) -> Result<()> {
    let signal = Signal::catch()?;
    let progress = Progress::new(hand_ins.len());
    let mut done = 0;
    let result = grade_all(hand_ins, settings, &signal, |report| {
        progress.erase();
        deliver(done, report)?;
        done += 1;
        progress.show(done);
        Ok(())
    });
    progress.erase();
    // Every JVM has ended by now, and its scratch folder is gone.
    signal.obey();
    result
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
