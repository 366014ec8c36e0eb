//! Tic-tac-toe in words and drawings.

use anstyle::AnsiColor;
use labday::Place;
use labday::game::TwoPlayerGame;
use labday::tictactoe::{Board, Cell, Error, Game, Rules};

use super::{Duel, Guide};
use crate::cli::{console, wording};

const DIAGONAL: &str = "Diagonals do not win under super rules. With --rules classic, they do.";
const DEAD: &str = "No line can be completed any more, so this game will be a tie.";
const TIES: &str = "Games on this board are mostly ties. For a livelier one, try --size 5 --win 4.";

/// Whether the cells' numbers would be too many to read, so that free cells are drawn as dots.
pub fn is_large(board: &Board) -> bool {
    board.size() >= 8
}

/// Whether the board is drawn with letters for its columns, as in Gomoku.
pub fn is_lettered(board: &Board) -> bool {
    is_large(board) && board.gomoku_name(Place::new(0, 0)).is_some()
}

/// The labels of a place's column and row on a large board. Capitals cannot be taken for marks.
pub fn labels(board: &Board, place: Place) -> (String, usize) {
    match board.gomoku_name(place) {
        Some((letter, row)) => (letter.to_uppercase().to_string(), row),
        None => (place.column.to_string(), place.row),
    }
}

/// Where a cell is: `h8` on a lettered board, and otherwise `7:7`.
pub fn place_name(board: &Board, cell: Cell) -> String {
    match board.gomoku_name(board.place_of(cell)) {
        Some((letter, row)) if is_large(board) => format!("{letter}{row}"),
        _ => board.place_of(cell).to_string(),
    }
}

pub fn describe_rules(board: &Board) -> String {
    let size = board.size();
    let rules = board.rules();
    let length = board.win_length();
    let ways = match rules {
        Rules::Super => "row or column",
        _ => "row, column or diagonal",
    };
    format!("{size}x{size}, {rules} rules: {length} in a {ways} wins")
}

/// Draws a board with labelled rows and columns, and one cell in parentheses.
pub fn diagram(board: &Board, marked: Option<Cell>, free: impl Fn(Cell) -> char) -> String {
    let size = board.size();
    let header = (0..size).map(|column| format!("{:>3}", labels(board, Place::new(0, column)).0));
    let mut text = format!("  {}\n", header.collect::<String>());
    for row in 0..size {
        let mut line = format!("{:>2} ", labels(board, Place::new(row, 0)).1);
        for cell in (0..size).map(|column| Cell::new(row * size + column)) {
            let mark = board.mark(cell).map(|mark| mark.to_string());
            let symbol = mark.unwrap_or(free(cell).to_string());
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
    fn guide(&self) -> Guide {
        let board = self.board();
        let is_dull = board.size() > 3 && board.win_length() == board.size();
        Guide {
            title: format!("Tic-tac-toe, {}", describe_rules(board)),
            how_to_move: if is_lettered(board) {
                "A move is a column's letter and a row's number, such as h8."
            } else {
                "A move is a row and a column from 0, such as 1 2 or 1:2, or a cell's number."
            },
            advice: is_dull.then(|| TIES.to_owned()),
        }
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

    fn arguments(&self) -> String {
        let board = self.board();
        let size = board.size();
        let length = board.win_length();
        let rules = board.rules();
        let mut arguments = format!("tictactoe --size {size}");
        if length != size || is_large(board) {
            arguments += &format!(" --win {length}");
        }
        if rules != Rules::usual(size, length) {
            arguments += &format!(" --rules {rules}");
        }
        arguments
    }

    fn write_record(&self, moves: impl Iterator<Item = Cell>) -> String {
        if is_lettered(self.board()) {
            moves.map(|cell| place_name(self.board(), cell)).collect()
        } else {
            wording::join(moves, ",")
        }
    }

    fn with_commas(record: &str) -> String {
        // Between commas, `1 2` is a row and a column, as it is at the prompt.
        let has_commas = record.contains(',');
        let mut list = String::new();
        for c in record.chars() {
            let starts_name = c.is_alphabetic() && list.trim_end().ends_with(char::is_numeric);
            if starts_name || c.is_whitespace() && !has_commas {
                list.push(',');
            }
            list.push(c);
        }
        list
    }

    fn locate(&self, cell: Cell) -> Option<String> {
        let board = self.board();
        (is_large(board) && cell.number() < board.cells().len()).then(|| place_name(board, cell))
    }

    fn remarks(&self) -> Vec<String> {
        let board = self.board();
        let mut remarks = Vec::new();
        if !board.has_winner() && board.clone().with_rules(Rules::Classic).has_winner() {
            remarks.push(DIAGONAL.to_owned());
        }
        if !self.is_game_over() && self.is_dead_position() {
            remarks.push(DEAD.to_owned());
        }
        remarks
    }
}
