//! `labday rowing import`

use std::fs::File;
use std::io;
use std::path::Path;

use labday::rowing::Club;
use serde_json::json;

use super::args::ImportArgs;
use super::report;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::input::{self, MIB};
use crate::cli::roster::Roster;
use crate::cli::store::Store;
use crate::cli::wording::{self, count};

const MAX_SIZE: usize = 16 * MIB;

/// How many bad rows a refusal names. `--skip-bad` names more, since those rows are left out.
const BAD_ROWS_IN_REFUSAL: usize = 20;

pub fn run(args: &ImportArgs, store: &Store<Club>, console: &mut Console) -> Result<Status> {
    // Read before locking, since a pipe can be slow.
    let bytes = read(&args.roster)?;
    let refused = |cause: String| {
        let file = wording::quoted_path(&args.roster);
        let message = format!("nobody was added from {file}: {cause}");
        Failure::fault("bad_roster", message)
    };
    let import = |club: &mut Club| {
        let mut roster = Roster::read(&bytes, args.encoding, club.season()).map_err(refused)?;
        if roster.bad_row_count > 0 && !args.skip_bad {
            let rows = count(roster.bad_row_count, "row");
            let list = bad_rows(&roster, BAD_ROWS_IN_REFUSAL);
            let advice = format!("correct {rows}, or add the others with --skip-bad\n{list}");
            return Err(refused(advice));
        }
        Ok((club.merge(roster.members.drain(..)), roster))
    };
    let (merged, roster) = if args.dry_run {
        import(&mut store.read()?)?
    } else {
        store.change(console, import)?
    };

    let verb = if args.dry_run { "Would add" } else { "Added" };
    let mut summary = format!("{verb} {}", count(merged.added.len(), "member"));
    if merged.known > 0 {
        summary += &format!("; {} on the roster already", merged.known);
    }
    let skipped = roster.bad_row_count;
    if skipped > 0 {
        summary += &format!("; {} skipped", count(skipped, "row"));
        let rows = bad_rows(&roster, usize::MAX);
        console.note(format_args!("these rows were skipped\n{rows}"));
    }
    for (start, places) in roster.notes {
        console.note(format_args!("{start} {}", wording::few(places)));
    }
    if !merged.namesakes.is_empty() {
        let namesakes = wording::few(&merged.namesakes);
        console.note(format_args!("new namesakes of other members: {namesakes}"));
    }
    let text = format!("{}{summary}.", wording::lines(&merged.added));
    console.report_line(text, || {
        let added = report::members_json(&merged.added);
        let mut json = json!({"added": added, "known": merged.known, "dry_run": args.dry_run});
        if args.skip_bad {
            json["skipped"] = skipped.into();
        }
        json
    })
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = if path == Path::new("-") {
        input::read_at_most(io::stdin(), MAX_SIZE)
    } else {
        File::open(path).and_then(|file| input::read_at_most(file, MAX_SIZE))
    };
    bytes.map_err(|error| Failure::unreadable(path, &error))
}

/// One line for each of the first bad rows, and one that counts the others.
fn bad_rows(roster: &Roster, most: usize) -> String {
    let describe = |(line, error)| format!("  line {line}: {error}");
    let mut lines: Vec<_> = roster.bad_rows.iter().take(most).map(describe).collect();
    if roster.bad_row_count > lines.len() {
        lines.push(format!("  and {} more", roster.bad_row_count - lines.len()));
    }
    lines.join("\n")
}
