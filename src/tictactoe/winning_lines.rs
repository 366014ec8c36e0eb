//! Every way to win on a board.
//!
//! A *track* is a whole row, column or diagonal. It has 64 cells at most, so any set of its cells
//! is a `u64`, on a board of any size. A *line* is a stretch of a track that is long enough to
//! win.

use std::iter;

use crate::tictactoe::rules::Direction;
use crate::tictactoe::{Board, Cell};

/// Some cells of one track.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cells {
    pub track: u32,
    pub bits: u64,
}

/// The cells `first`, `first + step` and so on.
#[derive(Clone, Copy, Debug)]
struct Track {
    first: usize,
    step: usize,
    line_count: usize,
}

#[derive(Debug)]
pub struct WinningLines {
    /// The number of rows of the board.
    pub size: usize,
    pub directions: &'static [Direction],
    /// The number of cells in a line.
    pub length: u32,
    tracks: Vec<Track>,
    /// For each cell, its bit in each track that it lies on. Spare slots have no bits.
    crossings: Vec<[Cells; 4]>,
}

impl WinningLines {
    pub fn new(board: &Board) -> Self {
        let mut tracks = Vec::new();
        let mut crossings = vec![[Cells::default(); 4]; board.cells().len()];
        for (slot, &(down, right)) in board.rules().directions().iter().enumerate() {
            let is_first = |&cell: &Cell| board.ray(cell, (-down, -right)).nth(1).is_none();
            for start in board.all_cells().filter(is_first) {
                let length = board.ray(start, (down, right)).count();
                let Some(last_offset) = length.checked_sub(board.win_length()) else {
                    continue;
                };
                let track = tracks.len() as u32;
                let step = (down * board.size() as isize + right).unsigned_abs();
                tracks.push(Track {
                    first: start.number(),
                    step,
                    line_count: last_offset + 1,
                });
                for index in 0..length {
                    let bits = 1 << index;
                    crossings[start.number() + index * step][slot] = Cells { track, bits };
                }
            }
        }
        Self {
            tracks,
            size: board.size(),
            directions: board.rules().directions(),
            length: board.win_length() as u32,
            crossings,
        }
    }

    /// The bits of each line of a track, in order along it.
    pub fn along(&self, track: u32) -> impl ExactSizeIterator<Item = u64> + use<> {
        // The first line is the lowest `length` bits.
        let first = u64::MAX >> (u64::BITS - self.length);
        (0..self.tracks[track as usize].line_count).map(move |offset| first << offset)
    }

    pub fn track_count(&self) -> usize {
        self.tracks.len()
    }

    pub fn cell_count(&self) -> usize {
        self.crossings.len()
    }

    pub fn crossings(&self, cell: usize) -> &[Cells; 4] {
        &self.crossings[cell]
    }

    /// The cells of a track that are at most `reach` steps from one of them. Each comes as its index
    /// in the track and its number.
    pub fn around(
        &self,
        cell: Cells,
        reach: usize,
    ) -> impl Iterator<Item = (usize, usize)> + use<> {
        let track = self.tracks[cell.track as usize];
        let centre = cell.bits.trailing_zeros() as usize;
        let last = track.line_count + self.length as usize - 2;
        let indices = centre.saturating_sub(reach)..last.min(centre + reach) + 1;
        indices.map(move |index| (index, track.first + index * track.step))
    }

    /// The numbers of the cells, in ascending order.
    pub fn numbers(&self, Cells { track, mut bits }: Cells) -> impl Iterator<Item = usize> + use<> {
        let Track { first, step, .. } = self.tracks[track as usize];
        iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros())?;
            bits ^= 1 << index;
            Some(first + index as usize * step)
        })
    }
}
