//! The position that the search plays its moves on, and takes them back from.

use super::zobrist::{Key, Keys};
use crate::game::TwoPlayerGame;
use crate::tictactoe::winning_lines::WinningLines;
use crate::tictactoe::{Game, Mark};

#[derive(Debug)]
pub struct Position {
    pub lines: WinningLines,
    /// For each track, the cells that `o` holds, and those that `x` holds.
    pub held: Vec<[u64; 2]>,
    pub turn: Mark,
    pub keys: Keys,
    is_free: Vec<bool>,
}

impl Position {
    pub fn new(game: &Game) -> Self {
        let board = game.board();
        let lines = WinningLines::new(board);
        let mut position = Self {
            held: vec![[0; 2]; lines.track_count()],
            is_free: vec![true; lines.cell_count()],
            lines,
            turn: game.turn(),
            keys: Keys::new(board),
        };
        for (cell, mark) in board.marks() {
            position.toggle(cell.number(), mark);
        }
        position
    }

    pub fn free_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.is_free.len()).filter(|&cell| self.is_free[cell])
    }

    pub fn is_empty(&self) -> bool {
        !self.is_free.contains(&false)
    }

    /// The key that the position would have after a move.
    pub fn key_after(&self, cell: usize) -> Key {
        let (key, _) = self.keys.canonical_with(cell, self.turn);
        key
    }

    pub fn play(&mut self, cell: usize) {
        self.toggle(cell, self.turn);
        self.turn = self.turn.other();
    }

    pub fn take_back(&mut self, cell: usize) {
        self.turn = self.turn.other();
        self.toggle(cell, self.turn);
    }

    fn toggle(&mut self, cell: usize, mark: Mark) {
        for crossing in self.lines.crossings(cell) {
            self.held[crossing.track as usize][mark as usize] ^= crossing.bits;
        }
        self.is_free[cell] = !self.is_free[cell];
        self.keys.toggle(cell, mark);
    }
}
