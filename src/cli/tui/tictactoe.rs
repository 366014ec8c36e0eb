//! The tic-tac-toe board.

use anstyle::Style;
use labday::Place;
use labday::game::{Match, Outcome};
use labday::tictactoe::{Board, Cell, Game, Mark};

use super::canvas::Canvas;
use super::game::Scene;
use super::geometry::{Rect, Size};
use super::grid::Grid;
use super::marks;
use super::theme::{BLUE, FAINT, GREEN, RED, STRONG, label_style};
use super::view::Input;
use crate::cli::play::legend::{Legend, is_large, is_lettered};

/// The heights that a cell between grid lines may have. They are odd, so that a number sits in the
/// middle.
const HEIGHTS: [u16; 6] = [13, 9, 7, 5, 3, 1];
/// The room for the labels of a large board.
const MARGIN: Size = Size::new(3, 1);
/// Up to this size, each cell's number is one digit, and its key plays it at once.
const ONE_DIGIT_SIZE: usize = 3;

#[derive(Default)]
pub struct BoardScene {
    grid: Grid,
}

impl Scene for BoardScene {
    type Game = Match<Game>;

    /// Starts in the middle, and goes to the last move only if that is out of sight.
    fn follow(&mut self, contest: &Match<Game>) {
        let board = contest.game().board();
        let cells = &self.grid.cells;
        let size = board.size();
        let middle = (board.size() - 1) / 2;
        let place = match contest.last_move().map(|cell| board.place_of(cell)) {
            Some(last) if cells.iter().all(|&(shown, _)| shown != last) => last,
            None if cells.is_empty() => Place::new(middle, middle),
            _ => return,
        };
        self.grid.resize(size, size, place);
    }

    fn keys(&self, contest: &Match<Game>) -> &'static str {
        let board = contest.game().board();
        if board.size() <= ONE_DIGIT_SIZE {
            "Type a cell's number, click, or use arrows and Enter. The last move is in ( )."
        } else if is_lettered(board) {
            "Type a cell such as h8 and Enter, click, or use arrows and Enter. Last move: ( )"
        } else if is_large(board) {
            "Type ROW:COLUMN and Enter, click, or use arrows and Enter. Last move: ( )"
        } else {
            "Type a cell's number and Enter, click, or use arrows and Enter. Last move: ( )"
        }
    }

    fn draw(&mut self, contest: &Match<Game>, area: Rect, canvas: &mut Canvas) {
        let board = contest.game().board();
        let winning: Vec<Cell> = match contest.outcome() {
            Some(Outcome::Win(mark)) => board.winning_cells(mark).collect(),
            _ => Vec::new(),
        };
        if is_large(board) {
            self.arrange_with_labels(board, area, canvas);
        } else {
            self.arrange_with_lines(board.size() as u16, area, canvas);
        }
        for &(place, rect) in &self.grid.cells {
            let cell = Cell::new(place.row * board.size() + place.column);
            let is_last = contest.last_move() == Some(cell);
            let has_cursor = place == self.grid.cursor() && contest.outcome().is_none();
            let middle = rect.height / 2;
            let is_tall = rect.height >= 3;
            let mut style = match board.mark(cell) {
                Some(_) if winning.contains(&cell) => GREEN.bold(),
                Some(Mark::O) => BLUE.bold(),
                Some(Mark::X) => RED.bold(),
                None => label_style(has_cursor),
            };
            if has_cursor && !is_tall {
                style = style.invert();
            }
            match board.mark(cell) {
                Some(mark) if is_tall => marks::draw(mark, rect, style, canvas),
                Some(mark) if is_last => canvas.centre(rect, 0, mark, style.underline()),
                Some(mark) => canvas.centre(rect, 0, mark, style),
                None if is_large(board) => canvas.centre(rect, 0, "·", style),
                None => canvas.centre(rect, middle, cell, style),
            }
            if winning.contains(&cell) {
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
            Input::Key(key) => {
                // The cursor comes along, or an Enter from habit would play another cell.
                let cell = Cell::new(key.to_digit(10)? as usize);
                self.suggest(contest, cell);
                return Some(cell);
            }
            _ => self.grid.navigate(input)?,
        };
        contest.game().board().cell_at(place).ok()
    }

    fn suggest(&mut self, contest: &Match<Game>, cell: Cell) {
        self.grid.set_cursor(contest.game().board().place_of(cell));
    }

    fn introduction(contest: &Match<Game>) -> &'static str {
        let board = contest.game().board();
        if is_large(board) && board.win_length() == board.size() {
            return "For Gomoku, add --win 5. ";
        }
        ""
    }

    fn begins_move(contest: &Match<Game>, key: char) -> bool {
        let board = contest.game().board();
        match key {
            '0'..='9' => board.size() > ONE_DIGIT_SIZE,
            _ => key.is_alphabetic() && board.parse_cell(&format!("{key}1")).is_ok(),
        }
    }
}

impl BoardScene {
    /// Lays out the largest cells with which a small board fits, and draws the lines between them.
    fn arrange_with_lines(&mut self, size: u16, area: Rect, canvas: &mut Canvas) {
        // A letter sits in the middle of an odd width, and a large mark in that of an even one.
        let with_height = |height| Size::new(if height == 1 { 5 } else { 2 * height + 4 }, height);
        let extent = |length: u16| size * (length + 1) - 1;
        let fits =
            |cell: &Size| extent(cell.width) <= area.width && extent(cell.height) <= area.height;
        let Some(cell) = HEIGHTS.into_iter().map(with_height).find(fits) else {
            return self.grid.arrange(area, Size::new(4, 1), 0, canvas);
        };
        self.grid.arrange(area, cell, 1, canvas);
        for &(place, rect) in &self.grid.cells {
            if place.row > 0 {
                canvas.put(rect.x, rect.y - 1, "─".repeat(rect.width.into()), FAINT);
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
    }

    /// Lays out a large board, and labels its rows and columns.
    fn arrange_with_labels(&mut self, board: &Board, area: Rect, canvas: &mut Canvas) {
        let size = board.size() as u16;
        let gap = u16::from(size * 2 < area.height && size * 4 + MARGIN.width <= area.width);
        self.grid.margin = MARGIN;
        self.grid.arrange(area, Size::new(3, 1), gap, canvas);
        let (first, _) = self.grid.cells[0];
        let cursor = self.grid.cursor();
        let legend = Legend::usual(board);
        for &(place, rect) in &self.grid.cells {
            if place.row == first.row {
                let column = legend.column(place.column);
                let style = label_style(place.column == cursor.column);
                canvas.put(rect.x, rect.y - 1, format!("{column:>2}"), style);
            }
            if place.column == first.column {
                let row = legend.row(place.row);
                let style = label_style(place.row == cursor.row);
                canvas.put(rect.x - MARGIN.width, rect.y, format!("{row:>2}"), style);
            }
        }
    }
}

fn flank(rect: Rect, row: u16, [left, right]: [&str; 2], style: Style, canvas: &mut Canvas) {
    canvas.put(rect.x, rect.y + row, left, style);
    canvas.put(rect.right() - 1, rect.y + row, right, style);
}
