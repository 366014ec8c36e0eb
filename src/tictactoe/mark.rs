use crate::words::words;

words! {
    /// A player's mark.
    #[derive(PartialOrd, Ord)]
    pub enum Mark is "a mark" {
        /// It usually moves first.
        O = "o",
        X = "x",
    }
}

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
