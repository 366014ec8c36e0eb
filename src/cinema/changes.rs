//! Changes to several seats at once. Each one changes all its seats or none.

use super::row::Seat;
use super::{Choice, Error, Hall, Seats};
use crate::Name;

impl Hall {
    /// Books all the seats or none. Booking again under a name adds to that booking.
    ///
    /// # Errors
    ///
    /// [`Error::NoSeats`] or [`Error::BadSeats`] if the list does not fit the hall, and
    /// [`Error::Taken`] or [`Error::Blocked`] if a seat is not vacant.
    pub fn book_all(&mut self, seats: &Seats, name: Option<Name>) -> Result<(), Error> {
        self.check_vacant(seats)?;
        let id = self.ledger.add(name, seats.places().count());
        self.set_all(seats, Seat::Booked(id));
        Ok(())
    }

    /// Releases those of the seats that are booked, and returns them.
    ///
    /// # Errors
    ///
    /// [`Error::NoSeats`] or [`Error::BadSeats`] if the list does not fit the hall.
    pub fn release_all(&mut self, seats: &Seats) -> Result<Seats, Error> {
        self.check(seats)?;
        let booked = self.booked_among(seats);
        for seat in booked.places() {
            self.release(seat);
        }
        Ok(booked)
    }

    /// Releases the seats, but only if all of them are booked under this name. Returns them.
    ///
    /// # Errors
    ///
    /// Those of [`release_all`](Self::release_all), and [`Error::NotInBooking`].
    pub fn release_from(&mut self, name: &Name, seats: &Seats) -> Result<Seats, Error> {
        self.check(seats)?;
        let others = self.not_booked_for(Some(name), seats);
        if !others.is_empty() {
            return Err(Error::NotInBooking(name.clone(), others));
        }
        self.release_all(seats)
    }

    /// Releases the booking under a name, and returns its seats.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchBooking`] if no booking has this name.
    pub fn release_booking(&mut self, name: &Name) -> Result<Seats, Error> {
        let seats = self.filter(self.places(), Seat::Booked(self.ledger.require(name)?));
        self.release_all(&seats)
    }

    /// Replaces the seats of a booking, and returns the new ones. Its present seats count as
    /// vacant, so it may keep some of them. The booking keeps its position among the others.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchBooking`], and those of [`best_block`](Self::best_block) and
    /// [`book_all`](Self::book_all). The booking then keeps its seats.
    pub fn exchange(&mut self, name: &Name, choice: &Choice) -> Result<Seats, Error> {
        let id = self.ledger.require(name)?;
        let old = self.filter(self.places(), Seat::Booked(id));
        self.set_all(&old, Seat::Vacant);
        let new = self.choose(choice);
        let seats = new.as_ref().unwrap_or(&old);
        self.set_all(seats, Seat::Booked(id));
        self.ledger.set_seat_count(id, seats.places().count());
        new
    }

    /// Blocks seats, so that nobody can book them. Some of them may be blocked already.
    ///
    /// # Errors
    ///
    /// [`Error::NoSeats`] or [`Error::BadSeats`] if the list does not fit the hall, and
    /// [`Error::CannotBlock`] if a seat is booked.
    pub fn block(&mut self, seats: &Seats) -> Result<(), Error> {
        self.check(seats)?;
        let booked = self.booked_among(seats);
        if !booked.is_empty() {
            return Err(Error::CannotBlock(booked));
        }
        self.set_all(seats, Seat::Blocked);
        Ok(())
    }

    /// Makes those of the seats that are blocked vacant again.
    ///
    /// # Errors
    ///
    /// [`Error::NoSeats`] or [`Error::BadSeats`] if the list does not fit the hall.
    pub fn unblock(&mut self, seats: &Seats) -> Result<(), Error> {
        self.check(seats)?;
        let blocked = self.filter(seats.places(), Seat::Blocked);
        self.set_all(&blocked, Seat::Vacant);
        Ok(())
    }

    /// Checks that there are seats, that they exist, and that none is named twice. A range may be
    /// huge, so this must come before any loop over the seats.
    pub(super) fn check(&self, seats: &Seats) -> Result<(), Error> {
        let missing = seats.beyond(|row| self.seats_in_row(row));
        let repeated = seats.repeated();
        if seats.is_empty() {
            Err(Error::NoSeats)
        } else if missing.is_empty() && repeated.is_empty() {
            Ok(())
        } else {
            Err(Error::BadSeats {
                missing: missing.with_notation(self.notation()),
                repeated: repeated.with_notation(self.notation()),
            })
        }
    }

    pub(super) fn check_vacant(&self, seats: &Seats) -> Result<(), Error> {
        self.check(seats)?;
        let taken = self.booked_among(seats);
        let blocked = self.filter(seats.places(), Seat::Blocked);
        if !blocked.is_empty() {
            Err(Error::Blocked { blocked, taken })
        } else if !taken.is_empty() {
            Err(Error::Taken(taken))
        } else {
            Ok(())
        }
    }

    fn set_all(&mut self, seats: &Seats, state: Seat) {
        for seat in seats.places() {
            self.set(seat, state);
        }
    }
}
