//! The seat picker.

mod plan;

use std::collections::BTreeSet;

use labday::Place;
use labday::cinema::{Hall, Seats};

use super::canvas::Canvas;
use super::geometry::{Rect, Size};
use super::grid::Grid;
use super::theme::{BLUE, FAINT, GOLD, GREEN, PLAIN, RED, STRONG, label_style};
use super::view::{Button, Flow, Frame, Input, View};
use crate::cli::console::printable;
use crate::cli::failure::Result;
use crate::cli::wording::count;
use plan::FloorPlan;

/// The room for the row labels, and for the screen with the column labels below it.
const MARGIN: Size = Size::new(4, 2);
const BUTTONS: &[Button] = &[
    Button("Book", Input::Enter),
    Button("Clear", Input::Key('c')),
    Button("Refresh", Input::Key('r')),
];

pub struct Picker<'a> {
    title: String,
    /// Gives the hall as it is now. Neither this nor `book` holds a lock once it has returned.
    read: &'a dyn Fn() -> Result<Hall>,
    /// Books all the seats or none.
    book: &'a mut dyn FnMut(Seats) -> Result<()>,
    hall: Hall,
    plan: FloorPlan,
    grid: Grid,
    selected: BTreeSet<Place>,
    message: String,
}

impl<'a> Picker<'a> {
    pub fn new(
        title: String,
        read: &'a dyn Fn() -> Result<Hall>,
        book: &'a mut dyn FnMut(Seats) -> Result<()>,
    ) -> Result<Self> {
        let hall = read()?;
        let plan = FloorPlan::new(&hall);
        let best = hall.best_block(1).unwrap_or_default().places().next();
        let cursor = best.and_then(|seat| plan.cell_of(seat)).unwrap_or_default();
        let mut grid = Grid::default();
        grid.resize(hall.rows(), plan.width, cursor);
        grid.margin = MARGIN;
        let seats = count(hall.seats(), "seat");
        Ok(Self {
            message: format!("{} of {seats} vacant.", hall.vacancies()),
            title,
            read,
            book,
            hall,
            plan,
            grid,
            selected: BTreeSet::new(),
        })
    }

    fn selection(&self) -> Seats {
        let seats: Seats = self.selected.iter().copied().collect();
        seats.with_notation(self.hall.notation())
    }

    /// Selects the seat under the cursor, or takes it out of the selection.
    fn toggle(&mut self) {
        let name = |seat| self.hall.notation().seat(seat);
        self.message = match self.plan.seat_in(self.grid.cursor()) {
            None => "There is no seat here.".to_owned(),
            Some(seat) if self.hall.is_blocked(seat) => format!("Seat {} is blocked.", name(seat)),
            Some(seat) if !self.hall.is_vacant(seat) => format!("Seat {} is taken.", name(seat)),
            Some(seat) if self.selected.remove(&seat) => String::new(),
            Some(seat) => {
                self.selected.insert(seat);
                String::new()
            }
        };
    }

    fn confirm(&mut self) -> Flow {
        let seats = self.selection();
        if seats.is_empty() {
            self.message = "Select a seat first, with Space or a click.".to_owned();
        } else if let Err(failure) = (self.book)(seats) {
            self.refresh();
            self.message = format!("Sorry, {}.", failure.message);
        } else {
            return Flow::Leave;
        }
        Flow::Stay
    }

    /// Reads the hall again, and drops the selected seats that are no longer vacant.
    fn refresh(&mut self) {
        match (self.read)() {
            Ok(hall) => self.hall = hall,
            Err(failure) => {
                self.message = format!("Sorry, {}.", failure.message);
                return;
            }
        }
        self.plan = FloorPlan::new(&self.hall);
        let cursor = self.grid.cursor();
        self.grid.resize(self.hall.rows(), self.plan.width, cursor);
        self.selected.retain(|&seat| self.hall.is_vacant(seat));
        self.message = "The map is up to date.".to_owned();
    }

    /// The largest cells with which the hall fits, or else the smallest.
    fn cell_size(&self, area: Rect) -> Size {
        let room = usize::from(area.width - 2 * MARGIN.width);
        let fits = |&width: &u16| self.plan.width * usize::from(width) <= room;
        let width = [4, 3].into_iter().find(fits).unwrap_or(2);
        let is_roomy = width == 4 && 2 * self.hall.rows() <= (area.height - MARGIN.height).into();
        // Rows that differ need a second line each, for their own seat numbers.
        let has_two_lines = is_roomy || !self.plan.has_equal_rows;
        Size::new(width, if has_two_lines { 2 } else { 1 })
    }

    fn draw_cell(&self, cell: Place, rect: Rect, canvas: &mut Canvas) {
        let (symbol, style) = match self.plan.seat_in(cell) {
            None => (" ", PLAIN),
            Some(seat) if self.selected.contains(&seat) => ("●", GREEN.bold()),
            Some(seat) if self.hall.is_vacant(seat) => ("○", PLAIN),
            Some(seat) if self.hall.is_blocked(seat) => ("#", GOLD),
            Some(_) => ("X", RED),
        };
        if cell == self.grid.cursor() {
            canvas.put(rect.x, rect.y, "[ ]", STRONG);
        }
        canvas.put(rect.x + 1, rect.y, symbol, style);
    }

    /// Where the labels of a row would touch each other, only every fifth is drawn.
    fn column_label(&self, cell: Place, width: u16) -> Option<String> {
        let seat = self.plan.seat_in(cell)?;
        let notation = self.hall.notation();
        let widest = notation.column(self.hall.seats_in_row(seat.row) - 1);
        let label = notation.column(seat.column);
        (widest.len() < width.into() || label.ends_with(['0', '5'])).then_some(label)
    }
}

impl View for Picker<'_> {
    fn frame(&self) -> Frame {
        let message = if self.message.is_empty() && !self.selected.is_empty() {
            format!("Selected: {}", self.selection())
        } else {
            printable(&self.message)
        };
        let selected = count(self.selected.len(), "seat");
        let cursor = self.plan.seat_in(self.grid.cursor());
        let cursor = cursor.map_or("no seat".to_owned(), |seat| self.hall.notation().seat(seat));
        Frame {
            title: self.title.clone(),
            message,
            standing: format!("{selected} selected. Cursor on {cursor}."),
            buttons: BUTTONS,
            keys: "Click, or use arrows and Space.   ○ vacant   ● selected   X taken   # blocked",
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let size = self.cell_size(area);
        let cursor = self.grid.cursor();
        self.grid.arrange(area, size, 0, canvas);
        let cells = &mut self.grid.cells;
        let (Some(&(first, corner)), Some(&(last, end))) = (cells.first(), cells.last()) else {
            return;
        };
        // In a hall that scrolls sideways, a staggered row would cover the arrow at the edge.
        let is_whole = last.column - first.column + 1 == self.plan.width;
        for (cell, rect) in cells {
            if is_whole && self.plan.is_staggered(cell.row) {
                rect.x += size.width / 2;
            }
        }

        let span = (end.right() - corner.x).max(12);
        let screen = format!("{:━^1$}", " SCREEN ", span.into());
        let x = (corner.x + end.right() - span) / 2;
        canvas.put(x, corner.y - MARGIN.height, screen, BLUE);
        for &(cell, rect) in &self.grid.cells {
            if cell.column == first.column {
                let label = format!("{:>3}", self.hall.notation().row(cell.row));
                let style = label_style(cell.row == cursor.row);
                canvas.put(corner.x - MARGIN.width, rect.y, label, style);
            }
            if let Some(label) = self.column_label(cell, size.width) {
                if !self.plan.has_equal_rows {
                    canvas.put(rect.x + 1, rect.y + 1, label, FAINT);
                } else if cell.row == first.row {
                    canvas.put(rect.x + 1, rect.y - 1, label, FAINT);
                }
            }
            self.draw_cell(cell, rect, canvas);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Enter => return self.confirm(),
            Input::Key('c') | Input::Escape => self.selected.clear(),
            Input::Key('r') => self.refresh(),
            Input::Key(' ') => self.toggle(),
            _ => {
                let clicked = self.grid.navigate(input);
                if clicked.is_some() {
                    self.toggle();
                }
            }
        }
        Flow::Stay
    }
}
