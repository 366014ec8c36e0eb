//! Monsters on a playground, and a [`hunt`] among them.
//!
//! ```
//! use labday::monsters::{Attack, Monster, Playground, Size, Species};
//! use labday::{Name, Place};
//!
//! let mut playground = Playground::new(Size::new(4, 6)?);
//! let owlbear = Monster::new(Species::Owlbear, Name::new("Thunderscream")?);
//! playground.place(Place::new(1, 1), owlbear)?;
//!
//! playground.attack(Attack::Hit, Place::new(2, 1), 99);
//! assert_eq!(playground.to_string(), "......\n.O....\n......\n......\n");
//! assert_eq!(playground.list(), "Row 1, column 1: Thunderscream (owlbear; health: 10)\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod hunt;

mod attack;
mod monster;
mod playground;
mod size;
mod species;

pub use attack::Attack;
pub use monster::Monster;
pub use playground::{Playground, Sighting};
pub use size::{Error, Size};
pub use species::Species;
