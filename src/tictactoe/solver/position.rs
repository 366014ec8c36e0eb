//! The position that the search plays its moves on, and takes them back from.

use super::zobrist::{Key, Keys};
use crate::game::TwoPlayerGame;
use crate::tictactoe::winning_lines::WinningLines;
use crate::tictactoe::{Game, Mark};

#[derive(Debug)]
pub struct Position {
    lines: WinningLines,
    /// For each track, the cells that each mark holds.
    held: Vec<[u64; 2]>,
    is_free: Vec<bool>,
    turn: Mark,
    keys: Keys,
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
        for (cell, mark) in board.cells().iter().enumerate() {
            if let Some(mark) = *mark {
                position.toggle(cell, mark);
            }
        }
        position
    }

    pub fn lines(&self) -> &WinningLines {
        &self.lines
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// The cells of a track that `o` holds, and those that `x` holds.
    pub fn held(&self, track: u32) -> [u64; 2] {
        self.held[track as usize]
    }

    pub fn free_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.is_free.len()).filter(|&cell| self.is_free[cell])
    }

    pub fn is_empty(&self) -> bool {
        !self.is_free.contains(&false)
    }

    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    /// The key that the position would have after a move.
    pub fn key_after(&self, cell: usize) -> Key {
        self.keys.canonical_with(cell, self.turn).0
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
        self.is_free[cell] ^= true;
        self.keys.toggle(cell, mark);
    }
}
