use std::fmt;
use std::str::FromStr;

use crate::parse::{self, ParseError};

/// A way to name a seat in a boat. Names that are not equal can mean one seat, as `Bow` and
/// `Number(1)` do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Seat {
    /// A rower's seat, counted from 1 at the bow.
    Number(usize),
    /// The first rower's seat.
    Bow,
    /// The last rower's seat.
    Stroke,
    /// The coxswain's seat, which has no number.
    Cox,
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Bow => f.pad("bow"),
            Self::Stroke => f.pad("stroke"),
            Self::Cox => f.pad("cox"),
        }
    }
}

impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let by_number = text.trim().parse().map(Self::Number);
        by_number
            .or_else(|_| parse::word(text, "a seat", &[Self::Bow, Self::Stroke, Self::Cox]))
            .map_err(|_| ParseError::new(text, "a seat", "use a number from 1, bow, stroke or cox"))
    }
}
