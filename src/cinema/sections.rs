//! The parts into which aisles divide a row.

use std::ops::Range;

use super::Error;
use crate::limits;

#[derive(Clone, Debug)]
pub struct Sections {
    /// The number of seats in each section. There is an aisle between every two sections.
    pub lengths: Vec<usize>,
}

impl Sections {
    pub fn new(lengths: Vec<usize>) -> Result<Self, Error> {
        let seats = lengths.iter().copied().fold(0, usize::saturating_add);
        if seats > limits::ROW_LENGTH {
            return Err(Error::RowTooLong(seats));
        }
        if lengths.len() > 1 && lengths.contains(&0) {
            return Err(Error::EmptySection);
        }
        Ok(Self { lengths })
    }

    /// The number of seats in the whole row.
    pub fn seats(&self) -> usize {
        self.lengths.iter().sum()
    }

    /// The columns of each section.
    pub fn columns(&self) -> impl Iterator<Item = Range<usize>> {
        self.lengths.iter().scan(0, |end, length| {
            *end += length;
            Some(*end - length..*end)
        })
    }

    /// The columns of each gap. A gap is a run of vacant seats that no aisle crosses.
    pub fn gaps(&self, booked: &[bool]) -> impl Iterator<Item = Range<usize>> {
        self.columns().flat_map(move |section| {
            let mut start = section.start;
            let gaps = booked[section].split(|&is_booked| is_booked);
            gaps.map(move |gap| {
                let columns = start..start + gap.len();
                start = columns.end + 1;
                columns
            })
        })
    }
}
