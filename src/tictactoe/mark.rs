use std::fmt;
use std::str::FromStr;

use crate::parse::{self, ParseError};

/// A player's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// `o`, which usually moves first.
    O,
    /// `x`.
    X,
}

impl Mark {
    /// Both marks.
    pub const ALL: &[Self] = &[Self::O, Self::X];

    /// The opponent's mark.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::O => Self::X,
            Self::X => Self::O,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::O => "o",
            Self::X => "x",
        })
    }
}

impl FromStr for Mark {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::word(text, "a mark", Self::ALL)
    }
}
