use crate::words::words;

words! {
    /// What the hunter does in a turn. A step may be written as its first letter.
    #[non_exhaustive]
    pub enum Action is "a move" {
        Up = "up" | "u",
        Down = "down" | "d",
        Left = "left" | "l",
        Right = "right" | "r",
        /// Hit every monster 1 cell away.
        Hit = "hit",
        /// Use up a burn on every monster up to 2 cells away.
        Burn = "burn",
        Wait = "wait",
    }
}
