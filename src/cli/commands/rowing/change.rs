//! The commands that change a club's boats, members and seats.

use labday::Name;
use labday::rowing::{Club, Error, Member};
use serde_json::{Value, json};

use super::args::{BoatArg, Change, MemberArgs};
use super::{errors, report};
use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::store::Store;
use crate::cli::wording::{self, count};

pub fn run(change: Change, store: &Store<Club>, console: &mut Console) -> Result<Status> {
    let can_add_member = matches!(change, Change::Assign { .. });
    let mut note = None;
    let (text, json) = store.change(console, |club| {
        apply(change, club, &mut note).map_err(|error| match error {
            Error::NoSuchMember(..) if can_add_member => {
                errors::explain(club, error).advise("--age N adds a new member")
            }
            _ => errors::explain(club, error),
        })
    })?;
    if let Some(note) = note {
        console.note(note);
    }
    console.report_line(text, || json)
}

/// Returns what to print once the club has been saved, as text and as JSON.
fn apply(
    change: Change,
    club: &mut Club,
    note: &mut Option<String>,
) -> Result<(String, Value), Error> {
    Ok(match change {
        Change::AddBoat { boat, kind } => {
            let text = format!("Added {boat}, with {}.", count(kind.seats().len(), "seat"));
            club.add_boat(boat.clone(), kind)?;
            (text, report::boat_json(club.boat(&boat)?))
        }
        Change::RemoveBoat(BoatArg { boat }) => {
            let name = spelling_of(club, &boat)?;
            let json = report::boat_json((&name, &club.remove_boat(&name)?));
            (format!("Removed {name}."), json)
        }
        Change::AddMember { name, age } => {
            let member = Member::new(name, age)?;
            club.add_member(member.clone())?;
            *note = namesake_note(club, &member);
            (format!("Added {member}."), report::roster_json([&member]))
        }
        Change::EditMember { member, edit } => {
            let old = club.find_member(&member.name, member.age)?.clone();
            let name = edit.new_name.unwrap_or_else(|| old.name().clone());
            let new = Member::new(name, edit.new_age.unwrap_or(old.age()))?;
            club.edit_member(&old, new.clone())?;
            if new.name() != old.name() {
                *note = namesake_note(club, &new);
            }
            let text = format!("Changed {old} to {new}.");
            (text, report::roster_json([&new]))
        }
        Change::RemoveMember(member) => remove_member(club, &member)?,
        Change::Assign { boat, member, seat } => {
            let name = spelling_of(club, &boat)?;
            let member = known_or_new_member(club, member, note)?;
            let seat = club.assign(&name, member.clone(), seat)?;
            let text = format!("Seated {member} in {name}:{seat}.");
            (text, report::boat_json(club.boat(&name)?))
        }
        Change::Unassign { boat, member } => {
            let name = spelling_of(club, &boat)?;
            let member = club.find_member_for(&name, &member.name, member.age)?;
            let member = member.clone();
            let seat = club.unassign(&name, &member)?;
            let text = format!("Took {member} out of {name}:{seat}.");
            (text, report::boat_json(club.boat(&name)?))
        }
        Change::Swap {
            one: (boat, seat),
            other: (other_boat, other_seat),
        } => {
            club.swap((&boat, seat), (&other_boat, other_seat))?;
            let mut boats = vec![club.boat(&boat)?, club.boat(&other_boat)?];
            boats.dedup();
            let text = wording::join(boats.iter().copied().map(report::line_up), "\n\n");
            (text, report::sheet_json(club, &boats))
        }
    })
}

/// A boat's name as the club spells it.
fn spelling_of(club: &Club, boat: &Name) -> Result<Name, Error> {
    let (name, _) = club.boat(boat)?;
    Ok(name.clone())
}

fn remove_member(club: &mut Club, who: &MemberArgs) -> Result<(String, Value), Error> {
    let member = club.find_member(&who.name, who.age)?.clone();
    let mut text = format!("Removed {member}.");
    if let Some(seats) = report::seats_of(club, &member) {
        text += &format!(" Now empty: {seats}.");
    }
    let mut json = report::roster_json([&member]);
    let seats = club.seats_of(&member).into_iter();
    json["emptied"] = seats
        .map(|(boat, seat)| json!({"boat": boat.as_str(), "seat": seat.to_string()}))
        .collect();
    club.remove_member(&member)?;
    Ok((text, json))
}

fn known_or_new_member(
    club: &Club,
    who: MemberArgs,
    note: &mut Option<String>,
) -> Result<Member, Error> {
    let found = club.find_member(&who.name, who.age);
    if let (Err(Error::NoSuchMember(..)), Some(age)) = (&found, who.age) {
        let member = Member::new(who.name, age)?;
        *note = Some(new_member_note(club, &member));
        return Ok(member);
    }
    let member = found?;
    *note = report::seats_of(club, member).map(|seats| format!("{member} also sits in {seats}"));
    Ok(member.clone())
}

fn namesake_note(club: &Club, member: &Member) -> Option<String> {
    let namesakes = wording::few(club.namesakes(member));
    (!namesakes.is_empty()).then(|| format!("{member} is a namesake of {namesakes}"))
}

/// A typing mistake in `assign --age` makes a new member, so the user is shown whom it may be.
fn new_member_note(club: &Club, member: &Member) -> String {
    let mut note = format!("{member} is a new member");
    let similar = club.similar_members(member.name());
    if !similar.is_empty() {
        note += &format!("; the roster also has {}", wording::few(similar));
    }
    note
}
