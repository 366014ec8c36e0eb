//! One row of seats, and the aisles that divide it.

use std::ops::Range;

use super::Error;
use super::ledger::BookingId;
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Vacant,
    Booked(BookingId),
    Blocked,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub seats: Vec<Seat>,
    /// The number of seats in each section. There is an aisle between every two sections.
    pub sections: Vec<usize>,
}

impl Row {
    pub fn new(sections: Vec<usize>) -> Result<Self, Error> {
        let length = sections.iter().copied().fold(0, usize::saturating_add);
        if length > limits::ROW_LENGTH {
            return Err(Error::RowTooLong(length));
        }
        if sections.len() > 1 && sections.contains(&0) {
            return Err(Error::EmptySection);
        }
        let seats = vec![Seat::Vacant; length];
        Ok(Self { seats, sections })
    }

    /// The columns of each section.
    pub fn section_columns(&self) -> impl Iterator<Item = Range<usize>> {
        self.sections.iter().scan(0, |end, length| {
            *end += length;
            Some(*end - length..*end)
        })
    }

    /// The columns of each gap. A gap is a run of vacant seats that no aisle crosses.
    pub fn gaps(&self) -> impl Iterator<Item = Range<usize>> {
        self.section_columns().flat_map(|section| {
            let mut start = section.start;
            let gaps = self.seats[section].split(|&seat| seat != Seat::Vacant);
            gaps.map(move |gap| {
                let columns = start..start + gap.len();
                start = columns.end + 1;
                columns
            })
        })
    }
}
