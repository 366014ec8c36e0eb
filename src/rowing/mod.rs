//! A rowing club's members and boats.
//!
//! A [`Boat`] seats [`Member`]s. A [`Club`] adds a season, a roster and names for its boats.
//!
//! ```
//! use labday::Name;
//! use labday::rowing::{Boat, Member};
//!
//! let mut boat = Boat::of_class("2x".parse()?);
//! boat.assign(Member::new(Name::new("Ida Holm")?, 44)?)?;
//! assert_eq!(boat.to_string(), "Ida Holm (age: 44)\n<Empty seat>\n");
//!
//! boat.assign(Member::new(Name::new("Bo Lund")?, 57)?)?;
//! assert!(boat.is_full());
//! assert_eq!(boat.average_age(), Some(50.5));
//! assert_eq!(boat.category()?.to_string(), "D");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boat;
mod category;
mod class;
mod club;
mod member;
mod roster;
mod seat;
mod spelling;

pub use boat::Boat;
pub use category::{Category, NoCategory};
pub use class::Class;
pub use club::Club;
pub use member::{Error, Member};
pub use roster::Merged;
pub use seat::Seat;
