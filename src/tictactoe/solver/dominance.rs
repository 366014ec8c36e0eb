//! Cells that are no better than some other cell.
//!
//! A cell `a` dominates a cell `b` if every open line through `b`, of either mark, also goes
//! through `a`. A cell on no open line is dominated by every cell.
//!
//! **Why it is sound.** Whoever would take `b` can take `a`, and play on as if the two cells had
//! swapped places. Each line that the player would have filled is still filled, and no later,
//! since a line that needs `b` needs `a` as well. The opponent, who is left `b` in place of `a`,
//! can fill no line with it.
//!
//! Among cells that lie on exactly the same lines, the lowest is kept, so one move always remains.

use super::open_lines::{OpenLine, OpenLines};
use crate::tictactoe::Mark;
use crate::tictactoe::winning_lines::{Cells, WinningLines};

#[derive(Debug, Default)]
pub struct Dominance(Vec<Through>);

/// The open lines through one cell.
#[derive(Clone, Copy, Debug, Default)]
struct Through {
    count: u32,
    /// The free cells that they all share. Lines on different tracks share no other cell.
    shared: Cells,
}

impl Dominance {
    pub fn update(&mut self, open_lines: &OpenLines, lines: &WinningLines) {
        self.0.clear();
        self.0.resize(lines.cell_count(), Through::default());
        for &mark in Mark::ALL {
            for &OpenLine { free, .. } in open_lines.open_to(mark) {
                for cell in lines.numbers(free) {
                    let Through { count, shared } = &mut self.0[cell];
                    if *count == 0 {
                        *shared = free;
                    }
                    shared.bits &= if shared.track == free.track {
                        free.bits
                    } else {
                        0
                    };
                    *count += 1;
                }
            }
        }
    }

    /// Whether no open line goes through the cell.
    pub fn is_dead(&self, cell: usize) -> bool {
        self.0[cell].count == 0
    }

    /// A cell that dominates this one, which must not be dead.
    pub fn dominator(&self, cell: usize, lines: &WinningLines) -> Option<usize> {
        let Through { count, shared } = self.0[cell];
        lines
            .numbers(shared)
            .find(|&other| other < cell || self.0[other].count > count)
    }
}
