use std::fmt;

/// A cell, by its number. Cells are numbered row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(usize);

impl Cell {
    /// The cell with this number. A board refuses a cell that it does not have.
    pub const fn new(number: usize) -> Self {
        Self(number)
    }

    /// The cell's number.
    pub const fn number(self) -> usize {
        self.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
