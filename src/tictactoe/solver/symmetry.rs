//! The eight reflections and rotations of a square board.
//!
//! **Why it is sound** to treat a position and its images as one: each symmetry maps rows and
//! columns to rows and columns, and diagonals to diagonals. So under either rules it maps a game
//! to an equal game.

use std::array;

/// Two flips and then a transposition, each of which may be left out.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    pub const COUNT: usize = 8;

    /// Every symmetry. The first leaves the board as it is.
    pub fn all() -> [Self; Self::COUNT] {
        array::from_fn(|index| Self {
            flips_rows: index % 2 == 1,
            flips_columns: index / 2 % 2 == 1,
            transposes: index / 4 == 1,
        })
    }

    /// Where the symmetry takes a cell.
    pub fn image(self, cell: usize, size: usize) -> usize {
        let flip = |index, flips| if flips { size - 1 - index } else { index };
        let row = flip(cell / size, self.flips_rows);
        let column = flip(cell % size, self.flips_columns);
        if self.transposes {
            column * size + row
        } else {
            row * size + column
        }
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        if self.transposes {
            Self {
                flips_rows: self.flips_columns,
                flips_columns: self.flips_rows,
                ..self
            }
        } else {
            self
        }
    }
}
