//! The commands that change a hall, and the notes that they print.

use labday::Name;
use labday::cinema::{Choice, Hall, Reference, Seats};

use super::report;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};

/// What to print once a change has been saved.
pub struct Change {
    seats: Seats,
    notes: Vec<String>,
}

impl Change {
    fn new(hall: &Hall, seats: Seats) -> Self {
        let (seats, notes) = (seats.with_notation(hall.notation()), Vec::new());
        Self { seats, notes }
    }

    /// Adds a note about some seats, unless there are none.
    fn note(mut self, text: &str, seats: &Seats) -> Self {
        if !seats.is_empty() {
            self.notes.push(format!("{text}: {seats}"));
        }
        self
    }

    pub fn report(self, console: &mut Console) -> Result<Status> {
        for note in self.notes {
            console.note(note);
        }
        report::seats(&self.seats, console)
    }
}

pub fn book(
    hall: &mut Hall,
    choice: &Choice,
    name: Option<Name>,
    reference: Option<Reference>,
) -> Result<Change> {
    let note = if reference
        .iter()
        .any(|key| hall.receipts().contains_key(key))
    {
        Some("this request was carried out before, so nothing more was booked".to_owned())
    } else {
        let earlier = name.as_ref().and_then(|name| hall.booking(name).ok());
        earlier.map(|booking| format!("added to the earlier booking of {}", report::line(&booking)))
    };
    let seats = hall.submit(choice, name, reference)?;
    let notes = Vec::from_iter(note);
    Ok(Change { seats, notes })
}

pub fn release(hall: &mut Hall, seats: Seats) -> Result<Change> {
    let before = hall.release_all(&seats)?;
    let mut change = Change::new(hall, seats);
    for booking in before.bookings {
        if let Some(name) = booking.name {
            change = change.note(&format!("released from {name}"), &booking.seats);
        }
    }
    let change = change.note("vacant already", &before.vacant);
    Ok(change.note("still blocked, until you use `unblock`", &before.blocked))
}

/// Without `seats`, this releases the whole booking.
pub fn release_from(hall: &mut Hall, name: &Name, seats: Option<Seats>) -> Result<Change> {
    let seats = match seats {
        Some(seats) => seats,
        None => hall.booking(name)?.seats,
    };
    hall.release_from(name, &seats)?;
    Ok(Change::new(hall, seats))
}

pub fn exchange(hall: &mut Hall, name: &Name, choice: &Choice) -> Result<Change> {
    let old = hall.booking(name)?.seats;
    let explain = |error| Failure::from(error).advise(format!("{name} keeps {old}"));
    let new = hall.exchange(name, choice).map_err(explain)?;
    let released: Seats = old.places().filter(|&seat| hall.is_vacant(seat)).collect();
    Ok(Change::new(hall, new).note("released", &released.with_notation(hall.notation())))
}

pub fn block(hall: &mut Hall, seats: Seats) -> Result<Change> {
    let before = hall.block(&seats)?;
    Ok(Change::new(hall, seats).note("blocked already", &before.blocked))
}

pub fn unblock(hall: &mut Hall, seats: Seats) -> Result<Change> {
    let before = hall.unblock(&seats)?;
    let mut change = Change::new(hall, seats).note("vacant already", &before.vacant);
    for booking in before.bookings {
        change = change.note("still booked, until you use `release`", &booking.seats);
    }
    Ok(change)
}
