//! Finds a win by beam search: turn by turn, it follows only the most promising fields.
//!
//! A win that it finds is real, since it plays the hunt's own rules. It can miss one.

use std::collections::HashSet;

use super::{Action, Ending, Field};
use crate::monsters::{Attack, Sighting, Species};

const BEAM_WIDTH: usize = 120;
const MAX_TURNS: usize = 30;

pub struct Win {
    pub actions: Vec<Action>,
    /// The health that it takes.
    pub cost: u32,
}

/// The cheapest and then the shortest win that the search finds with the `allowed` actions.
pub fn best_win(start: &Field, allowed: &[Action]) -> Option<Win> {
    let mut best: Option<Win> = None;
    let mut seen = HashSet::new();
    let mut beam = vec![(start.clone(), Vec::new())];
    for _ in 0..MAX_TURNS {
        let mut next_beam = Vec::new();
        for (field, actions) in &beam {
            // An attack that reaches nobody is no better than waiting.
            let is_useful = |&action: &Action| field.reached_by(action) != Some(0);
            for action in allowed.iter().copied().filter(is_useful) {
                let Ok((next, _)) = field.after(action) else {
                    continue;
                };
                let cost = start.health() - next.health();
                if cost >= best.as_ref().map_or(start.health(), |win| win.cost) {
                    continue;
                }
                let actions = [actions.as_slice(), &[action]].concat();
                if next.ending() == Some(Ending::Won) {
                    best = Some(Win { actions, cost });
                } else {
                    next_beam.push((next, actions));
                }
            }
        }
        next_beam.sort_by_cached_key(|(field, _)| estimate(field));
        // Hashing a field is slow, so only those that could join the beam are looked up.
        beam = next_beam
            .into_iter()
            .filter(|(field, _)| seen.insert(field.clone()))
            .take(BEAM_WIDTH)
            .collect();
    }
    best
}

/// Ranks a field, lower being better: first by the health that a win is likely to cost, and then
/// by how far away the monsters are.
fn estimate(field: &Field) -> (i64, usize) {
    // A burn is worth keeping until it can take two owlbears.
    let worth_of_burns = field.burns() * (2 * Field::bite(Species::Owlbear) - 1);
    let bites: u32 = field.living().map(bites_to_come).sum();
    let cost = i64::from(bites) - i64::from(field.health() + worth_of_burns);
    let distance = |seen: Sighting| seen.place.distance(field.hunter()).pow(2);
    (cost, field.living().map(distance).sum())
}

/// The health that it costs to finish a monster with hits alone: it bites after all but the last.
fn bites_to_come(Sighting { monster, .. }: Sighting<'_>) -> u32 {
    let species = monster.species();
    let damage = species.damage_taken(Attack::Hit, Field::damage(Attack::Hit));
    (monster.health().div_ceil(damage) - 1) * Field::bite(species)
}
