//! What the computer knows about a game.

use std::fmt;

use super::{Outcome, TwoPlayerGame};
use crate::words::words;

/// A game that the computer can play and explain, in a [`Match`](super::Match).
///
/// Only this crate's games implement it. Use it as a bound: beyond those of [`TwoPlayerGame`] and
/// [`Clone`], its methods and types are internal, and may change in any release.
pub trait Strategy: Thinking {}

impl<G: Thinking> Strategy for G {}

/// The part of [`Strategy`] that is not exported, and so is free to change.
///
/// Thinking is bounded by work and never by a clock, so every answer can be repeated.
pub trait Thinking: TwoPlayerGame + Clone {
    /// What the computer keeps from one move to the next, such as a win that it has proved.
    type Memory: Clone + Default + fmt::Debug;

    /// The legal move that the computer makes at `level`, or `None` once the game is over.
    fn computer_move(
        &self,
        level: Level,
        seed: u64,
        memory: &mut Self::Memory,
    ) -> Option<Self::Move>;

    /// The best move that the computer finds, or `None` once the game is over.
    fn hint(&self, memory: &mut Self::Memory) -> Option<Hint<Self::Move>>;

    /// Solves the position if that takes no more than the `work` given, and deducts what it
    /// used. A unit of work is a few machine instructions.
    fn prove(&self, work: &mut u64) -> Option<Solution<Self>>;
}

words! {
    /// How well the computer plays.
    #[non_exhaustive]
    pub enum Level is "a level" {
        /// Any legal move.
        Easy = "easy",
        /// Some good moves and some careless ones.
        Medium = "medium",
        /// The best move that it can find.
        Hard = "hard",
    }
}

/// A suggested move and the reason for it. It prints as `4 (the reason)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint<M> {
    suggestion: M,
    reason: String,
}

impl<M: Copy> Hint<M> {
    pub(crate) fn new(suggestion: M, reason: impl Into<String>) -> Self {
        Self {
            suggestion,
            reason: reason.into(),
        }
    }

    /// The move to make.
    pub fn suggestion(&self) -> M {
        self.suggestion
    }

    /// Why, in words for a player.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl<M: fmt::Display> fmt::Display for Hint<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.suggestion, self.reason)
    }
}

/// The proved outcome of a position when both sides play their best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<G: TwoPlayerGame> {
    outcome: Outcome<G::Player>,
    best: Option<G::Move>,
}

impl<G: TwoPlayerGame> Solution<G> {
    pub(crate) fn new(outcome: Outcome<G::Player>, best: Option<G::Move>) -> Self {
        Self { outcome, best }
    }

    /// How the game ends with best play.
    pub fn outcome(&self) -> Outcome<G::Player> {
        self.outcome
    }

    /// A move that keeps the outcome, or `None` once the game is over.
    pub fn best(&self) -> Option<G::Move> {
        self.best
    }
}
