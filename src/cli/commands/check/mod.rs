//! `labday check`: tests Java solutions against the library. `labday start` is here too.
//!
//! `find` lists the solutions, `project` compiles one, and `exam` runs the checks of its exercise.
//! A check writes its cases as `script`s, and `shrink` makes a failing one as small as it can be.

mod details;
mod dice;
mod exam;
mod exercises;
mod find;
mod finding;
mod project;
mod report;
mod script;
mod shrink;
pub mod start;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use super::arguments::{parse_count, parse_seconds};
use crate::cli::console::{Console, is_dumb_terminal};
use crate::cli::failure::{Result, Status};
use crate::cli::java::Jvm;
use crate::cli::signal::Signal;
use find::Solution;
use report::{Report, Totals};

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
    let solutions = find::solutions(&args.paths, console)?;
    let signal = Signal::catch()?;
    let mut totals = Totals::default();
    let progress = Progress::new(solutions.len());
    let result = check_all(&solutions, &args, &signal, |report| {
        progress.erase();
        totals.add(&report);
        match solutions.len() {
            1 => console.report(report.in_full(), || report.json()),
            _ => console.report_line(report.in_one_line(), || report.json()),
        }?;
        console.flush()?;
        progress.show(totals.count());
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

/// Checks the solutions on several JVMs at once, and hands over their reports in order.
fn check_all(
    solutions: &[Solution],
    args: &Args,
    signal: &Signal,
    mut deliver: impl FnMut(Report) -> Result<()>,
) -> Result<()> {
    // Starting a JVM costs as much as checking many solutions, and each has a heap of its own.
    const SOLUTIONS_PER_JVM: usize = 16;
    const MAX_JVMS: usize = 4;
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let jvms = solutions.len().div_ceil(SOLUTIONS_PER_JVM);

    let given = args.class_path.clone().into_iter();
    let class_path = project::class_path(given.chain(env::var_os("CLASSPATH")));
    let next = AtomicUsize::new(0);
    let work = |reports: &mpsc::Sender<_>| {
        let mut jvm = Jvm::find(args.time_limit, signal)?;
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(solution) = solutions.get(index) else {
                return Ok(());
            };
            let report = exam::check(solution, &class_path, args.seed, &mut jvm)?;
            if reports.send(Ok((index, report))).is_err() {
                return Ok(());
            }
        }
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel::<Result<_>>();
        for sender in vec![sender; jvms.min(cores).min(MAX_JVMS)] {
            scope.spawn(move || {
                if let Err(failure) = work(&sender) {
                    // If nobody listens, an earlier failure has ended the run.
                    let _ = sender.send(Err(failure));
                }
            });
        }
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        for received in receiver {
            let (index, report) = received?;
            waiting.insert(index, report);
            while let Some(report) = waiting.remove(&due) {
                deliver(report)?;
                due += 1;
            }
        }
        Ok(())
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
