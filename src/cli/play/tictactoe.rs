//! Tic-tac-toe in words and drawings.

use anstyle::AnsiColor;
use labday::Place;
use labday::game::TwoPlayerGame;
use labday::tictactoe::{Board, Cell, Error, Game, Rules};

use super::Duel;
use crate::cli::console;

/// Whether the cells' numbers would be too many to read, so that free cells are drawn as dots.
pub fn is_large(board: &Board) -> bool {
    board.size() >= 8
}

pub fn describe_rules(board: &Board) -> String {
    let (size, rules, length) = (board.size(), board.rules(), board.win_length());
    let ways = if rules == Rules::Super {
        "row or column"
    } else {
        "row, column or diagonal"
    };
    format!("{size}x{size}, {rules} rules: {length} in a {ways} wins")
}

/// Draws a board with numbered rows and columns, and one cell in parentheses.
pub fn diagram(board: &Board, marked: Option<Cell>, free: impl Fn(Cell) -> char) -> String {
    let size = board.size();
    let header: String = (0..size).map(|column| format!("{column:>3}")).collect();
    let mut text = format!("  {header}\n");
    for row in 0..size {
        let mut line = format!("{row:>2} ");
        for cell in (0..size).map(|column| Cell::new(row * size + column)) {
            let symbol = board
                .mark(cell)
                .map_or(free(cell).to_string(), |mark| mark.to_string());
            line += &if marked == Some(cell) {
                format!("({symbol})")
            } else {
                format!(" {symbol} ")
            };
        }
        text = text + line.trim_end() + "\n";
    }
    text
}

/// Colours the marks in a drawing.
pub fn paint(drawing: String) -> String {
    console::paint(drawing, |c| match c {
        'o' => Some(AnsiColor::Blue.on_default().bold()),
        'x' => Some(AnsiColor::Red.on_default().bold()),
        _ => None,
    })
}

impl Duel for Game {
    const HOW_TO_MOVE: &str =
        "A move is a row and a column from 0, such as 1 2 or 1:2, or a cell's number.";

    fn title(&self) -> String {
        format!("Tic-tac-toe, {}", describe_rules(self.board()))
    }

    fn draw(&self, last_move: Option<Cell>) -> String {
        let board = self.board();
        paint(if is_large(board) {
            diagram(board, last_move, |_| '.')
        } else {
            board.to_string()
        })
    }

    fn read_move(&self, typed: &str) -> Result<Cell, Error> {
        self.board().parse_cell(typed)
    }

    fn locate(&self, cell: Cell) -> Option<Place> {
        let board = self.board();
        (is_large(board) && cell.number() < board.cells().len()).then(|| board.place_of(cell))
    }

    fn remark(&self) -> Option<&'static str> {
        (!self.is_game_over() && self.is_dead_position())
            .then_some("No line can be completed any more, so this game will be a tie.")
    }

    fn after_a_tie(&self) -> Option<&'static str> {
        let board = self.board();
        (board.size() > 3 && board.win_length() == board.size()).then_some(
            "Games on this board are mostly ties. For a livelier one, try --size 5 --win 4.",
        )
    }
}
