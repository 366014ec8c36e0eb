//! The seat picker.

use std::collections::BTreeSet;

use labday::Place;
use labday::cinema::{Hall, Seats};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::grid::Grid;
use super::theme::{self, BLUE, FAINT, GREEN, PLAIN, RED, STRONG};
use super::view::{Button, Flow, Input, View};
use crate::cli::failure::Result;
use crate::cli::wording::count;

/// The room for the row numbers, and for the screen with the column numbers below it.
const MARGIN: u16 = 4;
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
    grid: Grid,
    selected: BTreeSet<Place>,
    message: String,
}

impl<'a> Picker<'a> {
    pub fn new(title: String, office: &'a mut dyn BoxOffice) -> Result<Self> {
        let hall = office.hall()?;
        let mut grid = Grid::new(hall.rows(), longest_row(&hall));
        let best = hall
            .best_block(1)
            .ok()
            .and_then(|seats| seats.places().next());
        grid.centre_on(best.unwrap_or_default());
        let message = format!(
            "{} of {} vacant.",
            hall.vacancies(),
            count(hall.seats(), "seat")
        );
        Ok(Self {
            title,
            office,
            hall,
            grid,
            selected: BTreeSet::new(),
            message,
        })
    }

    fn selection(&self) -> Seats {
        self.selected.iter().copied().collect()
    }

    fn toggle(&mut self, seat: Place) {
        self.message.clear();
        if seat.column >= self.hall.seats_in_row(seat.row) {
            self.message = format!("There is no seat at {seat}.");
        } else if !self.hall.is_vacant(seat) {
            self.message = format!("Seat {seat} is taken.");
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

    /// Reads the hall again, and lets go of the seats that have been sold.
    fn refresh(&mut self) -> Result<()> {
        self.hall = self.office.hall()?;
        self.grid.resize(self.hall.rows(), longest_row(&self.hall));
        self.selected.retain(|&seat| self.hall.is_vacant(seat));
        self.message = "The map is up to date.".to_owned();
        Ok(())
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
        vec![
            message,
            format!(
                "{} selected. Cursor on {}.",
                count(self.selected.len(), "seat"),
                self.grid.cursor()
            ),
        ]
    }

    fn keys(&self) -> &'static str {
        "Click, or arrows and Space, to select.   ○ vacant   ● selected   X taken"
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let seating = Rect::new(
            area.x + MARGIN,
            area.y + HEADROOM,
            area.width - 2 * MARGIN,
            area.height - HEADROOM,
        );
        let columns = longest_row(&self.hall);
        let width = [4, 3]
            .into_iter()
            .find(|&width| columns * usize::from(width) <= seating.width.into())
            .unwrap_or(2);
        let height = if 2 * self.hall.rows() <= seating.height.into() && width == 4 {
            2
        } else {
            1
        };
        let cells = self
            .grid
            .arrange(seating, Size::new(width, height), 0, buffer);
        let (Some(&(first, top_left)), Some(&(_, bottom_right))) = (cells.first(), cells.last())
        else {
            return;
        };

        // The arrow for more rows above takes the row over the seats.
        let top = if first.row > 0 {
            area.y
        } else {
            top_left.y - HEADROOM
        };
        let span = (bottom_right.right() - top_left.x).max(12);
        let screen = Rect::new((top_left.x + bottom_right.right() - span) / 2, top, span, 1);
        theme::centre(
            buffer,
            screen,
            0,
            &format!("{:━^1$}", " SCREEN ", span.into()),
            BLUE,
        );
        let is_numbered = |column: usize| {
            columns <= 10 || (width > 2 && columns <= 100) || column.is_multiple_of(5)
        };
        for &(seat, rect) in &cells {
            if seat.row == first.row && is_numbered(seat.column) {
                theme::put(buffer, rect.x + 1, top + 1, &seat.column.to_string(), FAINT);
            }
            if seat.column == first.column {
                let x = if first.column > 0 {
                    area.x
                } else {
                    rect.x - MARGIN
                };
                theme::put(buffer, x, rect.y, &format!("{:>3}", seat.row), FAINT);
            }
            let (symbol, style) = if self.selected.contains(&seat) {
                ("●", GREEN.bold())
            } else if self.hall.is_vacant(seat) {
                ("○", PLAIN)
            } else if seat.column < self.hall.seats_in_row(seat.row) {
                ("X", RED)
            } else {
                (" ", PLAIN)
            };
            theme::put(buffer, rect.x + 1, rect.y, symbol, style);
            if seat == self.grid.cursor() {
                theme::put(buffer, rect.x, rect.y, "[", STRONG);
                theme::put(buffer, rect.x + 2, rect.y, "]", STRONG);
            }
        }
    }

    fn handle(&mut self, input: Input) -> Result<Flow> {
        match input {
            Input::Enter => return self.confirm(),
            Input::Key(' ') => self.toggle(self.grid.cursor()),
            Input::Key('c') | Input::Escape => self.selected.clear(),
            Input::Key('r') => self.refresh()?,
            _ => {
                if let Some(seat) = self.grid.navigate(input) {
                    self.toggle(seat);
                }
            }
        }
        Ok(Flow::Stay)
    }
}

fn longest_row(hall: &Hall) -> usize {
    (0..hall.rows())
        .map(|row| hall.seats_in_row(row))
        .max()
        .unwrap_or(0)
}
