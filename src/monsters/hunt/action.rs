use std::fmt;
use std::str::FromStr;

use crate::parse::{self, ParseError};

/// What the hunter does in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Step up a row.
    Up,
    /// Step down a row.
    Down,
    /// Step left a column.
    Left,
    /// Step right a column.
    Right,
    /// Hit every monster 1 cell away.
    Hit,
    /// Use up a burn on every monster up to 2 cells away.
    Burn,
    /// Do nothing.
    Wait,
}

impl Action {
    /// Every action.
    pub const ALL: &[Self] = &[
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Hit,
        Self::Burn,
        Self::Wait,
    ];
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Hit => "hit",
            Self::Burn => "burn",
            Self::Wait => "wait",
        })
    }
}

/// Reads an action as it prints. A step may also be its first letter.
impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim() {
            "u" | "U" => Ok(Self::Up),
            "d" | "D" => Ok(Self::Down),
            "l" | "L" => Ok(Self::Left),
            "r" | "R" => Ok(Self::Right),
            _ => parse::word(text, "a move", Self::ALL),
        }
    }
}
