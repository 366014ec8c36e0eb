//! Printing a board, and reading a move.

use std::fmt;

use super::{Board, Cell, Error};
use crate::Place;
use crate::parse::{self, ParseError};

/// One line per row, with dashes between the rows. A free cell shows its number.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let width = (size * size - 1).to_string().len();
        let separator = "-".repeat(size * (width + 1));
        for cell in self.all_cells() {
            let place = self.place_of(cell);
            if place.row > 0 && place.column == 0 {
                writeln!(f, "{separator}")?;
            }
            match self.mark(cell) {
                Some(mark) => write!(f, "{mark:>width$}")?,
                None => write!(f, "{cell:>width$}")?,
            }
            f.write_str(if place.column + 1 < size { "|" } else { "\n" })?;
        }
        Ok(())
    }
}

impl Board {
    /// Reads a move as a player types it: a cell's number, or a row and a column as in `2:1`,
    /// `2,1` or `2 1`.
    ///
    /// # Errors
    ///
    /// [`Error::Unreadable`] for any other text, and [`Error::OffBoard`] for a row or column that
    /// the board does not have.
    pub fn parse_cell(&self, text: &str) -> Result<Cell, Error> {
        if let Ok(number) = text.trim().parse() {
            return Ok(Cell::new(number));
        }
        let last = self.cells().len() - 1;
        let advice = format!("type a cell's number from 0 to {last}, or ROW:COLUMN");
        let (row, column) = [':', ',', ' ']
            .into_iter()
            .find_map(|separator| parse::pair(text.trim(), &[separator]))
            .ok_or_else(|| ParseError::new(text, "a move", advice))?;
        self.cell_at(Place::new(row, column))
    }
}
