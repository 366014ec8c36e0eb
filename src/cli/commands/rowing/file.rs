//! The saved form of a club. It holds years of birth, so that editing the season moves the ages.
//!
//! Version 2 adds the class `8x+` and nothing else, so a file of version 1 needs no upgrade.

use anyhow::{Context, Result, bail};
use labday::rowing::{Boat, Class, Club, Member};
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
    fn new(member: &Member, club: &Club) -> Self {
        Self {
            name: member.name().to_string(),
            born: member.year_of_birth(club.season()),
        }
    }

    fn to_member(&self, club: &Club) -> Result<Member> {
        Ok(Member::born_in(
            self.name.parse()?,
            self.born,
            club.season(),
        )?)
    }

    fn add_to(&self, club: &mut Club) -> Result<()> {
        Ok(club.add_member(self.to_member(club)?)?)
    }
}

impl BoatRecord {
    fn add_to(&self, club: &mut Club) -> Result<()> {
        let mut boat = match &self.class {
            Some(class) => Boat::of_class(class.parse()?),
            None => Boat::new(self.seats.len())?,
        };
        let seats: Vec<_> = boat.seats().map(|(seat, _)| seat).collect();
        if seats.len() != self.seats.len() {
            bail!(
                "its class has {} seats, not {}",
                seats.len(),
                self.seats.len()
            );
        }
        for (seat, occupant) in seats.into_iter().zip(&self.seats) {
            let Some(occupant) = occupant else { continue };
            let member = occupant.to_member(club)?;
            if !club.has_member(&member) {
                bail!("{member} sits in it, but is not among the members");
            }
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
        let record = |member| MemberRecord::new(member, self);
        let boats = self.boats().map(|(name, boat)| BoatRecord {
            name: name.to_string(),
            class: boat.class().map(|class| class.to_string()),
            seats: boat.seats().map(|(_, member)| member.map(record)).collect(),
        });
        // The lowest version that can hold the club lets an older labday open the file too.
        let has_octuple = self
            .boats()
            .any(|(_, boat)| boat.class() == Some(Class::Octuple));
        Record {
            kind: Self::KIND.to_owned(),
            version: if has_octuple { 2 } else { 1 },
            season: self.season(),
            members: self.members().map(record).collect(),
            boats: boats.collect(),
        }
    }

    fn from_record(record: Record) -> Result<Self> {
        let mut club = Self::new(record.season)?;
        for (index, member) in record.members.iter().enumerate() {
            member
                .add_to(&mut club)
                .with_context(|| format!("member {}", index + 1))?;
        }
        for (index, boat) in record.boats.iter().enumerate() {
            boat.add_to(&mut club)
                .with_context(|| format!("boat {}", index + 1))?;
        }
        Ok(club)
    }
}
