//! The seat map, with or without labels for its rows and columns.

use labday::cinema::Hall;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};

pub fn report(hall: &Hall, with_labels: bool, console: &mut Console) -> Result<Status> {
    let map = hall.to_string();
    let labelled = with_labels.then(|| labelled(hall, &map));
    console.report_map(labelled.as_ref().unwrap_or(&map), &map)
}

fn labelled(hall: &Hall, map: &str) -> String {
    let notation = hall.notation();
    let longest = (0..hall.rows()).map(|row| hall.seats_in_row(row)).max();
    let margin = notation.row(hall.rows().saturating_sub(1)).len();
    let width = notation
        .column(longest.unwrap_or(0).saturating_sub(1))
        .len();
    let line = |label: &str, cells: Vec<String>| {
        let cells: String = cells
            .iter()
            .map(|cell| format!(" {cell:>width$}"))
            .collect();
        format!("{label:>margin$}{cells}\n")
    };

    let mut headers = headers(hall).into_iter().peekable();
    let mut text = String::new();
    for (row, seats) in map.lines().enumerate() {
        if let Some(header) = headers.next_if(|header| header.first_row == row) {
            let columns = hall.row_plan(header.longest_row).map(|seat| match seat {
                Some(seat) => notation.column(seat.column),
                None => String::new(),
            });
            text += &line("", columns.collect());
        }
        text += &line(
            &notation.row(row),
            seats.chars().map(String::from).collect(),
        );
    }
    text
}

/// A line of column labels. It is right for all the rows down to the next header.
struct Header {
    first_row: usize,
    longest_row: usize,
}

/// An aisle shifts the seats to its right, so a row whose aisles differ needs a new header.
fn headers(hall: &Hall) -> Vec<Header> {
    let mut headers: Vec<Header> = Vec::new();
    for row in 0..hall.rows() {
        match headers.last_mut() {
            Some(header) if starts_like(hall, row, header.longest_row) => {}
            Some(header) if starts_like(hall, header.longest_row, row) => header.longest_row = row,
            _ => headers.push(Header {
                first_row: row,
                longest_row: row,
            }),
        }
    }
    headers
}

/// Whether the seats and aisles of `row` are the same as those at the start of `other`.
fn starts_like(hall: &Hall, row: usize, other: usize) -> bool {
    let shape = |row| hall.row_plan(row).map(|seat| seat.is_some());
    shape(row).eq(shape(other).take(shape(row).count()))
}
