use std::fmt;

use crate::Name;

/// Something that happened in a turn. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A monster was hit or burned, and lives.
    #[non_exhaustive]
    Wounded {
        /// The monster.
        name: Name,
        /// The health that it has left.
        health: u32,
    },
    /// A monster was hit or burned, and died.
    #[non_exhaustive]
    Killed {
        /// The monster.
        name: Name,
    },
    /// A monster bit the hunter.
    #[non_exhaustive]
    Bit {
        /// The monster.
        name: Name,
        /// The health that the bite takes.
        damage: u32,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wounded { name, health } => write!(f, "{name} is down to {health}."),
            Self::Killed { name } => write!(f, "{name} falls."),
            Self::Bit { name, damage } => write!(f, "{name} bites you for {damage}."),
        }
    }
}
