//! A field of equal cells with a cursor. It is centred if it fits, and otherwise scrolls.

use std::mem;
use std::ops::Range;

use labday::Place;

use super::canvas::Canvas;
use super::geometry::{Rect, Size};
use super::theme::STRONG;
use super::view::{Direction, Input};

/// The cells that a turn of the wheel, or a click on an arrow at the edge, moves by.
const SCROLL_STEP: usize = 5;

#[derive(Debug, Default)]
pub struct Grid {
    down: Axis,
    across: Axis,
    is_centring: bool,
    /// The arrows that show that there is more beyond an edge.
    arrows: Vec<((u16, u16), Direction)>,
}

/// One dimension of a grid. Indices are in cells, and lengths in characters.
#[derive(Debug, Default)]
struct Axis {
    count: usize,
    cursor: usize,
    shown: Range<usize>,
    start: u16,
    length: u16,
    gap: u16,
}

impl Axis {
    /// Fits cells into `room` characters from `start`, and scrolls to the cursor.
    fn arrange(&mut self, start: u16, room: u16, length: u16, gap: u16) {
        let pitch = length + gap;
        let fitting = |room: u16| usize::from((room + gap) / pitch);
        // Scrolling needs a character at either end for the arrows.
        let shown = if fitting(room) >= self.count {
            self.count
        } else {
            fitting(room.saturating_sub(2)).max(1)
        };
        let first = self
            .shown
            .start
            .min(self.cursor)
            .max((self.cursor + 1).saturating_sub(shown));
        let first = first.min(self.count - shown);
        self.shown = first..first + shown;
        (self.length, self.gap) = (length, gap);
        self.start = start + room.saturating_sub(self.extent()) / 2;
    }

    fn centre(&mut self) {
        let shown = self.shown.len();
        let first = self
            .cursor
            .saturating_sub(shown / 2)
            .min(self.count - shown);
        self.shown = first..first + shown;
    }

    fn extent(&self) -> u16 {
        (self.shown.len() as u16 * (self.length + self.gap)).saturating_sub(self.gap)
    }

    fn position_of(&self, index: usize) -> u16 {
        self.start + (index - self.shown.start) as u16 * (self.length + self.gap)
    }

    fn index_at(&self, position: u16) -> Option<usize> {
        let offset = position.checked_sub(self.start)?;
        let index = self.shown.start + usize::from(offset.checked_div(self.length + self.gap)?);
        (self.shown.contains(&index) && offset % (self.length + self.gap) < self.length)
            .then_some(index)
    }

    fn move_by(&mut self, cells: isize) {
        self.cursor = self
            .cursor
            .saturating_add_signed(cells)
            .min(self.count.saturating_sub(1));
    }

    /// Moves the view, and the cursor with it.
    fn scroll_by(&mut self, cells: isize) {
        self.move_by(cells);
        let first = self.shown.start.saturating_add_signed(cells);
        self.shown = first..first + self.shown.len();
    }
}

impl Grid {
    pub fn new(rows: usize, columns: usize) -> Self {
        let mut grid = Self::default();
        grid.resize(rows, columns);
        grid
    }

    pub fn resize(&mut self, rows: usize, columns: usize) {
        (self.down.count, self.across.count) = (rows, columns);
        self.set_cursor(self.cursor());
    }

    pub fn cursor(&self) -> Place {
        Place::new(self.down.cursor, self.across.cursor)
    }

    /// Puts the cursor on a cell, or as near to it as the grid goes.
    pub fn set_cursor(&mut self, place: Place) {
        self.down.cursor = place.row.min(self.down.count.saturating_sub(1));
        self.across.cursor = place.column.min(self.across.count.saturating_sub(1));
    }

    /// Puts the cursor on a cell, and that cell in the middle of the next view.
    pub fn centre_on(&mut self, place: Place) {
        self.set_cursor(place);
        self.is_centring = true;
    }

    pub fn is_shown(&self, place: Place) -> bool {
        self.down.shown.contains(&place.row) && self.across.shown.contains(&place.column)
    }

    /// Lays out cells of one size with `gap` characters between them, and draws the arrows.
    /// Returns the cells in view.
    pub fn arrange(
        &mut self,
        area: Rect,
        cell: Size,
        gap: u16,
        canvas: &mut Canvas,
    ) -> Vec<(Place, Rect)> {
        self.down.arrange(area.y, area.height, cell.height, gap);
        self.across.arrange(area.x, area.width, cell.width, gap);
        if mem::take(&mut self.is_centring) {
            self.down.centre();
            self.across.centre();
        }
        self.draw_arrows(area, canvas);
        let (down, across) = (&self.down, &self.across);
        let places = down.shown.clone().flat_map(|row| {
            across
                .shown
                .clone()
                .map(move |column| Place::new(row, column))
        });
        let rect = |place: Place| {
            Rect::new(
                across.position_of(place.column),
                down.position_of(place.row),
                cell.width,
                cell.height,
            )
        };
        places.map(|place| (place, rect(place))).collect()
    }

    /// Moves the cursor or the view as an input asks. Returns the cell that it clicks, if any.
    pub fn navigate(&mut self, input: Input) -> Option<Place> {
        match input {
            Input::Arrow(direction) => {
                let (axis, sign) = self.axis(direction);
                axis.move_by(sign);
            }
            Input::Wheel(direction) => {
                let (axis, sign) = self.axis(direction);
                axis.scroll_by(sign * SCROLL_STEP as isize);
            }
            Input::Click(x, y) => {
                if let Some(&(_, direction)) =
                    self.arrows.iter().find(|&&(arrow, _)| arrow == (x, y))
                {
                    return self.navigate(Input::Wheel(direction));
                }
                let place = Place::new(self.down.index_at(y)?, self.across.index_at(x)?);
                self.set_cursor(place);
                return Some(place);
            }
            _ => {}
        }
        None
    }

    fn axis(&mut self, direction: Direction) -> (&mut Axis, isize) {
        match direction {
            Direction::Up => (&mut self.down, -1),
            Direction::Down => (&mut self.down, 1),
            Direction::Left => (&mut self.across, -1),
            Direction::Right => (&mut self.across, 1),
        }
    }

    fn draw_arrows(&mut self, area: Rect, canvas: &mut Canvas) {
        let (down, across) = (&self.down, &self.across);
        let (x, y) = (area.x + area.width / 2, area.y + area.height / 2);
        let edges = [
            (down.shown.start > 0, (x, area.y), Direction::Up, "▲"),
            (
                down.shown.end < down.count,
                (x, area.bottom() - 1),
                Direction::Down,
                "▼",
            ),
            (across.shown.start > 0, (area.x, y), Direction::Left, "◀"),
            (
                across.shown.end < across.count,
                (area.right() - 1, y),
                Direction::Right,
                "▶",
            ),
        ];
        self.arrows.clear();
        for (_, (x, y), direction, symbol) in edges.into_iter().filter(|&(has_more, ..)| has_more) {
            canvas.put(x, y, symbol, STRONG);
            self.arrows.push(((x, y), direction));
        }
    }
}
