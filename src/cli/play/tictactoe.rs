//! Tic-tac-toe in words and drawings.

use anstyle::AnsiColor;
use labday::game::TwoPlayerGame;
use labday::tictactoe::{Board, Cell, Error, Game, Rules};

use super::legend::{Legend, is_large, is_lettered};
use super::{Duel, Guide};
use crate::cli::{console, wording};

const DIAGONAL: &str = "Diagonals do not win under super rules. With --rules classic, they do.";
const DEAD: &str = "No line can be completed any more, so this game will be a tie.";
const TRY_FOUR: &str = "For a game that the first player can win, try --size 6 --win 4.";
const TRY_GOMOKU: &str = "For a game that seldom ends in a tie, try Gomoku: --size 15 --win 5.";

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
            advice: is_dull.then(|| format!("Games on this board are mostly ties. {TRY_FOUR}")),
        }
    }

    fn draw(&self, last_move: Option<Cell>) -> String {
        let board = self.board();
        paint(if is_large(board) {
            Legend::usual(board).diagram(last_move, |_| '.')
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
            let legend = Legend::usual(self.board());
            moves.map(|cell| legend.place(cell)).collect()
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
        let is_on_board = cell.number() < board.cells().len();
        (is_large(board) && is_on_board).then(|| Legend::usual(board).place(cell))
    }

    fn explain(&self, error: &Error) -> String {
        if let Error::Taken(cell, mark) = *error
            && let Some(place) = self.locate(cell)
        {
            return if console::is_on_screen() {
                format!("{place} is taken by {mark}; choose a free cell")
            } else {
                format!("at {place}, {error}")
            };
        }
        error.to_string()
    }

    fn tip_after_tie(&self) -> Option<&'static str> {
        let board = self.board();
        let is_four_on_six = board.size() == 6 && board.win_length() == 4;
        let tip = if is_four_on_six { TRY_GOMOKU } else { TRY_FOUR };
        self.is_dead_position().then_some(tip)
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
