use super::{Reference, Seats};
use crate::{Name, ParseError, limits};

/// Why a hall could not be made, or a change to it was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text is not a layout or a list of seats.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    /// The hall would have too many rows.
    #[error("a hall has at most {max} rows", max = limits::HALL_ROWS)]
    TooManyRows,
    /// A row would have this many seats, which is too many.
    #[error("a row has at most {max} seats, not {0}", max = limits::ROW_LENGTH)]
    RowTooLong(usize),
    /// A request is for no seats at all.
    #[error("no seats were asked for; ask for 1 or more")]
    NoSeats,
    /// The hall does not have these seats.
    #[error("no such seat: {0}")]
    NoSuchSeats(Seats),
    /// A request names these seats more than once.
    #[error("named twice: {0}")]
    RepeatedSeats(Seats),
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
    /// An aisle would have no seat on one side.
    #[error("an aisle needs at least 1 seat on each side")]
    EmptySection,
    /// These seats are blocked.
    #[error("blocked: {0}")]
    Blocked(Seats),
    /// These seats are booked, so they cannot be blocked.
    #[error("a booked seat cannot be blocked: {0}")]
    CannotBlock(Seats),
    /// These seats are not booked under this name.
    #[error("not booked for \"{0}\": {1}")]
    NotInBooking(Name, Seats),
    /// This reference belongs to a different request.
    #[error("the reference \"{0}\" was used for a different request")]
    ReferenceUsed(Reference),
    /// The request with this reference was carried out before, and a seat has left it since.
    #[error("the request \"{0}\" was carried out before, but a seat has left its booking since")]
    BookingChanged(Reference),
}
