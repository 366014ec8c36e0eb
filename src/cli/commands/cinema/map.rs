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
    let lengths = (0..hall.rows()).map(|row| hall.seats_in_row(row));
    let last_column = lengths.max().unwrap_or(0).saturating_sub(1);
    let margin = notation.row(hall.rows().saturating_sub(1)).len();
    let width = notation.column(last_column).len();
    let line = |label: &str, cells: Vec<String>| {
        let cells: String = cells
            .iter()
            .map(|cell| format!(" {cell:>width$}"))
            .collect();
        format!("{label:>margin$}{cells}\n")
    };

    let mut text = String::new();
    let mut next_header = 0;
    for (row, seats) in map.lines().enumerate() {
        if row == next_header {
            let (longest, end) = rows_under_one_header(hall, row);
            next_header = end;
            let columns = hall.row_plan(longest).map(|seat| match seat {
                Some(seat) => notation.column(seat.column),
                None => String::new(),
            });
            text += &line("", columns.collect());
        }
        let seats = seats.chars().map(String::from);
        text += &line(&notation.row(row), seats.collect());
    }
    text
}

/// An aisle shifts the seats to its right, so a row whose aisles differ needs new column labels.
/// Returns the longest of the rows that share them with `first`, and the first row that does not.
fn rows_under_one_header(hall: &Hall, first: usize) -> (usize, usize) {
    let mut longest = first;
    for row in first..hall.rows() {
        if starts_like(hall, longest, row) {
            longest = row;
        } else if !starts_like(hall, row, longest) {
            return (longest, row);
        }
    }
    (longest, hall.rows())
}

/// Whether the seats and aisles of `row` are the same as those at the start of `other`.
fn starts_like(hall: &Hall, row: usize, other: usize) -> bool {
    let shape = |row| hall.row_plan(row).map(|seat| seat.is_some());
    shape(row).eq(shape(other).take(shape(row).count()))
}
