//! The seats laid out on a grid, with each row centred. An aisle takes one cell.

use std::iter;

use labday::Place;
use labday::cinema::Hall;

pub struct FloorPlan {
    rows: Vec<Row>,
    pub width: usize,
}

struct Row {
    /// The seat in each cell, if there is one.
    cells: Vec<Option<Place>>,
    is_staggered: bool,
}

impl FloorPlan {
    pub fn new(hall: &Hall) -> Self {
        let length = |row| hall.row_plan(row).count();
        let width = (0..hall.rows()).map(length).max().unwrap_or(0);
        let rows = (0..hall.rows()).map(|row| {
            let spare = width - length(row);
            Row {
                cells: iter::repeat_n(None, spare / 2)
                    .chain(hall.row_plan(row))
                    .collect(),
                is_staggered: spare % 2 == 1,
            }
        });
        Self {
            rows: rows.collect(),
            width,
        }
    }

    /// Whether the row must move half a cell to the right to be exactly in the middle.
    pub fn is_staggered(&self, row: usize) -> bool {
        self.rows[row].is_staggered
    }

    pub fn seat_in(&self, cell: Place) -> Option<Place> {
        *self.rows.get(cell.row)?.cells.get(cell.column)?
    }

    pub fn cell_of(&self, seat: Place) -> Option<Place> {
        let mut cells = self.rows[seat.row].cells.iter();
        Some(Place::new(
            seat.row,
            cells.position(|&cell| cell == Some(seat))?,
        ))
    }
}
