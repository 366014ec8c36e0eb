//! The seat picker.

mod plan;

use std::collections::BTreeSet;

use labday::Place;
use labday::cinema::{Hall, Seats};

use super::canvas::Canvas;
use super::geometry::{Rect, Size};
use super::grid::Grid;
use super::theme::{BLUE, FAINT, GOLD, GREEN, PLAIN, RED, STRONG};
use super::view::{Button, Flow, Input, View};
use crate::cli::failure::Result;
use crate::cli::wording::count;
use plan::FloorPlan;

/// The room for the row labels.
const MARGIN: u16 = 4;
/// The room for the screen, and for the column labels below it.
const HEADROOM: u16 = 2;

/// Where the hall is kept. Neither call holds a lock once it has returned.
pub trait BoxOffice {
    /// The hall as it is now.
    fn hall(&self) -> Result<Hall>;
    /// Books all the seats or none.
    fn book(&mut self, seats: Seats) -> Result<()>;
}

pub struct Picker<'a> {
    title: String,
    office: &'a mut dyn BoxOffice,
    hall: Hall,
    plan: FloorPlan,
    grid: Grid,
    /// Where each cell was last drawn. The grid does not know about staggered rows.
    drawn: Vec<(Place, Rect)>,
    selected: BTreeSet<Place>,
    message: String,
}

impl<'a> Picker<'a> {
    pub fn new(title: String, office: &'a mut dyn BoxOffice) -> Result<Self> {
        let hall = office.hall()?;
        let plan = FloorPlan::new(&hall);
        let mut grid = Grid::new(hall.rows(), plan.width);
        let best = hall.best_block(1).unwrap_or_default().places().next();
        grid.centre_on(best.and_then(|seat| plan.cell_of(seat)).unwrap_or_default());
        let message = format!(
            "{} of {} vacant.",
            hall.vacancies(),
            count(hall.seats(), "seat")
        );
        Ok(Self {
            title,
            office,
            hall,
            plan,
            grid,
            drawn: Vec::new(),
            selected: BTreeSet::new(),
            message,
        })
    }

    fn selection(&self) -> Seats {
        let seats: Seats = self.selected.iter().copied().collect();
        seats.with_notation(self.hall.notation())
    }

    /// Selects the seat under the cursor, or takes it out of the selection.
    fn toggle(&mut self) {
        self.message.clear();
        let Some(seat) = self.plan.seat_in(self.grid.cursor()) else {
            self.message = "There is no seat here.".to_owned();
            return;
        };
        let name = self.hall.notation().seat(seat);
        if self.hall.is_blocked(seat) {
            self.message = format!("Seat {name} is blocked.");
        } else if !self.hall.is_vacant(seat) {
            self.message = format!("Seat {name} is taken.");
        } else if !self.selected.remove(&seat) {
            self.selected.insert(seat);
        }
    }

    fn confirm(&mut self) -> Result<Flow> {
        if self.selected.is_empty() {
            self.message = "Select a seat first, with Space or a click.".to_owned();
            return Ok(Flow::Stay);
        }
        let Err(failure) = self.office.book(self.selection()) else {
            return Ok(Flow::Leave);
        };
        self.refresh()?;
        self.message = format!("Sorry, {}.", failure.message);
        Ok(Flow::Stay)
    }

    /// Reads the hall again, and drops the selected seats that are no longer vacant.
    fn refresh(&mut self) -> Result<()> {
        self.hall = self.office.hall()?;
        self.plan = FloorPlan::new(&self.hall);
        self.grid.resize(self.hall.rows(), self.plan.width);
        self.selected.retain(|&seat| self.hall.is_vacant(seat));
        self.message = "The map is up to date.".to_owned();
        Ok(())
    }

    /// The largest cells with which the hall fits, or else the smallest.
    fn cell_size(&self, area: Rect) -> Size {
        let fits = |&width: &u16| self.plan.width * usize::from(width) <= area.width.into();
        let width = [4, 3].into_iter().find(fits).unwrap_or(2);
        let is_roomy = width == 4 && 2 * self.hall.rows() <= area.height.into();
        Size::new(width, if is_roomy { 2 } else { 1 })
    }

    fn draw_cell(&self, cell: Place, rect: Rect, canvas: &mut Canvas) {
        if let Some(seat) = self.plan.seat_in(cell) {
            let (symbol, style) = if self.selected.contains(&seat) {
                ("●", GREEN.bold())
            } else if self.hall.is_vacant(seat) {
                ("○", PLAIN)
            } else if self.hall.is_blocked(seat) {
                ("#", GOLD)
            } else {
                ("X", RED)
            };
            canvas.put(rect.x + 1, rect.y, symbol, style);
        }
        if cell == self.grid.cursor() {
            canvas.put(rect.x, rect.y, "[", STRONG);
            canvas.put(rect.x + 2, rect.y, "]", STRONG);
        }
    }

    /// Centred rows do not line up, so these are the labels of the cursor's row. Where they would
    /// touch each other, only every fifth is drawn.
    fn draw_column_labels(&self, y: u16, cell_width: u16, canvas: &mut Canvas) {
        let (row, notation) = (self.grid.cursor().row, self.hall.notation());
        let widest = notation.column(self.hall.seats_in_row(row).saturating_sub(1));
        let has_room = widest.len() < cell_width.into();
        for &(cell, rect) in self.drawn.iter().filter(|(cell, _)| cell.row == row) {
            if let Some(label) = self
                .plan
                .seat_in(cell)
                .map(|seat| notation.column(seat.column))
                && (has_room || label.ends_with(['0', '5']))
            {
                canvas.put(rect.x + 1, y, &label, FAINT);
            }
        }
    }
}

impl View for Picker<'_> {
    const BUTTONS: &'static [Button] = &[
        Button("Book", Input::Enter),
        Button("Clear", Input::Key('c')),
        Button("Refresh", Input::Key('r')),
    ];

    fn title(&self) -> String {
        self.title.clone()
    }

    fn status(&self) -> Vec<String> {
        let seats = if self.selected.is_empty() {
            String::new()
        } else {
            format!("Selected: {}", self.selection())
        };
        let message = if self.message.is_empty() {
            seats
        } else {
            self.message.clone()
        };
        let selected = count(self.selected.len(), "seat");
        let cursor = self.plan.seat_in(self.grid.cursor());
        let cursor = cursor.map_or("no seat".to_owned(), |seat| self.hall.notation().seat(seat));
        vec![message, format!("{selected} selected. Cursor on {cursor}.")]
    }

    fn keys(&self) -> &'static str {
        "Click, or use arrows and Space.   ○ vacant   ● selected   X taken   # blocked"
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let seating = Rect::new(
            area.x + MARGIN,
            area.y + HEADROOM,
            area.width - 2 * MARGIN,
            area.height - HEADROOM,
        );
        let size = self.cell_size(seating);
        self.drawn = self.grid.arrange(seating, size, 0, canvas);
        let (Some(&(first, top_left)), Some(&(last, bottom_right))) =
            (self.drawn.first(), self.drawn.last())
        else {
            return;
        };
        // In a hall that scrolls sideways, a staggered row would cover the arrow at the edge.
        if last.column - first.column + 1 == self.plan.width {
            for (cell, rect) in &mut self.drawn {
                if self.plan.is_staggered(cell.row) {
                    rect.x += size.width / 2;
                }
            }
        }

        // When the view has scrolled, the labels make room for the arrows.
        let top = if first.row > 0 {
            area.y
        } else {
            top_left.y - HEADROOM
        };
        let left = if first.column > 0 {
            area.x
        } else {
            top_left.x - MARGIN
        };
        let span = (bottom_right.right() - top_left.x).max(12);
        let x = (top_left.x + bottom_right.right() - span) / 2;
        canvas.put(x, top, &format!("{:━^1$}", " SCREEN ", span.into()), BLUE);
        self.draw_column_labels(top + 1, size.width, canvas);
        for &(cell, rect) in &self.drawn {
            if cell.column == first.column {
                let label = format!("{:>3}", self.hall.notation().row(cell.row));
                let style = if cell.row == self.grid.cursor().row {
                    STRONG
                } else {
                    FAINT
                };
                canvas.put(left, rect.y, &label, style);
            }
            self.draw_cell(cell, rect, canvas);
        }
    }

    fn handle(&mut self, input: Input) -> Result<Flow> {
        if let Input::Click(x, y) = input
            && let Some(&(cell, _)) = self.drawn.iter().find(|(_, rect)| rect.contains(x, y))
        {
            self.grid.set_cursor(cell);
            self.toggle();
            return Ok(Flow::Stay);
        }
        match input {
            Input::Enter => return self.confirm(),
            Input::Key(' ') => self.toggle(),
            Input::Key('c') | Input::Escape => self.selected.clear(),
            Input::Key('r') => self.refresh()?,
            _ => _ = self.grid.navigate(input),
        }
        Ok(Flow::Stay)
    }
}
