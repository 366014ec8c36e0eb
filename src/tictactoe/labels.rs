//! How a drawing names the cells of its board.

use super::Board;

/// How a drawing names the cells of its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Labels {
    /// Each free cell shows its number.
    Numbers {
        /// The number of the top left cell.
        first: usize,
    },
    /// The columns are labelled above the board, and the rows beside it.
    Edges {
        /// From left to right: either letters or numbers.
        columns: Vec<String>,
        /// From top to bottom.
        rows: Vec<usize>,
    },
}

/// A board as it was written. It is read from the same text as a [`Board`].
///
/// ```
/// use labday::tictactoe::{Drawing, Labels};
///
/// let drawing: Drawing = "x|2|3/4|o|6/7|8|9".parse()?;
/// assert_eq!(drawing.board, "x../.o./...".parse()?);
/// assert_eq!(drawing.labels, Some(Labels::Numbers { first: 1 }));
/// # Ok::<(), labday::tictactoe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// The marks.
    pub board: Board,
    /// The names that the text gave to the cells, if it gave any. Letters are in lower case.
    pub labels: Option<Labels>,
}
