//! The name and the size of each booking. The seats themselves record which booking they are in.

use std::collections::HashMap;

use crate::Name;

/// The index of a booking's entry. Later bookings have higher numbers.
pub type BookingId = usize;

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub entries: Vec<Entry>,
    latest_by_name: HashMap<Name, BookingId>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: Option<Name>,
    /// A booking ends when it loses its last seat.
    pub seats: usize,
}

impl Ledger {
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
