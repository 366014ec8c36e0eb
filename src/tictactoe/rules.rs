use std::fmt;
use std::str::FromStr;

use crate::parse::{self, ParseError};

/// Which directions a winning line may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Rows, columns and diagonals.
    Classic,
    /// Rows and columns only, as in Super Tic-Tac-Toe.
    Super,
}

/// A step along a line: rows down, and columns to the right.
pub(super) type Direction = (isize, isize);

impl Rules {
    /// Every set of rules.
    pub const ALL: &[Self] = &[Self::Classic, Self::Super];

    /// Classic at size 3 and wherever less than a full line wins, and otherwise super.
    pub fn usual(size: usize, win_length: usize) -> Self {
        if size == 3 || win_length < size {
            Self::Classic
        } else {
            Self::Super
        }
    }

    pub(super) fn directions(self) -> &'static [Direction] {
        match self {
            Self::Classic => &[(0, 1), (1, 0), (1, 1), (1, -1)],
            Self::Super => &[(0, 1), (1, 0)],
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Super => "super",
        })
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::word(text, "a set of rules", Self::ALL)
    }
}
