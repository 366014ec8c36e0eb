//! The saved form of a club. It holds years of birth, so that editing the season moves the ages.
//!
//! Version 2 adds the class `8x+` and nothing else, so one record reads both versions.

use anyhow::{Context, Result, ensure};
use labday::rowing::{Boat, Club, Member};
use serde::{Deserialize, Serialize};

use crate::cli::store::Saved;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    kind: String,
    version: u64,
    season: i32,
    members: Vec<MemberRecord>,
    boats: Vec<BoatRecord>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct MemberRecord {
    name: String,
    born: i32,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct BoatRecord {
    name: String,
    class: Option<String>,
    seats: Vec<Option<MemberRecord>>,
}

impl MemberRecord {
    fn to_member(&self, season: i32) -> Result<Member> {
        Ok(Member::born_in(self.name.parse()?, self.born, season)?)
    }
}

impl BoatRecord {
    fn add_to(&self, club: &mut Club) -> Result<()> {
        let mut boat = match &self.class {
            Some(class) => Boat::of_class(class.parse()?),
            None => Boat::new(self.seats.len())?,
        };
        let seats: Vec<_> = boat.seats().map(|(seat, _)| seat).collect();
        let needed = seats.len();
        let given = self.seats.len();
        ensure!(needed == given, "its class has {needed} seats, not {given}");
        for (seat, occupant) in seats.into_iter().zip(&self.seats) {
            let Some(occupant) = occupant else { continue };
            let member = occupant.to_member(club.season())?;
            ensure!(
                club.has_member(&member),
                "{member} is not among the members"
            );
            boat.assign_to(seat, member)?;
        }
        Ok(club.add_boat(self.name.parse()?, boat)?)
    }
}

impl Saved for Club {
    const KIND: &str = "rowing";
    const NEW: &str = "new";
    const VERSION: u64 = 2;

    type Record = Record;

    fn to_record(&self) -> Record {
        let record = |member: &Member| MemberRecord {
            name: member.name().to_string(),
            born: member.year_of_birth(self.season()),
        };
        let boats = self.boats().map(|(name, boat)| BoatRecord {
            name: name.to_string(),
            class: boat.class().map(|class| class.to_string()),
            seats: boat.seats().map(|(_, member)| member.map(record)).collect(),
        });
        Record {
            kind: Self::KIND.to_owned(),
            version: Self::VERSION,
            season: self.season(),
            members: self.members().map(record).collect(),
            boats: boats.collect(),
        }
    }

    fn from_record(record: Record) -> Result<Self> {
        let members = (1..).zip(record.members).map(|(number, member)| {
            let member = member.to_member(record.season);
            member.with_context(|| format!("member {number}"))
        });
        let mut club = Self::with_roster(record.season, members.collect::<Result<_>>()?)?;
        for (number, boat) in (1..).zip(record.boats) {
            boat.add_to(&mut club)
                .with_context(|| format!("boat {number}"))?;
        }
        Ok(club)
    }
}
