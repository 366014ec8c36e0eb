//! `check --watch`: one JVM answers every save.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use chrono::Local;

use super::listing::Listing;
use crate::cli::console::{Console, is_dumb_terminal};
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::grader::hand_in::{self, Found};
use crate::cli::grader::{Exercise, Grader, Report, Settings};
use crate::cli::signal::Signal;

const PAUSE: Duration = Duration::from_millis(25);

/// The path, the time of the last change and the size of each file that matters.
type Stamps = BTreeSet<(PathBuf, Option<SystemTime>, u64)>;

pub fn run(
    paths: &[PathBuf],
    known: &[&'static Exercise],
    settings: &Settings,
    console: &mut Console,
) -> Result<Status> {
    let signal = Signal::catch()?;
    let result = Grader::new(settings, &signal)
        .and_then(|grader| watch(paths, known, grader, &signal, console));
    signal.obey();
    result
}

fn watch(
    paths: &[PathBuf],
    known: &[&'static Exercise],
    mut grader: Grader,
    signal: &Signal,
    console: &mut Console,
) -> Result<Status> {
    let current_folder =
        env::current_dir().map_err(|error| Failure::unreadable(Path::new("."), &error))?;
    let mut before = stamps(paths);
    let mut checked = None;
    while signal.caught().is_none() {
        // A process stays in its folder even if that is deleted or moved, and would never see the
        // new one of that name. Until there is one, this fails and does no harm.
        let _ = env::set_current_dir(&current_folder);
        let started = Instant::now();
        let now = stamps(paths);
        // A large folder is looked at less often.
        let pause = PAUSE.max(started.elapsed() * 4);
        // An editor may save in several steps, so the files must first have come to rest.
        if now == before && checked.as_ref() != Some(&now) {
            if redraws(console) {
                write!(console, "\rChecking...")?;
                console.flush()?;
            }
            let found = hand_in::solutions(paths, known).unwrap_or_else(|failure| Found {
                missing: Some(failure),
                ..Found::default()
            });
            let mut reports = Vec::new();
            for hand_in in &found.hand_ins {
                reports.push(grader.grade(hand_in)?);
            }
            // If they have changed meanwhile, the reports may be on half a save.
            if stamps(paths) == now {
                show(&found, &reports, grader.settings.traces, console)?;
                checked = Some(now.clone());
            }
        }
        before = now;
        thread::sleep(pause);
    }
    Ok(Status::Done)
}

fn show(found: &Found, reports: &[Report], is_traced: bool, console: &mut Console) -> Result<()> {
    let redraws = redraws(console);
    if redraws {
        // This clears the screen, and what has scrolled off it.
        write!(console, "\x1b[H\x1b[2J\x1b[3J")?;
    }
    let mut listing = Listing::begin(found, is_traced, console);
    for report in reports {
        listing.add(report)?;
    }
    listing.end()?;
    if let Some(failure) = found.trouble.as_ref().or(found.missing.as_ref()) {
        console.report_failure(failure);
    }
    if redraws {
        let time = Local::now().format("%T");
        let keys = "Save to check again, or press Ctrl-C to stop.";
        writeln!(console, "Checked at {time}. {keys}")?;
    }
    Ok(console.flush()?)
}

fn redraws(console: &Console) -> bool {
    io::stdout().is_terminal() && !is_dumb_terminal() && !console.wants_json()
}

fn stamps(paths: &[PathBuf]) -> Stamps {
    let mut stamps = Stamps::new();
    for path in hand_in::files_to_watch(paths) {
        // A file may be gone already, in the middle of a save.
        if let Ok(file) = path.metadata() {
            stamps.insert((path, file.modified().ok(), file.len()));
        }
    }
    stamps
}
