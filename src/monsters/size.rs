//! The size of a playground, and the errors of the exercise.
//!
//! The two types define each other: a size can be refused, and an error can name a size.

use std::fmt;
use std::str::FromStr;

use crate::parse::{self, ParseError};
use crate::{Name, Place};

/// The rows and columns of a playground, written `4x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1000;

    pub(super) const SMALLEST_HUNT: Self = Self {
        rows: 6,
        columns: 6,
    };
    pub(super) const LARGEST_HUNT: Self = Self {
        rows: 20,
        columns: 30,
    };

    /// A size of at least one row and one column.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if a side is 0 or above [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows.min(columns) == 0 || rows.max(columns) > Self::MAX_SIDE {
            return Err(Error::Size(rows, columns));
        }
        Ok(Self { rows, columns })
    }

    /// Checks that a place lies on a playground of this size.
    ///
    /// # Errors
    ///
    /// [`Error::OffPlayground`] if it does not.
    pub fn check(self, place: Place) -> Result<(), Error> {
        if !self.contains(place) {
            return Err(Error::OffPlayground(place, self));
        }
        Ok(())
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

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, columns) = parse::pair(text, &['x', 'X', '×'])
            .ok_or_else(|| ParseError::new(text, "a size", "write ROWSxCOLUMNS, such as 8x12"))?;
        Self::new(rows, columns)
    }
}

/// Why a playground, or a change to it, was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text is not a size or a map.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    /// No playground has these rows and columns.
    #[error("a playground is from 1x1 to {max}x{max}, not {0}x{1}", max = Size::MAX_SIDE)]
    Size(usize, usize),
    /// The place is off a playground of this size.
    #[error("{0} is off the playground, which runs from 0:0 to {row}:{column}", row = .1.rows() - 1, column = .1.columns() - 1)]
    OffPlayground(Place, Size),
    /// The cell holds a monster of this name.
    #[error("{0} is taken by {1}")]
    Taken(Place, Name),
    /// The cell holds no monster.
    #[error("there is no monster at {0}")]
    Empty(Place),
}
