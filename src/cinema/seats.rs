//! Lists of seats, and how they are read and printed.

use std::fmt;
use std::str::FromStr;

use super::Notation;
use crate::Place;
use crate::parse::{self, ParseError};

/// A list of seats, written as places and ranges: `0:2-4,1:0`, or `A3-5,B1` with labels.
///
/// It keeps the order and the repeats that it was given. Ranges stay ranges, so a list takes
/// no more memory than its text. Its [`Notation`] only decides how it prints, and does not count
/// when lists are compared.
#[derive(Clone, Debug, Default, Eq)]
pub struct Seats {
    runs: Vec<Run>,
    notation: Notation,
}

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
        self.runs.is_empty()
    }

    /// Each seat, in the order of the list.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.runs
            .iter()
            .flat_map(|run| (run.first..=run.last).map(|column| Place::new(run.row, column)))
    }

    /// The same list, but it prints in this notation.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// The same seats in reading order.
    pub(super) fn sorted(&self) -> Self {
        let mut runs = self.runs.clone();
        runs.sort_unstable();
        Self::from_runs(runs)
    }

    /// The seats that lie beyond the end of their row.
    pub(super) fn beyond(&self, row_length: impl Fn(usize) -> usize) -> Self {
        let tails = self.runs.iter().map(|&run| Run {
            first: run.first.max(row_length(run.row)),
            ..run
        });
        Self::from_runs(tails.filter(|tail| tail.first <= tail.last))
    }

    /// The first run of seats that the list holds more than once.
    pub(super) fn first_repeated(&self) -> Option<Self> {
        let runs = self.sorted().runs;
        let mut neighbours = runs.iter().zip(runs.iter().skip(1));
        let (one, &next) =
            neighbours.find(|(one, next)| one.row == next.row && next.first <= one.last)?;
        let last = one.last.min(next.last);
        Some(Self::from_runs([Run { last, ..next }]))
    }

    /// Makes a list, in which a run that continues the one before is joined to it.
    fn from_runs(runs: impl IntoIterator<Item = Run>) -> Self {
        let mut seats = Self::default();
        for run in runs {
            match seats.runs.last_mut() {
                Some(end) if end.row == run.row && end.last.checked_add(1) == Some(run.first) => {
                    end.last = run.last;
                }
                _ => seats.runs.push(run),
            }
        }
        seats
    }
}

impl PartialEq for Seats {
    fn eq(&self, other: &Self) -> bool {
        self.runs == other.runs
    }
}

impl FromIterator<Place> for Seats {
    fn from_iter<I: IntoIterator<Item = Place>>(places: I) -> Self {
        Self::from_runs(places.into_iter().map(|Place { row, column }| Run {
            row,
            first: column,
            last: column,
        }))
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &Run { row, first, last }) in self.runs.iter().enumerate() {
            let comma = if index > 0 { "," } else { "" };
            write!(f, "{comma}{}", self.notation.seat(Place::new(row, first)))?;
            if last > first {
                write!(f, "-{}", self.notation.column(last))?;
            }
        }
        Ok(())
    }
}

/// Reads seats and ranges in either notation, joined by commas or white space.
impl FromStr for Seats {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let runs: Result<Vec<Run>, _> = parse::items(text).map(str::parse).collect();
        Ok(Self::from_runs(runs?))
    }
}

impl FromStr for Run {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let unreadable = || {
            let advice = "write ROW:COLUMN counted from 0, such as 1:0 or 0:2-4, \
                          or a label counted from A1, such as B1 or A3-5";
            ParseError::new(text, "a seat or a range of seats", advice)
        };
        let bad_range = |advice: &str| ParseError::new(text, "a range of seats", advice);
        let notation = if text.starts_with(char::is_alphabetic) {
            Notation::Letters
        } else {
            Notation::Numbers
        };
        // A single seat is a range from that seat to itself.
        let (start, end) = text.split_once(['-', '–']).unwrap_or((text, text));
        let Place { row, column: first } = notation.read_seat(start).ok_or_else(unreadable)?;
        let last = match notation.read_seat(end) {
            Some(seat) if seat.row == row => seat.column,
            Some(_) => return Err(bad_range("a range stays in one row")),
            None => notation.read_column(end).ok_or_else(unreadable)?,
        };
        if last < first {
            let start = notation.seat(Place::new(row, last));
            let end = notation.column(first);
            let advice = format!("a range runs upwards, as in {start}-{end}");
            return Err(bad_range(&advice));
        }
        Ok(Self { row, first, last })
    }
}
