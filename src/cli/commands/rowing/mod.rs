//! `labday rowing`

mod args;
mod file;
mod import;
mod report;

use chrono::Datelike;
use labday::Name;
use labday::rowing::{Club, Error, Member, Seat};

pub use args::Args;
use args::{BoatArg, BoatSeat, Command, MemberArgs};
use report::{BoatJson, MembersJson, SeasonJson, SheetJson};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::store::Store;
use crate::cli::wording::{self, count};

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let store = Store::<Club>::new(args.file);
    match args.command {
        Command::New { season, force } => {
            let season = season.unwrap_or_else(|| chrono::Local::now().year());
            store.create(&Club::new(season)?, force, console)?;
            let text = format!("Created {} for the season {season}.", store.name());
            console.report_line(text, || SeasonJson { season })
        }
        Command::Season { year } => {
            let season = match year {
                Some(year) => {
                    store.change(console, |club| Ok(club.set_season(year).map(|()| year)?))?
                }
                None => store.read()?.season(),
            };
            console.report_line(season, || SeasonJson { season })
        }
        Command::AddBoat {
            boat: name,
            kind: boat,
        } => {
            store.change(console, |club| {
                Ok(club.add_boat(name.clone(), boat.clone())?)
            })?;
            let text = format!("Added {name}, with {}.", count(boat.seats().len(), "seat"));
            console.report_line(text, || BoatJson::new(&name, &boat))
        }
        Command::RemoveBoat(BoatArg { boat: name }) => {
            let (name, boat) = store.change(console, |club| {
                Ok((club.boat(&name)?.0.clone(), club.remove_boat(&name)?))
            })?;
            console.report_line(format_args!("Removed {name}."), || {
                BoatJson::new(&name, &boat)
            })
        }
        Command::AddMember { name, age } => add_member(&Member::new(name, age)?, &store, console),
        Command::RemoveMember(MemberArgs { name, age }) => {
            let member = store.change(console, |club| {
                let member = club.member(&name, age)?.clone();
                club.remove_member(&member)?;
                Ok(member)
            })?;
            console.report_line(format_args!("Removed {member}."), || {
                MembersJson::new([&member])
            })
        }
        Command::Import { roster, dry_run } => import::run(&roster, dry_run, &store, console),
        Command::Members => {
            let club = store.read()?;
            console.report(wording::lines(club.members()), || {
                MembersJson::new(club.members())
            })
        }
        Command::Assign { boat, member, seat } => assign(&boat, member, seat, &store, console),
        Command::Unassign { boat, member } => unassign(&boat, &member, &store, console),
        Command::Swap { one, other } => swap(&one, &other, &store, console),
        Command::Show(BoatArg { boat }) => {
            let club = store.read()?;
            let (name, boat) = club.boat(&boat)?;
            console.report(boat, || BoatJson::new(name, boat))
        }
        Command::Full(BoatArg { boat }) => {
            let club = store.read()?;
            let (name, boat) = club.boat(&boat)?;
            let (word, status) = if boat.is_full() {
                ("yes", Status::Done)
            } else {
                ("no", Status::No)
            };
            console
                .report_line(word, || BoatJson::new(name, boat))
                .map(|_| status)
        }
        Command::Sheet { boat } => {
            let club = store.read()?;
            let boats = match boat {
                Some(name) => vec![club.boat(&name)?],
                None => club.boats().collect(),
            };
            console.report(report::sheet(&club, &boats), || {
                SheetJson::new(&club, &boats)
            })
        }
    }
}

fn add_member(member: &Member, store: &Store<Club>, console: &mut Console) -> Result<Status> {
    let note = store.change(console, |club| {
        let note = namesake_note(club, member);
        club.add_member(member.clone())?;
        Ok(note)
    })?;
    if let Some(note) = note {
        console.note(note);
    }
    console.report_line(format_args!("Added {member}."), || {
        MembersJson::new([member])
    })
}

fn assign(
    name: &Name,
    who: MemberArgs,
    seat: Option<Seat>,
    store: &Store<Club>,
    console: &mut Console,
) -> Result<Status> {
    let (text, boat, notes) = store.change(console, |club| {
        let name = club.boat(name)?.0.clone();
        let member = match (club.member(&who.name, who.age), who.age) {
            (Ok(member), _) => member.clone(),
            (Err(_), Some(age)) => Member::new(who.name, age)?,
            (Err(error @ Error::NoSuchMember(..)), None) => {
                return Err(
                    Failure::fault("no_such_member", error).advise("--age N adds a new member")
                );
            }
            (Err(error), None) => return Err(error.into()),
        };
        let notes = [
            namesake_note(club, &member),
            second_boat_note(club, &member),
        ];
        let seat = club.assign(&name, member.clone(), seat)?;
        let text = format!("Seated {member} in {name}:{seat}.");
        Ok((text, BoatJson::new(&name, club.boat(&name)?.1), notes))
    })?;
    for note in notes.iter().flatten() {
        console.note(note);
    }
    console.report_line(text, || boat)
}

fn unassign(
    name: &Name,
    who: &MemberArgs,
    store: &Store<Club>,
    console: &mut Console,
) -> Result<Status> {
    let (text, boat) = store.change(console, |club| {
        // Of namesakes, the only one in this boat must be the one who is meant.
        let aboard: Vec<_> = club
            .boat(name)?
            .1
            .members()
            .filter(|member| *member.name() == who.name)
            .collect();
        let member = match (&aboard[..], who.age) {
            (&[only], None) => only.clone(),
            _ => club.member(&who.name, who.age)?.clone(),
        };
        let seat = club.unassign(name, &member)?;
        let (name, boat) = club.boat(name)?;
        Ok((
            format!("Took {member} out of {name}:{seat}."),
            BoatJson::new(name, boat),
        ))
    })?;
    console.report_line(text, || boat)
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
    let text = wording::join(
        boats
            .iter()
            .map(|&(name, boat)| report::line_up(name, boat)),
        "\n",
    );
    console.report(text, || SheetJson::new(&club, &boats))
}

/// A swap names two boats, so "that boat" alone would not tell which.
fn explain_refused_swap(club: &Club, error: Error) -> Failure {
    let Error::AlreadyAboard(member, _) = &error else {
        return error.into();
    };
    let seats = club
        .boats()
        .filter_map(|(name, boat)| Some(format!("{name}:{}", boat.seat_of(member)?)));
    let advice = format!("{} sits in {}", member.name(), wording::join(seats, ", "));
    Failure::from(error).advise(advice)
}

/// A note for a member who is new, and shares a name with one who is not.
fn namesake_note(club: &Club, member: &Member) -> Option<String> {
    let namesakes = wording::join(
        club.members().filter(|other| other.name() == member.name()),
        ", ",
    );
    (!namesakes.is_empty() && !club.has_member(member))
        .then(|| format!("{member} is a new member, and a namesake of {namesakes}"))
}

fn second_boat_note(club: &Club, member: &Member) -> Option<String> {
    let boats = club
        .boats()
        .filter(|(_, boat)| boat.seat_of(member).is_some());
    let names = wording::join(boats.map(|(name, _)| name), ", ");
    (!names.is_empty()).then(|| format!("{member} also sits in {names}"))
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::BoatFull => Self::no("boat_full", error).advise("`unassign` frees a seat"),
            Error::SeatTaken(..) => {
                Self::no("seat_taken", error).advise("`unassign` or `swap` frees it")
            }
            Error::AlreadyAboard(..) => Self::no("already_aboard", error),
            Error::NotAboard(_) => Self::no("not_aboard", error),
            Error::NoSuchSeat { .. } => Self::fault("no_such_seat", error),
            Error::NoSuchBoat(_) => {
                Self::fault("no_such_boat", error).advise("`labday rowing sheet` lists the boats")
            }
            Error::NoSuchMember(..) => {
                Self::fault("no_such_member", error).advise("see `labday rowing members`")
            }
            Error::BoatExists(_) => Self::fault("boat_exists", error).advise("choose another name"),
            Error::MemberExists(_) => Self::fault("member_exists", error),
            Error::Namesakes(_) => {
                Self::fault("ambiguous_member", error).advise("say which with --age")
            }
            _ => Self::invalid(error),
        }
    }
}
