//! What `labday cinema` prints about seats, counts and bookings.

use std::collections::BTreeMap;

use labday::Name;
use labday::cinema::{Booking, Hall, Notation, Seats};
use serde::Serialize;
use serde_json::{Value, json};

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::spreadsheet;
use crate::cli::wording::{self, count};

#[derive(Serialize)]
struct SeatJson {
    row: usize,
    column: usize,
    label: String,
}

fn seats_json(seats: &Seats) -> Vec<SeatJson> {
    let seats = seats.places().map(|seat| SeatJson {
        row: seat.row,
        column: seat.column,
        label: Notation::Letters.seat(seat),
    });
    seats.collect()
}

/// An object with one key. A hall can have a million seats, for which `json!` would take far more
/// memory.
fn object(key: &str, value: impl Serialize) -> impl Serialize {
    BTreeMap::from([(key, value)])
}

pub fn seats(seats: &Seats, console: &mut Console) -> Result<Status> {
    console.report_line(seats, || object("seats", seats_json(seats)))
}

/// The counts of a row, as text and as JSON. The exercise asks what a negative row has, too.
fn row_counts(hall: &Hall, row: i64) -> (String, Value) {
    let index = usize::try_from(row).ok();
    let name = index.map_or(row.to_string(), |row| hall.notation().row(row));
    let seats = index.map_or(0, |row| hall.seats_in_row(row));
    let vacancies = index.map_or(0, |row| hall.vacancies_in_row(row));
    let text = format!("Row {name}: {}, {vacancies} vacant\n", count(seats, "seat"));
    let json = json!({"row": row, "seats": seats, "vacancies": vacancies});
    (text, json)
}

fn counts(hall: &Hall) -> (String, Value) {
    let vacancies = hall.vacancies();
    let rows = count(hall.rows(), "row");
    let seats = count(hall.seats(), "seat");
    let mut text = format!("{rows}, {seats}, {vacancies} vacant\n");
    let mut by_row = Vec::new();
    for row in 0..hall.rows() {
        let (line, json) = row_counts(hall, row as i64);
        text += &line;
        by_row.push(json);
    }
    let json = json!({
        "rows": hall.rows(),
        "seats": hall.seats(),
        "vacancies": vacancies,
        "by_row": by_row,
    });
    (text, json)
}

pub fn created(hall: &Hall, file: &str, console: &mut Console) -> Result<Status> {
    let rows = count(hall.rows(), "row");
    let seats = count(hall.seats(), "seat");
    let text = format!("Created {file} with {seats} in {rows}.");
    let (_, json) = counts(hall);
    console.report_line(text, || json)
}

pub fn stats(hall: &Hall, row: Option<i64>, console: &mut Console) -> Result<Status> {
    if let Some(row) = row
        && !(0..hall.rows() as i64).contains(&row)
    {
        let rows = count(hall.rows(), "row");
        console.note(format!(
            "there is no row {row}; the hall has {rows}, counted from 0"
        ));
    }
    let (text, json) = match row {
        Some(row) => row_counts(hall, row),
        None => counts(hall),
    };
    console.report(text, || json)
}

/// A line of the door list.
pub fn line(Booking { name, seats }: &Booking) -> String {
    let name = name.as_ref().map_or("(no name)", Name::as_str);
    let size = count(seats.places().count(), "seat");
    format!("{name}: {seats} ({size})")
}

pub fn bookings(bookings: &[Booking], console: &mut Console) -> Result<Status> {
    #[derive(Serialize)]
    struct BookingJson<'a> {
        name: Option<&'a str>,
        seats: Vec<SeatJson>,
    }
    if bookings.is_empty() {
        console.note_unless_json("there are no bookings yet");
    }
    console.report(wording::lines(bookings.iter().map(line)), || {
        let entries = bookings.iter().map(|booking| BookingJson {
            name: booking.name.as_ref().map(Name::as_str),
            seats: seats_json(&booking.seats),
        });
        object("bookings", entries.collect::<Vec<_>>())
    })
}

pub fn bookings_csv(bookings: &[Booking], console: &mut Console) -> Result<Status> {
    let rows = bookings.iter().map(|Booking { name, seats }| {
        let name = name.as_ref().map(spreadsheet::guard).unwrap_or_default();
        let size = seats.places().count().to_string();
        [name, spreadsheet::guard(seats), size]
    });
    spreadsheet::print(console, ["name", "seats", "count"], rows)
}
