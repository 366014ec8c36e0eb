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
//! | Against every move | The zones after the moves that were searched |
//! | With the help of its own threats | The whole board, since extra marks could block them |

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
            (bits << 1) | u128::from(self.contains(source.into()))
        }))
    }
}
