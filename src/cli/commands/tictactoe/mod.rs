//! `labday tictactoe`

mod check;
mod clock;
mod solve;

use std::io;

use labday::game::Level;
use labday::tictactoe::{Board, Error, Game, Mark, Rules};

use super::arguments::{OneOf, parse_count};
use super::game_options::{DuelArgs, PlayArgs};
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::input::{self, MIB};
use crate::cli::play;
use crate::cli::tui;
use crate::cli::wording;

const USUAL_SIZE: usize = 3;

#[derive(Debug, clap::Args)]
#[command(after_help = concat!(
    "Without a command, this starts a game. You are o, and the opponent is medium unless given.\n\n",
    examples!(
        "labday tictactoe",
        "labday tictactoe --size 5 --win 4 --opponent hard",
        "labday tictactoe check oox/.x./x..",
    ),
))]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    /// Rows and columns, from 1 to 64
    #[arg(long, value_name = "N", default_value_t = USUAL_SIZE, value_parser = parse_count(Board::MAX_SIZE))]
    size: usize,

    #[command(flatten)]
    rules: RulesArgs,

    #[command(flatten)]
    duel: DuelArgs,

    #[command(flatten)]
    play: PlayArgs,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Tell who has a line on any grid
    #[command(after_help = examples!(
        "labday tictactoe check oox/.x./x..",
        "labday tictactoe check x.../.x../..x./...x --rules classic --json",
    ))]
    Check {
        /// A board such as oox/.x./x.., XO_XO_X__ or a drawing; - reads stdin
        board: String,

        #[command(flatten)]
        rules: RulesArgs,
    },
    /// Tell who wins with best play, and by which move
    Solve(solve::Args),
}

#[derive(Debug, clap::Args)]
struct RulesArgs {
    /// Whether diagonals count [default: classic at size 3 or with a shorter --win, else super]
    #[arg(long, value_parser = OneOf(Rules::ALL))]
    rules: Option<Rules>,

    /// How many marks in a row win [default: the size]
    #[arg(long, value_name = "K", value_parser = parse_count(Board::MAX_SIZE))]
    win: Option<usize>,
}

impl RulesArgs {
    fn apply(&self, board: Board) -> Result<Board> {
        let length = self.win.unwrap_or(board.size());
        let rules = self.rules.unwrap_or(Rules::usual(board.size(), length));
        Ok(board.with_win_length(length, rules)?)
    }
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    match args.command {
        Some(Command::Check { board, rules }) => {
            check::run(&rules.apply(read_board(&board)?)?, console)
        }
        Some(Command::Solve(args)) => solve::run(&args, console),
        None => {
            console.refuse_json("a game")?;
            let first = if args.duel.computer_first {
                Mark::X
            } else {
                Mark::O
            };
            let game = Game::new(args.rules.apply(Board::new(args.size)?)?, first)?;
            let mut contest =
                args.duel
                    .start(game, Mark::X, Some(Level::Medium), args.play.seed.get())?;
            if args.play.tui {
                tui::tictactoe(contest)
            } else {
                play::run(&mut contest, console)
            }
        }
    }
}

fn read_board(argument: &str) -> Result<Board> {
    if argument.to_lowercase().ends_with(".java") {
        let path = std::path::Path::new(argument);
        let (file, word) = (wording::quoted_path(path), wording::shell_path(path));
        let failure = Failure::invalid(format!("{file} is a Java file, not a board"));
        return Err(failure.advise(format!("to test a solution, run: labday check {word}")));
    }
    if argument != "-" {
        return Ok(argument.trim_start_matches('\u{FEFF}').parse()?);
    }
    let bytes = input::read_at_most(io::stdin(), MIB).map_err(|error| {
        Failure::fault("read_failed", format!("cannot read the board: {error}"))
    })?;
    Ok(input::decode(&bytes)
        .ok_or_else(|| Failure::invalid("the board is not UTF-8 text"))?
        .parse()?)
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::invalid(error)
    }
}
