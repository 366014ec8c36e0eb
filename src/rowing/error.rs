use super::{Member, Seat};
use crate::{Name, ParseError, limits};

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
