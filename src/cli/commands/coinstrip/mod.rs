//! `labday coinstrip`

mod solve;

use labday::coinstrip::{Game, Move, Player, Rules, Strip};
use labday::game::TwoPlayerGame;
use serde_json::json;

use super::arguments::{OneOf, parse_count};
use super::game_options::{DuelArgs, Opponent, PlayArgs, SeedArg};
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::tui::StripScene;

#[derive(clap::Args)]
#[command(after_help = concat!(
    "A coin moves to an empty square and may not pass another. The last move wins.\n",
    "Without a command, this starts a game. The opponent is human unless given.\n\n",
    examples!(
        "labday coinstrip --opponent hard",
        "labday coinstrip --strip 2,5,7 --rules misere",
        "labday coinstrip --strip 2,5,7 --moves 1:2,0:1",
        "labday coinstrip solve 2,5,7",
    ),
))]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    /// The coins' squares, such as 2,5,7 [default: a random deal]
    #[arg(long, value_name = "SQUARES")]
    strip: Option<Strip>,

    #[command(flatten)]
    rules: RulesArg,

    #[command(flatten)]
    duel: DuelArgs,

    #[command(flatten)]
    play: PlayArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Make one move and print the strip after it
    #[command(after_help = examples!(
        "labday coinstrip move 2,5,7 1 2",
        "labday coinstrip move 2,5,7 2 6 --rules welter --json",
    ))]
    Move {
        /// The coins' squares, such as 2,5,7
        strip: Strip,
        /// The coin to move, counted from 0 at the left
        #[arg(value_parser = parse_count(Strip::MAX_COINS))]
        coin: usize,
        /// How many spaces it moves left
        #[arg(value_parser = parse_count(Strip::LAST_SQUARE))]
        spaces: usize,
        #[command(flatten)]
        rules: RulesArg,
    },
    /// Tell whether the player to move wins, with every winning move and the proof
    #[command(after_help = examples!(
        "labday coinstrip solve 2,5,7",
        "labday coinstrip solve 1,3,5,7,9 --rules misere --json",
    ))]
    Solve {
        /// The coins' squares, such as 2,5,7
        strip: Strip,
        #[command(flatten)]
        rules: RulesArg,
    },
    /// Print random starting strips
    #[command(after_help = examples!("labday coinstrip deal", "labday coinstrip deal --count 5 --seed 1"))]
    Deal {
        /// How many strips to deal
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_count(usize::MAX))]
        count: usize,
        #[command(flatten)]
        seed: SeedArg,
    },
}

#[derive(clap::Args)]
struct RulesArg {
    /// With misere the last move loses, and with welter coins may pass each other
    #[arg(long, default_value_t, value_parser = OneOf(Rules::ALL))]
    rules: Rules,
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    match args.command {
        Some(Command::Move {
            strip,
            coin,
            spaces,
            rules,
        }) => {
            let mut game = Game::new(strip, rules.rules);
            game.make_move(Move::new(coin, spaces))
                .map_err(|error| Failure::no("illegal_move", error))?;
            let strip = game.strip();
            let over = game.is_game_over();
            console.report_line(strip, || json!({"coins": strip.squares(), "over": over}))
        }
        Some(Command::Solve { strip, rules }) => {
            solve::run(&Game::new(strip, rules.rules), console)
        }
        Some(Command::Deal { count: 0, .. }) => Err(Failure::invalid(
            "--count 0 deals nothing; ask for 1 or more",
        )),
        Some(Command::Deal { count, seed }) => {
            for strip in Strip::deals(seed.get()).take(count) {
                console.report_line(&strip, || json!({"coins": strip.squares()}))?;
            }
            Ok(Status::Done)
        }
        None => start(args, console),
    }
}

fn start(args: Args, console: &mut Console) -> Result<Status> {
    let seed = args.play.seed.get();
    let strip = args.strip.unwrap_or_else(|| Strip::deal(seed));
    let game = Game::new(strip, args.rules.rules);
    if game.is_game_over() {
        let message = format!("on the strip {} the game is already over", game.strip());
        return Err(Failure::invalid(message).advise("leave an empty square left of some coin"));
    }
    let side = if args.duel.computer_first {
        Player::One
    } else {
        Player::Two
    };
    let contest = args.duel.start(game, side, Opponent::Human, seed)?;
    args.play.run::<StripScene>(contest, console)
}
