//! The wins that `hard` has proved, kept from move to move.
//!
//! A win that took nearly all of one move's work might not be found again on the next move. But
//! its proof has a winning move for every reply, apart from replies that lose to a fork or a win
//! in one, which need no search. So a player that keeps its proofs converts every one of them.

use std::collections::HashSet;

use super::position::Position;
use super::zobrist::Key;

/// What the computer remembers between the moves of a game: the moves that it has proved to win.
#[derive(Clone, Debug, Default)]
pub struct Proofs(HashSet<Key>);

impl Proofs {
    pub(super) fn note_win(&mut self, position: &Position, cell: usize) {
        self.0.insert(key(position, cell));
    }

    pub(crate) fn is_win(&self, position: &Position, cell: usize) -> bool {
        self.0.contains(&key(position, cell))
    }
}

/// The key of the position after a move, made different for the two movers.
fn key(position: &Position, cell: usize) -> Key {
    position.key_after(cell) ^ position.turn as Key
}
