//! The candidate moves, most promising first. The search tries only the first few in depth, so
//! their order matters as much as the evaluation.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::evaluation::Threat;
use super::position::Position;

/// The priority that the killer move gains: the move that last refuted another at the same ply.
const KILLER_BONUS: i32 = 100;

/// A win in one, or else the moves that can answer the opponent's threat. If there is no threat,
/// the cells of `area` that build or block a line.
pub fn candidates(position: &mut Position, area: &[usize]) -> Vec<usize> {
    let (mover, opponent) = (position.turn(), position.turn().other());
    if let (Threat::Five, cell) = position.strongest(mover) {
        return vec![cell];
    }
    match position.strongest(opponent) {
        (Threat::Five, cell) => vec![cell],
        // Only a four of the mover's own, or a mark in the fork's lines, can stop a fork.
        (Threat::Fork, _) => {
            let threats = position.threats(opponent).chain(position.threats(mover));
            let fours = threats.filter(|&(threat, _)| threat >= Threat::Four);
            let mut cells: Vec<_> = fours.map(|(_, cell)| cell).collect();
            cells.sort_unstable();
            cells.dedup();
            cells
        }
        _ => {
            position.work += 2 * area.len() as u64;
            let mut cells = area.to_vec();
            cells.retain(|&cell| {
                position.is_free(cell)
                    && (position.worth(cell, mover).threat > Threat::None
                        || position.worth(cell, opponent).threat > Threat::None)
            });
            cells
        }
    }
}

/// Yields moves by falling priority. It sorts as it goes, since often the first move is enough.
pub struct Ordered(BinaryHeap<(i32, Reverse<u16>, u16)>);

impl Ordered {
    /// `first` comes first. Moves of equal priority keep their order.
    pub fn new(
        position: &mut Position,
        cells: &[usize],
        first: Option<usize>,
        killer: Option<usize>,
    ) -> Self {
        let (mover, opponent) = (position.turn(), position.turn().other());
        position.work += 100 + 5 * cells.len() as u64;
        let priority = |cell| {
            if Some(cell) == first {
                return i32::MAX;
            }
            let attack = position.worth(cell, mover).priority[0];
            let defence = position.worth(cell, opponent).priority[1];
            i32::from(attack + defence)
                + if Some(cell) == killer {
                    KILLER_BONUS
                } else {
                    0
                }
        };
        let entry = |(index, &cell)| (priority(cell), Reverse(index as u16), cell as u16);
        Self(cells.iter().enumerate().map(entry).collect())
    }
}

impl Iterator for Ordered {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.0.pop().map(|(_, _, cell)| cell.into())
    }
}
