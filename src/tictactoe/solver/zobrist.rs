//! Zobrist hashing, with one key for a position and all its reflections and rotations.
//!
//! **Why it is sound.** Each of the square's eight symmetries maps rows and columns to rows and
//! columns, and diagonals to diagonals. So under either rules it maps a game to an equal game.
//!
//! A key is the XOR of a random number for each mark on the board, so a move changes it by one
//! XOR, and taking the move back is the same XOR. At 128 bits, a year of search
//! has less than one chance in 10^17 of confusing two positions.

use std::array;

use crate::random::Random;
use crate::tictactoe::{Board, Mark};

pub type Key = u128;

const SYMMETRIES: usize = 8;

#[derive(Debug)]
pub struct Keys {
    /// For each cell and mark, the number of that mark in each image of the cell.
    numbers: Vec<[[Key; SYMMETRIES]; 2]>,
    /// The key of each image of the present position. The first image is the position itself.
    images: [Key; SYMMETRIES],
}

impl Keys {
    /// Keys for an empty board. Those of other sizes, win lengths and rules are unrelated.
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let mut random =
            Random::new((size << 16 | board.win_length() << 8 | board.rules() as usize) as u64);
        let plain: Vec<[Key; 2]> = (0..size * size)
            .map(|_| [random.bits(), random.bits()])
            .collect();
        let numbers = (0..size * size)
            .map(|cell| {
                array::from_fn(|mark| array::from_fn(|s| plain[image(cell, size, s)][mark]))
            })
            .collect();
        Self {
            numbers,
            images: [0; SYMMETRIES],
        }
    }

    pub fn toggle(&mut self, cell: usize, mark: Mark) {
        for (image, number) in self
            .images
            .iter_mut()
            .zip(&self.numbers[cell][mark as usize])
        {
            *image ^= number;
        }
    }

    /// The key that all images of the position share, once it has one more mark.
    pub fn with(&self, cell: usize, mark: Mark) -> Key {
        let numbers = &self.numbers[cell][mark as usize];
        self.images
            .iter()
            .zip(numbers)
            .fold(Key::MAX, |least, (image, number)| least.min(image ^ number))
    }

    /// Whether the position is its own image, so that different moves may be the same move.
    pub fn is_symmetric(&self) -> bool {
        self.images[1..].contains(&self.images[0])
    }
}

/// Where a symmetry takes a cell. Its three bits flip the rows, flip the columns and transpose.
fn image(cell: usize, size: usize, symmetry: usize) -> usize {
    let flip = |index, bit| {
        if symmetry & bit == 0 {
            index
        } else {
            size - 1 - index
        }
    };
    let (row, column) = (flip(cell / size, 1), flip(cell % size, 2));
    if symmetry & 4 == 0 {
        row * size + column
    } else {
        column * size + row
    }
}
