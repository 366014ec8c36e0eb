use std::fmt::{self, Write};

use super::ledger::{BookingId, Ledger};
use super::{Error, Seats};
use crate::{Name, Place};

/// Rows of seats, each vacant or part of a booking.
///
/// It prints as its seat map: a line a row, with `.` for vacant and `X` for booked.
#[derive(Clone, Debug)]
pub struct Hall {
    rows: Vec<Vec<Option<BookingId>>>,
    ledger: Ledger,
}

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

impl Hall {
    /// The most rows in a hall.
    pub const MAX_ROWS: usize = 1000;
    /// The most seats in a row.
    pub const MAX_ROW_LENGTH: usize = 1000;

    /// A vacant hall with rows of these lengths, which may be 0.
    pub fn new(row_lengths: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let mut rows = Vec::new();
        for length in row_lengths {
            if rows.len() == Self::MAX_ROWS {
                return Err(Error::TooManyRows);
            }
            if length > Self::MAX_ROW_LENGTH {
                return Err(Error::RowTooLong(length));
            }
            rows.push(vec![None; length]);
        }
        Ok(Self {
            rows,
            ledger: Ledger::default(),
        })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }

    /// The number of seats in a row, which is 0 if there is no such row.
    pub fn seats_in_row(&self, row: usize) -> usize {
        self.row(row).len()
    }

    /// The number of vacant seats.
    pub fn vacancies(&self) -> usize {
        (0..self.rows()).map(|row| self.vacancies_in_row(row)).sum()
    }

    /// The number of vacant seats in a row, which is 0 if there is no such row.
    pub fn vacancies_in_row(&self, row: usize) -> usize {
        self.row(row).iter().filter(|seat| seat.is_none()).count()
    }

    /// Whether the seat exists and is vacant.
    pub fn is_vacant(&self, seat: Place) -> bool {
        self.row(seat.row).get(seat.column) == Some(&None)
    }

    /// Books one seat, without a name. Returns whether the seat existed and was vacant.
    pub fn book(&mut self, seat: Place) -> bool {
        self.book_all(&Seats::from_iter([seat]), None).is_ok()
    }

    /// Releases one seat. Returns whether the seat existed and was booked.
    pub fn release(&mut self, seat: Place) -> bool {
        let booking = self
            .rows
            .get_mut(seat.row)
            .and_then(|row| row.get_mut(seat.column)?.take());
        booking.inspect(|&id| self.ledger.remove_seat(id)).is_some()
    }

    /// Books all the seats or none. Booking again under a name adds to that booking.
    pub fn book_all(&mut self, seats: &Seats, name: Option<Name>) -> Result<(), Error> {
        self.check(seats)?;
        let taken: Seats = seats
            .places()
            .filter(|&seat| !self.is_vacant(seat))
            .collect();
        if !taken.is_empty() {
            return Err(Error::Taken(taken));
        }
        let id = self.ledger.add(name, seats.places().count());
        for seat in seats.places() {
            self.rows[seat.row][seat.column] = Some(id);
        }
        Ok(())
    }

    /// Releases all the seats or none. Returns those that were booked.
    pub fn release_all(&mut self, seats: &Seats) -> Result<Seats, Error> {
        self.check(seats)?;
        Ok(seats.places().filter(|&seat| self.release(seat)).collect())
    }

    /// Releases the booking under a name, and returns its seats.
    pub fn release_booking(&mut self, name: &Name) -> Result<Seats, Error> {
        let id = self
            .ledger
            .find(name)
            .ok_or_else(|| Error::NoSuchBooking(name.clone()))?;
        let seats = self
            .booked()
            .filter(|&(_, holder)| holder == id)
            .map(|(seat, _)| seat)
            .collect();
        self.release_all(&seats)
    }

    /// Every booking, the earliest first.
    pub fn bookings(&self) -> Vec<Booking<'_>> {
        let mut booked: Vec<_> = self.booked().collect();
        booked.sort_by_key(|&(_, id)| id);
        let groups = booked.chunk_by(|one, next| one.1 == next.1);
        let seats = groups.map(|group| group.iter().map(|&(seat, _)| seat).collect());
        self.ledger
            .names()
            .zip(seats)
            .map(|(name, seats)| Booking { name, seats })
            .collect()
    }

    pub(super) fn row(&self, row: usize) -> &[Option<BookingId>] {
        self.rows.get(row).map_or(&[], Vec::as_slice)
    }

    fn booked(&self) -> impl Iterator<Item = (Place, BookingId)> {
        self.rows.iter().enumerate().flat_map(|(row, seats)| {
            let seats = seats.iter().enumerate();
            seats.filter_map(move |(column, id)| Some((Place::new(row, column), (*id)?)))
        })
    }

    /// Checks that there are seats, that they exist, and that none is named twice.
    fn check(&self, seats: &Seats) -> Result<(), Error> {
        let (missing, repeated) = (seats.beyond(|row| self.seats_in_row(row)), seats.repeated());
        if seats.is_empty() {
            Err(Error::NoSeats)
        } else if missing.is_empty() && repeated.is_empty() {
            Ok(())
        } else {
            Err(Error::BadSeats { missing, repeated })
        }
    }
}

impl fmt::Display for Hall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.rows {
            for seat in row {
                f.write_char(if seat.is_some() { 'X' } else { '.' })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
