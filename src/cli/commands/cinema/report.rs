//! What `labday cinema` prints about seats, counts and bookings.

use labday::Name;
use labday::cinema::{Booking, Hall, Notation, Seats};
use serde::Serialize;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::spreadsheet;
use crate::cli::wording::{self, count};

#[derive(Serialize)]
pub struct SeatsJson {
    seats: Vec<SeatJson>,
}

#[derive(Serialize)]
struct SeatJson {
    row: usize,
    column: usize,
    label: String,
}

impl SeatsJson {
    pub fn new(seats: &Seats) -> Self {
        let seats = seats.places().map(|seat| SeatJson {
            row: seat.row,
            column: seat.column,
            label: Notation::Letters.seat(seat),
        });
        Self {
            seats: seats.collect(),
        }
    }
}

pub fn seats(seats: &Seats, console: &mut Console) -> Result<Status> {
    console.report_line(seats, || SeatsJson::new(seats))
}

#[derive(Serialize)]
struct Stats {
    rows: usize,
    seats: usize,
    vacancies: usize,
    by_row: Vec<RowStats>,
}

impl Stats {
    fn new(hall: &Hall) -> Self {
        let by_row = (0..hall.rows()).map(|row| RowStats::new(hall, row as i128));
        Self {
            rows: hall.rows(),
            seats: hall.seats(),
            vacancies: hall.vacancies(),
            by_row: by_row.collect(),
        }
    }
}

#[derive(Serialize)]
struct RowStats {
    /// It may be negative, because the exercise asks what happens then.
    row: i128,
    seats: usize,
    vacancies: usize,
}

impl RowStats {
    fn new(hall: &Hall, row: i128) -> Self {
        let index = usize::try_from(row).ok();
        Self {
            row,
            seats: index.map_or(0, |row| hall.seats_in_row(row)),
            vacancies: index.map_or(0, |row| hall.vacancies_in_row(row)),
        }
    }

    fn line(&self, notation: Notation) -> String {
        let index = usize::try_from(self.row);
        let row = index.map_or(self.row.to_string(), |row| notation.row(row));
        let seats = count(self.seats, "seat");
        format!("Row {row}: {seats}, {} vacant", self.vacancies)
    }
}

pub fn created(hall: &Hall, file: &str, console: &mut Console) -> Result<Status> {
    let (rows, seats) = (count(hall.rows(), "row"), count(hall.seats(), "seat"));
    console.report_line(format!("Created {file} with {seats} in {rows}."), || {
        Stats::new(hall)
    })
}

pub fn stats(hall: &Hall, console: &mut Console) -> Result<Status> {
    let stats = Stats::new(hall);
    let (rows, seats) = (count(stats.rows, "row"), count(stats.seats, "seat"));
    let by_row = wording::lines(stats.by_row.iter().map(|row| row.line(hall.notation())));
    console.report(
        format_args!("{rows}, {seats}, {} vacant\n{by_row}", stats.vacancies),
        || &stats,
    )
}

pub fn row_stats(hall: &Hall, row: i128, console: &mut Console) -> Result<Status> {
    if !(0..hall.rows() as i128).contains(&row) {
        console.note(format_args!(
            "there is no row {row}; the hall has {}, counted from 0",
            count(hall.rows(), "row")
        ));
    }
    let stats = RowStats::new(hall, row);
    console.report_line(stats.line(hall.notation()), || &stats)
}

pub fn booking_line(booking: &Booking<'_>) -> String {
    let name = booking.name().map_or("(no name)", Name::as_str);
    let seats = booking.seats();
    format!(
        "{name}: {seats} ({})",
        count(seats.places().count(), "seat")
    )
}

pub fn bookings(bookings: &[Booking<'_>], console: &mut Console) -> Result<Status> {
    #[derive(Serialize)]
    struct Json<'a> {
        bookings: Vec<BookingJson<'a>>,
    }
    #[derive(Serialize)]
    struct BookingJson<'a> {
        name: Option<&'a str>,
        #[serde(flatten)]
        seats: SeatsJson,
    }
    if bookings.is_empty() {
        console.note_unless_json("there are no bookings yet");
    }
    console.report(wording::lines(bookings.iter().map(booking_line)), || {
        let entries = bookings.iter().map(|booking| BookingJson {
            name: booking.name().map(Name::as_str),
            seats: SeatsJson::new(booking.seats()),
        });
        Json {
            bookings: entries.collect(),
        }
    })
}

pub fn bookings_csv(bookings: &[Booking<'_>], console: &mut Console) -> Result<Status> {
    let row = |booking: &Booking<'_>| {
        [
            booking.name().map(spreadsheet::guard).unwrap_or_default(),
            spreadsheet::guard(booking.seats()),
            booking.seats().places().count().to_string(),
        ]
    };
    spreadsheet::print(
        console,
        ["name", "seats", "count"],
        bookings.iter().map(row),
    )
}
