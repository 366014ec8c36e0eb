use super::{Cell, Mark};
use crate::{ParseError, Place, limits};

/// Why a board, a game or a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No board has this size.
    #[error("a board's size is from 1 to {max}, not {0}", max = limits::BOARD_SIZE)]
    Size(usize),
    /// The win length does not fit the board.
    #[error("the win length is from 1 to the board's size, {size}, not {length}")]
    WinLength {
        /// The length that was asked for.
        length: usize,
        /// The board's size.
        size: usize,
    },
    /// Text is not a board or a move.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    /// A row of a written board is too short or too long.
    #[error(
        "a board is square, but this one is {size} high and row {row} is {cells} wide; \
         write it like oox/.x./..."
    )]
    NotSquare {
        /// The first such row: its label if it has one, and otherwise counted from 0.
        row: usize,
        /// Its number of cells.
        cells: usize,
        /// The number of rows.
        size: usize,
    },
    /// The board has no cell of this number.
    #[error("there is no cell {cell}; the cells are 0 to {last}")]
    NoSuchCell {
        /// The cell that was asked for.
        cell: Cell,
        /// The board's last cell.
        last: Cell,
    },
    /// The place is off the board.
    #[error("{place} is off the board; rows and columns are 0 to {last}")]
    OffBoard {
        /// The place that was asked for.
        place: Place,
        /// The board's last row, and its last column.
        last: usize,
    },
    /// The cell holds this mark already.
    #[error("cell {0} is taken by {1}; choose a free cell")]
    Taken(Cell, Mark),
    /// No move can follow the end of a game.
    #[error("the game is over")]
    GameOver,
    /// No game can go on from, or end in, a board with two winners.
    #[error("both o and x have a line, which no game can reach")]
    BothHaveLines,
}
