//! The Hales–Jewett pairing: a small square of pairs that repeats all over the board.
//!
//! The square is a torus, so each of its rows, columns and diagonals is a ring. It is covered with
//! pairs of neighbouring cells, one pair on each ring. With four directions that takes a side of
//! 8, and with two a side of 4. Any line that is longer than the side then contains a pair: nine
//! in a row under classic rules, and five under super rules.
//!
//! For such lines the pairs need every cell of the board, so the matching in
//! [`pairing`](super::pairing) seldom finds them. Here a backtracking search finds the square.
//!
//! **Why it is sound.** It is a pairing like any other, since the pairs are disjoint. That every
//! open line contains a pair of free cells is checked line by line.

use super::open_lines::OpenLine;
use crate::tictactoe::rules::Direction;
use crate::tictactoe::winning_lines::WinningLines;

#[derive(Debug)]
pub struct Torus {
    directions: &'static [Direction],
    side: isize,
    /// For each cell, the step to its partner.
    partners: Vec<Option<Direction>>,
    /// For each direction, whether each of its rings has its pair.
    has_pair: Vec<Vec<bool>>,
}

impl Torus {
    /// A covered torus, unless the lines are too short for it.
    pub fn cover(lines: &WinningLines) -> Option<Self> {
        let directions = lines.directions;
        let side = 2 * directions.len();
        if lines.length as usize <= side {
            return None;
        }
        let mut torus = Self {
            directions,
            side: side as isize,
            partners: vec![None; side * side],
            has_pair: vec![vec![false; side]; directions.len()],
        };
        torus.cover_the_rest().then_some(torus)
    }

    /// Whether the pairs, laid on the board at some offset, stop all the open lines.
    pub fn stops(&self, open: &[OpenLine], lines: &WinningLines) -> bool {
        let place = |cell| ((cell / lines.size) as isize, (cell % lines.size) as isize);
        // Only a line with marks on it can lack a pair, so those are checked first.
        let has_marks = |line: &&OpenLine| line.missing < lines.length;
        let marked: Vec<_> = open.iter().filter(has_marks).collect();
        (0..self.side * self.side).any(|offset| {
            let down = offset / self.side;
            let right = offset % self.side;
            marked.iter().copied().chain(open).all(|line| {
                let free = || lines.numbers(line.free).map(place);
                free().zip(free().skip(1)).any(|((row, column), next)| {
                    let step = (next.0 - row, next.1 - column);
                    self.partners[self.index(row + down, column + right)] == Some(step)
                })
            })
        })
    }

    /// Pairs the first cell without a partner in each possible way, until the rest can be paired.
    fn cover_the_rest(&mut self) -> bool {
        let Some(cell) = self.partners.iter().position(Option::is_none) else {
            return true;
        };
        let row = cell as isize / self.side;
        let column = cell as isize % self.side;
        for (direction, &(down, right)) in self.directions.iter().enumerate() {
            // A step in this direction does not change this number.
            let ring = (row * right - column * down).rem_euclid(self.side) as usize;
            for (down, right) in [(down, right), (-down, -right)] {
                let partner = self.index(row + down, column + right);
                if self.has_pair[direction][ring] || self.partners[partner].is_some() {
                    continue;
                }
                self.has_pair[direction][ring] = true;
                self.partners[cell] = Some((down, right));
                self.partners[partner] = Some((-down, -right));
                if self.cover_the_rest() {
                    return true;
                }
                self.has_pair[direction][ring] = false;
                self.partners[cell] = None;
                self.partners[partner] = None;
            }
        }
        false
    }

    fn index(&self, row: isize, column: isize) -> usize {
        (row.rem_euclid(self.side) * self.side + column.rem_euclid(self.side)) as usize
    }
}
