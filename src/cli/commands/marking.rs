//! What `check` and `grade` share: their options, and a run that shows its progress.

use std::env;
use std::ffi::OsString;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::commands::arguments::{parse_count, parse_seconds};
use crate::cli::console::show_progress;
use crate::cli::failure::Result;
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::grader::hand_in::{self, HandIn};
use crate::cli::grader::{Exercise, JavaOptions, Report, Settings, grade_all};
use crate::cli::signal::Signal;

#[derive(clap::Args)]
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
    pub fn settings(&self, can_trace: bool) -> Settings {
        let given = self.class_path.iter().cloned();
        Settings {
            class_path: hand_in::class_path(given.chain(env::var_os("CLASSPATH"))),
            seed: self.seed,
            java: JavaOptions {
                time_limit: self.time_limit,
                can_trace,
            },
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
    let total = hand_ins.len();
    let show = |line: &str| {
        if total > 1 {
            show_progress(line);
        }
    };
    let show_count = |done| show(&format!("Checked {done} of {total}..."));
    show_count(0);
    let result = grade_all(hand_ins, settings, &signal, |index, report| {
        show("");
        deliver(index, report).inspect(|()| show_count(index + 1))
    });
    show("");
    // Every JVM has ended by now, and its scratch folder is gone.
    signal.obey();
    result
}
