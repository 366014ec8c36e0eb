//! What `labday rowing` prints.

use labday::Name;
use labday::rowing::{Boat, Club, Member};
use serde_json::{Value, json};

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::wording::{self, count};
use crate::cli::{roster, spreadsheet};

pub type NamedBoat<'a> = (&'a Name, &'a Boat);

fn member_json(member: &Member) -> Value {
    json!({"name": member.name().as_str(), "age": member.age()})
}

pub fn members_json<'a>(members: impl IntoIterator<Item = &'a Member>) -> Value {
    members.into_iter().map(member_json).collect()
}

pub fn roster_json<'a>(members: impl IntoIterator<Item = &'a Member>) -> Value {
    json!({"members": members_json(members)})
}

pub fn boat_json((name, boat): NamedBoat) -> Value {
    let seats = boat
        .seats()
        .map(|(seat, member)| json!({"seat": seat.to_string(), "member": member.map(member_json)}));
    json!({
        "name": name.as_str(),
        "class": boat.class().map(|class| class.to_string()),
        "seats": seats.collect::<Value>(),
        "full": boat.is_full(),
        "average_age": boat.average_age(),
        "category": boat.category().ok().map(|category| category.to_string()),
    })
}

pub fn sheet_json(club: &Club, boats: &[NamedBoat]) -> Value {
    let boats: Value = boats.iter().copied().map(boat_json).collect();
    json!({"season": club.season(), "boats": boats, "ashore": members_json(club.ashore())})
}

/// The boats' line-ups, and who is ashore if that is wanted.
pub fn sheet(club: &Club, boats: &[NamedBoat], with_ashore: bool) -> String {
    let mut parts = vec![format!("Season {}", club.season())];
    parts.extend(boats.iter().copied().map(line_up));
    if with_ashore {
        let lines = club.ashore().map(|member| format!("\n  {member}"));
        let ashore: String = lines.collect();
        let nobody = if ashore.is_empty() { ": nobody" } else { "" };
        parts.push(format!("Ashore{nobody}{ashore}"));
    }
    parts.join("\n\n")
}

/// The year of birth is what an import reads, in any season.
pub fn members_csv(club: &Club, console: &mut Console) -> Result<Status> {
    let season = club.season();
    let rows = club.members().map(|member| {
        let born = member.year_of_birth(season);
        let age = member.age();
        let name = roster::to_cell(member.name());
        [name, born.to_string(), age.to_string()]
    });
    let age = format!("Age in {season}");
    spreadsheet::print(console, ["Name", "Year of birth", &age], rows)
}

/// The same as [`sheet`], with one row per seat and one per member who is ashore.
pub fn sheet_csv(
    club: &Club,
    boats: &[NamedBoat],
    with_ashore: bool,
    console: &mut Console,
) -> Result<Status> {
    fn cell(value: Option<impl ToString>) -> String {
        value.map_or_else(String::new, |value| value.to_string())
    }
    let row = |boat: Option<NamedBoat>, seat: String, member: Option<&Member>| {
        let (name, boat) = boat.unzip();
        [
            cell(name.map(spreadsheet::guard)),
            cell(boat.and_then(Boat::class)),
            seat,
            cell(member.map(Member::name).map(spreadsheet::guard)),
            cell(member.map(Member::age)),
            cell(boat.and_then(average_age)),
            cell(boat.and_then(|boat| boat.category().ok())),
        ]
    };
    let mut rows = Vec::new();
    for &(name, boat) in boats {
        for (seat, member) in boat.seats() {
            rows.push(row(Some((name, boat)), seat.to_string(), member));
        }
    }
    if with_ashore {
        for member in club.ashore() {
            rows.push(row(None, "ashore".to_owned(), Some(member)));
        }
    }
    let header = "Boat,Class,Seat,Name,Age,Average age,Category".split(',');
    spreadsheet::print(console, header, rows)
}

pub fn line_up((name, boat): NamedBoat) -> String {
    let mut text = match boat.class() {
        Some(class) => format!("{name} ({class})\n"),
        None => format!("{name} ({})\n", count(boat.seats().len(), "seat")),
    };
    for ((seat, _), occupant) in boat.seats().zip(boat.to_string().lines()) {
        text += &format!("  {seat:<6}  {occupant}\n");
    }
    let average = average_age(boat).map_or(String::new(), |age| format!("Average age {age}. "));
    match boat.category() {
        Ok(category) => format!("{text}  {average}Masters category {category}."),
        Err(reason) => format!("{text}  {average}No masters category: {reason}."),
    }
}

/// Cut off and not rounded, so that 54.96 does not look like the 55.0 of the next category.
fn average_age(boat: &Boat) -> Option<String> {
    let age = boat.average_age()?;
    Some(format!("{:.1}", (age * 10.0).floor() / 10.0))
}

/// A member's seats as `swap` reads them, `Freja:bow, Saga:2`, if there are any.
pub fn seats_of(club: &Club, member: &Member) -> Option<String> {
    let seats = club.seats_of(member).into_iter();
    let text = wording::join(seats.map(|(boat, seat)| format!("{boat}:{seat}")), ", ");
    (!text.is_empty()).then_some(text)
}
