//! Two-player games in the play loop.

use std::fmt;
use std::str::FromStr;

use labday::game::{Level, Match, Strategy};

use super::LineGame;
use crate::cli::arguments::OneOf;
use crate::cli::failure::{Failure, Result};
use crate::cli::phrases;

/// What the loop needs to know of a two-player game, beyond its rules.
pub trait Duel: Strategy {
    /// How to type a move.
    const HOW_TO_MOVE: &str;

    fn title(&self) -> String;
    fn draw(&self) -> String;
    fn read_move(&self, typed: &str) -> Result<Self::Move, Self::Error>;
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

impl<G: Duel> LineGame for Match<G> {
    fn introduction(&self) -> String {
        let players = match self.computer() {
            None => "Two humans play. To face the computer, try --opponent hard.".to_owned(),
            Some((side, Level::Hard)) => format!("The computer is {side}, on hard."),
            Some((side, level)) => {
                format!(
                    "The computer is {side}, on {level}. For its best game, try --opponent hard."
                )
            }
        };
        format!("{}.\n{players}\n{}", self.game().title(), G::HOW_TO_MOVE)
    }

    fn help(&self) -> String {
        format!("{}.\n{}", self.game().title(), G::HOW_TO_MOVE)
    }

    fn seed(&self) -> u64 {
        Match::seed(self)
    }

    fn draw(&self) -> String {
        self.game().draw()
    }

    fn prompt(&self) -> String {
        self.game().turn().to_string()
    }

    fn play(&mut self, typed: &str) -> Result<Vec<String>, String> {
        let played = self
            .game()
            .read_move(typed)
            .and_then(|chosen| Match::play(self, chosen));
        played
            .map(|()| Vec::new())
            .map_err(|error| error.to_string())
    }

    fn reply(&mut self) -> Option<String> {
        self.play_computer().map(phrases::computer_plays)
    }

    fn hint(&mut self) -> String {
        Match::hint(self)
            .map(|hint| format!("Hint: {hint}"))
            .unwrap_or_default()
    }

    fn undo(&mut self) -> bool {
        Match::undo(self)
    }

    fn ending(&self) -> Option<Vec<String>> {
        phrases::match_ending(self)
    }
}
