use std::fmt;
use std::str::FromStr;

use super::{Class, Error, Member, Seat};
use crate::{ParseError, limits};

/// Seats, each empty or holding a member. No member sits in it twice.
///
/// It prints one line per seat: the member, or `<Empty seat>`.
#[doc(alias = "printBoat")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boat {
    class: Option<Class>,
    /// From bow to stroke, and then the cox.
    seats: Vec<Option<Member>>,
}

impl Boat {
    /// The most seats in a boat.
    pub const MAX_SEATS: usize = limits::BOAT_SEATS;

    /// An empty boat of no class, whose seats are numbered from 1.
    ///
    /// # Errors
    ///
    /// [`Error::SeatCount`] unless there are from 1 to [`Boat::MAX_SEATS`] seats.
    #[doc(alias = "createBoat")]
    pub fn new(seats: usize) -> Result<Self, Error> {
        if !(1..=Self::MAX_SEATS).contains(&seats) {
            return Err(Error::SeatCount(seats));
        }
        Ok(Self {
            class: None,
            seats: vec![None; seats],
        })
    }

    /// An empty boat of a class.
    pub fn of_class(class: Class) -> Self {
        Self {
            class: Some(class),
            seats: vec![None; class.rowers() + usize::from(class.has_cox())],
        }
    }

    /// The boat's class, if it has one.
    pub fn class(&self) -> Option<Class> {
        self.class
    }

    /// Each seat by its usual name, from the bow, with whoever sits in it.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = (Seat, Option<&Member>)> {
        let seats = self.seats.iter().enumerate();
        seats.map(|(index, member)| (self.seat_at(index), member.as_ref()))
    }

    /// Everyone aboard, from the bow.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.seats.iter().flatten()
    }

    /// The seat of a member, if the member is aboard.
    pub fn seat_of(&self, member: &Member) -> Option<Seat> {
        let mut seats = self.seats();
        seats.find_map(|(seat, occupant)| (occupant == Some(member)).then_some(seat))
    }

    /// Whether no seat is empty.
    #[doc(alias = "isBoatFull")]
    pub fn is_full(&self) -> bool {
        self.seats.iter().all(Option::is_some)
    }

    /// Seats a member in the first empty seat, and returns that seat.
    ///
    /// # Errors
    ///
    /// [`Error::AlreadyAboard`] if an equal member sits in the boat, or else [`Error::BoatFull`].
    #[doc(alias = "assignMember")]
    pub fn assign(&mut self, member: Member) -> Result<Seat, Error> {
        self.check_not_aboard(&member)?;
        let empty = self.seats.iter().position(Option::is_none);
        let index = empty.ok_or(Error::BoatFull)?;
        self.seats[index] = Some(member);
        Ok(self.seat_at(index))
    }

    /// Seats a member in a given empty seat, and returns the seat's usual name.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchSeat`], [`Error::AlreadyAboard`] or [`Error::SeatTaken`].
    pub fn assign_to(&mut self, seat: Seat, member: Member) -> Result<Seat, Error> {
        let index = self.index_of(seat)?;
        self.check_not_aboard(&member)?;
        if let Some(occupant) = &self.seats[index] {
            return Err(Error::SeatTaken(self.seat_at(index), occupant.clone()));
        }
        self.seats[index] = Some(member);
        Ok(self.seat_at(index))
    }

    /// Takes a member out of the boat, and returns the seat that is left empty.
    ///
    /// # Errors
    ///
    /// [`Error::NotAboard`] if the member does not sit in the boat.
    pub fn unassign(&mut self, member: &Member) -> Result<Seat, Error> {
        let seat = self.seat_of(member);
        self.replace(member, None);
        seat.ok_or_else(|| Error::NotAboard(member.clone()))
    }

    /// Gives the seat of `old`, if there is one, to `new` or to nobody.
    pub(super) fn replace(&mut self, old: &Member, new: Option<&Member>) {
        if let Some(seat) = self
            .seats
            .iter_mut()
            .find(|seat| seat.as_ref() == Some(old))
        {
            *seat = new.cloned();
        }
    }

    /// The number of seats, without the cox's.
    pub(super) fn rowers(&self) -> usize {
        self.class.map_or(self.seats.len(), Class::rowers)
    }

    /// Empties a seat, and returns whoever sat in it.
    pub(super) fn vacate(&mut self, seat: Seat) -> Result<Option<Member>, Error> {
        let index = self.index_of(seat)?;
        Ok(self.seats[index].take())
    }

    pub(super) fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.seats.iter_mut().flatten()
    }

    fn check_not_aboard(&self, member: &Member) -> Result<(), Error> {
        match self.seat_of(member) {
            Some(seat) => Err(Error::AlreadyAboard(member.clone(), seat)),
            None => Ok(()),
        }
    }

    fn index_of(&self, seat: Seat) -> Result<usize, Error> {
        let rowers = self.rowers();
        let has_cox = self.class.is_some_and(Class::has_cox);
        match seat {
            Seat::Number(number) if (1..=rowers).contains(&number) => Ok(number - 1),
            Seat::Bow => Ok(0),
            Seat::Stroke => Ok(rowers - 1),
            Seat::Cox if has_cox => Ok(rowers),
            Seat::Number(_) | Seat::Cox => Err(Error::NoSuchSeat {
                seat,
                rowers,
                has_cox,
            }),
        }
    }

    fn seat_at(&self, index: usize) -> Seat {
        match self.class.map(Class::rowers) {
            Some(_) if index == 0 => Seat::Bow,
            Some(rowers) if index + 1 == rowers => Seat::Stroke,
            Some(rowers) if index == rowers => Seat::Cox,
            _ => Seat::Number(index + 1),
        }
    }
}

impl fmt::Display for Boat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for seat in &self.seats {
            match seat {
                Some(member) => writeln!(f, "{member}")?,
                None => writeln!(f, "<Empty seat>")?,
            }
        }
        Ok(())
    }
}

/// Reads an empty boat from a number of seats, such as `4`, or a class, such as `4x+`.
impl FromStr for Boat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Ok(seats) = text.trim().parse() {
            return Self::new(seats);
        }
        text.parse().map(Self::of_class).map_err(|_| {
            let classes: Vec<String> = Class::ALL.iter().map(Class::to_string).collect();
            let advice = format!("give a number of seats, or a class: {}", classes.join(", "));
            ParseError::new(text, "a kind of boat", advice).into()
        })
    }
}
