use std::fmt;
use std::str::FromStr;

use crate::parse::{self, ParseError};

/// How coins move, and who wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// No coin may pass another, and whoever moves last wins.
    #[default]
    Standard,
    /// No coin may pass another, and whoever moves last loses.
    Misere,
    /// A coin may pass others, and whoever moves last wins.
    Welter,
}

impl Rules {
    /// Every set of rules.
    pub const ALL: &[Self] = &[Self::Standard, Self::Misere, Self::Welter];
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Standard => "standard",
            Self::Misere => "misere",
            Self::Welter => "welter",
        })
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::word(&text.replace(['è', 'È'], "e"), "a set of rules", Self::ALL)
    }
}
