//! What `labday rowing` prints.

use labday::Name;
use labday::rowing::{Boat, Club, Member, Seat};
use serde::Serialize;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::spreadsheet;
use crate::cli::wording::{self, count};

#[derive(Serialize)]
pub struct SeasonJson {
    pub season: i32,
}

#[derive(Serialize)]
pub struct MemberJson {
    name: String,
    age: u32,
}

impl From<&Member> for MemberJson {
    fn from(member: &Member) -> Self {
        Self {
            name: member.name().to_string(),
            age: member.age(),
        }
    }
}

#[derive(Serialize)]
pub struct MembersJson {
    members: Vec<MemberJson>,
}

impl MembersJson {
    pub fn new<'a>(members: impl IntoIterator<Item = &'a Member>) -> Self {
        Self {
            members: members.into_iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize)]
pub struct RemovedJson {
    members: [MemberJson; 1],
    emptied: Vec<EmptiedJson>,
}

#[derive(Serialize)]
struct EmptiedJson {
    boat: String,
    seat: String,
}

impl RemovedJson {
    pub fn new(member: &Member, seats: &[(&Name, Seat)]) -> Self {
        let emptied = seats.iter().map(|(boat, seat)| EmptiedJson {
            boat: boat.to_string(),
            seat: seat.to_string(),
        });
        Self {
            members: [member.into()],
            emptied: emptied.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct BoatJson {
    name: String,
    class: Option<String>,
    seats: Vec<SeatJson>,
    full: bool,
    average_age: Option<f64>,
    category: Option<String>,
}

#[derive(Serialize)]
struct SeatJson {
    seat: String,
    member: Option<MemberJson>,
}

impl BoatJson {
    pub fn new(name: &Name, boat: &Boat) -> Self {
        let seats = boat.seats().map(|(seat, member)| SeatJson {
            seat: seat.to_string(),
            member: member.map(Into::into),
        });
        Self {
            name: name.to_string(),
            class: boat.class().map(|class| class.to_string()),
            seats: seats.collect(),
            full: boat.is_full(),
            average_age: boat.average_age(),
            category: boat.category().ok().map(|category| category.to_string()),
        }
    }
}

#[derive(Serialize)]
pub struct SheetJson {
    season: i32,
    boats: Vec<BoatJson>,
    ashore: Vec<MemberJson>,
}

impl SheetJson {
    pub fn new(club: &Club, boats: &[(&Name, &Boat)]) -> Self {
        Self {
            season: club.season(),
            boats: boats
                .iter()
                .map(|(name, boat)| BoatJson::new(name, boat))
                .collect(),
            ashore: club.ashore().map(Into::into).collect(),
        }
    }
}

/// The boats' line-ups, and who is ashore if that is wanted.
pub fn sheet(club: &Club, boats: &[(&Name, &Boat)], with_ashore: bool) -> String {
    let mut parts = vec![format!("Season {}\n", club.season())];
    parts.extend(boats.iter().map(|(name, boat)| line_up(name, boat)));
    if with_ashore {
        let ashore = wording::lines(club.ashore().map(|member| format!("  {member}")));
        let nobody = if ashore.is_empty() { ": nobody" } else { "" };
        parts.push(format!("Ashore{nobody}\n{ashore}"));
    }
    parts.join("\n")
}

/// The same as [`sheet`], with one row per seat and one per member who is ashore.
pub fn print_sheet_csv(
    club: &Club,
    boats: &[(&Name, &Boat)],
    with_ashore: bool,
    console: &mut Console,
) -> Result<Status> {
    fn cell(value: Option<impl ToString>) -> String {
        value.map_or_else(String::new, |value| value.to_string())
    }
    let row = |place: Option<(&Name, &Boat)>, seat: String, member: Option<&Member>| {
        let (name, boat) = place.unzip();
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
        rows.extend(
            club.ashore()
                .map(|member| row(None, "ashore".to_owned(), Some(member))),
        );
    }
    let header = [
        "Boat",
        "Class",
        "Seat",
        "Name",
        "Age",
        "Average age",
        "Category",
    ];
    spreadsheet::print(console, header, rows)
}

pub fn line_up(name: &Name, boat: &Boat) -> String {
    let kind = boat.class().map_or_else(
        || count(boat.seats().len(), "seat"),
        |class| class.to_string(),
    );
    let occupants = boat.to_string();
    let seats = boat
        .seats()
        .zip(occupants.lines())
        .map(|((seat, _), occupant)| format!("  {seat:<6}  {occupant}"));
    let average = average_age(boat).map(|age| format!("Average age {age}. "));
    let category = match boat.category() {
        Ok(category) => format!("Masters category {category}."),
        Err(reason) => format!("No masters category: {reason}."),
    };
    format!(
        "{name} ({kind})\n{}  {}{category}\n",
        wording::lines(seats),
        average.unwrap_or_default()
    )
}

/// Cut off and not rounded, so that 54.96 does not look like the 55.0 of the next category.
fn average_age(boat: &Boat) -> Option<String> {
    let age = boat.average_age()?;
    Some(format!("{:.1}", (age * 10.0).floor() / 10.0))
}

/// Seats as `swap` reads them: `Freja:bow, Saga:2`.
pub fn seats(seats: &[(&Name, Seat)]) -> String {
    let seats = seats.iter().map(|(boat, seat)| format!("{boat}:{seat}"));
    wording::join(seats, ", ")
}
