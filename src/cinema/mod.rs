//! Seats and bookings in a cinema hall.
//!
//! A [`SeatMap`] answers the exercise. A [`Hall`] adds what a box office needs.
//!
//! ```
//! use labday::cinema::Hall;
//! use labday::{Name, Place};
//!
//! let mut hall = Hall::new([9, 8, 5])?;
//! assert!(hall.book(Place::new(2, 0)));
//! assert!(!hall.book(Place::new(7, 7)));
//!
//! let block = hall.best_block(4)?;
//! hall.book_all(&block, Some(Name::new("Ada")?))?;
//! assert_eq!(hall.to_string(), ".........\n..XXXX..\nX....\n");
//! assert_eq!(hall.seats(), 22);
//! assert_eq!(hall.vacancies(), 17);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best;
mod bookings;
mod changes;
mod error;
mod hall;
mod layout;
mod ledger;
mod notation;
mod receipt;
mod request;
mod seat_map;
mod seats;
mod sections;

pub use best::Choice;
pub use bookings::{Booking, Occupancy};
pub use error::Error;
pub use hall::Hall;
pub use notation::Notation;
pub use receipt::{Receipt, Reference};
pub use seat_map::SeatMap;
pub use seats::Seats;
