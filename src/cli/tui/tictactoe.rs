//! The tic-tac-toe board.

use labday::Place;
use labday::game::{Match, Outcome};
use labday::tictactoe::{Board, Cell, Game, Mark};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::duel::Table;
use super::grid::Grid;
use super::marks;
use super::theme::{self, BLUE, FAINT, GREEN, PLAIN, RED, STRONG};
use super::view::Input;
use crate::cli::wording;

/// The heights that a ruled cell may have. They are odd, so that a number sits in the middle.
const HEIGHTS: [u16; 6] = [13, 9, 7, 5, 3, 1];

pub struct BoardView {
    grid: Grid,
}

impl Table for BoardView {
    type Game = Game;

    fn new(game: &Game) -> Self {
        let size = game.board().size();
        let mut grid = Grid::new(size, size);
        grid.centre_on(Place::new((size - 1) / 2, (size - 1) / 2));
        Self { grid }
    }

    fn title(game: &Game) -> String {
        wording::tictactoe_title(game.board())
    }

    fn keys(&self) -> &'static str {
        "Click, or arrows and Enter. The last move is in ( )."
    }

    fn draw(&mut self, contest: &Match<Game>, area: Rect, buffer: &mut Buffer) {
        let board = contest.game().board();
        let winning: Vec<Cell> = match contest.outcome() {
            Some(Outcome::Win(mark)) => board.winning_cells(mark).collect(),
            _ => Vec::new(),
        };
        let (cell_size, gap) = cell_size(board, area);
        for (place, rect) in self.grid.arrange(area, cell_size, gap, buffer) {
            let Ok(cell) = board.cell_at(place) else {
                continue;
            };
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
            match board.mark(cell) {
                Some(mark) if rect.height >= 3 => {
                    marks::draw(mark, (rect.height - 2).max(3), rect, buffer, style)
                }
                Some(mark) => theme::centre(
                    buffer,
                    rect,
                    0,
                    &mark.to_string(),
                    if is_last { style.underlined() } else { style },
                ),
                None => theme::centre(buffer, rect, rect.height / 2, &cell.to_string(), style),
            }
            if is_winning || is_last {
                flank(
                    rect,
                    rect.height / 2,
                    if is_winning { ["*", "*"] } else { ["(", ")"] },
                    style,
                    buffer,
                );
            }
            if has_cursor {
                draw_cursor(rect, buffer);
            }
            if gap > 0 {
                draw_rules(place, rect, buffer);
            }
        }
    }

    fn choose(&mut self, game: &Game, input: Input) -> Option<Cell> {
        let place = match input {
            Input::Enter | Input::Key(' ') => self.grid.cursor(),
            _ => self.grid.navigate(input)?,
        };
        game.board().cell_at(place).ok()
    }

    fn suggest(&mut self, game: &Game, cell: Cell) {
        self.grid.set_cursor(game.board().place_of(cell));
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

/// The largest cell with which the whole board fits, and the room for a rule between cells.
fn cell_size(board: &Board, area: Rect) -> (Size, u16) {
    let narrowest = (board.cells().len() - 1).to_string().len() as u16 + 2;
    // A letter sits in the middle of an odd width, and a large mark in that of an even one.
    let width = |height: u16| if height == 1 { 5 } else { 2 * height + 4 };
    let fits = |length: u16, room: u16| board.size() as u16 * (length + 1) - 1 <= room;
    let mut ruled = HEIGHTS
        .into_iter()
        .map(|height| Size::new(width(height).max(narrowest), height));
    match ruled.find(|cell| fits(cell.width, area.width) && fits(cell.height, area.height)) {
        Some(cell) => (cell, 1),
        None => (Size::new(narrowest, 1), 0),
    }
}

fn flank(rect: Rect, row: u16, [left, right]: [&str; 2], style: Style, buffer: &mut Buffer) {
    theme::put(buffer, rect.x, rect.y + row, left, style);
    theme::put(buffer, rect.right() - 1, rect.y + row, right, style);
}

fn draw_cursor(rect: Rect, buffer: &mut Buffer) {
    if rect.height < 3 {
        flank(rect, 0, ["[", "]"], STRONG, buffer);
        buffer.set_style(rect, PLAIN.reversed());
    } else {
        flank(rect, 0, ["┏", "┓"], STRONG, buffer);
        flank(rect, rect.height - 1, ["┗", "┛"], STRONG, buffer);
    }
}

/// The rules above and left of a cell, where it has a neighbour.
fn draw_rules(place: Place, rect: Rect, buffer: &mut Buffer) {
    if place.row > 0 {
        theme::put(
            buffer,
            rect.x,
            rect.y - 1,
            &"─".repeat(rect.width.into()),
            FAINT,
        );
    }
    if place.column > 0 {
        rect.rows()
            .for_each(|row| theme::put(buffer, rect.x - 1, row.y, "│", FAINT));
    }
    if place.row > 0 && place.column > 0 {
        theme::put(buffer, rect.x - 1, rect.y - 1, "┼", FAINT);
    }
}
