//! What `labday rowing` prints.

use labday::Name;
use labday::rowing::{Boat, Club, Member};
use serde::Serialize;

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

pub fn sheet(club: &Club, boats: &[(&Name, &Boat)]) -> String {
    let line_ups: String = boats
        .iter()
        .map(|(name, boat)| line_up(name, boat) + "\n")
        .collect();
    let ashore = wording::lines(club.ashore().map(|member| format!("  {member}")));
    let nobody = if ashore.is_empty() { ": nobody" } else { "" };
    format!(
        "Season {}\n\n{line_ups}Ashore{nobody}\n{ashore}",
        club.season()
    )
}

pub fn line_up(name: &Name, boat: &Boat) -> String {
    let kind = boat.class().map_or_else(
        || count(boat.seats().len(), "seat"),
        |class| class.to_string(),
    );
    let sitters = boat.to_string();
    let seats = boat
        .seats()
        .zip(sitters.lines())
        .map(|((seat, _), sitter)| format!("  {seat:<6}  {sitter}"));
    // Cut off and not rounded, so that 54.96 does not look like the 55.0 of the next category.
    let average = boat
        .average_age()
        .map(|age| format!("Average age {:.1}. ", (age * 10.0).floor() / 10.0));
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
