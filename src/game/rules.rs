//! What every two-player game can do.

use std::fmt::{Debug, Display};

/// The rules of a game in which two players take turns.
pub trait TwoPlayerGame {
    /// One of the two sides.
    type Player: Copy + Eq + Debug + Display;
    /// What a player does in a turn. It prints as a player would type it.
    type Move: Copy + Eq + Debug + Display;
    /// Why a move is illegal.
    type Error: std::error::Error;

    /// The player to move.
    fn turn(&self) -> Self::Player;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome<Self::Player>>;

    /// Every legal move. There are none exactly when the game is over.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Checks that the player to move may make this move.
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal.
    fn check_move(&self, candidate: Self::Move) -> Result<(), Self::Error>;

    /// Makes a move and passes the turn.
    ///
    /// # Errors
    ///
    /// Those of [`check_move`](Self::check_move). The game is then unchanged.
    fn make_move(&mut self, chosen: Self::Move) -> Result<(), Self::Error>;

    /// Whether the player to move may make this move.
    fn is_valid_move(&self, candidate: Self::Move) -> bool {
        self.check_move(candidate).is_ok()
    }

    /// Whether the game has ended.
    fn is_game_over(&self) -> bool {
        self.outcome().is_some()
    }
}

/// How a game between players of type `P` ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome<P> {
    /// This player wins.
    Win(P),
    /// Neither player wins.
    Tie,
}

impl<P: Copy + Eq> Outcome<P> {
    /// Whether `player` would rather have this outcome than `other`.
    pub(super) fn is_better_for(self, player: P, other: Self) -> bool {
        let worth = |outcome| match outcome {
            Self::Win(winner) if winner == player => 1,
            Self::Tie => 0,
            Self::Win(_) => -1,
        };
        worth(self) > worth(other)
    }
}
