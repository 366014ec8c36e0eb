//! The commands that change a hall, and the notes that they print.

use labday::Name;
use labday::cinema::{Choice, Hall, Reference, Seats};
use serde_json::json;

use super::args::{Change, read_seats, read_seats_beside_name};
use super::report;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::store::Store;
use crate::cli::tui::{self, Picker};

/// What to print once a change has been saved.
pub struct Changed {
    seats: Seats,
    notes: Vec<String>,
}

impl Changed {
    pub fn report(self, console: &mut Console) -> Result<Status> {
        for note in self.notes {
            console.note(note);
        }
        report::seats(&self.seats, console)
    }
}

pub fn apply(change: Change, hall: &mut Hall) -> Result<Changed> {
    let mut notes = Vec::new();
    let mut note = |text: &str, seats: Seats| {
        if !seats.is_empty() {
            notes.push(format!("{text}: {seats}"));
        }
    };
    let seats = match change {
        Change::Book { choice, name, key } => {
            return book(hall, &choice.read(name.as_ref())?, name, key);
        }
        Change::Release { seats, name: None } => {
            let seats = read_seats_beside_name(&seats, None)?;
            let before = hall.release_all(&seats)?;
            for booking in before.bookings {
                if let Some(name) = booking.name {
                    note(&format!("released from {name}"), booking.seats);
                }
            }
            note("vacant already", before.vacant);
            note("still blocked, until you use `unblock`", before.blocked);
            seats
        }
        Change::Release {
            seats,
            name: Some(name),
        } => {
            let seats = if seats.is_empty() {
                hall.booking(&name)?.seats
            } else {
                read_seats_beside_name(&seats, Some(&name))?
            };
            hall.release_from(&name, &seats)?;
            seats
        }
        Change::Exchange { choice, name } => {
            let choice = choice.read(Some(&name))?;
            let old = hall.booking(&name)?.seats;
            let explain = |error| Failure::from(error).advise(format!("{name} keeps {old}"));
            let new = hall.exchange(&name, &choice).map_err(explain)?;
            let released: Seats = old.places().filter(|&seat| hall.is_vacant(seat)).collect();
            note("released", released.with_notation(hall.notation()));
            new
        }
        Change::Block { seats } => {
            let seats = read_seats(&seats)?;
            note("blocked already", hall.block(&seats)?.blocked);
            seats
        }
        Change::Unblock { seats } => {
            let seats = read_seats(&seats)?;
            let before = hall.unblock(&seats)?;
            note("vacant already", before.vacant);
            for booking in before.bookings {
                note("still booked, until you use `release`", booking.seats);
            }
            seats
        }
    };
    let seats = seats.with_notation(hall.notation());
    Ok(Changed { seats, notes })
}

/// Books the seats that are chosen on the full screen.
pub fn pick(store: &Store<Hall>, name: Option<Name>, console: &mut Console) -> Result<Status> {
    let title = match &name {
        Some(name) => format!("Pick seats for {name}"),
        None => "Pick seats".to_owned(),
    };
    // This is printed when the picker has closed, because it would be lost on the full screen.
    let mut booked = None;
    let mut save = |seats| {
        let change = |hall: &mut Hall| book(hall, &Choice::Seats(seats), name.clone(), None);
        booked = Some(store.change(console, change)?);
        Ok(())
    };
    tui::show(&mut Picker::new(title, &|| store.read(), &mut save)?)?;
    if let Some(changed) = booked {
        return changed.report(console);
    }
    console.note("nothing was booked");
    console.report("", || json!({"seats": []}))
}

fn book(
    hall: &mut Hall,
    choice: &Choice,
    name: Option<Name>,
    key: Option<Reference>,
) -> Result<Changed> {
    let mut notes = Vec::new();
    if key
        .as_ref()
        .is_some_and(|key| hall.receipts().contains_key(key))
    {
        notes.push("this request was carried out before, so nothing more was booked".to_owned());
    } else if let Some(Ok(earlier)) = name.as_ref().map(|name| hall.booking(name)) {
        let earlier = report::line(&earlier);
        notes.push(format!("added to the earlier booking of {earlier}"));
    }
    let seats = hall.submit(choice, name, key)?;
    Ok(Changed { seats, notes })
}
