use crate::words::words;

words! {
    /// Which directions a winning line may take.
    #[non_exhaustive]
    pub enum Rules is "a set of rules" {
        /// Rows, columns and diagonals.
        Classic = "classic",
        /// Rows and columns only, as in Super Tic-Tac-Toe.
        Super = "super",
    }
}

/// A step along a line: rows down, and columns to the right.
pub(super) type Direction = (isize, isize);

impl Rules {
    /// Classic at size 3 and wherever less than a full line wins, and otherwise super.
    pub fn usual(size: usize, win_length: usize) -> Self {
        if size == 3 || win_length < size {
            Self::Classic
        } else {
            Self::Super
        }
    }

    pub(super) fn directions(self) -> &'static [Direction] {
        match self {
            Self::Classic => &[(0, 1), (1, 0), (1, 1), (1, -1)],
            Self::Super => &[(0, 1), (1, 0)],
        }
    }
}
