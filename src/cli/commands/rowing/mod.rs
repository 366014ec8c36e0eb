//! `labday rowing`

mod args;
mod change;
mod errors;
mod file;
mod import;
mod report;

use chrono::Datelike;
use labday::Name;
use labday::rowing::{Club, Error};
use serde_json::json;

pub use args::Args;
use args::{BoatArg, Command};
use change::Change;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::store::Store;
use crate::cli::wording;

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let store = &Store::<Club>::new(args.file);
    match args.command {
        Command::New { season, force } => {
            let season = season.unwrap_or_else(|| chrono::Local::now().year());
            store.create(&Club::new(season)?, force, console)?;
            let text = format!("Created {} for the season {season}.", store.name());
            console.report_line(text, || json!({"season": season}))
        }
        Command::Season { year: None } => {
            let season = store.read()?.season();
            console.report_line(season, || json!({"season": season}))
        }
        Command::Season { year: Some(year) } => {
            save(store, console, |club| change::set_season(club, year))
        }
        Command::AddBoat { boat, kind } => {
            save(store, console, |club| change::add_boat(club, &boat, &kind))
        }
        Command::RemoveBoat(BoatArg { boat }) => {
            save(store, console, |club| change::remove_boat(club, &boat))
        }
        Command::AddMember { name, age } => {
            save(store, console, |club| change::add_member(club, name, age))
        }
        Command::EditMember { member, edit } => save(store, console, |club| {
            change::edit_member(club, &member, edit)
        }),
        Command::RemoveMember(member) => {
            save(store, console, |club| change::remove_member(club, &member))
        }
        Command::Assign { boat, member, seat } => {
            let result = save(store, console, |club| {
                change::assign(club, &boat, member, seat)
            });
            result.map_err(|failure| match failure.code {
                "no_such_member" => failure.advise("--age N adds a new member"),
                _ => failure,
            })
        }
        Command::Unassign { boat, member } => save(store, console, |club| {
            change::unassign(club, &boat, &member)
        }),
        Command::Swap { one, other } => {
            save(store, console, |club| change::swap(club, &one, &other))
        }
        Command::Import(args) => import::run(&args, store, console),
        Command::Members { csv: true } => report::members_csv(&store.read()?, console),
        Command::Members { csv: false } => {
            let club = store.read()?;
            let json = || json!({"members": report::members_json(club.members())});
            console.report(wording::lines(club.members()), json)
        }
        Command::Show(BoatArg { boat }) => {
            let club = store.read()?;
            let (name, boat) = find_boat(&club, &boat)?;
            console.report(boat, || report::boat_json((name, boat)))
        }
        Command::Full(BoatArg { boat }) => {
            let club = store.read()?;
            let (name, boat) = find_boat(&club, &boat)?;
            let word = if boat.is_full() { "yes" } else { "no" };
            let done = console.report_line(word, || report::boat_json((name, boat)))?;
            Ok(if boat.is_full() { done } else { Status::No })
        }
        Command::Sheet { boat, csv } => {
            let club = store.read()?;
            let boats = match &boat {
                Some(name) => vec![find_boat(&club, name)?],
                None => club.boats().collect(),
            };
            if csv {
                return report::sheet_csv(&club, &boats, boat.is_none(), console);
            }
            let text = report::sheet(&club, &boats, boat.is_none());
            console.report_line(text, || report::sheet_json(&club, &boats))
        }
    }
}

/// Changes the saved club, and then prints the result.
fn save(
    store: &Store<Club>,
    console: &mut Console,
    action: impl FnOnce(&mut Club) -> Result<Change, Error>,
) -> Result<Status> {
    let action = |club: &mut Club| action(club).map_err(|error| errors::explain(club, error));
    let Change { text, json, note } = store.change(console, action)?;
    if let Some(note) = note {
        console.note(note);
    }
    console.report_line(text, || json)
}

fn find_boat<'a>(club: &'a Club, name: &Name) -> Result<report::NamedBoat<'a>> {
    club.boat(name)
        .map_err(|error| errors::explain(club, error))
}
