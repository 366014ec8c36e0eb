//! The seats laid out on a grid, with each row centred. An aisle takes one cell.

use labday::Place;
use labday::cinema::Hall;

pub struct FloorPlan {
    /// For each row, from its first seat to its last, the seat in each cell if there is one.
    rows: Vec<Vec<Option<Place>>>,
    pub width: usize,
    /// Whether all rows are alike, so that one line of seat numbers fits them all.
    pub has_equal_rows: bool,
}

impl FloorPlan {
    pub fn new(hall: &Hall) -> Self {
        let rows: Vec<Vec<_>> = (0..hall.rows())
            .map(|row| hall.row_plan(row).collect())
            .collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let has_equal_rows = (1..hall.rows()).all(|row| hall.sections(row) == hall.sections(0));
        Self {
            rows,
            width,
            has_equal_rows,
        }
    }

    /// Whether the row must move half a cell to the right to be exactly in the middle.
    pub fn is_staggered(&self, row: usize) -> bool {
        (self.width - self.rows[row].len()) % 2 == 1
    }

    pub fn seat_in(&self, cell: Place) -> Option<Place> {
        let row = self.rows.get(cell.row)?;
        let indent = (self.width - row.len()) / 2;
        *row.get(cell.column.checked_sub(indent)?)?
    }

    pub fn cell_of(&self, seat: Place) -> Option<Place> {
        let mut cells = (0..self.width).map(|column| Place::new(seat.row, column));
        cells.find(|&cell| self.seat_in(cell) == Some(seat))
    }
}
