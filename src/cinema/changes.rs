//! Changes to several seats at once. Each one changes all its seats or none.

use super::{Choice, Error, Hall, Occupancy, Seats};
use crate::Name;

impl Hall {
    /// Books all the seats or none. Booking again under a name adds to that booking.
    ///
    /// # Errors
    ///
    /// [`Error::NoSeats`], [`Error::NoSuchSeats`] or [`Error::RepeatedSeats`] if the list does not
    /// fit the hall, and [`Error::Taken`] or [`Error::Blocked`] if a seat is not vacant.
    pub fn book_all(&mut self, seats: &Seats, name: Option<Name>) -> Result<(), Error> {
        self.check_vacant(seats)?;
        let id = self.ledger.find_or_add(name);
        self.occupy(seats, Some(id));
        Ok(())
    }

    /// Releases those of the seats that are booked. Returns how all of them were before.
    ///
    /// # Errors
    ///
    /// The list does not fit the hall, as for [`book_all`](Self::book_all).
    pub fn release_all(&mut self, seats: &Seats) -> Result<Occupancy, Error> {
        let before = self.occupancy(seats)?;
        self.vacate(&self.select(seats, Self::is_booked));
        self.update_receipts();
        Ok(before)
    }

    /// Releases the seats, but only if all of them are booked under this name.
    ///
    /// # Errors
    ///
    /// Those of [`release_all`](Self::release_all), and [`Error::NotInBooking`].
    pub fn release_from(&mut self, name: &Name, seats: &Seats) -> Result<(), Error> {
        self.check(seats)?;
        let id = self.ledger.find(name);
        let others = self.select(seats, |hall, seat| {
            id.is_none() || hall.ledger.booking_at(seat) != id
        });
        if !others.is_empty() {
            return Err(Error::NotInBooking(name.clone(), others));
        }
        self.release_all(seats)?;
        Ok(())
    }

    /// Replaces the seats of a booking, and returns the new ones. Its present seats count as
    /// vacant, so it may keep some of them. The booking keeps its position among the others.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchBooking`], and those of [`best_block`](Self::best_block) and
    /// [`book_all`](Self::book_all). The booking then keeps its seats.
    pub fn exchange(&mut self, name: &Name, choice: &Choice) -> Result<Seats, Error> {
        let old = self.booking(name)?.seats;
        let id = self.ledger.find_or_add(Some(name.clone()));
        self.vacate(&old);
        let new = self.choose(choice);
        self.occupy(new.as_ref().unwrap_or(&old), Some(id));
        self.update_receipts();
        new
    }

    /// Blocks seats, so that nobody can book them. Returns how they were before.
    ///
    /// # Errors
    ///
    /// Those of [`release_all`](Self::release_all), and [`Error::CannotBlock`] if a seat is booked.
    pub fn block(&mut self, seats: &Seats) -> Result<Occupancy, Error> {
        let before = self.occupancy(seats)?;
        if !before.bookings.is_empty() {
            return Err(Error::CannotBlock(self.select(seats, Self::is_booked)));
        }
        self.occupy(seats, None);
        Ok(before)
    }

    /// Makes those of the seats that are blocked vacant. Returns how all of them were before.
    ///
    /// # Errors
    ///
    /// Those of [`release_all`](Self::release_all).
    pub fn unblock(&mut self, seats: &Seats) -> Result<Occupancy, Error> {
        let before = self.occupancy(seats)?;
        self.vacate(&before.blocked);
        Ok(before)
    }

    /// Checks that there are seats, that they exist, and that none is named twice. A range may be
    /// huge, so this must come before any loop over the seats.
    pub(super) fn check(&self, seats: &Seats) -> Result<(), Error> {
        let missing = seats.beyond(|row| self.seats_in_row(row));
        let notation = self.notation();
        if seats.is_empty() {
            Err(Error::NoSeats)
        } else if !missing.is_empty() {
            Err(Error::NoSuchSeats(missing.with_notation(notation)))
        } else if let Some(repeated) = seats.first_repeated() {
            Err(Error::RepeatedSeats(repeated.with_notation(notation)))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_vacant(&self, seats: &Seats) -> Result<(), Error> {
        self.check(seats)?;
        let blocked = self.select(seats, Self::is_blocked);
        let taken = self.select(seats, Self::is_booked);
        if !blocked.is_empty() {
            Err(Error::Blocked(blocked))
        } else if !taken.is_empty() {
            Err(Error::Taken(taken))
        } else {
            Ok(())
        }
    }
}
