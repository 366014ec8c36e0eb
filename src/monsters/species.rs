use super::Attack;
use crate::ParseError;
use crate::words::words;

/// A kind of monster. The figures are those of the DTU course 02312, which set the exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Species {
    /// Takes all of any damage.
    Wumpus,
    /// Takes half of a hit.
    Owlbear,
    /// Takes half of a burn.
    Demogorgon,
}

words!(Species, "a species", {
    Wumpus => "wumpus",
    Owlbear => "owlbear",
    Demogorgon => "demogorgon",
});

impl Species {
    /// Its letter on a map.
    pub fn symbol(self) -> char {
        match self {
            Self::Wumpus => 'W',
            Self::Owlbear => 'O',
            Self::Demogorgon => 'D',
        }
    }

    pub(super) fn from_symbol(symbol: char) -> Result<Self, ParseError> {
        let mut all = Self::ALL.iter().copied();
        all.find(|species| species.symbol().eq_ignore_ascii_case(&symbol))
            .ok_or_else(|| {
                let advice = "write W, O, D, or . for an empty cell";
                ParseError::new(&symbol.to_string(), "a cell of a map", advice)
            })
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
