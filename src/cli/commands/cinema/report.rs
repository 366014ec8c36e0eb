//! What `labday cinema` prints.

use labday::cinema::{Booking, Hall, Seats};
use labday::{Name, Place};
use serde::Serialize;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::wording::{self, count};

#[derive(Serialize)]
pub struct SeatsJson {
    seats: Vec<SeatJson>,
}

#[derive(Serialize)]
struct SeatJson {
    row: usize,
    column: usize,
}

impl SeatsJson {
    pub fn new(seats: &Seats) -> Self {
        Self {
            seats: seats
                .places()
                .map(|Place { row, column }| SeatJson { row, column })
                .collect(),
        }
    }
}

pub fn seats(seats: &Seats, console: &mut Console) -> Result<Status> {
    console.report_line(seats, || SeatsJson::new(seats))
}

pub fn map(hall: &Hall, with_numbers: bool, console: &mut Console) -> Result<Status> {
    let map = hall.to_string();
    let numbered = with_numbers.then(|| numbered(&map));
    console.report_map(numbered.as_ref().unwrap_or(&map), &map)
}

fn numbered(map: &str) -> String {
    let digits = |count: usize| count.saturating_sub(1).to_string().len();
    let columns = map.lines().map(str::len).max().unwrap_or(0);
    let (margin, width) = (digits(map.lines().count()), digits(columns));
    let header: String = (0..columns)
        .map(|column| format!(" {column:>width$}"))
        .collect();
    let rows = map.lines().enumerate().map(|(row, seats)| {
        format!(
            "{row:>margin$}{}",
            seats
                .chars()
                .map(|seat| format!(" {seat:>width$}"))
                .collect::<String>()
        )
    });
    format!("{:margin$}{header}\n{}", "", wording::lines(rows))
}

#[derive(Serialize)]
pub struct StatsJson {
    rows: usize,
    seats: usize,
    vacancies: usize,
    by_row: Vec<RowStats>,
}

impl StatsJson {
    pub fn new(hall: &Hall) -> Self {
        let by_row = (0..hall.rows())
            .map(|row| RowStats::new(hall, row as i128))
            .collect();
        Self {
            rows: hall.rows(),
            seats: hall.seats(),
            vacancies: hall.vacancies(),
            by_row,
        }
    }
}

#[derive(Serialize)]
struct RowStats {
    row: i128,
    seats: usize,
    vacancies: usize,
}

impl RowStats {
    fn new(hall: &Hall, row: i128) -> Self {
        let index = usize::try_from(row).unwrap_or(usize::MAX);
        Self {
            row,
            seats: hall.seats_in_row(index),
            vacancies: hall.vacancies_in_row(index),
        }
    }

    fn line(&self) -> String {
        format!(
            "Row {}: {}, {} vacant",
            self.row,
            count(self.seats, "seat"),
            self.vacancies
        )
    }
}

pub fn stats(hall: &Hall, console: &mut Console) -> Result<Status> {
    let stats = StatsJson::new(hall);
    let (rows, seats) = (count(stats.rows, "row"), count(stats.seats, "seat"));
    let by_row = wording::lines(stats.by_row.iter().map(RowStats::line));
    console.report(
        format_args!("{rows}, {seats}, {} vacant\n{by_row}", stats.vacancies),
        || &stats,
    )
}

pub fn row_stats(hall: &Hall, row: i128, console: &mut Console) -> Result<Status> {
    if !(0..hall.rows() as i128).contains(&row) {
        console.note(format_args!(
            "there is no row {row}; the hall has {}, from 0",
            count(hall.rows(), "row")
        ));
    }
    let stats = RowStats::new(hall, row);
    console.report_line(stats.line(), || &stats)
}

pub fn bookings(hall: &Hall, console: &mut Console) -> Result<Status> {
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
    let line = |booking: &Booking<'_>| {
        let (name, seats) = (
            booking.name().map_or("(no name)", Name::as_str),
            booking.seats(),
        );
        format!(
            "{name}: {seats} ({})",
            count(seats.places().count(), "seat")
        )
    };
    let bookings = hall.bookings();
    if bookings.is_empty() {
        console.note_unless_json("there are no bookings yet");
    }
    console.report(wording::lines(bookings.iter().map(line)), || {
        let entries = bookings.iter().map(|booking| BookingJson {
            name: booking.name().map(Name::as_str),
            seats: SeatsJson::new(booking.seats()),
        });
        Json {
            bookings: entries.collect(),
        }
    })
}
