use std::fmt;
use std::str::FromStr;

use crate::parse::{self, ParseError};

/// A coin and how far left it goes, written `COIN SPACES` or `COIN:SPACES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The coin's number, counted from the left.
    pub coin: usize,
    /// The number of squares that it moves.
    pub spaces: usize,
}

impl Move {
    /// The move of `coin` by `spaces`. Whether it is legal is for a game to say.
    pub const fn new(coin: usize, spaces: usize) -> Self {
        Self { coin, spaces }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.coin, self.spaces)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let numbers = parse::items(text).flat_map(|item| item.split(':'));
        match numbers.map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(coin), Ok(spaces)] => Ok(Self::new(coin, spaces)),
            _ => {
                let advice = "type a coin's number and how many spaces it moves left, such as 1 2";
                Err(ParseError::new(text, "a move", advice))
            }
        }
    }
}
