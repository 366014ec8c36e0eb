//! A field of equal cells with a cursor. It is centred if it fits, and otherwise scrolls.

use std::ops::Range;

use labday::Place;

use super::canvas::Canvas;
use super::geometry::{Rect, Size};
use super::theme::STRONG;
use super::view::Direction::{self, Down, Left, Right, Up};
use super::view::Input;

/// The cells that a turn of the wheel, or a click on an arrow at the edge, moves by.
const SCROLL_STEP: isize = 5;

#[derive(Default)]
pub struct Grid {
    /// The room for labels, left of the cells and above them.
    pub margin: Size,
    /// The cells in view, row by row, and where each is drawn.
    pub cells: Vec<(Place, Rect)>,
    down: Axis,
    across: Axis,
    /// The arrows that show that there is more beyond an edge.
    arrows: Vec<(Input, Direction)>,
}

/// One dimension of a grid, counted in cells.
#[derive(Default)]
struct Axis {
    count: usize,
    cursor: usize,
    shown: Range<usize>,
}

impl Axis {
    /// Fits cells of a `length` into a `span` of the screen. Returns the start of each one in view.
    fn arrange(&mut self, span: Range<u16>, length: u16, gap: u16) -> Vec<(usize, u16)> {
        let room = span.len() as u16 + gap;
        let pitch = length + gap;
        // Scrolling needs a character at either end for the arrows.
        let number = if usize::from(room / pitch) >= self.count {
            self.count
        } else {
            usize::from(room.saturating_sub(2) / pitch).max(1)
        };
        // The view stays where it is until it loses the cursor, which then comes to its middle.
        let mut first = self.shown.start;
        if !self.shown.contains(&self.cursor) || self.shown.len() != number {
            first = self.cursor.saturating_sub(number / 2);
        }
        first = first.min(self.count - number);
        self.shown = first..first + number;
        let start = span.start + room.saturating_sub(number as u16 * pitch) / 2;
        let starts = (start..).step_by(pitch.into());
        self.shown.clone().zip(starts).collect()
    }

    fn set_cursor(&mut self, index: usize) {
        self.cursor = index.min(self.count.saturating_sub(1));
    }
}

impl Grid {
    pub fn resize(&mut self, rows: usize, columns: usize, cursor: Place) {
        self.down.count = rows;
        self.across.count = columns;
        self.set_cursor(cursor);
    }

    pub fn cursor(&self) -> Place {
        Place::new(self.down.cursor, self.across.cursor)
    }

    /// Puts the cursor on a cell, or as near to it as the grid goes.
    pub fn set_cursor(&mut self, place: Place) {
        self.down.set_cursor(place.row);
        self.across.set_cursor(place.column);
    }

    /// Lays out the `cells`, with `gap` characters between them, and draws the arrows.
    pub fn arrange(&mut self, area: Rect, cell: Size, gap: u16, canvas: &mut Canvas) {
        let down = &mut self.down;
        let across = &mut self.across;
        let rows = down.arrange(area.y + self.margin.height..area.bottom(), cell.height, gap);
        let columns = across.arrange(area.x + self.margin.width..area.right(), cell.width, gap);
        self.cells.clear();
        for (row, y) in rows {
            for &(column, x) in &columns {
                let rect = Rect::new(x, y, cell.width, cell.height);
                self.cells.push((Place::new(row, column), rect));
            }
        }
        let x = area.x + area.width / 2;
        let y = area.y + area.height / 2;
        let right = area.right() - 1;
        let bottom = area.bottom() - 1;
        self.arrows.clear();
        for (has_more, x, y, direction, symbol) in [
            (down.shown.start > 0, x, area.y, Up, "▲"),
            (down.shown.end < down.count, x, bottom, Down, "▼"),
            (across.shown.start > 0, area.x, y, Left, "◀"),
            (across.shown.end < across.count, right, y, Right, "▶"),
        ] {
            if has_more {
                canvas.put(x, y, symbol, STRONG);
                self.arrows.push((Input::Click(x, y), direction));
            }
        }
    }

    /// Moves the cursor or the view as an input asks. Returns the cell that it clicks, if any.
    pub fn navigate(&mut self, input: Input) -> Option<Place> {
        let arrow = self.arrows.iter().find(|&&(click, _)| click == input);
        match (input, arrow) {
            (Input::Arrow(direction), _) => self.step(direction, 1, 0),
            (Input::Wheel(direction), _) | (_, Some(&(_, direction))) => {
                self.step(direction, SCROLL_STEP, SCROLL_STEP);
            }
            (Input::Click(x, y), _) => {
                let &(place, _) = self.cells.iter().find(|(_, rect)| rect.contains(x, y))?;
                self.set_cursor(place);
                return Some(place);
            }
            _ => {}
        }
        None
    }

    /// Moves the cursor and the view, each by a number of cells.
    fn step(&mut self, direction: Direction, cursor: isize, view: isize) {
        let (axis, sign) = match direction {
            Up => (&mut self.down, -1),
            Down => (&mut self.down, 1),
            Left => (&mut self.across, -1),
            Right => (&mut self.across, 1),
        };
        axis.set_cursor(axis.cursor.saturating_add_signed(sign * cursor));
        let first = axis.shown.start.saturating_add_signed(sign * view);
        axis.shown = first..first + axis.shown.len();
    }
}
