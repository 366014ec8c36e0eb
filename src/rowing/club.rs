use std::collections::HashSet;
use std::ops::RangeInclusive;

use indexmap::{IndexMap, IndexSet};

use super::{Boat, Error, Member, Seat, spelling};
use crate::{Name, limits};

/// A season, a roster and named boats. Everyone in a boat is on the roster.
///
/// A member's age is the one reached in the season. Members and boats keep the order in which
/// they were added. A change that is refused changes nothing.
///
/// ```
/// use labday::Name;
/// use labday::rowing::{Club, Member, Seat};
///
/// let freja = Name::new("Freja")?;
/// let ida = Name::new("Ida Holm")?;
/// let mut club = Club::new(2026)?;
/// club.add_boat(freja.clone(), "4+".parse()?)?;
/// club.assign(&freja, Member::new(ida.clone(), 44)?, Some(Seat::Stroke))?;
/// club.set_season(2027)?;
/// assert_eq!(club.find_member(&ida, None)?.age(), 45);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Club {
    season: i32,
    pub(super) roster: IndexSet<Member>,
    pub(super) boats: IndexMap<Name, Boat>,
}

impl Club {
    /// The years that a season can be.
    pub const SEASONS: RangeInclusive<i32> = limits::SEASONS;

    /// A club with no members and no boats.
    ///
    /// # Errors
    ///
    /// [`Error::Season`] if the year is not in [`Club::SEASONS`].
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

    /// A club with the roster that it was saved with, which may spell a [person](Member::person) in
    /// two ways.
    ///
    /// # Errors
    ///
    /// That of [`Club::new`], and [`Error::MemberExists`] if two members are equal.
    pub fn with_roster(season: i32, members: Vec<Member>) -> Result<Self, Error> {
        let mut club = Self::new(season)?;
        for member in members {
            if let Some(equal) = club.roster.replace(member) {
                return Err(Error::MemberExists(equal));
            }
        }
        Ok(club)
    }

    /// The year of the season.
    pub fn season(&self) -> i32 {
        self.season
    }

    /// Moves to another season, which changes every age.
    ///
    /// # Errors
    ///
    /// [`Error::Season`] if the year is not in [`Club::SEASONS`], or [`Error::AgeInSeason`].
    pub fn set_season(&mut self, season: i32) -> Result<(), Error> {
        let mut moved = Self::new(season)?;
        let older = |member: &Member| {
            let born = member.year_of_birth(self.season);
            Member::born_in(member.name().clone(), born, season).map_err(|_| Error::AgeInSeason {
                season,
                member: member.clone(),
            })
        };
        moved.roster = self.members().map(older).collect::<Result<_, _>>()?;
        moved.boats = self.boats.clone();
        for member in moved.boats.values_mut().flat_map(Boat::members_mut) {
            *member = older(member)?;
        }
        *self = moved;
        Ok(())
    }

    /// Every boat, with its name.
    pub fn boats(&self) -> impl ExactSizeIterator<Item = (&Name, &Boat)> {
        self.boats.iter()
    }

    /// The boat of this name, with the name as the club spells it.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchBoat`] if no boat has this name.
    pub fn boat(&self, name: &Name) -> Result<(&Name, &Boat), Error> {
        self.boats.get_key_value(name).ok_or_else(|| no_boat(name))
    }

    /// The names of boats that someone who wrote `name` may have meant, nearest first.
    pub fn similar_boats(&self, name: &Name) -> Vec<&Name> {
        spelling::similar(name, self.boats.keys(), |boat| boat)
    }

    /// Each boat in which a member sits, with the seat.
    pub fn seats_of(&self, member: &Member) -> Vec<(&Name, Seat)> {
        self.boats()
            .filter_map(|(name, boat)| Some((name, boat.seat_of(member)?)))
            .collect()
    }

    /// The members who sit in no boat.
    pub fn ashore(&self) -> impl Iterator<Item = &Member> {
        let aboard: HashSet<&Member> = self.boats.values().flat_map(Boat::members).collect();
        self.members()
            .filter(move |member| !aboard.contains(member))
    }

    /// Adds a boat. Any of its crew who are not on the roster join it.
    ///
    /// # Errors
    ///
    /// [`Error::BoatExists`] if a boat has this name already.
    pub fn add_boat(&mut self, name: Name, boat: Boat) -> Result<(), Error> {
        if let Ok((known, _)) = self.boat(&name) {
            return Err(Error::BoatExists(known.clone()));
        }
        self.roster.extend(boat.members().cloned());
        self.boats.insert(name, boat);
        Ok(())
    }

    /// Removes a boat and returns it. Its crew stays on the roster.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchBoat`] if no boat has this name.
    pub fn remove_boat(&mut self, name: &Name) -> Result<Boat, Error> {
        self.boats.shift_remove(name).ok_or_else(|| no_boat(name))
    }

    /// Seats a member in the given seat, or else in the first empty one, and returns the seat.
    /// A [person](Member::person) who is not on the roster joins it.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchBoat`], or an error of [`Boat::assign`] or [`Boat::assign_to`].
    pub fn assign(
        &mut self,
        boat: &Name,
        member: Member,
        seat: Option<Seat>,
    ) -> Result<Seat, Error> {
        let known = self.find_member(member.name(), Some(member.age()));
        let member = known.cloned().unwrap_or(member);
        let boat = self.boat_mut(boat)?;
        let seat = match seat {
            Some(seat) => boat.assign_to(seat, member.clone())?,
            None => boat.assign(member.clone())?,
        };
        self.roster.insert(member);
        Ok(seat)
    }

    /// Takes a member out of a boat, and returns the seat that is left empty.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchBoat`] or [`Error::NotAboard`].
    pub fn unassign(&mut self, boat: &Name, member: &Member) -> Result<Seat, Error> {
        self.boat_mut(boat)?.unassign(member)
    }

    /// Swaps whoever sits in two seats, in one boat or in two. Either seat may be empty.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchBoat`], [`Error::NoSuchSeat`], or [`Error::AlreadyAboard`] if a member would
    /// sit twice in one boat.
    pub fn swap(&mut self, one: (&Name, Seat), other: (&Name, Seat)) -> Result<(), Error> {
        // The swap is made on a copy, so that a refusal halfway changes nothing.
        let mut club = self.clone();
        let mut vacate = |(boat, seat)| club.boat_mut(boat)?.vacate(seat);
        let first = vacate(one)?;
        let second = vacate(other)?;
        for ((boat, seat), occupant) in [(other, first), (one, second)] {
            if let Some(member) = occupant {
                club.boat_mut(boat)?.assign_to(seat, member)?;
            }
        }
        *self = club;
        Ok(())
    }

    fn boat_mut(&mut self, name: &Name) -> Result<&mut Boat, Error> {
        self.boats.get_mut(name).ok_or_else(|| no_boat(name))
    }
}

fn no_boat(name: &Name) -> Error {
    Error::NoSuchBoat(name.clone())
}
