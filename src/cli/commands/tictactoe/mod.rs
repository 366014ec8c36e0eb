//! `labday tictactoe`

mod board_options;
mod check;
mod solve;

use labday::tictactoe::{Board, Game, Mark};

use super::arguments::parse_count;
use super::game_options::{DuelArgs, Opponent, PlayArgs};
use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::tui::BoardScene;
use board_options::{RulesArgs, USUAL_SIZE, read_drawing};

#[derive(clap::Args)]
#[command(after_help = concat!(
    "Without a command, this starts a game. You are o, and the opponent is medium unless given.\n\n",
    examples!(
        "labday tictactoe",
        "labday tictactoe --size 5 --win 4 --opponent hard",
        "labday tictactoe --size 4 --moves 5,10,6",
        "labday tictactoe --size 15 --win 5 --moves h8i9g7   # Gomoku",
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

#[derive(clap::Subcommand)]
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

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    match args.command {
        Some(Command::Check { board, rules }) => {
            let drawing = read_drawing(&board)?;
            check::run(
                &rules.apply(drawing.board, console)?,
                drawing.labels,
                console,
            )
        }
        Some(Command::Solve(args)) => solve::run(&args, console),
        None => {
            let first = if args.duel.computer_first {
                Mark::X
            } else {
                Mark::O
            };
            let board = args.rules.apply(Board::new(args.size)?, console)?;
            let game = Game::new(board, first)?;
            let seed = args.play.seed.get();
            let contest = args.duel.start(game, Mark::X, Opponent::Medium, seed)?;
            args.play.run::<BoardScene>(contest, console)
        }
    }
}
