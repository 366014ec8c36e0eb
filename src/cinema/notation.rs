//! The two ways to write a seat.

use crate::Place;

/// How seats are written.
///
/// ```
/// use labday::Place;
/// use labday::cinema::Notation;
///
/// assert_eq!(Notation::Numbers.seat(Place::new(2, 6)), "2:6");
/// assert_eq!(Notation::Letters.seat(Place::new(2, 6)), "C7");
/// assert_eq!(Notation::Letters.row(26), "AA");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// The row and the column, both counted from 0: `2:6`.
    #[default]
    Numbers,
    /// The label on the chair, with letters for the row and a number from 1: `C7`.
    Letters,
}

impl Notation {
    /// The name of a seat.
    pub fn seat(self, place: Place) -> String {
        match self {
            Self::Numbers => place.to_string(),
            Self::Letters => self.row(place.row) + &self.column(place.column),
        }
    }

    /// The name of a row.
    pub fn row(self, row: usize) -> String {
        match self {
            Self::Numbers => row.to_string(),
            Self::Letters => letters(row),
        }
    }

    /// The name of a column.
    pub fn column(self, column: usize) -> String {
        match self {
            Self::Numbers => column.to_string(),
            Self::Letters => (column as u128 + 1).to_string(),
        }
    }

    /// Reads the name of a seat in this notation.
    pub(super) fn read_seat(self, text: &str) -> Option<Place> {
        match self {
            Self::Numbers => text.parse().ok(),
            Self::Letters => {
                let (row, column) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
                Some(Place::new(read_letters(row)?, self.read_column(column)?))
            }
        }
    }

    /// Reads the name of a column in this notation.
    pub(super) fn read_column(self, text: &str) -> Option<usize> {
        let number: usize = text.parse().ok()?;
        match self {
            Self::Numbers => Some(number),
            Self::Letters => number.checked_sub(1),
        }
    }
}

/// Counts A to Z, then AA to AZ, and so on. This is called bijective base 26.
fn letters(row: usize) -> String {
    let start = (row / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{start}{}", char::from(b'A' + (row % 26) as u8))
}

/// The inverse of [`letters`], in any letter case.
fn read_letters(text: &str) -> Option<usize> {
    let add = |number: usize, letter: char| {
        // In base 36, the letters follow the ten digits.
        let digit = letter.to_digit(36)?.checked_sub(10)? as usize + 1;
        number.checked_mul(26)?.checked_add(digit)
    };
    text.chars().try_fold(0, add)?.checked_sub(1)
}
