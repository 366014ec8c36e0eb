//! The moves of one position that are worth a search.

use super::dominance::Dominance;
use super::open_lines::OpenLines;
use super::position::Position;
use super::threats::{Forks, cells_of_lines_missing};
use super::zone::Zone;
use crate::tictactoe::winning_lines::WinningLines;

#[derive(Debug, Default)]
pub struct Candidates {
    cells: Vec<usize>,
    forks: Forks,
    dominance: Dominance,
}

impl Candidates {
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Lists the `usual` moves, unless the opponent is about to fork. Then it lists the answers to
    /// that, and returns true.
    pub fn list(
        &mut self,
        usual: impl IntoIterator<Item = usize>,
        position: &Position,
        open_lines: &OpenLines,
    ) -> bool {
        let (lines, mover) = (position.lines(), position.turn());
        self.cells.clear();
        self.forks.update(open_lines.open_to(mover.other()), lines);
        let faces_fork = self.forks.cells().next().is_some();
        if faces_fork {
            let threats = cells_of_lines_missing(2, open_lines.open_to(mover), lines);
            self.cells.extend(self.forks.spoilers().chain(threats));
        } else {
            self.cells.extend(usual);
        }
        self.cells.sort_unstable();
        self.cells.dedup();
        faces_fork
    }

    /// This is done to the attacker's moves only, so that the proof of a win meets every reply
    /// and can be followed to the end.
    ///
    /// Returns the cells that dominate. A zone needs them, because a cell that the attacker had
    /// been given could no longer be taken in place of another.
    pub fn drop_dominated(&mut self, open_lines: &OpenLines, lines: &WinningLines) -> Zone {
        self.dominance.update(open_lines, lines);
        self.cells.retain(|&cell| !self.dominance.is_dead(cell));
        let mut dominators = Zone::EMPTY;
        self.cells.retain(|&cell| {
            let dominator = self.dominance.dominator(cell, lines);
            dominators = dominators.with(dominator);
            dominator.is_none()
        });
        dominators
    }

    /// Of moves that are images of each other, keeps one.
    pub fn drop_symmetric(&mut self, position: &Position) {
        self.cells
            .sort_by_cached_key(|&cell| position.key_after(cell));
        self.cells.dedup_by_key(|cell| position.key_after(*cell));
    }
}
