//! Who has which seats.

use super::ledger::BookingId;
use super::{Error, Hall, Seats};
use crate::{Name, Place};

/// Seats that were booked together, or under one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Booking {
    /// The name, if it was booked under one.
    pub name: Option<Name>,
    /// Its seats, in reading order.
    pub seats: Seats,
}

/// Some seats of a hall, divided by their state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occupancy {
    /// Those that are vacant.
    pub vacant: Seats,
    /// Those that are blocked.
    pub blocked: Seats,
    /// Those that are booked, grouped by their booking.
    pub bookings: Vec<Booking>,
}

impl Hall {
    /// Every booking, the earliest first.
    pub fn bookings(&self) -> Vec<Booking> {
        self.group_by_booking(self.places())
    }

    /// Every booking in alphabetical order, where letter case and accents do not count. Those
    /// without a name come last.
    pub fn bookings_by_name(&self) -> Vec<Booking> {
        let mut bookings = self.bookings();
        let key = |name: Option<&Name>| (name.is_none(), name.map(Name::without_accents));
        bookings.sort_by_cached_key(|booking| key(booking.name.as_ref()));
        bookings
    }

    /// The booking under a name.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchBooking`] if no booking has this name.
    pub fn booking(&self, name: &Name) -> Result<Booking, Error> {
        let id = self.ledger.find(name);
        let id = id.ok_or_else(|| Error::NoSuchBooking(name.clone()))?;
        let is_in_it = |&seat: &Place| self.ledger.booking_at(seat) == Some(id);
        Ok(self.booking_of(id, self.places().filter(is_in_it)))
    }

    /// The blocked seats, in reading order.
    pub fn blocked(&self) -> Seats {
        self.list(self.places().filter(|&seat| self.is_blocked(seat)))
    }

    /// Which of these seats are vacant, which are blocked, and who has booked the others.
    pub(super) fn occupancy(&self, seats: &Seats) -> Result<Occupancy, Error> {
        self.check(seats)?;
        Ok(Occupancy {
            vacant: self.select(seats, Self::is_vacant),
            blocked: self.select(seats, Self::is_blocked),
            bookings: self.group_by_booking(seats.places()),
        })
    }

    fn group_by_booking(&self, places: impl Iterator<Item = Place>) -> Vec<Booking> {
        let with_id = |place| Some((self.ledger.booking_at(place)?, place));
        let mut booked: Vec<_> = places.filter_map(with_id).collect();
        booked.sort_unstable();
        let mut bookings = Vec::new();
        for group in booked.chunk_by(|(id, _), (next_id, _)| id == next_id) {
            let (id, _) = group[0];
            let places = group.iter().map(|&(_, place)| place);
            bookings.push(self.booking_of(id, places));
        }
        bookings
    }

    fn booking_of(&self, id: BookingId, places: impl Iterator<Item = Place>) -> Booking {
        Booking {
            name: self.ledger.entries[id].name.clone(),
            seats: self.list(places),
        }
    }
}
