//! `labday rowing import`: a spreadsheet's export, as it was saved.
//!
//! Bytes become text (`encoding`), text becomes rows (`table`), one row is the header (`header`),
//! and each row below it a member (`roster`, with `names` and `years`). Whatever could be read in
//! two ways is refused with its line and the cause.

mod encoding;
mod header;
mod names;
mod roster;
mod table;
mod years;

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::path::Path;

use labday::rowing::{Club, Member};
use serde::Serialize;

use super::report::MemberJson;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::input::{self, MIB};
use crate::cli::store::Store;
use crate::cli::wording::{self, count};
use roster::Roster;

const MAX_SIZE: usize = 16 * MIB;

/// What an import did to a club.
struct Summary {
    added: Vec<Member>,
    known: usize,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Json {
    added: Vec<MemberJson>,
    known: usize,
    dry_run: bool,
}

pub fn run(
    path: &Path,
    dry_run: bool,
    store: &Store<Club>,
    console: &mut Console,
) -> Result<Status> {
    // Read before locking, since a pipe can take its time.
    let bytes = if path == Path::new("-") {
        input::read_at_most(io::stdin(), MAX_SIZE)
    } else {
        File::open(path).and_then(|file| input::read_at_most(file, MAX_SIZE))
    };
    let bytes = bytes
        .map_err(|error| Failure::fault("read_failed", format!("cannot read {path:?}: {error}")))?;

    let import = |club: &mut Club| {
        let refused = |cause| {
            Failure::fault(
                "bad_roster",
                format!("nobody was added from {path:?}: {cause}"),
            )
        };
        Ok(add(
            Roster::read(&bytes, club.season()).map_err(refused)?,
            club,
        ))
    };
    let Summary {
        added,
        known,
        notes,
    } = if dry_run {
        import(&mut store.read()?)?
    } else {
        store.change(console, import)?
    };

    for note in notes {
        console.note(note);
    }
    let verb = if dry_run { "Would add" } else { "Added" };
    let already = if known > 0 {
        format!("; {known} on the roster already")
    } else {
        String::new()
    };
    let text = format!(
        "{}{verb} {}{already}.",
        wording::lines(&added),
        count(added.len(), "member")
    );
    console.report_line(text, || Json {
        added: added.iter().map(Into::into).collect(),
        known,
        dry_run,
    })
}

fn add(Roster { members, mut notes }: Roster, club: &mut Club) -> Summary {
    let mut names: HashSet<_> = club.members().map(|member| member.name().clone()).collect();
    let (mut added, mut known, mut namesakes) = (Vec::new(), 0, Vec::new());
    for member in members {
        if club.add_member(member.clone()).is_err() {
            known += 1;
            continue;
        }
        if !names.insert(member.name().clone()) {
            namesakes.push(member.clone());
        }
        added.push(member);
    }
    if !namesakes.is_empty() {
        notes.push(format!(
            "new namesakes of other members: {}",
            a_few(&namesakes)
        ));
    }
    Summary {
        added,
        known,
        notes,
    }
}

/// The first few items, and how many more there are.
fn a_few(items: &[impl std::fmt::Display]) -> String {
    let (shown, rest) = items.split_at(items.len().min(12));
    let more = if rest.is_empty() {
        String::new()
    } else {
        format!(" and {} more", rest.len())
    };
    wording::join(shown, ", ") + &more
}

/// A cell in quotes, cut short if it is long.
fn quoted(cell: &str) -> String {
    format!("{:?}", labday::text::shorten(cell))
}
