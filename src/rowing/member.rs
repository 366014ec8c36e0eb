//! A member, and the errors of the exercise.
//!
//! The two types define each other: a member's age can be refused, and most errors name a member.

use std::fmt;
use std::hash::Hash;

use super::{Seat, spelling};
use crate::{Name, ParseError, limits};

/// A name and an age. Two members are equal when both are.
///
/// A member prints as `Ida Holm (age: 44)`.
#[doc(alias("description", "equals"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    name: Name,
    age: u32,
}

impl Member {
    /// The highest age.
    pub const MAX_AGE: u32 = limits::AGE;

    /// A member of this age.
    ///
    /// # Errors
    ///
    /// [`Error::Age`] if the age is over [`Member::MAX_AGE`].
    pub fn new(name: Name, age: u32) -> Result<Self, Error> {
        if age > Self::MAX_AGE {
            return Err(Error::Age(age.into()));
        }
        Ok(Self { name, age })
    }

    /// A member with the age that someone born in `year` reaches in `season`.
    ///
    /// # Errors
    ///
    /// [`Error::Age`] if that age is negative or over [`Member::MAX_AGE`].
    pub fn born_in(name: Name, year: i32, season: i32) -> Result<Self, Error> {
        let age = i64::from(season) - i64::from(year);
        let age = u32::try_from(age).map_err(|_| Error::Age(age))?;
        Self::new(name, age)
    }

    /// The year in which the member was born, if the age is the one reached in `season`.
    pub fn year_of_birth(&self, season: i32) -> i32 {
        season.saturating_sub_unsigned(self.age)
    }

    /// The member's name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The member's age.
    pub fn age(&self) -> u32 {
        self.age
    }

    /// A key that is equal for two members who are the same person. Unlike `==`, it also ignores
    /// the kind of apostrophe or hyphen, so `O'Neil` and `O’Neil` of one age have the same key.
    pub fn person(&self) -> impl Eq + Hash + use<> {
        (spelling::plain(&self.name), self.age)
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (age: {})", self.name, self.age)
    }
}

/// Why a request to a boat or a club was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text is not a seat, a class or a boat.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    /// This age is negative or too high.
    #[error("an age is from 0 to {max}, not {0}", max = limits::AGE)]
    Age(i64),
    /// A boat cannot have this many seats.
    #[error("a boat has from 1 to {max} seats, not {0}", max = limits::BOAT_SEATS)]
    SeatCount(usize),
    /// This year cannot be a season.
    #[error("a season is a year from {min} to {max}, not {0}", min = limits::SEASONS.start(), max = limits::SEASONS.end())]
    Season(i32),
    /// In this season a member would not be born yet, or would be too old.
    #[error("in {season}, {member} would be outside the ages 0 to {max}", max = limits::AGE)]
    AgeInSeason {
        /// The season that was asked for.
        season: i32,
        /// The first such member.
        member: Member,
    },
    /// The boat has no empty seat.
    #[error("the boat is full")]
    BoatFull,
    /// The member would sit twice in one boat.
    #[error("{0} already has seat {1} of that boat, and cannot sit in it twice")]
    AlreadyAboard(Member, Seat),
    /// The seat holds this member.
    #[error("seat {0} is taken by {1}")]
    SeatTaken(Seat, Member),
    /// The member does not sit in the boat.
    #[error("{0} does not sit in that boat")]
    NotAboard(Member),
    /// The boat has no such seat.
    #[error("the boat has no seat {seat}; its seats are 1 to {rowers}{}", if *has_cox { " and cox" } else { "" })]
    NoSuchSeat {
        /// The seat that was asked for.
        seat: Seat,
        /// The boat's number of rowers.
        rowers: usize,
        /// Whether it has a cox.
        has_cox: bool,
    },
    /// The club has no boat of this name.
    #[error("there is no boat \"{0}\"")]
    NoSuchBoat(Name),
    /// The club has a boat of this name already.
    #[error("there is already a boat \"{0}\"")]
    BoatExists(Name),
    /// Nobody on the roster has this name and, if one was given, this age.
    #[error("nobody on the roster is \"{0}\"{aged}", aged = .1.map_or(String::new(), |age| format!(", aged {age}")))]
    NoSuchMember(Name, Option<u32>),
    /// The member is on the roster already.
    #[error("{0} is already on the roster")]
    MemberExists(Member),
    /// The name fits all these members.
    #[error("that name fits more than one member: {}", list(.0))]
    Namesakes(Vec<Member>),
}

fn list(members: &[Member]) -> String {
    let members: Vec<String> = members.iter().map(Member::to_string).collect();
    members.join(", ")
}
