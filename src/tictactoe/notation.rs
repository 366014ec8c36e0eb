//! Boards and moves as text.

use std::fmt;
use std::str::FromStr;

use super::{Board, Cell, Error, Mark};
use crate::ParseError;

/// A line a row, with a rule between rows. A free cell shows its number.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let width = (size * size - 1).to_string().len();
        let rule = "-".repeat(size * (width + 1));
        for cell in self.all_cells() {
            let place = self.place_of(cell);
            if place.row > 0 && place.column == 0 {
                writeln!(f, "{rule}")?;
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

/// Reads rows of `o`, `x` and `.` joined by `/` or line breaks, or a board as it prints.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // Only a printed board has rules. In any other, dashes are more likely mistyped dots.
        let has_rules = text.contains('|');
        let is_rule = |line: &str| has_rules && line.chars().all(|c| c == '-');
        let lines = text.split(['/', '\n', '\r']).map(str::trim);
        let rows: Vec<&str> = lines
            .filter(|line| !line.is_empty() && !is_rule(line))
            .collect();
        let size = rows.len();
        if size == 0 {
            return Err(ParseError::new(text, "a board", "write it like oox/.x./...").into());
        }
        let mut board = Self::new(size)?;
        for (row, line) in rows.into_iter().enumerate() {
            // Only a printed row has numbers. In any other, a 0 is more likely a mistyped o.
            let is_printed = line.contains('|') || line == "0";
            let entries: Vec<&str> = if is_printed {
                line.split('|').map(str::trim).collect()
            } else {
                line.matches(|c: char| !c.is_whitespace()).collect()
            };
            if entries.len() != size {
                return Err(Error::NotSquare {
                    row,
                    cells: entries.len(),
                    size,
                });
            }
            for (column, entry) in entries.into_iter().enumerate() {
                let cell = Cell::new(row * size + column);
                if let Some(mark) = read_entry(entry, is_printed.then_some(cell))? {
                    board.put(cell, mark)?;
                }
            }
        }
        Ok(board)
    }
}

/// Reads what one cell holds. If the cell is free it may show `own_number`.
fn read_entry(entry: &str, own_number: Option<Cell>) -> Result<Option<Mark>, ParseError> {
    if entry == "." || own_number.is_some_and(|cell| entry.parse() == Ok(cell.number())) {
        return Ok(None);
    }
    entry.parse().map(Some).map_err(|_| {
        let advice = match own_number {
            Some(cell) => format!("write o, x, or the cell's own number, {cell}"),
            None => "write o, x, or . for a free cell".to_owned(),
        };
        ParseError::new(entry, "a cell of a board", advice)
    })
}

impl Board {
    /// Reads a move as a player types it: a cell's number, or `ROW:COLUMN`.
    pub fn parse_cell(&self, text: &str) -> Result<Cell, Error> {
        if let Ok(number) = text.trim().parse() {
            return Ok(Cell::new(number));
        }
        let last = self.cells().len() - 1;
        let advice = format!("type a cell's number from 0 to {last}, or ROW:COLUMN");
        self.cell_at(
            text.parse()
                .map_err(|_| ParseError::new(text, "a move", advice))?,
        )
    }
}
