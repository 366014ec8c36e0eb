use std::fmt;

use super::{Attack, Species};
use crate::Name;

/// A named monster whose health stays between 0 and full.
///
/// It prints as `Horrorface (wumpus; health: 33)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "getDescription")]
pub struct Monster {
    species: Species,
    name: Name,
    health: u32,
    full_health: u32,
}

impl Monster {
    /// A monster at its species' full health.
    pub fn new(species: Species, name: Name) -> Self {
        Self {
            species,
            name,
            health: species.full_health(),
            full_health: species.full_health(),
        }
    }

    /// The same monster at a given health. If that is above its full health, it becomes the
    /// full health.
    #[must_use]
    pub fn with_health(mut self, health: u32) -> Self {
        self.health = health;
        self.full_health = self.full_health.max(health);
        self
    }

    /// Its species.
    pub fn species(&self) -> Species {
        self.species
    }

    /// Its name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Its letter on a map, dead or alive.
    #[doc(alias = "getSymbol")]
    pub fn symbol(&self) -> char {
        self.species.symbol()
    }

    /// Its health now.
    #[doc(alias = "getHealth")]
    pub fn health(&self) -> u32 {
        self.health
    }

    /// The most health that healing gives it.
    pub fn full_health(&self) -> u32 {
        self.full_health
    }

    /// Whether its health is 0.
    #[doc(alias = "isDead")]
    pub fn is_dead(&self) -> bool {
        self.health == 0
    }

    /// Loses health to a hit or a burn. Some species [take](Species::damage_taken) only half.
    #[doc(alias = "hit", alias = "burn")]
    pub fn suffer(&mut self, attack: Attack, damage: u32) {
        let taken = self.species.damage_taken(attack, damage);
        self.health = self.health.saturating_sub(taken);
    }

    /// Gains health, up to full. This revives a dead monster.
    pub fn heal(&mut self, points: u32) {
        self.health = self.health.saturating_add(points).min(self.full_health);
    }
}

impl fmt::Display for Monster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} ({}; health: {})",
            self.name, self.species, self.health
        )
    }
}
