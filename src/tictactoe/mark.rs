use crate::words::words;

/// A player's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// `o`, which usually moves first.
    O,
    /// `x`.
    X,
}

words!(Mark, "a mark", {
    O => "o",
    X => "x",
});

impl Mark {
    /// The opponent's mark.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::O => Self::X,
            Self::X => Self::O,
        }
    }
}
