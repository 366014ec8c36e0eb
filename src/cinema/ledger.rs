//! Which booking each seat is in, and the name and the size of each booking.

use std::collections::HashMap;

use crate::{Name, Place};

/// The index of a booking's entry. Later bookings have higher numbers.
pub type BookingId = usize;

#[derive(Clone, Debug)]
pub struct Ledger {
    pub entries: Vec<Entry>,
    /// For each row, the booking of each seat.
    bookings: Vec<Vec<Option<BookingId>>>,
    latest_by_name: HashMap<Name, BookingId>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: Option<Name>,
    /// A booking ends when it loses its last seat.
    pub seats: usize,
}

impl Ledger {
    pub fn new(row_lengths: &[usize]) -> Self {
        let rows = row_lengths.iter().map(|&length| vec![None; length]);
        Self {
            entries: Vec::new(),
            bookings: rows.collect(),
            latest_by_name: HashMap::new(),
        }
    }

    pub fn booking_at(&self, seat: Place) -> Option<BookingId> {
        *self.bookings.get(seat.row)?.get(seat.column)?
    }

    /// Puts a seat, which must exist, into a booking or into none.
    pub fn record(&mut self, seat: Place, booking: Option<BookingId>) {
        if let Some(old) = self.booking_at(seat) {
            self.entries[old].seats -= 1;
        }
        if let Some(new) = booking {
            self.entries[new].seats += 1;
        }
        self.bookings[seat.row][seat.column] = booking;
    }

    /// The booking under `name`, or a new one if none has that name.
    pub fn find_or_add(&mut self, name: Option<Name>) -> BookingId {
        let id = self.entries.len();
        if let Some(name) = &name {
            if let Some(earlier) = self.find(name) {
                return earlier;
            }
            self.latest_by_name.insert(name.clone(), id);
        }
        self.entries.push(Entry { name, seats: 0 });
        id
    }

    pub fn find(&self, name: &Name) -> Option<BookingId> {
        let id = *self.latest_by_name.get(name)?;
        (self.entries[id].seats > 0).then_some(id)
    }
}
