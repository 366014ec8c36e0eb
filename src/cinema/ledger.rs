//! The name and the size of each booking. The seats themselves record which booking they are in.

use std::collections::btree_map::Entry::Occupied;
use std::collections::{BTreeMap, HashMap};

use super::Error;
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
    /// Never 0, because a booking is removed with its last seat.
    seats: usize,
}

impl Ledger {
    /// Adds seats to the booking under `name`, or to a new booking if none has that name.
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

    pub fn set_seat_count(&mut self, id: BookingId, seats: usize) {
        self.entries
            .entry(id)
            .and_modify(|entry| entry.seats = seats);
    }

    pub fn find(&self, name: &Name) -> Option<BookingId> {
        self.by_name.get(name).copied()
    }

    pub fn require(&self, name: &Name) -> Result<BookingId, Error> {
        self.find(name)
            .ok_or_else(|| Error::NoSuchBooking(name.clone()))
    }

    pub fn name(&self, id: BookingId) -> Option<&Name> {
        self.entries.get(&id)?.name.as_ref()
    }
}
