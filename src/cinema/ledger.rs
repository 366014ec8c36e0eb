//! The bookings of a hall, without their seats.

use std::collections::btree_map::Entry::Occupied;
use std::collections::{BTreeMap, HashMap};

use crate::Name;

/// Tells one booking from another. Later bookings have higher numbers.
pub type BookingId = usize;

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    entries: BTreeMap<BookingId, Entry>,
    by_name: HashMap<Name, BookingId>,
}

#[derive(Clone, Debug)]
struct Entry {
    name: Option<Name>,
    /// Never 0: a booking goes with its last seat.
    seats: usize,
}

impl Ledger {
    /// Adds seats to the booking under `name`, which is new unless one has that name.
    pub fn add(&mut self, name: Option<Name>, seats: usize) -> BookingId {
        let next = self
            .entries
            .last_key_value()
            .map_or(0, |(last, _)| last + 1);
        let id = name
            .clone()
            .map_or(next, |name| *self.by_name.entry(name).or_insert(next));
        self.entries
            .entry(id)
            .or_insert(Entry { name, seats: 0 })
            .seats += seats;
        id
    }

    pub fn remove_seat(&mut self, id: BookingId) {
        let Occupied(mut entry) = self.entries.entry(id) else {
            return;
        };
        entry.get_mut().seats -= 1;
        if entry.get().seats == 0
            && let Some(name) = entry.remove().name
        {
            self.by_name.remove(&name);
        }
    }

    pub fn find(&self, name: &Name) -> Option<BookingId> {
        self.by_name.get(name).copied()
    }

    /// The name of each booking, in order of id.
    pub fn names(&self) -> impl Iterator<Item = Option<&Name>> {
        self.entries.values().map(|entry| entry.name.as_ref())
    }
}
