use std::fmt;
use std::str::FromStr;

use crate::Place;
use crate::parse::{self, ParseError};

/// A list of seats, written as places and ranges: `0:2-4,1:0`.
///
/// It keeps the order and the repeats that it was given. Ranges stay ranges, so a list takes
/// no more memory than its text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seats(Vec<Run>);

/// Adjacent seats in a row. `first` is never above `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    row: usize,
    first: usize,
    last: usize,
}

impl Seats {
    /// Whether the list holds no seat.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each seat, in the order of the list.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.0
            .iter()
            .flat_map(|run| (run.first..=run.last).map(|column| Place::new(run.row, column)))
    }

    /// The seats that lie beyond the end of their row.
    pub(super) fn beyond(&self, row_length: impl Fn(usize) -> usize) -> Self {
        let tails = self.0.iter().map(|&run| Run {
            first: run.first.max(row_length(run.row)),
            ..run
        });
        Self(tails.filter(|tail| tail.first <= tail.last).collect())
    }

    /// The seats that the list holds more than once.
    pub(super) fn repeated(&self) -> Self {
        let mut runs = self.0.clone();
        runs.sort_unstable();
        let mut repeated = Self::default();
        let mut furthest: Option<Place> = None;
        for run in runs {
            if let Some(seen) = furthest.filter(|&seen| seen >= Place::new(run.row, run.first)) {
                let last = run.last.min(seen.column);
                match repeated.0.last_mut() {
                    Some(earlier) if earlier.row == run.row && earlier.last >= run.first => {
                        earlier.last = earlier.last.max(last);
                    }
                    _ => repeated.0.push(Run { last, ..run }),
                }
            }
            furthest = furthest.max(Some(Place::new(run.row, run.last)));
        }
        repeated
    }

    /// Appends a run, joining it to the last one if it carries straight on.
    fn push(&mut self, run: Run) {
        match self.0.last_mut() {
            Some(last) if last.row == run.row && last.last.checked_add(1) == Some(run.first) => {
                last.last = run.last;
            }
            _ => self.0.push(run),
        }
    }
}

impl FromIterator<Place> for Seats {
    fn from_iter<I: IntoIterator<Item = Place>>(places: I) -> Self {
        let mut seats = Self::default();
        for Place { row, column } in places {
            seats.push(Run {
                row,
                first: column,
                last: column,
            });
        }
        seats
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Run { row, first, last }) in self.0.iter().enumerate() {
            let comma = if index > 0 { "," } else { "" };
            write!(f, "{comma}{row}:{first}")?;
            if last > first {
                write!(f, "-{last}")?;
            }
        }
        Ok(())
    }
}

/// Reads places and ranges joined by commas or white space.
impl FromStr for Seats {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut seats = Self::default();
        for item in parse::items(text) {
            seats.push(item.parse()?);
        }
        Ok(seats)
    }
}

impl FromStr for Run {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let unreadable = || {
            let advice = "write ROW:COLUMN or ROW:FIRST-LAST, counted from 0, such as 1:0 or 0:2-4";
            ParseError::new(text, "a seat or a range of seats", advice)
        };
        let (start, end) = text
            .split_once(['-', '–'])
            .map_or((text, None), |(a, b)| (a, Some(b)));
        let Place { row, column: first } = start.parse().map_err(|_| unreadable())?;
        let last = end
            .map_or(Ok(first), str::parse)
            .map_err(|_| unreadable())?;
        if last < first {
            let advice = format!("a range runs upwards, as in {row}:{last}-{first}");
            return Err(ParseError::new(text, "a range of seats", advice));
        }
        Ok(Self { row, first, last })
    }
}
