//! The commands that change one member.

use labday::Name;
use labday::rowing::{Club, Error, Member, Seat};

use super::args::{Edit, MemberArgs};
use super::change;
use super::report::{self, BoatJson, MembersJson, RemovedJson};
use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::roster::Few;
use crate::cli::store::Store;
use crate::cli::wording;

pub fn add(member: &Member, store: &Store<Club>, console: &mut Console) -> Result<Status> {
    let note = change(store, console, |club| {
        club.admit(member.clone())?;
        Ok(namesake_note(club, member))
    })?;
    if let Some(note) = note {
        console.note(note);
    }
    let text = format!("Added {member}.");
    console.report_line(text, || MembersJson::new([member]))
}

pub fn edit(
    who: &MemberArgs,
    edit: Edit,
    store: &Store<Club>,
    console: &mut Console,
) -> Result<Status> {
    let (old, new, note) = change(store, console, |club| {
        let old = club.find_member(&who.name, who.age)?.clone();
        let name = edit.new_name.unwrap_or_else(|| old.name().clone());
        let new = Member::new(name, edit.new_age.unwrap_or(old.age()))?;
        club.edit_member(&old, new.clone())?;
        let note = namesake_note(club, &new).filter(|_| new.name() != old.name());
        Ok((old, new, note))
    })?;
    if let Some(note) = note {
        console.note(note);
    }
    let text = format!("Changed {old} to {new}.");
    console.report_line(text, || MembersJson::new([&new]))
}

pub fn remove(who: &MemberArgs, store: &Store<Club>, console: &mut Console) -> Result<Status> {
    let (text, json) = change(store, console, |club| {
        let member = club.find_member(&who.name, who.age)?.clone();
        let seats = club.seats_of(&member);
        let mut text = format!("Removed {member}.");
        if !seats.is_empty() {
            text += &format!(" Now empty: {}.", report::seats(&seats));
        }
        let json = RemovedJson::new(&member, &seats);
        club.remove_member(&member)?;
        Ok((text, json))
    })?;
    console.report_line(text, || json)
}

pub fn assign(
    boat: &Name,
    who: MemberArgs,
    seat: Option<Seat>,
    store: &Store<Club>,
    console: &mut Console,
) -> Result<Status> {
    let seated = change(store, console, |club| {
        let boat = club.boat(boat)?.0.clone();
        let (member, note) = match (club.find_member(&who.name, who.age), who.age) {
            (Ok(member), _) => (member.clone(), second_boat_note(club, member)),
            (Err(Error::NoSuchMember(..)), Some(age)) => {
                let member = Member::new(who.name, age)?;
                let note = new_member_note(club, &member);
                (member, Some(note))
            }
            (Err(error), _) => return Err(error),
        };
        let seat = club.assign(&boat, member.clone(), seat)?;
        let text = format!("Seated {member} in {boat}:{seat}.");
        Ok((text, BoatJson::new(&boat, club.boat(&boat)?.1), note))
    });
    let (text, json, note) = seated.map_err(|failure| match failure.code {
        "no_such_member" => failure.advise("--age N adds a new member"),
        _ => failure,
    })?;
    if let Some(note) = note {
        console.note(note);
    }
    console.report_line(text, || json)
}

pub fn unassign(
    boat: &Name,
    who: &MemberArgs,
    store: &Store<Club>,
    console: &mut Console,
) -> Result<Status> {
    let (text, json) = change(store, console, |club| {
        let member = club.find_member_for(boat, &who.name, who.age)?.clone();
        let seat = club.unassign(boat, &member)?;
        let (name, boat) = club.boat(boat)?;
        let text = format!("Took {member} out of {name}:{seat}.");
        Ok((text, BoatJson::new(name, boat)))
    })?;
    console.report_line(text, || json)
}

fn namesake_note(club: &Club, member: &Member) -> Option<String> {
    let namesakes = wording::join(club.namesakes(member), ", ");
    (!namesakes.is_empty()).then(|| format!("{member} is a namesake of {namesakes}"))
}

/// A typing mistake in `assign --age` makes a new member, so the user is shown whom it may be.
fn new_member_note(club: &Club, member: &Member) -> String {
    let mut note = format!("{member} is a new member");
    let namesakes = club.namesakes(member);
    let mut similar = club.similar_members(member.name());
    similar.retain(|other| !namesakes.contains(other));
    if !namesakes.is_empty() {
        note += &format!(", and a namesake of {}", wording::join(namesakes, ", "));
    }
    if !similar.is_empty() {
        note += &format!("; the roster also has {}", Few::from_iter(similar));
    }
    note
}

fn second_boat_note(club: &Club, member: &Member) -> Option<String> {
    let seats = club.seats_of(member);
    (!seats.is_empty()).then(|| format!("{member} also sits in {}", report::seats(&seats)))
}
