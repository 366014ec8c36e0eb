//! The hall: a seat map, with aisles and a ledger of who has which seats.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::ledger::{BookingId, Ledger};
use super::sections::Sections;
use super::{Error, Notation, Receipt, Reference, SeatMap, Seats};
use crate::{Place, limits};

/// A [`SeatMap`] with aisles and named bookings. Each seat is vacant, booked or blocked.
///
/// It prints as its seat map, with one line per row: `.` is vacant, `X` is booked, `#` is blocked,
/// and a space is an aisle.
#[derive(Clone, Debug)]
pub struct Hall {
    /// A seat that is booked here, but is in no booking of the ledger, is blocked.
    pub(super) map: SeatMap,
    pub(super) sections: Vec<Sections>,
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
        let mut sections = Vec::new();
        for lengths in layout {
            if sections.len() == Self::MAX_ROWS {
                return Err(Error::TooManyRows);
            }
            sections.push(Sections::new(lengths)?);
        }
        let row_lengths: Vec<_> = sections.iter().map(Sections::seats).collect();
        Ok(Self {
            map: SeatMap::new(&row_lengths),
            sections,
            ledger: Ledger::new(&row_lengths),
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
        self.map.rows()
    }

    /// The number of seats, whether they are vacant or not.
    pub fn seats(&self) -> usize {
        self.map.seats()
    }

    /// The number of seats in a row, which is 0 if there is no such row.
    pub fn seats_in_row(&self, row: usize) -> usize {
        self.map.seats_in_row(row)
    }

    /// The number of vacant seats.
    pub fn vacancies(&self) -> usize {
        self.map.vacancies()
    }

    /// The number of vacant seats in a row, which is 0 if there is no such row.
    pub fn vacancies_in_row(&self, row: usize) -> usize {
        self.map.vacancies_in_row(row)
    }

    /// Whether the seat exists and is vacant.
    pub fn is_vacant(&self, seat: Place) -> bool {
        self.map.is_vacant(seat)
    }

    /// Whether the seat exists and is blocked.
    pub fn is_blocked(&self, seat: Place) -> bool {
        self.map.has_seat(seat) && !self.is_vacant(seat) && !self.is_booked(seat)
    }

    pub(super) fn is_booked(&self, seat: Place) -> bool {
        self.ledger.booking_at(seat).is_some()
    }

    /// Books one seat, without a name. Returns whether the seat existed and was vacant.
    ///
    /// For the exercise's own `book`, see [`SeatMap::book`].
    pub fn book(&mut self, seat: Place) -> bool {
        self.book_all(&self.list([seat].into_iter()), None).is_ok()
    }

    /// Releases one seat. Returns whether the seat existed and was booked.
    ///
    /// For the exercise's own `release`, see [`SeatMap::release`].
    pub fn release(&mut self, seat: Place) -> bool {
        self.is_booked(seat) && self.release_all(&self.list([seat].into_iter())).is_ok()
    }

    /// The lengths of the sections into which aisles divide a row. It is empty if there is no such
    /// row.
    pub fn sections(&self, row: usize) -> &[usize] {
        self.sections.get(row).map_or(&[], |row| &row.lengths)
    }

    /// A row from left to right: the place of each seat, and `None` for each aisle.
    pub fn row_plan(&self, row: usize) -> impl Iterator<Item = Option<Place>> {
        let sections = self.sections.get(row).map(Sections::columns);
        sections.into_iter().flatten().flat_map(move |columns| {
            let aisle = (columns.start > 0).then_some(None);
            let seats = columns.map(move |column| Some(Place::new(row, column)));
            aisle.into_iter().chain(seats)
        })
    }

    /// Takes vacant seats for a booking. Without a booking, they are blocked.
    pub(super) fn occupy(&mut self, seats: &Seats, booking: Option<BookingId>) {
        for seat in seats.places() {
            self.map.book(seat);
            self.ledger.record(seat, booking);
        }
    }

    /// Makes seats vacant. They must exist.
    pub(super) fn vacate(&mut self, seats: &Seats) {
        for seat in seats.places() {
            self.map.release(seat);
            self.ledger.record(seat, None);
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

    fn symbol(&self, seat: Place) -> char {
        if self.is_vacant(seat) {
            '.'
        } else if self.is_booked(seat) {
            'X'
        } else {
            '#'
        }
    }
}

impl fmt::Display for Hall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows() {
            for place in self.row_plan(row) {
                f.write_char(place.map_or(' ', |seat| self.symbol(seat)))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
