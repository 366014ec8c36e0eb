//! What the commands that run Java share: their options, and a run that shows its progress.

use std::env;
use std::ffi::OsString;
use std::time::Duration;

use crate::cli::commands::arguments::{parse_count, parse_seconds};
use crate::cli::console::show_progress;
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::hand_in::{self, HandIn};
use crate::cli::grader::{Report, Settings, grade_all};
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

impl Default for Options {
    fn default() -> Self {
        Self {
            class_path: None,
            time_limit: Duration::from_secs(2),
            seed: 0,
        }
    }
}

impl Options {
    pub fn settings(&self, traces: bool) -> Result<Settings> {
        let given = self.class_path.iter().cloned();
        let class_path = hand_in::class_path(given.chain(env::var_os("CLASSPATH")));
        let unreadable = |error| {
            Failure::fault(
                "read_failed",
                format!("cannot read the class path: {error}"),
            )
        };
        Ok(Settings {
            class_path: class_path.map_err(unreadable)?,
            seed: self.seed,
            time_limit: self.time_limit,
            traces,
        })
    }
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
