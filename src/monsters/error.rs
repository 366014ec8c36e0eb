use super::Size;
use crate::{Name, ParseError, Place};

/// Why a playground, or a change to it, was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text is not a size or a map.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    /// No playground has these rows and columns.
    #[error("a playground is from 1x1 to {max}x{max}, not {0}x{1}", max = Size::MAX_SIDE)]
    Size(usize, usize),
    /// The place is off a playground of this size.
    #[error("{0} is off the playground, which runs from 0:0 to {row}:{column}", row = .1.rows() - 1, column = .1.columns() - 1)]
    OffPlayground(Place, Size),
    /// The cell holds a monster of this name.
    #[error("{0} is taken by {1}")]
    Taken(Place, Name),
    /// The cell holds no monster.
    #[error("there is no monster at {0}")]
    Empty(Place),
}
