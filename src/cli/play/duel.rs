//! What the two-player games have in common: the opponent, hints, coaching and the record.

use labday::game::{Level, Match, Mistake, Outcome, Strategy};

use super::{GAME_OVER, Guide, Playable, UNFINISHED};
use crate::cli::console::is_on_screen;

/// What is particular to one two-player game, beyond its rules.
pub trait Duel: Strategy {
    fn guide(&self) -> Guide;
    fn draw(&self, last_move: Option<Self::Move>) -> String;
    fn read_move(&self, typed: &str) -> Result<Self::Move, Self::Error>;

    /// The subcommand and the options that start a game from this position.
    fn arguments(&self) -> String;
    /// The value of `--moves`. A shell must take it as one word.
    fn write_record(&self, moves: impl Iterator<Item = Self::Move>) -> String;

    /// The value of `--moves`, with a comma between every two moves.
    fn with_commas(record: &str) -> String {
        record.to_owned()
    }

    /// The start of the game that follows one which started as `self`.
    fn next_game(&self, _seed: u64) -> Self {
        self.clone()
    }

    /// Where a move is, if the drawing does not show its number.
    fn locate(&self, _chosen: Self::Move) -> Option<String> {
        None
    }

    /// Why a move is illegal, in the labels that the player sees.
    fn explain(&self, error: &Self::Error) -> String {
        error.to_string()
    }

    /// Which game to try next, if this one is a tie or is sure to become one.
    fn tip_after_tie(&self) -> Option<&'static str> {
        None
    }

    /// What to point out in this position. Each remark is made when it first becomes true.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }
}

impl<G: Duel> Playable for Match<G> {
    type Move = G::Move;

    fn guide(&self) -> Guide {
        self.game().guide()
    }

    fn opening(&self) -> Vec<String> {
        let players = match self.computer() {
            None => "Two humans play. To face the computer, try --opponent hard.".to_owned(),
            Some((side, Level::Hard)) => format!("The computer is {side}, on hard."),
            Some((side, level)) => format!(
                "The computer is {side}, on {level}. For its best game, try --opponent hard."
            ),
        };
        [vec![players], self.game().remarks()].concat()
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

    fn standing(&self) -> String {
        if self.is_computers_turn() {
            "The computer is thinking.".to_owned()
        } else {
            format!("{} to move", self.player())
        }
    }

    fn read_move(&self, typed: &str) -> Result<G::Move, String> {
        let chosen = self.game().read_move(typed);
        chosen.map_err(|error| error.to_string())
    }

    fn make_move(&mut self, chosen: G::Move) -> Result<Vec<String>, String> {
        let old_remarks = self.game().remarks();
        match self.play(chosen) {
            Ok(()) => Ok(new_remarks(self.game(), &old_remarks)),
            Err(error) => Err(self.game().explain(&error)),
        }
    }

    fn reply(&mut self) -> Option<Vec<String>> {
        if !self.is_computers_turn() {
            return None;
        }
        let old_remarks = self.game().remarks();
        let chosen = self.play_computer()?;
        let mut lines = match self.game().locate(chosen) {
            None => vec![format!("Computer plays {chosen}")],
            Some(place) if is_on_screen() => vec![format!("Computer plays {place}")],
            // A program reads the first line, so the place has a line of its own.
            Some(place) => vec![
                format!("Computer plays {chosen}"),
                format!("That is {place}."),
            ],
        };
        lines.extend(new_remarks(self.game(), &old_remarks));
        Some(lines)
    }

    fn advise(&mut self) -> (Option<G::Move>, String) {
        let Some(hint) = self.hint() else {
            return (None, GAME_OVER.to_owned());
        };
        let best = hint.suggestion();
        let reason = hint.reason();
        let line = match self.game().locate(best) {
            None => format!("Hint: {best} ({reason})"),
            Some(place) if is_on_screen() => format!("Hint: {place} ({reason})"),
            Some(place) => format!("Hint: {best} (at {place}, {reason})"),
        };
        (Some(best), line)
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
        let mut lines = Vec::new();
        if let Some(mistake) = self.mistake() {
            lines.push(coach(self.game(), &mistake));
        }
        lines.extend(self.game().tip_after_tie().map(String::from));
        lines.push(match self.outcome() {
            Some(Outcome::Win(player)) => format!("{player} wins!"),
            Some(Outcome::Tie) => "It's a tie.".to_owned(),
            None => UNFINISHED.to_owned(),
        });
        lines
    }

    fn command(&self) -> Option<String> {
        let start = self.start();
        let opponent = match self.computer() {
            Some((side, level)) if side == start.turn() => format!("{level} --computer-first"),
            Some((_, level)) => level.to_string(),
            None => "human".to_owned(),
        };
        let arguments = start.arguments();
        let seed = Match::seed(self);
        let mut command = format!("labday {arguments} --opponent {opponent} --seed {seed}");
        if self.last_move().is_some() {
            command += &format!(" --moves {}", start.write_record(self.moves()));
        }
        Some(command)
    }
}

fn new_remarks(game: &impl Duel, old: &[String]) -> Vec<String> {
    let remarks = game.remarks().into_iter();
    remarks.filter(|remark| !old.contains(remark)).collect()
}

fn coach<G: Duel>(game: &G, mistake: &Mistake<G>) -> String {
    let name = |chosen: G::Move| game.locate(chosen).unwrap_or(chosen.to_string());
    let prize = match mistake.missed() {
        Outcome::Win(_) => "win",
        Outcome::Tie => "tie",
    };
    format!(
        "On move {}, {} threw away a {prize} by playing {}; playing {} would have kept it.",
        mistake.number(),
        mistake.player(),
        name(mistake.played()),
        name(mistake.better())
    )
}
