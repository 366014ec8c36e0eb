//! `labday rowing`

mod args;
mod change;
mod errors;
mod file;
mod import;
mod report;

use chrono::Datelike;
use labday::Name;
use labday::rowing::Club;
use serde_json::json;

pub use args::Args;
use args::{BoatArg, Command};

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
        Command::Season { year } => {
            let season = match year {
                Some(year) => {
                    store.change(console, |club| Ok(club.set_season(year)?))?;
                    year
                }
                None => store.read()?.season(),
            };
            console.report_line(season, || json!({"season": season}))
        }
        Command::Change(command) => change::run(command, store, console),
        Command::Import(args) => import::run(&args, store, console),
        Command::Members { csv: true } => report::members_csv(&store.read()?, console),
        Command::Members { csv: false } => {
            let club = store.read()?;
            let json = || report::roster_json(club.members());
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
            console.report_line(word, || report::boat_json((name, boat)))?;
            Ok(Status::answer(boat.is_full()))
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

fn find_boat<'a>(club: &'a Club, name: &Name) -> Result<report::NamedBoat<'a>> {
    club.boat(name)
        .map_err(|error| errors::explain(club, error))
}
