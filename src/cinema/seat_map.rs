//! The exercise's own answer: rows of seats, each vacant or booked.

use std::fmt::{self, Write};

use crate::Place;

/// Rows of seats, each vacant or booked. A [`Hall`](super::Hall) adds names, aisles and more.
///
/// It prints one line per row, with `.` for a vacant seat and `X` for a booked one.
///
/// ```
/// use labday::Place;
/// use labday::cinema::SeatMap;
///
/// let mut map = SeatMap::new(&[3, 2]);
/// map.book(Place::new(0, 1));
/// assert_eq!(map.to_string(), ".X.\n..\n");
/// assert_eq!(map.vacancies(), 4);
/// ```
#[doc(alias = "Cinema")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatMap {
    /// For each row, whether each of its seats is booked.
    booked: Vec<Vec<bool>>,
}

impl SeatMap {
    /// Rows of these lengths, in which every seat is vacant.
    pub fn new(row_lengths: &[usize]) -> Self {
        let rows = row_lengths.iter().map(|&length| vec![false; length]);
        Self {
            booked: rows.collect(),
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.booked.len()
    }

    /// The number of seats in a row, which is 0 if there is no such row.
    #[doc(alias = "seatsOnRow")]
    pub fn seats_in_row(&self, row: usize) -> usize {
        self.row(row).len()
    }

    /// The number of seats, whether they are vacant or not.
    pub fn seats(&self) -> usize {
        self.booked.iter().map(Vec::len).sum()
    }

    /// The number of vacant seats in a row, which is 0 if there is no such row.
    #[doc(alias = "rowVacancies")]
    pub fn vacancies_in_row(&self, row: usize) -> usize {
        self.row(row)
            .iter()
            .filter(|&&is_booked| !is_booked)
            .count()
    }

    /// The number of vacant seats.
    pub fn vacancies(&self) -> usize {
        (0..self.rows()).map(|row| self.vacancies_in_row(row)).sum()
    }

    /// Books a seat. It does nothing if there is no such seat.
    pub fn book(&mut self, seat: Place) {
        if self.has_seat(seat) {
            self.booked[seat.row][seat.column] = true;
        }
    }

    /// Makes a seat vacant. It does nothing if there is no such seat.
    pub fn release(&mut self, seat: Place) {
        if self.has_seat(seat) {
            self.booked[seat.row][seat.column] = false;
        }
    }

    /// Whether the seat exists.
    pub fn has_seat(&self, seat: Place) -> bool {
        seat.column < self.seats_in_row(seat.row)
    }

    /// Whether the seat exists and is vacant.
    pub fn is_vacant(&self, seat: Place) -> bool {
        self.has_seat(seat) && !self.booked[seat.row][seat.column]
    }

    /// Whether each seat of a row is booked. A row that does not exist has no seats.
    pub(super) fn row(&self, row: usize) -> &[bool] {
        self.booked.get(row).map_or(&[], Vec::as_slice)
    }
}

impl fmt::Display for SeatMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.booked {
            for &is_booked in row {
                f.write_char(if is_booked { 'X' } else { '.' })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
