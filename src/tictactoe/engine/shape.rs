//! What a mark in a free cell would make along one direction.

use crate::tictactoe::Board;
use crate::tictactoe::winning_lines::WinningLines;

const CACHED_TRACKS: usize = 1 << 11;

/// The fullest line that a move would make, and in how many ways it could be completed. Shapes are
/// numbered from the weakest to the strongest.
///
/// | Numbers | Shape | Ways |
/// |---|---|---|
/// | 0 | The cell is taken, or no line through it can be completed | |
/// | 1 to 5 | A one | 1 to 5 |
/// | 6 to 9 | A two | 1 for `xoo...`, up to 4 for `...oo...` |
/// | 10 to 12 | A three | 1 for `xooo..`, 2 for `.oo.o.`, 3 for `..ooo..` |
/// | 13 and 14 | A four | 1 for `xoooo.`, 2 for `.oooo.` |
/// | 15 | A five | |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape(pub u8);

impl Shape {
    pub const COUNT: usize = 16;
    pub const ONE: Self = Self(1);
    pub const TWO: Self = Self(6);
    pub const THREE: Self = Self(10);
    pub const OPEN_THREE: Self = Self(11);
    pub const FOUR: Self = Self(13);
    pub const OPEN_FOUR: Self = Self(14);
    pub const FIVE: Self = Self(15);

    /// The shape with one more line, which would miss so many marks after the move.
    fn with_line(self, missing: u32) -> Self {
        let (one_way, most_ways) = match missing {
            0 => (Self::FIVE, 1),
            1 => (Self::FOUR, 2),
            2 => (Self::THREE, 3),
            3 => (Self::TWO, 4),
            _ => (Self::ONE, 5),
        };
        let is_another_way = self.0 + 1 < one_way.0 + most_ways;
        one_way.max(Self(self.0 + u8::from(is_another_way && self >= one_way)))
    }
}

/// For each cell of a track, the shape of `o` and that of `x`.
type TrackShapes = [[Shape; 2]; Board::MAX_SIZE];

/// The shapes of the tracks that were seen last. A search meets the same few again and again.
pub struct ShapeCache(Vec<((u32, [u64; 2]), TrackShapes)>);

impl ShapeCache {
    pub fn new() -> Self {
        let unused = ((u32::MAX, [0; 2]), [Default::default(); _]);
        Self(vec![unused; CACHED_TRACKS])
    }

    /// The shapes along a track in which `o` and `x` hold these cells.
    pub fn along(&mut self, track: u32, held: [u64; 2], lines: &WinningLines) -> &TrackShapes {
        // Multiplying by a large odd number mixes every bit into the highest ones.
        let mix = |hash: u64, bits: u64| (hash ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = held.into_iter().fold(mix(0, track.into()), mix);
        let (key, shapes) = &mut self.0[(hash >> (u64::BITS - CACHED_TRACKS.ilog2())) as usize];
        if *key != (track, held) {
            *key = (track, held);
            *shapes = find_shapes(track, held, lines);
        }
        shapes
    }
}

fn find_shapes(track: u32, held: [u64; 2], lines: &WinningLines) -> TrackShapes {
    let mut shapes: TrackShapes = [Default::default(); _];
    for (mark, opponent) in [(0, 1), (1, 0)] {
        let mut previous = 0;
        for line in lines.along(track).filter(|line| line & held[opponent] == 0) {
            let mut free = line & !held[mark];
            // Two lines that miss the same cells, as in `ooo.oo`, are only one way to win.
            if free == previous {
                continue;
            }
            previous = free;
            let missing = free.count_ones();
            for _ in 0..missing {
                let index = free.trailing_zeros() as usize;
                shapes[index][mark] = shapes[index][mark].with_line(missing - 1);
                free ^= 1 << index;
            }
        }
    }
    shapes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tictactoe::Rules;

    #[test]
    fn a_shape_counts_the_missing_marks_and_the_ways() {
        for (row, length, shape) in [
            ("x.*..x", 5, 0),
            ("*....", 5, 1),
            ("....*....", 5, 5),
            (".....*.....", 6, 5),
            ("xo*....", 5, 6),
            ("...o*....", 5, 9),
            ("xoo*....", 5, 10),
            (".oo.*....", 5, 11),
            ("..oo*....", 5, 12),
            ("..oo*.oo.", 5, 13),
            ("o.oo*.o..", 5, 14),
            (".o*..", 3, 14),
            (".ooo*oo..", 5, 15),
        ] {
            let board = Board::new(row.len()).unwrap();
            let lines = WinningLines::new(&board.with_win_length(length, Rules::Super).unwrap());
            let held = ['o', 'x'].map(|mark| row.match_indices(mark).map(|(at, _)| 1 << at).sum());
            let found = find_shapes(0, held, &lines)[row.find('*').unwrap()][0];
            assert_eq!(found, Shape(shape), "{row}");
        }
    }
}
