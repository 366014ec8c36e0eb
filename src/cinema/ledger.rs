//! The bookings of a hall, without their seats.

use std::collections::HashMap;

use crate::Name;

/// Tells one booking from another. Later bookings have higher numbers.
pub type BookingId = usize;

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    /// By id. A booking whose last seat was released stays as a blank.
    entries: Vec<Entry>,
    by_name: HashMap<Name, BookingId>,
}

#[derive(Clone, Debug)]
struct Entry {
    name: Option<Name>,
    seats: usize,
}

impl Ledger {
    /// The booking under `name`, which is new unless one has that name.
    pub fn open(&mut self, name: Option<Name>) -> BookingId {
        let next = self.entries.len();
        let id = name
            .clone()
            .map_or(next, |name| *self.by_name.entry(name).or_insert(next));
        if id == next {
            self.entries.push(Entry { name, seats: 0 });
        }
        id
    }

    pub fn find(&self, name: &Name) -> Option<BookingId> {
        self.by_name.get(name).copied()
    }

    pub fn add_seat(&mut self, id: BookingId) {
        self.entries[id].seats += 1;
    }

    pub fn remove_seat(&mut self, id: BookingId) {
        let entry = &mut self.entries[id];
        entry.seats -= 1;
        if let Some(name) = entry.name.take_if(|_| entry.seats == 0) {
            self.by_name.remove(&name);
        }
    }

    /// The name of each booking, by id.
    pub fn names(&self) -> impl Iterator<Item = Option<&Name>> {
        self.entries.iter().map(|entry| entry.name.as_ref())
    }
}
