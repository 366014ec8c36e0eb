//! Refusing a size that is too large, and a place that is off the playground.

use std::str::FromStr;

use super::{Error, Size};
use crate::Place;
use crate::parse::{self, ParseError};

impl Size {
    /// A size of at least one row and one column.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if a side is 0 or above [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows.min(columns) == 0 || rows.max(columns) > Self::MAX_SIDE {
            return Err(Error::Size(rows, columns));
        }
        Ok(Self::unchecked(rows, columns))
    }

    /// Checks that a place lies on a playground of this size.
    ///
    /// # Errors
    ///
    /// [`Error::OffPlayground`] if it does not.
    pub fn check(self, place: Place) -> Result<(), Error> {
        let outside = Error::OffPlayground(place, self);
        self.contains(place).then_some(()).ok_or(outside)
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
