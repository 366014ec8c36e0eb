//! `labday rowing`

mod args;
mod errors;
mod file;
mod import;
mod members;
mod report;

use chrono::Datelike;
use labday::Name;
use labday::rowing::{Boat, Club, Error, Member};

pub use args::Args;
use args::{BoatArg, BoatSeat, Command};
use errors::explain;
use report::{BoatJson, MembersJson, SeasonJson, SheetJson};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::roster;
use crate::cli::store::Store;
use crate::cli::wording::{self, count};

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let store = &Store::<Club>::new(args.file);
    match args.command {
        Command::New { season, force } => {
            let season = season.unwrap_or_else(|| chrono::Local::now().year());
            store.create(&Club::new(season)?, force, console)?;
            let text = format!("Created {} for the season {season}.", store.name());
            console.report_line(text, || SeasonJson { season })
        }
        Command::Season { year } => {
            let season = match year {
                Some(year) => change(store, console, |club| club.set_season(year).map(|()| year))?,
                None => store.read()?.season(),
            };
            console.report_line(season, || SeasonJson { season })
        }
        Command::AddBoat {
            boat: name,
            kind: boat,
        } => {
            change(store, console, |club| {
                club.add_boat(name.clone(), boat.clone())
            })?;
            let text = format!("Added {name}, with {}.", count(boat.seats().len(), "seat"));
            console.report_line(text, || BoatJson::new(&name, &boat))
        }
        Command::RemoveBoat(BoatArg { boat: name }) => {
            let (name, boat) = change(store, console, |club| {
                Ok((club.boat(&name)?.0.clone(), club.remove_boat(&name)?))
            })?;
            console.report_line(format!("Removed {name}."), || BoatJson::new(&name, &boat))
        }
        Command::AddMember { name, age } => members::add(&Member::new(name, age)?, store, console),
        Command::EditMember { member, edit } => members::edit(&member, edit, store, console),
        Command::RemoveMember(member) => members::remove(&member, store, console),
        Command::Import(args) => import::run(&args, store, console),
        Command::Members { csv: true } => roster::export(&store.read()?, console),
        Command::Members { csv: false } => {
            let club = store.read()?;
            let text = wording::lines(club.members());
            console.report(text, || MembersJson::new(club.members()))
        }
        Command::Assign { boat, member, seat } => {
            members::assign(&boat, member, seat, store, console)
        }
        Command::Unassign { boat, member } => members::unassign(&boat, &member, store, console),
        Command::Swap { one, other } => swap(&one, &other, store, console),
        Command::Show(BoatArg { boat }) => {
            let club = store.read()?;
            let (name, boat) = find_boat(&club, &boat)?;
            console.report(boat, || BoatJson::new(name, boat))
        }
        Command::Full(BoatArg { boat }) => {
            let club = store.read()?;
            let (name, boat) = find_boat(&club, &boat)?;
            let (word, status) = if boat.is_full() {
                ("yes", Status::Done)
            } else {
                ("no", Status::No)
            };
            console.report_line(word, || BoatJson::new(name, boat))?;
            Ok(status)
        }
        Command::Sheet { boat, csv } => {
            let club = store.read()?;
            let boats = match &boat {
                Some(name) => vec![find_boat(&club, name)?],
                None => club.boats().collect(),
            };
            if csv {
                return report::print_sheet_csv(&club, &boats, boat.is_none(), console);
            }
            let text = report::sheet(&club, &boats, boat.is_none());
            console.report(text, || SheetJson::new(&club, &boats))
        }
    }
}

/// Changes the saved club, and explains a refusal with what the club holds.
fn change<R>(
    store: &Store<Club>,
    console: &mut Console,
    action: impl FnOnce(&mut Club) -> Result<R, Error>,
) -> Result<R> {
    store.change(console, |club| {
        action(club).map_err(|error| explain(club, error))
    })
}

fn find_boat<'a>(club: &'a Club, name: &Name) -> Result<(&'a Name, &'a Boat)> {
    club.boat(name).map_err(|error| explain(club, error))
}

fn swap(
    one: &BoatSeat,
    other: &BoatSeat,
    store: &Store<Club>,
    console: &mut Console,
) -> Result<Status> {
    let club = store.change(console, |club| {
        club.swap((&one.boat, one.seat), (&other.boat, other.seat))
            .map_err(|error| explain_refused_swap(club, error))?;
        Ok(club.clone())
    })?;
    let mut boats = vec![club.boat(&one.boat)?, club.boat(&other.boat)?];
    boats.dedup();
    let line_ups = boats.iter().map(|(name, boat)| report::line_up(name, boat));
    let text = wording::join(line_ups, "\n");
    console.report(text, || SheetJson::new(&club, &boats))
}

/// A swap names two boats, so "that boat" alone would not tell which.
fn explain_refused_swap(club: &Club, error: Error) -> Failure {
    let Error::AlreadyAboard(member, _) = &error else {
        return explain(club, error);
    };
    let seats = report::seats(&club.seats_of(member));
    let advice = format!("{} sits in {seats}", member.name());
    Failure::from(error).advise(advice)
}
