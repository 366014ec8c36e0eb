//! The commands that change a hall, and the notes that they print.

use labday::Name;
use labday::cinema::{Choice, Effect, Hall, Request, Seats};

use super::report;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::store::Store;

/// What to print once a change has been saved.
pub struct Change {
    seats: Seats,
    notes: Vec<String>,
}

impl Change {
    fn new(hall: &Hall, seats: Seats) -> Self {
        Self::from(seats.with_notation(hall.notation()))
    }

    /// Adds a note about some seats, unless there are none.
    fn note(&mut self, text: &str, seats: &Seats) {
        if !seats.is_empty() {
            self.notes.push(format!("{text}: {seats}"));
        }
    }

    pub fn report(self, console: &mut Console) -> Result<Status> {
        for note in self.notes {
            console.note(note);
        }
        report::seats(&self.seats, console)
    }
}

impl From<Seats> for Change {
    fn from(seats: Seats) -> Self {
        Self {
            seats,
            notes: Vec::new(),
        }
    }
}

/// Changes the saved hall, and then prints the result.
pub fn save(
    store: &Store<Hall>,
    console: &mut Console,
    change: impl FnOnce(&mut Hall) -> Result<Change>,
) -> Result<Status> {
    store.change(console, change)?.report(console)
}

pub fn book(hall: &mut Hall, request: Request) -> Result<Change> {
    let earlier = request.name.as_ref().and_then(|name| hall.booking(name));
    let earlier = earlier.map(|booking| report::booking_line(&booking));
    let (seats, effect) = hall.submit(request)?;
    let mut change = Change::from(seats);
    if let Effect::Repeated { released } = effect {
        let note = "this request was carried out before, so nothing more was booked";
        change.notes.push(note.to_owned());
        change.note("released since then", &released);
    } else if let Some(earlier) = earlier {
        change
            .notes
            .push(format!("added to the earlier booking of {earlier}"));
    }
    Ok(change)
}

pub fn release(hall: &mut Hall, seats: Seats) -> Result<Change> {
    let before = hall.occupancy(&seats)?;
    let mut change = Change::new(hall, seats);
    for booking in &before.bookings {
        if let Some(name) = booking.name() {
            change.note(&format!("released from {name}"), booking.seats());
        }
    }
    change.note("vacant already", &before.vacant);
    change.note("still blocked, until you use `unblock`", &before.blocked);
    hall.release_all(&change.seats)?;
    Ok(change)
}

pub fn exchange(hall: &mut Hall, name: &Name, choice: &Choice) -> Result<Change> {
    let old = hall.booking(name).map(|booking| booking.seats().clone());
    let new = hall.exchange(name, choice).map_err(|error| match &old {
        Some(old) => Failure::from(error).advise(format_args!("{name} keeps {old}")),
        None => error.into(),
    })?;
    let mut change = Change::from(new);
    change.note(
        "released",
        &hall.occupancy(&old.unwrap_or_default())?.vacant,
    );
    Ok(change)
}

pub fn block(hall: &mut Hall, seats: Seats) -> Result<Change> {
    let mut change = Change::new(hall, seats);
    change.note("blocked already", &hall.occupancy(&change.seats)?.blocked);
    hall.block(&change.seats)?;
    Ok(change)
}

pub fn unblock(hall: &mut Hall, seats: Seats) -> Result<Change> {
    let before = hall.occupancy(&seats)?;
    let mut change = Change::new(hall, seats);
    change.note("vacant already", &before.vacant);
    for booking in &before.bookings {
        change.note("still booked, until you use `release`", booking.seats());
    }
    hall.unblock(&change.seats)?;
    Ok(change)
}
