//! Who has which seats.

use unicode_normalization::char::is_combining_mark;

use super::ledger::BookingId;
use super::row::Seat;
use super::{Error, Hall, Seats};
use crate::{Name, Place};

/// Seats that were booked together, or under one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Booking<'a> {
    name: Option<&'a Name>,
    seats: Seats,
}

impl<'a> Booking<'a> {
    /// The name, if it was booked under one.
    pub fn name(&self) -> Option<&'a Name> {
        self.name
    }

    /// Its seats, in reading order.
    pub fn seats(&self) -> &Seats {
        &self.seats
    }
}

/// Some seats of a hall, divided by their state.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occupancy<'a> {
    /// Those that are vacant.
    pub vacant: Seats,
    /// Those that are blocked.
    pub blocked: Seats,
    /// Those that are booked, grouped by their booking.
    pub bookings: Vec<Booking<'a>>,
}

impl Hall {
    /// Every booking, the earliest first.
    pub fn bookings(&self) -> Vec<Booking<'_>> {
        self.group_by_booking(self.places())
    }

    /// Every booking in alphabetical order, where letter case and accents do not count. Those
    /// without a name come last.
    pub fn bookings_by_name(&self) -> Vec<Booking<'_>> {
        let mut bookings = self.bookings();
        bookings.sort_by_cached_key(|booking| (booking.name.is_none(), booking.name.map(sort_key)));
        bookings
    }

    /// The booking under a name, if there is one.
    pub fn booking(&self, name: &Name) -> Option<Booking<'_>> {
        let id = self.ledger.find(name)?;
        Some(Booking {
            name: self.ledger.name(id),
            seats: self.filter(self.places(), Seat::Booked(id)),
        })
    }

    /// The blocked seats, in reading order.
    pub fn blocked(&self) -> Seats {
        self.filter(self.places(), Seat::Blocked)
    }

    /// Which of these seats are vacant, which are blocked, and who has booked the others.
    ///
    /// # Errors
    ///
    /// [`Error::NoSeats`] if the list is empty, and [`Error::BadSeats`] if a seat does not exist or
    /// is in the list twice.
    pub fn occupancy(&self, seats: &Seats) -> Result<Occupancy<'_>, Error> {
        self.check(seats)?;
        Ok(Occupancy {
            vacant: self.filter(seats.places(), Seat::Vacant),
            blocked: self.filter(seats.places(), Seat::Blocked),
            bookings: self.group_by_booking(seats.places()),
        })
    }

    /// The places whose seats are in this state.
    pub(super) fn filter(&self, places: impl Iterator<Item = Place>, state: Seat) -> Seats {
        self.list(places.filter(|&place| self.seat(place) == Some(state)))
    }

    /// Those of the seats that are booked.
    pub(super) fn booked_among(&self, seats: &Seats) -> Seats {
        self.list(
            seats
                .places()
                .filter(|&seat| self.booking_at(seat).is_some()),
        )
    }

    /// Those of the seats that are not booked under this name. `None` stands for no name.
    pub(super) fn not_booked_for(&self, name: Option<&Name>, seats: &Seats) -> Seats {
        let holder = |seat| self.booking_at(seat).map(|id| self.ledger.name(id));
        self.list(seats.places().filter(|&seat| holder(seat) != Some(name)))
    }

    fn booking_at(&self, place: Place) -> Option<BookingId> {
        match self.seat(place)? {
            Seat::Booked(id) => Some(id),
            Seat::Vacant | Seat::Blocked => None,
        }
    }

    fn group_by_booking(&self, places: impl Iterator<Item = Place>) -> Vec<Booking<'_>> {
        let mut booked: Vec<_> = places
            .filter_map(|place| Some((self.booking_at(place)?, place)))
            .collect();
        booked.sort_unstable();
        booked
            .chunk_by(|one, next| one.0 == next.0)
            .map(|group| Booking {
                name: self.ledger.name(group[0].0),
                seats: self.list(group.iter().map(|&(_, place)| place)),
            })
            .collect()
    }
}

/// The name in small letters and without accents.
fn sort_key(name: &Name) -> String {
    name.folded().replace(is_combining_mark, "")
}
