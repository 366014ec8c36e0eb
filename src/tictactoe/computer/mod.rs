//! The computer's three levels, and its hints.

mod hard;
mod medium;

use super::solver::Proofs;
use super::{Cell, Game, Mark, Solver};
use crate::game::{Hint, Level, Solution, Thinking, TwoPlayerGame};
use crate::random::Random;
use hard::MoveVerdict;

impl Thinking for Game {
    type Memory = Proofs;

    fn computer_move(&self, level: Level, seed: u64, proofs: &mut Proofs) -> Option<Cell> {
        if self.is_game_over() {
            return None;
        }
        let mut random = Random::new(seed);
        // A win at once comes first, and then the block of the opponent's.
        let mut urgent = self.wins_in_one(self.turn());
        if urgent.is_empty() {
            urgent = self.wins_in_one(self.turn().other());
        }
        match level {
            Level::Easy => random.choose(&self.legal_moves()),
            Level::Medium | Level::Hard if !urgent.is_empty() => random.choose(&urgent),
            Level::Medium => medium::choose(self, &mut random),
            Level::Hard => hard::choose(self, proofs, Some(&mut random)).map(|(cell, _)| cell),
        }
    }

    fn hint(&self, proofs: &mut Proofs) -> Option<Hint<Cell>> {
        if self.is_game_over() {
            return None;
        }
        if let Some(&cell) = self.wins_in_one(self.turn()).first() {
            return Some(Hint::new(cell, "completes a line and wins"));
        }
        let (cell, verdict) = hard::choose(self, proofs, None)?;
        let reason = match verdict {
            MoveVerdict::Wins => "wins with best play",
            MoveVerdict::Ties => "keeps the tie, and no move does better",
            MoveVerdict::Holds => "keeps at least a tie; a win is not proved",
            MoveVerdict::Lost => "every move loses to best play; this one puts up a fight",
            MoveVerdict::Unproved => "looks strongest, but is not proved",
        };
        let opponent = self.turn().other();
        Some(match self.wins_in_one(opponent).first() {
            Some(&block) => Hint::new(block, format!("blocks {opponent}; {reason}")),
            None => Hint::new(cell, reason),
        })
    }

    fn prove(&self, work: &mut u64) -> Option<Solution<Self>> {
        let mut solver = Solver::new(self);
        let solution = solver.solve_within(*work);
        *work = work.saturating_sub(solver.work());
        solution
    }
}

impl Game {
    fn wins_in_one(&self, mark: Mark) -> Vec<Cell> {
        let mut moves = self.legal_moves();
        moves.retain(|&cell| self.board().makes_line(cell, mark));
        moves
    }
}
