//! The options that the games have in common.

use std::hash::{BuildHasher, RandomState};

use labday::game::{Level, Match};
use labday::text::shorten;

use super::arguments::parse_count;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::play::{self, Duel};
use crate::cli::tui::{self, Scene};

/// The options of every game.
#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub seed: SeedArg,

    /// Play full-screen, with the mouse or the keyboard
    #[arg(long)]
    tui: bool,
}

impl PlayArgs {
    /// Plays a game line by line, or in the view `S`.
    pub fn run<S: Scene>(&self, mut game: S::Game, console: &mut Console) -> Result<Status> {
        console.refuse_json("a game")?;
        if self.tui {
            tui::play::<S>(game, console)
        } else {
            play::run(&mut game, console)
        }
    }
}

#[derive(clap::Args)]
pub struct SeedArg {
    /// Make every random choice the same as in another run with this seed
    #[arg(long, value_name = "N", value_parser = parse_count(u64::MAX))]
    seed: Option<u64>,
}

impl SeedArg {
    /// The given seed, or a fresh one that is short enough to type again.
    pub fn get(&self) -> u64 {
        self.seed
            .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000)
    }
}

/// The options of the two-player games.
#[derive(clap::Args)]
pub struct DuelArgs {
    /// Who plays against you
    #[arg(long, value_name = "WHO", ignore_case = true)]
    opponent: Option<Opponent>,

    /// Let the computer move first [default opponent: medium]
    #[arg(long)]
    pub computer_first: bool,

    /// Start after these moves of both players, written as in the examples
    #[arg(long)]
    moves: Option<String>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Opponent {
    Human,
    Easy,
    Medium,
    Hard,
}

impl DuelArgs {
    /// Starts a match in which the computer, if it plays, is `side`.
    pub fn start<G: Duel>(
        &self,
        game: G,
        side: G::Player,
        usual: Opponent,
        seed: u64,
    ) -> Result<Match<G>> {
        let contest = self.replay(Match::new(game, seed))?;
        let opponent = match self.opponent {
            Some(Opponent::Human) if self.computer_first => {
                let message = "--computer-first needs --opponent easy, medium or hard, not human";
                return Err(Failure::usage(message));
            }
            Some(named) => named,
            None if self.computer_first => Opponent::Medium,
            None => usual,
        };
        let level = match opponent {
            Opponent::Human => return Ok(contest),
            Opponent::Easy => Level::Easy,
            Opponent::Medium => Level::Medium,
            Opponent::Hard => Level::Hard,
        };
        Ok(contest.with_computer(side, level))
    }

    fn replay<G: Duel>(&self, mut contest: Match<G>) -> Result<Match<G>> {
        let record = G::with_commas(self.moves.as_deref().unwrap_or_default());
        let moves = record.split(',').map(str::trim);
        for (number, typed) in (1..).zip(moves.filter(|typed| !typed.is_empty())) {
            let chosen = contest.game().read_move(typed);
            if let Err(error) = chosen.and_then(|chosen| contest.play(chosen)) {
                let name = format!("move {number} of --moves, {:?},", shorten(typed));
                let reason = contest.game().explain(&error);
                return Err(Failure::invalid(format!("{name} is not allowed: {reason}")));
            }
        }
        Ok(contest)
    }
}
