//! Which vacant seats are best.

use std::ops::Range;

use super::{Error, Hall, Seats};
use crate::Place;

/// The seats that somebody asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Exactly these seats.
    Seats(Seats),
    /// The [best block](Hall::best_block) of this many seats.
    Best(usize),
}

/// How good a block of seats is. The fields are compared in this order, and less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    leaves_lone_seat: bool,
    distance_from_middle: usize,
    first: Place,
}

impl Hall {
    /// The best block of `length` adjacent vacant seats in one row, with no aisle between them.
    ///
    /// The best block leaves no lone vacant seat beside it, if any block can. Then it is nearest
    /// the middle of the hall, then in the lowest row, and then in the lowest column. Each seat is
    /// tried once as the first of the block, so the time is linear in the size of the hall.
    ///
    /// # Errors
    ///
    /// [`Error::NoSeats`] if `length` is 0, and [`Error::NoBlock`] if there is no such block.
    pub fn best_block(&self, length: usize) -> Result<Seats, Error> {
        if length == 0 {
            return Err(Error::NoSeats);
        }
        let gaps = self.gaps().filter(|(_, gap)| gap.len() >= length);
        let ranks = gaps.flat_map(|(row, gap)| {
            (gap.start..=gap.end - length).map(move |first| Rank {
                leaves_lone_seat: first - gap.start == 1 || gap.end - (first + length) == 1,
                distance_from_middle: self.distance_from_middle(row, first, length),
                first: Place::new(row, first),
            })
        });
        let Some(Rank { first, .. }) = ranks.min() else {
            let longest = self.gaps().map(|(_, gap)| gap.len()).max().unwrap_or(0);
            return Err(Error::NoBlock {
                wanted: length,
                longest,
            });
        };
        Ok(self.list((0..length).map(|offset| Place::new(first.row, first.column + offset))))
    }

    /// The seats that a choice stands for, if all of them are vacant.
    pub(super) fn choose(&self, choice: &Choice) -> Result<Seats, Error> {
        match choice {
            Choice::Best(length) => self.best_block(*length),
            Choice::Seats(seats) => {
                self.check_vacant(seats)?;
                Ok(self.list(seats.places()))
            }
        }
    }

    /// The squared distance from the middle of a block to the middle of the hall. It is measured
    /// in half seats, so that every middle is a whole number.
    fn distance_from_middle(&self, row: usize, first: usize, length: usize) -> usize {
        let across = (2 * first + length).abs_diff(self.seats_in_row(row));
        let down = (2 * row + 1).abs_diff(self.rows());
        across.pow(2) + down.pow(2)
    }

    /// Each gap of the hall, as its row and its columns.
    fn gaps(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.sections
            .iter()
            .enumerate()
            .flat_map(|(row, sections)| {
                let gaps = sections.gaps(self.map.row(row));
                gaps.map(move |gap| (row, gap))
            })
    }
}
