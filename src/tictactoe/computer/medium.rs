//! The move of the `medium` computer when there is nothing to win or block at once.
//!
//! It is `hard` with no proofs, a very short search, and careless moments.

use super::hard::strongest;
use crate::random::Random;
use crate::tictactoe::solver::Search;
use crate::tictactoe::{Cell, Game};

/// Enough for the engine to look a move or two ahead.
const WORK: u64 = 60_000;
/// A careless move is any one of this many that look most natural.
const NATURAL_MOVES: usize = 16;

pub fn choose(game: &Game, random: &mut Random) -> Option<Cell> {
    let by_worth = Search::new(game).ranking().blurred(5, random);
    // A short game has few moments for a slip, so they are more likely on a small board.
    let is_careless = random.below(game.board().size() + 1) < 3;
    if is_careless {
        random.choose(&by_worth[..NATURAL_MOVES.min(by_worth.len())])
    } else {
        strongest(game, &by_worth, WORK)
    }
}
