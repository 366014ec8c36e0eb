//! The Erdős–Selfridge potential, which can prove that the defender holds.
//!
//! A line that is open to the attacker and misses m cells weighs 2^−m. A cell weighs as much as
//! the lines through it, and the potential is the weight of all lines.
//!
//! **Why it is sound.** The defender's move takes its cell's weight off the potential, and the
//! attacker's move adds its cell's weight. If the defender always takes the heaviest cell, the
//! attacker adds no more than was just taken off. A filled line weighs 1, so a potential below 1
//! at the defender's turn is never followed by one.
//!
//! A higher potential proves nothing, but it is a good guess at how the attack stands.

use super::open_lines::OpenLine;
use crate::tictactoe::winning_lines::WinningLines;

/// A weight in fixed point. The 16,384 lines of the largest board sum without overflow.
pub type Weight = u64;

const FRACTION_BITS: u32 = 44;
pub const ONE: Weight = 1 << FRACTION_BITS;

#[derive(Debug, Default)]
pub struct Potential {
    total: Weight,
    cells: Vec<Weight>,
}

impl Potential {
    pub fn update(&mut self, open: &[OpenLine], lines: &WinningLines) {
        self.total = 0;
        self.cells.clear();
        self.cells.resize(lines.cell_count(), 0);
        for line in open {
            // Rounding the lightest lines up keeps the argument: a weight still at most doubles.
            let weight = ONE >> line.missing.min(FRACTION_BITS);
            self.total += weight;
            for cell in lines.numbers(line.free) {
                self.cells[cell] += weight;
            }
        }
    }

    pub fn total(&self) -> Weight {
        self.total
    }

    pub fn weight(&self, cell: usize) -> Weight {
        self.cells[cell]
    }

    /// The free cells of the open lines.
    pub fn live_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] > 0)
    }

    /// The heaviest cell, if any line is open.
    pub fn heaviest(&self) -> Option<usize> {
        if self.total == 0 {
            return None;
        }
        (0..self.cells.len()).max_by_key(|&cell| self.cells[cell])
    }

    /// Whether the defender holds when it is the defender's turn.
    pub fn holds_moving_first(&self) -> bool {
        self.total < ONE
    }

    /// Whether the defender holds whatever the attacker plays now.
    pub fn holds_moving_second(&self) -> bool {
        self.total < ONE && self.cells.iter().all(|weight| self.total + weight < ONE)
    }
}
