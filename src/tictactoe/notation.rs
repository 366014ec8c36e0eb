//! The names of cells, and reading a move.

use super::{Board, Cell, Error};
use crate::Place;
use crate::parse::{self, ParseError};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

impl Board {
    /// A place as Gomoku players write it, such as `h8`: a letter for the column, and the row
    /// counted from 1 at the bottom. `None` off the board, and on a board larger than 26 × 26.
    pub fn gomoku_name(&self, place: Place) -> Option<(char, usize)> {
        self.cell_at(place).ok()?;
        let letters = LETTERS.get(..self.size())?;
        Some((letters[place.column].into(), self.size() - place.row))
    }

    /// Reads a move as a player types it: a cell's number, a row and a column as in `2:1`, `2,1`
    /// or `2 1`, or a [Gomoku name](Self::gomoku_name) in either letter case.
    ///
    /// # Errors
    ///
    /// [`Error::Unreadable`] for any other text, and [`Error::OffBoard`] for a row or column that
    /// the board does not have.
    pub fn parse_cell(&self, text: &str) -> Result<Cell, Error> {
        let typed = text.trim();
        let size = self.size();
        if let Ok(number) = typed.parse() {
            return Ok(Cell::new(number));
        }
        if let Some((row, column)) = parse::pair(typed, &[':', ',']).or(parse::pair(typed, &[' ']))
        {
            return self.cell_at(Place::new(row, column));
        }
        for cell in self.all_cells() {
            if self
                .name_of(cell)
                .is_some_and(|name| name.eq_ignore_ascii_case(typed))
            {
                return Ok(cell);
            }
        }
        let last = size * size - 1;
        let numbers = format!("a cell's number from 0 to {last}, or ROW:COLUMN");
        let advice = match self.name_of(Cell::new(size - 1)) {
            Some(top_right) => format!("type a1 to {top_right}, {numbers}"),
            None => format!("type {numbers}"),
        };
        Err(ParseError::new(text, "a move", advice).into())
    }

    fn name_of(&self, cell: Cell) -> Option<String> {
        let (letter, row) = self.gomoku_name(self.place_of(cell))?;
        Some(format!("{letter}{row}"))
    }
}
