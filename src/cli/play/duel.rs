//! Two-player games in the play loop.

use labday::game::{Level, Match, Strategy};

use super::LineGame;
use crate::cli::wording;

/// What the loop needs to know of a two-player game, beyond its rules.
pub trait Duel: Strategy {
    /// How to type a move.
    const HOW_TO_MOVE: &str;

    fn title(&self) -> String;
    fn draw(&self) -> String;
    fn read_move(&self, typed: &str) -> Result<Self::Move, Self::Error>;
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
        self.play_computer().map(wording::computer_plays)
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
        wording::match_ending(self)
    }
}
