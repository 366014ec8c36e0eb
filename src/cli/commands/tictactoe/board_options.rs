//! The arguments that give a board and its rules.

use std::io;
use std::path::Path;

use labday::tictactoe::{Board, Drawing, Error, Rules};

use crate::cli::commands::arguments::{OneOf, parse_count};
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result};
use crate::cli::input::{self, MIB};
use crate::cli::line_reader::unreadable;
use crate::cli::play::legend::is_large;
use crate::cli::wording::{quoted_path, shell_path};

pub const USUAL_SIZE: usize = 3;

#[derive(clap::Args)]
pub struct RulesArgs {
    /// Whether diagonals count [default: classic at size 3 or with a shorter --win, else super]
    #[arg(long, value_parser = OneOf(Rules::ALL))]
    rules: Option<Rules>,

    /// How many marks in a row win [default: the size]
    #[arg(long, value_name = "K", value_parser = parse_count(Board::MAX_SIZE))]
    win: Option<usize>,
}

impl RulesArgs {
    pub fn apply(&self, board: Board, console: &mut Console) -> Result<Board> {
        if self.win.is_none() && is_large(&board) {
            console.note_unless_json("a line must cross the whole board; for Gomoku, add --win 5");
        }
        let length = self.win.unwrap_or(board.size());
        let rules = self.rules.unwrap_or(Rules::usual(board.size(), length));
        Ok(board.with_win_length(length, rules)?)
    }
}

pub fn read_drawing(argument: &str) -> Result<Drawing> {
    if argument.to_lowercase().ends_with(".java") {
        let file = Path::new(argument);
        let failure =
            Failure::invalid(format!("{} is a Java file, not a board", quoted_path(file)));
        let command = format!("labday check {}", shell_path(file));
        return Err(failure.advise(format!("to test a solution, run: {command}")));
    }
    if argument != "-" {
        return Ok(argument.trim_start_matches('\u{FEFF}').parse()?);
    }
    let bytes = input::read_at_most(io::stdin(), MIB).map_err(unreadable)?;
    let text = input::decode(&bytes).ok_or(Failure::invalid("the board is not UTF-8 text"))?;
    Ok(text.parse()?)
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::invalid(error)
    }
}
