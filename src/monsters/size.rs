use std::fmt;
use std::str::FromStr;

use super::Error;
use crate::Place;
use crate::parse::{self, ParseError};

/// The rows and columns of a playground, written `4x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1000;

    /// A size of at least one row and one column.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if a side is 0 or above [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&columns) {
            return Err(Error::Size(rows, columns));
        }
        Ok(Self { rows, columns })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// Checks that a place lies on a playground of this size.
    ///
    /// # Errors
    ///
    /// [`Error::OffPlayground`] if it does not.
    pub fn check(self, place: Place) -> Result<(), Error> {
        if self.contains(place) {
            Ok(())
        } else {
            Err(Error::OffPlayground(place, self))
        }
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

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, columns) = parse::pair(text, &['x', 'X', '×'])
            .ok_or_else(|| ParseError::new(text, "a size", "write ROWSxCOLUMNS, such as 8x12"))?;
        Self::new(rows, columns)
    }
}
