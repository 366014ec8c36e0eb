//! Who has which seats.

use super::ledger::BookingId;
use super::row::Seat;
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
        Ok(Booking {
            name: self.ledger.entries[id].name.clone(),
            seats: self.list(
                self.places()
                    .filter(|&seat| self.booking_at(seat) == Some(id)),
            ),
        })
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

    pub(super) fn booking_at(&self, place: Place) -> Option<BookingId> {
        match self.seat(place)? {
            Seat::Booked(id) => Some(id),
            Seat::Vacant | Seat::Blocked => None,
        }
    }

    fn group_by_booking(&self, places: impl Iterator<Item = Place>) -> Vec<Booking> {
        let mut booked: Vec<_> = places
            .filter_map(|place| Some((self.booking_at(place)?, place)))
            .collect();
        booked.sort_unstable();
        booked
            .chunk_by(|one, next| one.0 == next.0)
            .map(|group| Booking {
                name: self.ledger.entries[group[0].0].name.clone(),
                seats: self.list(group.iter().map(|&(_, place)| place)),
            })
            .collect()
    }
}
