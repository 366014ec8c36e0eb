use crate::words::words;

/// What the hunter does in a turn. A step may be written as its first letter.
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

words!(Action, "a move", {
    Up => "up" | "u",
    Down => "down" | "d",
    Left => "left" | "l",
    Right => "right" | "r",
    Hit => "hit",
    Burn => "burn",
    Wait => "wait",
});
