//! The options that the games have in common.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use labday::game::{Level, Match, Strategy};

use super::arguments::{OneOf, parse_count};
use crate::cli::failure::{Failure, Result};

/// The options of every game.
#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub seed: SeedArg,

    /// Play full-screen, with the mouse or the keyboard
    #[arg(long)]
    pub tui: bool,
}

#[derive(Debug, clap::Args)]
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

/// The options that choose an opponent.
#[derive(Debug, clap::Args)]
pub struct DuelArgs {
    /// Who plays against you
    #[arg(long, value_name = "WHO", value_parser = OneOf(Opponent::ALL))]
    opponent: Option<Opponent>,

    /// Let the computer move first [default opponent: medium]
    #[arg(long)]
    pub computer_first: bool,
}

impl DuelArgs {
    /// Starts a match in which the computer, if it plays, is `side`. Without `--opponent` it
    /// plays at the `usual` level.
    pub fn start<G: Strategy>(
        &self,
        game: G,
        side: G::Player,
        usual: Option<Level>,
        seed: u64,
    ) -> Result<Match<G>> {
        let level = match (self.opponent, self.computer_first) {
            (Some(Opponent(None)), true) => {
                return Err(Failure::usage(
                    "--computer-first needs --opponent easy, medium or hard, not human",
                ));
            }
            (Some(Opponent(level)), _) => level,
            (None, true) => Some(Level::Medium),
            (None, false) => usual,
        };
        let contest = Match::new(game, seed);
        Ok(match level {
            Some(level) => contest.with_computer(side, level),
            None => contest,
        })
    }
}

/// The computer at some level, or else a human.
#[derive(Clone, Copy, Debug)]
struct Opponent(Option<Level>);

impl Opponent {
    const ALL: &[Self] = &[
        Self(None),
        Self(Some(Level::Easy)),
        Self(Some(Level::Medium)),
        Self(Some(Level::Hard)),
    ];
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(level) => level.fmt(f),
            None => f.write_str("human"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("use human, easy, medium or hard")]
struct UnknownOpponent;

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(text: &str) -> Result<Self, UnknownOpponent> {
        let is_human = text.trim().eq_ignore_ascii_case("human");
        if is_human {
            Ok(Self(None))
        } else {
            text.parse().map(Some).map(Self).or(Err(UnknownOpponent))
        }
    }
}
