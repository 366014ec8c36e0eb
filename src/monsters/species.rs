use super::Attack;
use crate::words::words;

words! {
    /// A kind of monster. The figures are those of the DTU course 02312, which set the exercise.
    #[non_exhaustive]
    pub enum Species is "a species" {
        /// Takes all of any damage.
        Wumpus = "wumpus",
        /// Takes half of a hit.
        Owlbear = "owlbear",
        /// Takes half of a burn.
        Demogorgon = "demogorgon",
    }
}

impl Species {
    /// Its letter on a map.
    pub fn symbol(self) -> char {
        match self {
            Self::Wumpus => 'W',
            Self::Owlbear => 'O',
            Self::Demogorgon => 'D',
        }
    }

    /// The health that it starts with.
    pub fn full_health(self) -> u32 {
        match self {
            Self::Wumpus => 20,
            Self::Owlbear => 59,
            Self::Demogorgon => 200,
        }
    }

    /// How much of an attack's damage it takes. A half is rounded down.
    pub fn damage_taken(self, attack: Attack, damage: u32) -> u32 {
        match (self, attack) {
            (Self::Owlbear, Attack::Hit) | (Self::Demogorgon, Attack::Burn) => damage / 2,
            _ => damage,
        }
    }
}
