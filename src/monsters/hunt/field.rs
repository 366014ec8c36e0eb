//! The rules of the hunt.

use std::fmt::{self, Write};

use super::{Action, Error, Event};
use crate::Place;
use crate::monsters::{Attack, Playground, Sighting, Species};

/// How a hunt ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// Every monster is dead.
    Won,
    /// The hunter has no health left.
    Lost,
}

/// The monsters and the hunter at one moment of a hunt.
///
/// It prints as the playground's map, spaced out, with `@` for the hunter and small letters for
/// the dead.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    playground: Playground,
    hunter: Place,
    health: u32,
    full_health: u32,
    burns: u32,
}

impl Field {
    pub(super) fn new(playground: Playground, hunter: Place, health: u32, burns: u32) -> Self {
        Self {
            playground,
            hunter,
            health,
            full_health: health,
            burns,
        }
    }

    /// The damage of the hunter's attack, before a species halves it.
    pub fn damage(attack: Attack) -> u32 {
        match attack {
            Attack::Hit => 70,
            Attack::Burn => 60,
        }
    }

    /// The health that a species' bite takes.
    pub fn bite(species: Species) -> u32 {
        match species {
            Species::Wumpus => 1,
            Species::Owlbear => 2,
            Species::Demogorgon => 3,
        }
    }

    /// The monsters.
    pub fn playground(&self) -> &Playground {
        &self.playground
    }

    /// Where the hunter stands.
    pub fn hunter(&self) -> Place {
        self.hunter
    }

    /// The hunter's health.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// The health that the hunter began with.
    pub fn full_health(&self) -> u32 {
        self.full_health
    }

    /// The burns that the hunter has left.
    pub fn burns(&self) -> u32 {
        self.burns
    }

    /// The monsters that are still alive, in reading order.
    pub fn living(&self) -> impl Iterator<Item = Sighting<'_>> {
        let monsters = self.playground.monsters();
        monsters.filter(|sighting| !sighting.monster.is_dead())
    }

    /// How the hunt ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        if self.health == 0 {
            Some(Ending::Lost)
        } else {
            self.living().next().is_none().then_some(Ending::Won)
        }
    }

    /// How many living monsters an action reaches, or `None` if it is not an attack.
    pub(super) fn reached_by(&self, action: Action) -> Option<usize> {
        let attack = match action {
            Action::Hit => Attack::Hit,
            Action::Burn => Attack::Burn,
            _ => return None,
        };
        let is_reached = |seen: &Sighting| attack.reaches(self.hunter, seen.place);
        Some(self.living().filter(is_reached).count())
    }

    /// The field after the hunter's action and the monsters' answer, and what happened.
    pub(super) fn after(&self, action: Action) -> Result<(Self, Vec<Event>), Error> {
        if self.ending().is_some() {
            return Err(Error::GameOver);
        }
        let mut next = self.clone();
        let mut events = Vec::new();
        match action {
            Action::Up => next.walk(-1, 0)?,
            Action::Down => next.walk(1, 0)?,
            Action::Left => next.walk(0, -1)?,
            Action::Right => next.walk(0, 1)?,
            Action::Hit => next.attack(Attack::Hit, &mut events),
            Action::Burn => {
                next.burns = self.burns.checked_sub(1).ok_or(Error::NoBurns)?;
                next.attack(Attack::Burn, &mut events);
            }
            Action::Wait => {}
        }
        next.let_monsters_act(&mut events);
        Ok((next, events))
    }

    /// The hunter steps over the dead. If they blocked the way, they could wall the hunter off from
    /// the living, and the hunt would never end.
    fn walk(&mut self, down: isize, right: isize) -> Result<(), Error> {
        let target = self.hunter.shifted(down, right);
        if !self.playground.size().contains(target) {
            return Err(Error::Edge);
        }
        if let Some(Sighting { monster, .. }) = self.living().find(|seen| seen.place == target) {
            return Err(Error::Blocked(monster.name().clone()));
        }
        self.hunter = target;
        Ok(())
    }

    fn attack(&mut self, attack: Attack, events: &mut Vec<Event>) {
        let alive: Vec<Place> = self.living().map(|sighting| sighting.place).collect();
        let damage = Self::damage(attack);
        let reached = self.playground.attack(attack, self.hunter, damage);
        for Sighting { monster, .. } in reached
            .into_iter()
            .filter(|seen| alive.contains(&seen.place))
        {
            let name = monster.name().clone();
            events.push(match monster.health() {
                0 => Event::Killed { name },
                health => Event::Wounded { name, health },
            });
        }
    }

    /// In reading order, each living monster bites if it is next to the hunter, and otherwise
    /// steps closer.
    fn let_monsters_act(&mut self, events: &mut Vec<Event>) {
        let alive: Vec<Place> = self.living().map(|sighting| sighting.place).collect();
        for place in alive {
            if place.distance(self.hunter) > 1 {
                self.playground.shift(place, self.step_from(place));
            } else if self.health > 0
                && let Some(monster) = self.playground.monster_at(place)
            {
                let name = monster.name().clone();
                let damage = Self::bite(monster.species());
                self.health = self.health.saturating_sub(damage);
                events.push(Event::Bit { name, damage });
            }
        }
    }

    /// A monster closes the longer of its two gaps, the vertical one on a tie. If that cell is
    /// taken it closes the other gap, and failing that it stays.
    fn step_from(&self, place: Place) -> Place {
        let down = self.hunter.row as isize - place.row as isize;
        let right = self.hunter.column as isize - place.column as isize;
        let vertical = place.shifted(down.signum(), 0);
        let sideways = place.shifted(0, right.signum());
        let mut steps = [vertical, sideways];
        if right.abs() > down.abs() {
            steps.reverse();
        }
        let is_free = |step: &Place| self.playground.monster_at(*step).is_none();
        steps.into_iter().find(is_free).unwrap_or(place)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.playground.size();
        for place in size.places() {
            let symbol = match self.playground.monster_at(place) {
                Some(monster) if monster.is_dead() => monster.symbol().to_ascii_lowercase(),
                Some(monster) => monster.symbol(),
                None => '.',
            };
            f.write_char(if place == self.hunter { '@' } else { symbol })?;
            let is_last = place.column + 1 == size.columns();
            f.write_char(if is_last { '\n' } else { ' ' })?;
        }
        Ok(())
    }
}
