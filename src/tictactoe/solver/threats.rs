//! What the next three moves settle.
//!
//! A *threat* is a line that misses one cell. A *fork* is a move that makes threats on two
//! different cells.
//!
//! **Why it is sound.** A player who cannot win at once must block a threat, and cannot block
//! two. So a fork wins, unless the opponent has a threat already. A player who faces a fork must
//! therefore make a threat, which gains a move, or take a cell that spoils the fork. Any other
//! move leaves the fork as it was, and loses to it.

use super::open_lines::OpenLine;
use crate::tictactoe::winning_lines::WinningLines;

/// The free cells of the lines that miss `most` cells or fewer. Cells may repeat.
pub fn cells_of_lines_missing(
    most: u32,
    open: &[OpenLine],
    lines: &WinningLines,
) -> impl Iterator<Item = usize> {
    let near = open.iter().filter(move |line| line.missing <= most);
    near.flat_map(|line| lines.numbers(line.free))
}

/// One player's forks.
#[derive(Debug, Default)]
pub struct Forks {
    /// Each move that makes a threat, with the cell that it threatens. Sorted, without repeats.
    follow_ups: Vec<(usize, usize)>,
}

impl Forks {
    pub fn update(&mut self, open: &[OpenLine], lines: &WinningLines) {
        self.follow_ups.clear();
        for line in open.iter().filter(|line| line.missing == 2) {
            let mut cells = lines.numbers(line.free);
            if let (Some(a), Some(b)) = (cells.next(), cells.next()) {
                self.follow_ups.extend([(a, b), (b, a)]);
            }
        }
        self.follow_ups.sort_unstable();
        self.follow_ups.dedup();
    }

    /// The cells on which the player can fork.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.forks().map(|fork| fork[0].0)
    }

    /// The cells on which one mark of the opponent leaves no fork at all.
    pub fn spoilers(&self) -> impl Iterator<Item = usize> {
        let first = self.forks().next().unwrap_or_default();
        let own_cell = first.first().map(|&(at, _)| at);
        let candidates = own_cell.into_iter().chain(first.iter().map(|pair| pair.1));
        candidates.filter(|&cell| {
            self.forks().all(|fork| match *fork {
                [(at, a), (_, b)] => [at, a, b].contains(&cell),
                _ => fork[0].0 == cell,
            })
        })
    }

    fn forks(&self) -> impl Iterator<Item = &[(usize, usize)]> {
        self.follow_ups
            .chunk_by(|a, b| a.0 == b.0)
            .filter(|threats| threats.len() > 1)
    }
}
