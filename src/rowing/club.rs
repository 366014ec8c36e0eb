use std::collections::HashSet;
use std::ops::RangeInclusive;

use indexmap::{IndexMap, IndexSet};

use super::{Boat, Error, Member, Seat};
use crate::Name;

/// A season, a roster and named boats. Everyone in a boat is on the roster.
///
/// A member's age is the one reached in the season. Members and boats keep the order in which
/// they were added. A change that is refused changes nothing.
///
/// ```
/// use labday::Name;
/// use labday::rowing::{Club, Member, Seat};
///
/// let (freja, ida) = (Name::new("Freja")?, Name::new("Ida Holm")?);
/// let mut club = Club::new(2026)?;
/// club.add_boat(freja.clone(), "4+".parse()?)?;
/// club.assign(&freja, Member::new(ida.clone(), 44)?, Some(Seat::Stroke))?;
/// club.set_season(2027)?;
/// assert_eq!(club.member(&ida, None)?.age(), 45);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Club {
    season: i32,
    roster: IndexSet<Member>,
    boats: IndexMap<Name, Boat>,
}

impl Club {
    /// The years that a season can be.
    pub const SEASONS: RangeInclusive<i32> = 1000..=9999;

    /// A club with no members and no boats.
    pub fn new(season: i32) -> Result<Self, Error> {
        if !Self::SEASONS.contains(&season) {
            return Err(Error::Season(season));
        }
        Ok(Self {
            season,
            roster: IndexSet::new(),
            boats: IndexMap::new(),
        })
    }

    /// The year of the season.
    pub fn season(&self) -> i32 {
        self.season
    }

    /// Moves to another season, and every age with it.
    pub fn set_season(&mut self, season: i32) -> Result<(), Error> {
        let mut moved = Self::new(season)?;
        let years = season - self.season;
        for member in &self.roster {
            let unfit = |_| Error::AgeInSeason {
                season,
                member: member.clone(),
            };
            moved.roster.insert(member.aged_by(years).map_err(unfit)?);
        }
        for (name, boat) in &self.boats {
            moved.boats.insert(name.clone(), boat.aged_by(years)?);
        }
        *self = moved;
        Ok(())
    }

    /// The roster.
    pub fn members(&self) -> impl ExactSizeIterator<Item = &Member> {
        self.roster.iter()
    }

    /// The members who sit in no boat.
    pub fn ashore(&self) -> impl Iterator<Item = &Member> {
        let aboard: HashSet<&Member> = self.boats.values().flat_map(Boat::members).collect();
        self.members()
            .filter(move |member| !aboard.contains(member))
    }

    /// Whether an equal member is on the roster.
    pub fn has_member(&self, member: &Member) -> bool {
        self.roster.contains(member)
    }

    /// The one member with this name and, if it is given, this age.
    pub fn member(&self, name: &Name, age: Option<u32>) -> Result<&Member, Error> {
        let fits =
            |member: &&Member| member.name() == name && age.is_none_or(|age| age == member.age());
        match self.members().filter(fits).collect::<Vec<_>>()[..] {
            [] => Err(Error::NoSuchMember(name.clone(), age)),
            [member] => Ok(member),
            ref namesakes => Err(Error::Namesakes(
                namesakes.iter().copied().cloned().collect(),
            )),
        }
    }

    /// Puts a new member on the roster.
    pub fn add_member(&mut self, member: Member) -> Result<(), Error> {
        if let Some(known) = self.roster.get(&member) {
            return Err(Error::MemberExists(known.clone()));
        }
        self.roster.insert(member);
        Ok(())
    }

    /// Takes a member off the roster and out of every boat.
    pub fn remove_member(&mut self, member: &Member) -> Result<(), Error> {
        if !self.roster.shift_remove(member) {
            return Err(Error::NoSuchMember(
                member.name().clone(),
                Some(member.age()),
            ));
        }
        for boat in self
            .boats
            .values_mut()
            .filter(|boat| boat.seat_of(member).is_some())
        {
            boat.unassign(member)?;
        }
        Ok(())
    }

    /// Every boat, with its name.
    pub fn boats(&self) -> impl ExactSizeIterator<Item = (&Name, &Boat)> {
        self.boats.iter()
    }

    /// The boat of this name, with the name as the club spells it.
    pub fn boat(&self, name: &Name) -> Result<(&Name, &Boat), Error> {
        self.boats
            .get_key_value(name)
            .ok_or_else(|| Error::NoSuchBoat(name.clone()))
    }

    /// Adds a boat. Any of its crew who are not on the roster join it.
    pub fn add_boat(&mut self, name: Name, boat: Boat) -> Result<(), Error> {
        if let Ok((known, _)) = self.boat(&name) {
            return Err(Error::BoatExists(known.clone()));
        }
        self.roster.extend(boat.members().cloned());
        self.boats.insert(name, boat);
        Ok(())
    }

    /// Removes a boat and returns it. Its crew stays on the roster.
    pub fn remove_boat(&mut self, name: &Name) -> Result<Boat, Error> {
        self.boats
            .shift_remove(name)
            .ok_or_else(|| Error::NoSuchBoat(name.clone()))
    }

    /// Seats a member in the given seat, or else in the first empty one, and returns the seat.
    /// A member who is not on the roster joins it.
    pub fn assign(
        &mut self,
        boat: &Name,
        member: Member,
        seat: Option<Seat>,
    ) -> Result<Seat, Error> {
        let member = self.roster.get(&member).cloned().unwrap_or(member);
        let boat = self.boat_mut(boat)?;
        let seat = match seat {
            Some(seat) => boat.assign_to(seat, member.clone())?,
            None => boat.assign(member.clone())?,
        };
        self.roster.insert(member);
        Ok(seat)
    }

    /// Takes a member out of a boat, and returns the seat that is left empty.
    pub fn unassign(&mut self, boat: &Name, member: &Member) -> Result<Seat, Error> {
        self.boat_mut(boat)?.unassign(member)
    }

    /// Swaps whoever sits in two seats, in one boat or in two. Either seat may be empty.
    pub fn swap(&mut self, one: (&Name, Seat), other: (&Name, Seat)) -> Result<(), Error> {
        // The swap is made on copies, so that a refusal halfway changes nothing.
        let mut copies = IndexMap::new();
        let mut sitters = Vec::new();
        for (name, seat) in [one, other] {
            let copy = copies
                .entry(name.clone())
                .or_insert(self.boat(name)?.1.clone());
            sitters.push(copy.vacate(seat)?);
        }
        for ((name, seat), sitter) in [other, one].into_iter().zip(sitters) {
            if let Some(member) = sitter {
                copies[name].assign_to(seat, member)?;
            }
        }
        self.boats.extend(copies);
        Ok(())
    }

    fn boat_mut(&mut self, name: &Name) -> Result<&mut Boat, Error> {
        self.boats
            .get_mut(name)
            .ok_or_else(|| Error::NoSuchBoat(name.clone()))
    }
}
