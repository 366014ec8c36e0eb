//! The hall, with the methods of the exercise.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::mem;

use super::ledger::Ledger;
use super::row::{Row, Seat};
use super::{Error, Notation, Receipt, Reference, Seats};
use crate::{Place, limits};

/// Rows of seats. Each seat is vacant, booked or blocked.
///
/// It prints as its seat map, with one line per row: `.` is vacant, `X` is booked, `#` is blocked,
/// and a space is an aisle.
#[doc(alias("Cinema", "seatMap"))]
#[derive(Clone, Debug)]
pub struct Hall {
    pub(super) rows: Vec<Row>,
    pub(super) ledger: Ledger,
    pub(super) receipts: BTreeMap<Reference, Receipt>,
    notation: Notation,
}

impl Hall {
    /// The most rows in a hall.
    pub const MAX_ROWS: usize = limits::HALL_ROWS;
    /// The most seats in a row.
    pub const MAX_ROW_LENGTH: usize = limits::ROW_LENGTH;

    /// A vacant hall with rows of these lengths, which may be 0.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyRows`] or [`Error::RowTooLong`] if the hall is past a limit.
    pub fn new(row_lengths: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        Self::with_aisles(row_lengths.into_iter().map(|length| vec![length]))
    }

    /// A vacant hall in which each row is given as the lengths of its sections. There is an aisle
    /// between every two sections.
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new), and [`Error::EmptySection`] if an aisle has no seat on one side.
    pub fn with_aisles(layout: impl IntoIterator<Item = Vec<usize>>) -> Result<Self, Error> {
        let mut rows = Vec::new();
        for sections in layout {
            if rows.len() == Self::MAX_ROWS {
                return Err(Error::TooManyRows);
            }
            rows.push(Row::new(sections)?);
        }
        Ok(Self {
            rows,
            ledger: Ledger::default(),
            receipts: BTreeMap::new(),
            notation: Notation::default(),
        })
    }

    /// The same hall, but the seats in its results and errors print in this notation.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// How the seats of this hall are written.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The number of seats, whether they are vacant or not.
    pub fn seats(&self) -> usize {
        self.rows.iter().map(|row| row.seats.len()).sum()
    }

    /// The number of seats in a row, which is 0 if there is no such row.
    #[doc(alias = "seatsOnRow")]
    pub fn seats_in_row(&self, row: usize) -> usize {
        self.row(row).len()
    }

    /// The number of vacant seats.
    pub fn vacancies(&self) -> usize {
        (0..self.rows()).map(|row| self.vacancies_in_row(row)).sum()
    }

    /// The number of vacant seats in a row, which is 0 if there is no such row.
    #[doc(alias = "rowVacancies")]
    pub fn vacancies_in_row(&self, row: usize) -> usize {
        let seats = self.row(row).iter();
        seats.filter(|&&seat| seat == Seat::Vacant).count()
    }

    /// Whether the seat exists and is vacant.
    pub fn is_vacant(&self, seat: Place) -> bool {
        self.seat(seat) == Some(Seat::Vacant)
    }

    /// Whether the seat exists and is blocked.
    pub fn is_blocked(&self, seat: Place) -> bool {
        self.seat(seat) == Some(Seat::Blocked)
    }

    pub(super) fn is_booked(&self, seat: Place) -> bool {
        self.booking_at(seat).is_some()
    }

    /// Books one seat, without a name. Returns whether the seat existed and was vacant.
    pub fn book(&mut self, seat: Place) -> bool {
        self.book_all(&self.list([seat].into_iter()), None).is_ok()
    }

    /// Releases one seat. Returns whether the seat existed and was booked.
    pub fn release(&mut self, seat: Place) -> bool {
        self.is_booked(seat) && self.release_all(&self.list([seat].into_iter())).is_ok()
    }

    /// The lengths of the sections into which aisles divide a row. It is empty if there is no such
    /// row.
    pub fn sections(&self, row: usize) -> &[usize] {
        self.rows.get(row).map_or(&[], |row| &row.sections)
    }

    /// A row from left to right: the place of each seat, and `None` for each aisle.
    pub fn row_plan(&self, row: usize) -> impl Iterator<Item = Option<Place>> {
        let sections = self.rows.get(row).map(Row::section_columns);
        sections.into_iter().flatten().flat_map(move |columns| {
            let aisle = (columns.start > 0).then_some(None);
            let seats = columns.map(move |column| Some(Place::new(row, column)));
            aisle.into_iter().chain(seats)
        })
    }

    pub(super) fn seat(&self, place: Place) -> Option<Seat> {
        self.row(place.row).get(place.column).copied()
    }

    /// Changes seats, which must exist, and keeps the ledger's counts right.
    pub(super) fn set_all(&mut self, seats: &Seats, state: Seat) {
        for Place { row, column } in seats.places() {
            if let Seat::Booked(id) = mem::replace(&mut self.rows[row].seats[column], state) {
                self.ledger.entries[id].seats -= 1;
            }
            if let Seat::Booked(id) = state {
                self.ledger.entries[id].seats += 1;
            }
        }
    }

    /// Every seat, in reading order.
    pub(super) fn places(&self) -> impl Iterator<Item = Place> {
        (0..self.rows())
            .flat_map(|row| (0..self.seats_in_row(row)).map(move |column| Place::new(row, column)))
    }

    /// Those of the seats that pass a test such as [`is_vacant`](Self::is_vacant).
    pub(super) fn select(&self, seats: &Seats, test: impl Fn(&Self, Place) -> bool) -> Seats {
        self.list(seats.places().filter(|&seat| test(self, seat)))
    }

    /// Collects places into a list that prints in this hall's notation.
    pub(super) fn list(&self, places: impl Iterator<Item = Place>) -> Seats {
        places.collect::<Seats>().with_notation(self.notation)
    }

    fn row(&self, row: usize) -> &[Seat] {
        self.rows.get(row).map_or(&[], |row| &row.seats)
    }
}

impl fmt::Display for Hall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows() {
            for place in self.row_plan(row) {
                f.write_char(match place.and_then(|place| self.seat(place)) {
                    Some(Seat::Vacant) => '.',
                    Some(Seat::Booked(_)) => 'X',
                    Some(Seat::Blocked) => '#',
                    None => ' ',
                })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
