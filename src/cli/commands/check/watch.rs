//! `check --watch`: one JVM answers every save.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use chrono::Local;

use super::listing::Listing;
use crate::cli::console::{Console, is_dumb_terminal};
use crate::cli::failure::{Result, Status};
use crate::cli::grader::hand_in::{self, Found};
use crate::cli::grader::{Grader, Report, Settings};
use crate::cli::signal::Signal;

const PAUSE: Duration = Duration::from_millis(25);

/// The path, the time of the last change and the size of each file that matters.
type Stamps = BTreeSet<(PathBuf, Option<SystemTime>, u64)>;

pub fn run(paths: &[PathBuf], settings: &Settings, console: &mut Console) -> Result<Status> {
    let signal = Signal::catch()?;
    let result =
        Grader::new(settings, &signal).and_then(|grader| watch(paths, grader, &signal, console));
    signal.obey();
    result
}

fn watch(
    paths: &[PathBuf],
    mut grader: Grader,
    signal: &Signal,
    console: &mut Console,
) -> Result<Status> {
    let (mut before, mut checked) = (stamps(paths), None);
    while signal.caught().is_none() {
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
            let (found, reports) = check(paths, &mut grader)?;
            // If they have changed meanwhile, the reports may be on half a save.
            if stamps(paths) == now {
                show(&found, &reports, grader.settings.java.can_trace, console)?;
                checked = Some(now.clone());
            }
        }
        before = now;
        thread::sleep(pause);
    }
    Ok(Status::Done)
}

fn check(paths: &[PathBuf], grader: &mut Grader) -> Result<(Found, Vec<Report>)> {
    let found = hand_in::solutions(paths).unwrap_or_else(|failure| Found {
        missing: Some(failure),
        ..Found::default()
    });
    let reports = found.hand_ins.iter().map(|hand_in| grader.grade(hand_in));
    let reports = reports.collect::<Result<_>>()?;
    Ok((found, reports))
}

fn show(found: &Found, reports: &[Report], is_traced: bool, console: &mut Console) -> Result<()> {
    let redraws = redraws(console);
    if redraws {
        // This clears the screen, and what has scrolled off it.
        write!(console, "\x1b[H\x1b[2J\x1b[3J")?;
    }
    let mut listing = Listing::begin(found, is_traced, console);
    reports.iter().try_for_each(|report| listing.add(report))?;
    listing.end()?;
    if let Some(failure) = &found.missing {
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

/// A named file may need those beside it, and those in a package or in `lib` below it.
fn stamps(paths: &[PathBuf]) -> Stamps {
    let mut stamps = Stamps::new();
    for path in paths {
        match path.parent() {
            Some(folder) if !path.is_dir() => visit(&Path::new(".").join(folder), 2, &mut stamps),
            _ => visit(path, usize::MAX, &mut stamps),
        }
    }
    stamps
}

/// A link to a folder is not followed, since it could lead in a circle.
fn visit(folder: &Path, levels: usize, stamps: &mut Stamps) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let path = entry.path();
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        if levels > 1 && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            visit(&path, levels - 1, stamps);
        } else if let (Some("java" | "jar" | "zip"), Ok(file)) = (ending.to_str(), path.metadata())
        {
            stamps.insert((path, file.modified().ok(), file.len()));
        }
    }
}
