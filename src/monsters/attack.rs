use crate::Place;

/// A way to harm every monster around the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attack {
    /// Reaches 1 cell.
    Hit,
    /// Reaches 2 cells.
    Burn,
}

impl Attack {
    /// How many cells the attack reaches. A diagonal step counts as one.
    pub fn reach(self) -> usize {
        match self {
            Self::Hit => 1,
            Self::Burn => 2,
        }
    }

    /// Whether the attack reaches `target` from the player's cell, which is itself in reach.
    pub fn reaches(self, player: Place, target: Place) -> bool {
        player.distance(target) <= self.reach()
    }
}
