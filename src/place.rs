use std::fmt;
use std::str::FromStr;

use crate::parse::{self, ParseError};

/// A row and a column, both counted from 0, written `ROW:COLUMN`.
///
/// Places sort in reading order: top to bottom, then left to right.
///
/// ```
/// use labday::Place;
///
/// assert_eq!("2:3".parse(), Ok(Place::new(2, 3)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Place {
    /// The place in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The number of steps to `other`, where a diagonal step counts as one.
    pub fn distance(self, other: Self) -> usize {
        self.row
            .abs_diff(other.row)
            .max(self.column.abs_diff(other.column))
    }

    /// The place some steps away. A step off the top or the left wraps to a place that no grid has.
    pub(crate) fn shifted(self, down: isize, right: isize) -> Self {
        let row = self.row.wrapping_add_signed(down);
        Self::new(row, self.column.wrapping_add_signed(right))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.row, self.column)
    }
}

impl FromStr for Place {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let advice = "write ROW:COLUMN, both counted from 0, such as 1:2";
        parse::pair(text, &[':'])
            .map(|(row, column)| Self::new(row, column))
            .ok_or_else(|| ParseError::new(text, "a place", advice))
    }
}
