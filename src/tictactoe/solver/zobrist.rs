//! Zobrist hashing, with one key for a position and all its reflections and rotations.
//!
//! A key is the XOR of a random number for each mark on the board. So a move changes it by one
//! XOR, and the same XOR takes the move back. Of a position's eight images, the one with the
//! lowest key is the *canonical* image, and stands for them all.
//!
//! **Why it is sound.** At 128 bits, a year of search has less than one chance in 10^17 of
//! confusing two positions.

use std::array;

use super::symmetry::Symmetry;
use crate::random::Random;
use crate::tictactoe::{Board, Mark};

pub type Key = u128;

#[derive(Debug)]
pub struct Keys {
    symmetries: [Symmetry; Symmetry::COUNT],
    /// For each cell and mark, the number of that mark in each image of the cell.
    numbers: Vec<[[Key; Symmetry::COUNT]; 2]>,
    /// The key of each image of the present position. The first image is the position itself.
    images: [Key; Symmetry::COUNT],
}

impl Keys {
    /// Keys for an empty board. Those of other sizes, win lengths and rules are unrelated.
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        // The seed has one byte for each of the three.
        let seed = (size << 16) | (board.win_length() << 8) | board.rules() as usize;
        let mut random = Random::new(seed as u64);
        let plain: Vec<_> = (0..size * size)
            .map(|_| [random.bits(), random.bits()])
            .collect();
        let symmetries = Symmetry::all(size);
        let numbers_of = |cell: usize| {
            let images = symmetries.each_ref().map(|symmetry| symmetry.images[cell]);
            array::from_fn(|mark| images.map(|image| plain[usize::from(image)][mark]))
        };
        Self {
            numbers: (0..size * size).map(numbers_of).collect(),
            images: [0; Symmetry::COUNT],
            symmetries,
        }
    }

    pub fn toggle(&mut self, cell: usize, mark: Mark) {
        self.images = self.images_with(cell, mark);
    }

    /// The key of the canonical image once the position has one more mark, and the symmetry that
    /// leads to that image.
    pub fn canonical_with(&self, cell: usize, mark: Mark) -> (Key, &Symmetry) {
        let keys = self.images_with(cell, mark);
        let lowest = (0..Symmetry::COUNT).min_by_key(|&image| keys[image]);
        let lowest = lowest.unwrap_or_default();
        (keys[lowest], &self.symmetries[lowest])
    }

    /// Whether the position is its own image, so that different moves may be the same move.
    pub fn is_symmetric(&self) -> bool {
        self.images[1..].contains(&self.images[0])
    }

    fn images_with(&self, cell: usize, mark: Mark) -> [Key; Symmetry::COUNT] {
        let numbers = &self.numbers[cell][mark as usize];
        array::from_fn(|image| self.images[image] ^ numbers[image])
    }
}
