//! Deals hunts that reward thought.
//!
//! A hit leaves an owlbear or a demogorgon alive to bite back, while a burn kills every owlbear in
//! reach. With more owlbears than burns, the puzzle is to herd them so that each burn counts. The
//! dealer finds a good win, gives the hunter a little more health than that win needs, and deals
//! again if standing still would do as well.

use super::{Action, Field, planner};
use crate::monsters::Species::{Demogorgon, Owlbear, Wumpus};
use crate::monsters::{Monster, Playground, Size, Species};
use crate::random::Random;
use crate::{Name, Place};

const MONSTERS: [(Species, &str); 8] = [
    (Demogorgon, "Dreadmaw"),
    (Owlbear, "Hootclaw"),
    (Owlbear, "Mossback"),
    (Owlbear, "Nightbeak"),
    (Owlbear, "Thornpelt"),
    (Owlbear, "Grimfeather"),
    (Wumpus, "Snuffle"),
    (Wumpus, "Gloop"),
];
const BURNS: u32 = 2;
/// Monsters start out of a burn's reach, but near enough for the hunt to begin at once.
const DISTANCES: std::ops::RangeInclusive<usize> = 3..=6;
/// The health that is left after the dealer's own win. It is enough to survive one extra bite.
const SPARE_HEALTH: u32 = 4;
/// More health than any trial can use up.
const TRIAL_HEALTH: u32 = 1000;
const STANDING_STILL: &[Action] = &[Action::Hit, Action::Burn, Action::Wait];

/// A field, and the actions that win it.
pub fn deal(size: Size, seed: u64) -> (Field, Vec<Action>) {
    let mut random = Random::new(seed);
    loop {
        if let Some(deal) = try_deal(size, &mut random) {
            return deal;
        }
    }
}

fn try_deal(size: Size, random: &mut Random) -> Option<(Field, Vec<Action>)> {
    let mut places: Vec<Place> = size.places().collect();
    random.shuffle(&mut places);
    let hunter = places.pop()?;
    let mut starting_places = places
        .into_iter()
        .filter(|place| DISTANCES.contains(&place.distance(hunter)));
    let mut playground = Playground::new(size);
    for (species, name) in MONSTERS {
        let monster = Monster::new(species, Name::new(name).ok()?);
        playground.place(starting_places.next()?, monster).ok()?;
    }

    let with_health = |health| Field::new(playground.clone(), hunter, health, BURNS);
    let standing_still = planner::best_win(&with_health(TRIAL_HEALTH), STANDING_STILL)?;
    // A win with this much health is cheaper than standing still by at least the spare health.
    let tight_health = (standing_still.cost + 1).checked_sub(SPARE_HEALTH)?;
    let win = planner::best_win(&with_health(tight_health), Action::ALL)?;
    Some((with_health(win.cost + SPARE_HEALTH), win.actions))
}
