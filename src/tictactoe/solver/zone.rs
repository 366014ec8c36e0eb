//! Relevance zones, by which one proof answers many of the attacker's moves.
//!
//! A proof that the defender holds needs only some of the free cells. They are its *zone*: the
//! defender still holds if the attacker is given all the other free cells at once.
//!
//! **Why it is sound.** An extra mark never hurts its owner. So if the defender holds after one
//! move of the attacker, it also holds after any move outside that proof's zone, and those moves
//! need no search. Zones are built from the end of a proof towards its start:
//!
//! | The defender holds | The zone |
//! |---|---|
//! | By a pairing | The pairs |
//! | By the potential | The free cells of the attacker's open lines |
//! | By a move | That cell, and the zone after the move |
//! | Against every move | The zones after the moves that were searched, and the cells that dominate |
//! | With the help of its own threats | Also what [`Counterattack`] adds |

use super::open_lines::OpenLines;
use super::position::Position;
use super::question::{Question, Scope};
use super::threats::cells_of_lines_missing;
use crate::tictactoe::Mark;

/// A set of cells, with one bit for each of the first 128.
///
/// All later cells are in every zone. A zone that is too large only costs time, and on boards of
/// that size the search seldom proves that the defender holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zone(u128);

impl Zone {
    pub const EMPTY: Self = Self(0);
    pub const WHOLE_BOARD: Self = Self(u128::MAX);
    const BITS: usize = u128::BITS as usize;

    pub fn contains(self, cell: usize) -> bool {
        cell >= Self::BITS || self.0 & (1 << cell) != 0
    }

    /// The zone with more cells.
    pub fn with(self, cells: impl IntoIterator<Item = usize>) -> Self {
        let cells = cells.into_iter().filter(|&cell| cell < Self::BITS);
        Self(cells.fold(self.0, |bits, cell| bits | (1 << cell)))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The same zone on a reflected or rotated board, where `sources` tells which cell
    /// each one comes from.
    pub fn image(self, sources: &[u16]) -> Self {
        if self == Self::WHOLE_BOARD {
            return self;
        }
        let from_last = sources.iter().take(Self::BITS).rev();
        Self(from_last.fold(0, |bits, &source| {
            bits << 1 | u128::from(self.contains(source.into()))
        }))
    }
}

/// A step of a proof in which the defender wins first, unless the attacker stops it.
///
/// **Why it is sound.** Extra marks could save the attacker in two ways. They could block the
/// defender's lines, so the zone includes those lines. They could also let the attacker fill a
/// line in time. So the zone includes more cells of each of the attacker's lines than the attacker
/// has moves. Where a line has too few free cells for that, the zone has them all, and the line
/// is then no nearer to being filled than it is in the real position.
#[derive(Clone, Copy, Debug)]
pub struct Counterattack {
    pub defender: Mark,
    /// The moves that the defender needs: 1 with a threat, and 2 with a fork.
    pub moves: u32,
}

impl Counterattack {
    /// A win for `winner` in so many moves, if it is a step of a proof that needs a zone.
    pub fn within(question: Question, winner: Mark, moves: u32) -> Option<Self> {
        let needs_zone = winner != question.attacker && question.scope == Scope::Everything;
        needs_zone.then_some(Self {
            defender: winner,
            moves,
        })
    }

    /// Adds the cells that this step needs to a zone.
    pub fn widen(self, zone: Zone, position: &Position, open_lines: &OpenLines) -> Zone {
        let (lines, own) = (position.lines(), open_lines.open_to(self.defender));
        let mut zone = zone.with(cells_of_lines_missing(self.moves, own, lines));
        let attacker_moves = self.moves as usize - usize::from(position.turn() == self.defender);
        for line in open_lines.open_to(self.defender.other()) {
            let free = || lines.numbers(line.free);
            let inside = free().filter(|&cell| zone.contains(cell)).count();
            let outside = free().filter(|&cell| !zone.contains(cell));
            zone = zone.with(outside.take((attacker_moves + 1).saturating_sub(inside)));
        }
        zone
    }
}
