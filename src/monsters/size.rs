use std::fmt;

use crate::Place;

/// The rows and columns of a playground, written `4x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1000;

    pub(super) const SMALLEST_HUNT: Self = Self::unchecked(6, 6);
    pub(super) const LARGEST_HUNT: Self = Self::unchecked(20, 30);

    pub(super) const fn unchecked(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    pub(super) fn contains(self, place: Place) -> bool {
        place.row < self.rows && place.column < self.columns
    }

    /// Every place, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Place::new(row, column)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
