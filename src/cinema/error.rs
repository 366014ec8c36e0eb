use super::{Hall, Seats};
use crate::{Name, ParseError};

/// Why a hall, a booking or a release was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text is not a layout or a list of seats.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    /// The hall would have too many rows.
    #[error("a hall has at most {max} rows", max = Hall::MAX_ROWS)]
    TooManyRows,
    /// No row has this many seats.
    #[error("a row has at most {max} seats, not {0}", max = Hall::MAX_ROW_LENGTH)]
    RowTooLong(usize),
    /// A request is for no seats at all.
    #[error("0 seats make no booking; ask for 1 or more")]
    NoSeats,
    /// A request names seats that do not exist, or names seats twice.
    #[error("{}", describe_bad_seats(missing, repeated))]
    BadSeats {
        /// The seats that the hall does not have.
        missing: Seats,
        /// The seats that are named more than once.
        repeated: Seats,
    },
    /// These seats are booked already.
    #[error("already taken: {0}")]
    Taken(Seats),
    /// No row has enough adjacent vacant seats.
    #[error("no row has {wanted} vacant seats side by side; the longest block is {longest}")]
    NoBlock {
        /// The length that was asked for.
        wanted: usize,
        /// The longest block that there is.
        longest: usize,
    },
    /// No booking has this name.
    #[error("there is no booking for \"{0}\"")]
    NoSuchBooking(Name),
}

fn describe_bad_seats(missing: &Seats, repeated: &Seats) -> String {
    let faults = [("no such seat", missing), ("named twice", repeated)].into_iter();
    let faults = faults.filter(|(_, seats)| !seats.is_empty());
    faults
        .map(|(fault, seats)| format!("{fault}: {seats}"))
        .collect::<Vec<_>>()
        .join("; ")
}
