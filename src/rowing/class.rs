use std::fmt;
use std::str::FromStr;

use crate::parse::{self, ParseError};

/// A boat class, written as rowers write it: the digit counts the rowers, and `+` adds a cox.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Class {
    /// `1x`
    Single,
    /// `2x`
    Double,
    /// `2-`
    Pair,
    /// `2+`
    CoxedPair,
    /// `4x`, which is also written `4x-`
    Quad,
    /// `4x+`
    CoxedQuad,
    /// `4-`
    Four,
    /// `4+`
    CoxedFour,
    /// `8+`
    Eight,
    /// `8x+`
    Octuple,
}

impl Class {
    /// Every class.
    pub const ALL: &[Self] = &[
        Self::Single,
        Self::Double,
        Self::Pair,
        Self::CoxedPair,
        Self::Quad,
        Self::CoxedQuad,
        Self::Four,
        Self::CoxedFour,
        Self::Eight,
        Self::Octuple,
    ];

    /// The number of rowers, without the cox.
    pub fn rowers(self) -> usize {
        usize::from(self.code().as_bytes()[0] - b'0')
    }

    /// Whether the boat carries a cox.
    pub fn has_cox(self) -> bool {
        self.code().ends_with('+')
    }

    fn code(self) -> &'static str {
        match self {
            Self::Single => "1x",
            Self::Double => "2x",
            Self::Pair => "2-",
            Self::CoxedPair => "2+",
            Self::Quad => "4x",
            Self::CoxedQuad => "4x+",
            Self::Four => "4-",
            Self::CoxedFour => "4+",
            Self::Eight => "8+",
            Self::Octuple => "8x+",
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl FromStr for Class {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.trim().eq_ignore_ascii_case("4x-") {
            return Ok(Self::Quad);
        }
        parse::word(text, "a boat class", Self::ALL)
    }
}
