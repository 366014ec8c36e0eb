//! The commands that change a club.

use labday::Name;
use labday::rowing::{Boat, Club, Error, Member, Seat};
use serde_json::{Value, json};

use super::args::{BoatSeat, Edit, MemberArgs};
use super::report;
use crate::cli::wording::{self, count};

/// What to print once a change has been saved.
pub struct Change {
    pub text: String,
    pub json: Value,
    pub note: Option<String>,
}

type Result = std::result::Result<Change, Error>;

fn done(text: String, json: Value, note: Option<String>) -> Result {
    Ok(Change { text, json, note })
}

pub fn set_season(club: &mut Club, season: i32) -> Result {
    club.set_season(season)?;
    done(season.to_string(), json!({"season": season}), None)
}

pub fn add_boat(club: &mut Club, name: &Name, boat: &Boat) -> Result {
    club.add_boat(name.clone(), boat.clone())?;
    let text = format!("Added {name}, with {}.", count(boat.seats().len(), "seat"));
    done(text, report::boat_json((name, boat)), None)
}

pub fn remove_boat(club: &mut Club, name: &Name) -> Result {
    let boat = club.boat(name)?;
    let (text, json) = (format!("Removed {}.", boat.0), report::boat_json(boat));
    club.remove_boat(name)?;
    done(text, json, None)
}

pub fn add_member(club: &mut Club, name: Name, age: u32) -> Result {
    let member = Member::new(name, age)?;
    club.add_member(member.clone())?;
    let json = json!({"members": report::members_json([&member])});
    done(
        format!("Added {member}."),
        json,
        namesake_note(club, &member),
    )
}

pub fn edit_member(club: &mut Club, who: &MemberArgs, edit: Edit) -> Result {
    let old = club.find_member(&who.name, who.age)?.clone();
    let name = edit.new_name.unwrap_or_else(|| old.name().clone());
    let new = Member::new(name, edit.new_age.unwrap_or(old.age()))?;
    club.edit_member(&old, new.clone())?;
    let note = namesake_note(club, &new).filter(|_| new.name() != old.name());
    let json = json!({"members": report::members_json([&new])});
    done(format!("Changed {old} to {new}."), json, note)
}

pub fn remove_member(club: &mut Club, who: &MemberArgs) -> Result {
    let member = club.find_member(&who.name, who.age)?.clone();
    let mut text = format!("Removed {member}.");
    if let Some(seats) = report::seats_of(club, &member) {
        text += &format!(" Now empty: {seats}.");
    }
    let seats = club.seats_of(&member).into_iter();
    let emptied =
        seats.map(|(boat, seat)| json!({"boat": boat.as_str(), "seat": seat.to_string()}));
    let json =
        json!({"members": report::members_json([&member]), "emptied": Value::from_iter(emptied)});
    club.remove_member(&member)?;
    done(text, json, None)
}

pub fn assign(club: &mut Club, boat: &Name, who: MemberArgs, seat: Option<Seat>) -> Result {
    club.boat(boat)?;
    let (member, note) = match (club.find_member(&who.name, who.age), who.age) {
        (Err(Error::NoSuchMember(..)), Some(age)) => {
            let member = Member::new(who.name, age)?;
            (member.clone(), Some(new_member_note(club, &member)))
        }
        (found, _) => {
            let member = found?;
            let seats = report::seats_of(club, member);
            (
                member.clone(),
                seats.map(|seats| format!("{member} also sits in {seats}")),
            )
        }
    };
    let seat = club.assign(boat, member.clone(), seat)?;
    let boat = club.boat(boat)?;
    let text = format!("Seated {member} in {}:{seat}.", boat.0);
    done(text, report::boat_json(boat), note)
}

pub fn unassign(club: &mut Club, boat: &Name, who: &MemberArgs) -> Result {
    let member = club.find_member_for(boat, &who.name, who.age)?.clone();
    let seat = club.unassign(boat, &member)?;
    let boat = club.boat(boat)?;
    let text = format!("Took {member} out of {}:{seat}.", boat.0);
    done(text, report::boat_json(boat), None)
}

pub fn swap(club: &mut Club, one: &BoatSeat, other: &BoatSeat) -> Result {
    club.swap((&one.boat, one.seat), (&other.boat, other.seat))?;
    let mut boats = vec![club.boat(&one.boat)?, club.boat(&other.boat)?];
    boats.dedup();
    let text = wording::join(boats.iter().copied().map(report::line_up), "\n\n");
    done(text, report::sheet_json(club, &boats), None)
}

fn namesake_note(club: &Club, member: &Member) -> Option<String> {
    let namesakes = wording::few(club.namesakes(member));
    (!namesakes.is_empty()).then(|| format!("{member} is a namesake of {namesakes}"))
}

/// A typing mistake in `assign --age` makes a new member, so the user is shown whom it may be.
fn new_member_note(club: &Club, member: &Member) -> String {
    match wording::few(club.similar_members(member.name())).as_str() {
        "" => format!("{member} is a new member"),
        similar => format!("{member} is a new member; the roster also has {similar}"),
    }
}
