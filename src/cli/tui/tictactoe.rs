//! The tic-tac-toe board.

use anstyle::Style;
use labday::Place;
use labday::game::{Match, Outcome};
use labday::tictactoe::{Cell, Game, Mark};

use super::canvas::Canvas;
use super::game::{Scene, whose_turn};
use super::geometry::{Rect, Size};
use super::grid::Grid;
use super::marks;
use super::theme::{BLUE, FAINT, GREEN, RED, STRONG};
use super::view::Input;
use crate::cli::play::tictactoe::is_large;

/// The heights that a cell between grid lines may have. They are odd, so that a number sits in the middle.
const HEIGHTS: [u16; 6] = [13, 9, 7, 5, 3, 1];

/// The room for the row numbers of a large board.
const MARGIN: u16 = 3;

pub struct BoardScene {
    grid: Grid,
    /// Whether every cell's number is one digit, so that a key can play it.
    has_digit_keys: bool,
}

impl Scene for BoardScene {
    type Game = Match<Game>;

    fn new(contest: &Match<Game>) -> Self {
        let size = contest.game().board().size();
        let mut grid = Grid::new(size, size);
        grid.centre_on(Place::new((size - 1) / 2, (size - 1) / 2));
        Self {
            grid,
            has_digit_keys: size <= 3,
        }
    }

    fn standing(contest: &Match<Game>) -> String {
        whose_turn(contest)
    }

    fn keys(&self) -> &'static str {
        if self.has_digit_keys {
            "Type a cell's number, click, or use arrows and Enter. The last move is in ( )."
        } else {
            "Click, or use arrows and Enter. The last move is in ( )."
        }
    }

    fn draw(&mut self, contest: &Match<Game>, area: Rect, canvas: &mut Canvas) {
        let board = contest.game().board();
        let winning: Vec<Cell> = match contest.outcome() {
            Some(Outcome::Win(mark)) => board.winning_cells(mark).collect(),
            _ => Vec::new(),
        };
        let cells = if is_large(board) {
            self.arrange_with_labels(board.size(), area, canvas)
        } else {
            self.arrange_with_lines(board.size(), area, canvas)
        };
        for (place, rect) in cells {
            let cell = Cell::new(place.row * board.size() + place.column);
            let (is_winning, is_last) =
                (winning.contains(&cell), contest.last_move() == Some(cell));
            let has_cursor = place == self.grid.cursor() && contest.outcome().is_none();
            let style = match board.mark(cell) {
                _ if is_winning => GREEN.bold(),
                Some(Mark::O) => BLUE.bold(),
                Some(Mark::X) => RED.bold(),
                None if has_cursor => STRONG,
                None => FAINT,
            };
            let (middle, is_tall) = (rect.height / 2, rect.height >= 3);
            let style = if has_cursor && !is_tall {
                style.invert()
            } else {
                style
            };
            match board.mark(cell) {
                Some(mark) if is_tall => {
                    marks::draw(mark, (rect.height - 2).max(3), rect, canvas, style)
                }
                Some(mark) if is_last => {
                    canvas.centre(rect, 0, &mark.to_string(), style.underline())
                }
                Some(mark) => canvas.centre(rect, 0, &mark.to_string(), style),
                None if is_large(board) => canvas.centre(rect, 0, "·", style),
                None => canvas.centre(rect, middle, &cell.to_string(), style),
            }
            if is_winning {
                flank(rect, middle, ["*", "*"], style, canvas);
            } else if is_last {
                flank(rect, middle, ["(", ")"], style, canvas);
            }
            if has_cursor && is_tall {
                flank(rect, 0, ["┏", "┓"], STRONG, canvas);
                flank(rect, rect.height - 1, ["┗", "┛"], STRONG, canvas);
            } else if has_cursor {
                flank(rect, 0, ["[", "]"], STRONG.invert(), canvas);
            }
        }
    }

    fn choose(&mut self, contest: &Match<Game>, input: Input) -> Option<Cell> {
        let place = match input {
            Input::Enter | Input::Key(' ') => self.grid.cursor(),
            Input::Key(key) if self.has_digit_keys => {
                return Some(Cell::new(key.to_digit(10)? as usize));
            }
            _ => self.grid.navigate(input)?,
        };
        contest.game().board().cell_at(place).ok()
    }

    fn suggest(&mut self, contest: &Match<Game>, cell: Cell) {
        self.grid.set_cursor(contest.game().board().place_of(cell));
    }

    /// Goes to the last move only if it is out of sight.
    fn follow(&mut self, contest: &Match<Game>) {
        let last = contest
            .last_move()
            .map(|cell| contest.game().board().place_of(cell));
        if let Some(place) = last.filter(|&place| !self.grid.is_shown(place)) {
            self.grid.centre_on(place);
        }
    }
}

impl BoardScene {
    /// Lays out the largest cells with which a small board fits, and draws the lines between them.
    fn arrange_with_lines(
        &mut self,
        size: usize,
        area: Rect,
        canvas: &mut Canvas,
    ) -> Vec<(Place, Rect)> {
        // A letter sits in the middle of an odd width, and a large mark in that of an even one.
        let with_height = |height| Size::new(if height == 1 { 5 } else { 2 * height + 4 }, height);
        let fits = |length: u16, room: u16| size as u16 * (length + 1) - 1 <= room;
        let mut sizes = HEIGHTS.into_iter().map(with_height);
        let Some(cell) =
            sizes.find(|cell| fits(cell.width, area.width) && fits(cell.height, area.height))
        else {
            return self.grid.arrange(area, Size::new(4, 1), 0, canvas);
        };
        let cells = self.grid.arrange(area, cell, 1, canvas);
        for &(place, rect) in &cells {
            draw_grid_lines(place, rect, canvas);
        }
        cells
    }

    /// Lays out a large board, and numbers its rows and columns.
    fn arrange_with_labels(
        &mut self,
        size: usize,
        area: Rect,
        canvas: &mut Canvas,
    ) -> Vec<(Place, Rect)> {
        let inner = Rect::new(
            area.x + MARGIN,
            area.y + 1,
            area.width - 2 * MARGIN,
            area.height - 1,
        );
        let has_room = size as u16 * 2 <= inner.height && size as u16 * 4 <= inner.width;
        let cells = self
            .grid
            .arrange(inner, Size::new(3, 1), has_room.into(), canvas);
        let (first, corner) = cells[0];
        // An arrow at the edge, which shows that there is more, takes the place next to the cells.
        let x = if first.column > 0 {
            area.x
        } else {
            corner.x - MARGIN
        };
        let y = if first.row > 0 { area.y } else { corner.y - 1 };
        let cursor = self.grid.cursor();
        let style = |is_current| if is_current { STRONG } else { FAINT };
        for &(Place { row, column }, rect) in &cells {
            if row == first.row {
                canvas.put(
                    rect.x,
                    y,
                    &format!("{column:>2}"),
                    style(column == cursor.column),
                );
            }
            if column == first.column {
                canvas.put(x, rect.y, &format!("{row:>2}"), style(row == cursor.row));
            }
        }
        cells
    }
}

fn flank(rect: Rect, row: u16, [left, right]: [&str; 2], style: Style, canvas: &mut Canvas) {
    canvas.put(rect.x, rect.y + row, left, style);
    canvas.put(rect.right() - 1, rect.y + row, right, style);
}

/// The lines above and left of a cell, where it has a neighbour.
fn draw_grid_lines(place: Place, rect: Rect, canvas: &mut Canvas) {
    if place.row > 0 {
        canvas.put(rect.x, rect.y - 1, &"─".repeat(rect.width.into()), FAINT);
    }
    if place.column > 0 {
        for y in rect.y..rect.bottom() {
            canvas.put(rect.x - 1, y, "│", FAINT);
        }
    }
    if place.row > 0 && place.column > 0 {
        canvas.put(rect.x - 1, rect.y - 1, "┼", FAINT);
    }
}
