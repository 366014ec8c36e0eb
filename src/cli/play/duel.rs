//! What the two-player games have in common: the opponent, hints and coaching.

use labday::Place;
use labday::game::{Level, Match, Outcome, Strategy};

use super::{Playable, refusal};

/// What is particular to one two-player game, beyond its rules.
pub trait Duel: Strategy {
    /// How to type a move.
    const HOW_TO_MOVE: &str;

    fn title(&self) -> String;
    fn draw(&self, last_move: Option<Self::Move>) -> String;
    fn read_move(&self, typed: &str) -> Result<Self::Move, Self::Error>;

    /// The start of the game that follows one which started as `self`.
    fn next_game(&self, _seed: u64) -> Self {
        self.clone()
    }

    /// How to play well.
    fn advice(&self) -> Option<String> {
        None
    }

    /// A move's row and column, where the drawing does not show its number.
    fn locate(&self, _chosen: Self::Move) -> Option<Place> {
        None
    }

    /// Something to point out in this position. It is said when it first becomes true.
    fn remark(&self) -> Option<&'static str> {
        None
    }

    /// What to suggest after a tie.
    fn after_a_tie(&self) -> Option<&'static str> {
        None
    }
}

impl<G: Duel> Playable for Match<G> {
    type Move = G::Move;

    fn title(&self) -> String {
        self.game().title()
    }

    fn opening(&self) -> String {
        match self.computer() {
            None => "Two humans play. To face the computer, try --opponent hard.".to_owned(),
            Some((side, Level::Hard)) => format!("The computer is {side}, on hard."),
            Some((side, level)) => {
                format!(
                    "The computer is {side}, on {level}. For its best game, try --opponent hard."
                )
            }
        }
    }

    fn how_to_move(&self) -> &'static str {
        G::HOW_TO_MOVE
    }

    fn advice(&self) -> Option<String> {
        self.game().advice()
    }

    fn seed(&self) -> u64 {
        Match::seed(self)
    }

    fn draw(&self) -> String {
        self.game().draw(self.last_move())
    }

    fn player(&self) -> String {
        self.game().turn().to_string()
    }

    fn read_move(&self, typed: &str) -> Result<G::Move, String> {
        self.game().read_move(typed).map_err(refusal)
    }

    fn make_move(&mut self, chosen: G::Move) -> Result<Vec<String>, String> {
        let before = self.game().clone();
        match self.play(chosen) {
            Ok(()) => Ok(Vec::from_iter(new_remark(&before, self.game()))),
            Err(error) => Err(refusal(format!("{}{error}", at(&before, chosen)))),
        }
    }

    fn reply(&mut self) -> Option<Vec<String>> {
        let before = self.game().clone();
        let chosen = self.play_computer()?;
        // Programs read the first line, so the place has a line of its own.
        let mut lines = vec![format!("Computer plays {chosen}")];
        lines.extend(
            before
                .locate(chosen)
                .map(|place| format!("That is {place}.")),
        );
        lines.extend(new_remark(&before, self.game()));
        Some(lines)
    }

    fn advise(&mut self) -> (Option<G::Move>, String) {
        let Some(hint) = self.hint() else {
            return (None, refusal("the game is over"));
        };
        let (best, reason) = (hint.suggestion(), hint.reason());
        (
            Some(best),
            format!("Hint: {best} ({}{reason})", at(self.game(), best)),
        )
    }

    fn take_back(&mut self) -> bool {
        self.undo()
    }

    fn start_next(&mut self) {
        let seed = Match::seed(self).wrapping_add(1);
        let next = Self::new(self.start().next_game(seed), seed);
        *self = match self.computer() {
            Some((side, level)) => next.with_computer(side, level),
            None => next,
        };
    }

    fn is_over(&self) -> bool {
        self.game().is_game_over()
    }

    fn ending(&self) -> Vec<String> {
        let game = self.game();
        let coaching = self.mistake().map(|mistake| {
            match [mistake.played(), mistake.better()].map(|chosen| game.locate(chosen)) {
                [Some(played), Some(better)] => {
                    format!("{mistake} Those are {played} and {better}.")
                }
                _ => mistake.to_string(),
            }
        });
        let mut lines = Vec::from_iter(coaching);
        if let Some(Outcome::Win(player)) = self.outcome() {
            lines.push(format!("{player} wins!"));
        } else {
            lines.extend(game.after_a_tie().map(String::from));
            lines.push("It's a tie.".to_owned());
        }
        lines
    }
}

/// The start of a sentence about a move: `at 7:7, ` or nothing.
fn at<G: Duel>(game: &G, chosen: G::Move) -> String {
    game.locate(chosen)
        .map_or(String::new(), |place| format!("at {place}, "))
}

fn new_remark<G: Duel>(before: &G, after: &G) -> Option<String> {
    after
        .remark()
        .filter(|_| before.remark().is_none())
        .map(String::from)
}
