//! Which vacant seats are best.

use std::ops::Range;

use super::{Error, Hall, Seats};
use crate::Place;

/// A block of seats. The order of the fields is the order of the ranking, and less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    leaves_lone_seat: bool,
    distance_from_middle: usize,
    first: Place,
}

impl Hall {
    /// The best block of `length` adjacent vacant seats in one row.
    ///
    /// The best block leaves no lone vacant seat beside it, if any block can. Then it is nearest
    /// the middle of the hall, then in the lowest row, and then in the lowest column.
    pub fn best_block(&self, length: usize) -> Result<Seats, Error> {
        if length == 0 {
            return Err(Error::NoSeats);
        }
        let blocks = self
            .gaps()
            .filter(|(_, gap)| gap.len() >= length)
            .flat_map(|(row, gap)| {
                (gap.start..=gap.end - length).map(move |first| Block {
                    leaves_lone_seat: first - gap.start == 1 || gap.end - (first + length) == 1,
                    // In half seats, which keeps the middles whole.
                    distance_from_middle: (2 * first + length)
                        .abs_diff(self.seats_in_row(row))
                        .pow(2)
                        + (2 * row + 1).abs_diff(self.rows()).pow(2),
                    first: Place::new(row, first),
                })
            });
        let Some(Block { first, .. }) = blocks.min() else {
            let longest = self.gaps().map(|(_, gap)| gap.len()).max().unwrap_or(0);
            return Err(Error::NoBlock {
                wanted: length,
                longest,
            });
        };
        Ok((0..length)
            .map(|offset| Place::new(first.row, first.column + offset))
            .collect())
    }

    /// Each unbroken stretch of vacant seats, as its row and its columns.
    fn gaps(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        (0..self.rows()).flat_map(|row| {
            self.row(row)
                .split(Option::is_some)
                .scan(0, move |start, gap| {
                    let columns = *start..*start + gap.len();
                    *start = columns.end + 1;
                    Some((row, columns))
                })
        })
    }
}
