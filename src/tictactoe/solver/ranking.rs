//! How natural each move looks. This proves nothing: it only chooses where no proof decides.

use std::cmp::Reverse;

use super::open_lines::OpenLines;
use super::position::Position;
use crate::random::Random;
use crate::tictactoe::Cell;

/// A line is worth 2^3 times one that misses a cell more. The potential's factor of 2 would have
/// the computer play far from the marks, where its own lines are all still open.
const BITS_PER_MARK: u32 = 3;
/// The worth of the fullest open line, as a power of two.
const TOP_BITS: u32 = 36;

/// Cells with their worth to both players together, the highest first.
pub struct Ranking(Vec<(Cell, u64)>);

impl Ranking {
    pub fn new(position: &Position, open_lines: &OpenLines) -> Self {
        let own = open_lines.open_to(position.turn);
        let other = open_lines.open_to(position.turn.other());
        let fullest = own.iter().chain(other).map(|line| line.missing).min();
        let fullest = fullest.unwrap_or(0);
        let mut worth = vec![0; position.lines.cell_count()];
        // The mover's own lines count for a little more, since the mover gets there first.
        for (open, factor) in [(own, 5), (other, 4)] {
            for line in open {
                // Shifting left by `bits` multiplies by 2^bits.
                let bits = TOP_BITS.saturating_sub(BITS_PER_MARK * (line.missing - fullest));
                for cell in position.lines.numbers(line.free) {
                    worth[cell] += factor << bits;
                }
            }
        }
        let with_worth = |cell| (Cell::new(cell), worth[cell]);
        let mut ranked: Vec<_> = position.free_cells().map(with_worth).collect();
        ranked.sort_by_key(|&(_, worth)| Reverse(worth));
        Self(ranked)
    }

    pub fn best(&self) -> Option<Cell> {
        self.0.first().map(|&(cell, _)| cell)
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.0.iter().map(|&(cell, _)| cell).collect()
    }

    /// The cells in order, after raising each one's worth by up to `most` percent.
    pub fn blurred(&self, most: usize, random: &mut Random) -> Vec<Cell> {
        let mut ranked = self.0.clone();
        random.shuffle(&mut ranked);
        ranked.sort_by_cached_key(|&(_, worth)| Reverse(worth * (100 + random.below(most)) as u64));
        Self(ranked).cells()
    }
}
