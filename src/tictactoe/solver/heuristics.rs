//! The guesses that steer the search. Nothing here can make an answer wrong.
//!
//! The constants are fitted to boards of size 5 to 10. The formulas use only + − × and ÷, which
//! round alike on every machine, so a search runs alike on every machine too.

use std::cmp::Reverse;

use super::branches::Child;
use super::open_lines::OpenLine;
use super::pairing::fewest_groups;
use super::potential::{ONE, Potential, Weight};
use super::proof_numbers::ProofNumbers;
use super::question::Scope;

/// How many times as expensive as the next best move a move may become before the search leaves
/// it. Without this margin the search would switch back and forth between close rivals.
pub fn patience(scope: Scope, is_attacker: bool, attack: &Potential) -> f64 {
    match scope {
        Scope::Everything if !is_attacker => 1.4,
        // A weak attack is likely to fail, and only a finished refutation has a zone.
        Scope::Everything if level(attack.total()) <= 3.0 => 100.0,
        _ => 2.0,
    }
}

/// Orders the moves of a search for threats, and guesses their proof numbers.
pub fn for_threats(
    moves: &[usize],
    attack: &Potential,
    defence: &Potential,
    is_attacker: bool,
) -> Vec<Child> {
    // The defender's own lines count for something, since its threats gain time.
    let worth = |cell| attack.weight(cell) + defence.weight(cell) / 2;
    let guess = |potential| {
        let p = level(potential);
        numbers(p, 2.0 * sixth_power(p * p))
    };
    let child = |(worth, cell)| {
        if is_attacker {
            Child::new(cell, guess(attack.total() + worth).reversed())
        } else {
            Child::new(cell, guess(attack.total().saturating_sub(worth)))
        }
    };
    best_first(moves, worth).map(child).collect()
}

/// Orders all the moves of the attacker, whose lines are `open`, and guesses their proof numbers.
pub fn for_attacker(moves: &[usize], attack: &Potential, open: &[OpenLine]) -> Vec<Child> {
    let crowding = crowding(attack, open);
    let child = |(weight, cell)| {
        // The defender's reply takes some of the gain away again.
        let p = level(attack.total() + weight / 3 * 2);
        Child::new(cell, numbers(p, cost_of_holding(p, crowding)).reversed())
    };
    best_first(moves, |cell| attack.weight(cell))
        .map(child)
        .collect()
}

/// The same for the moves of the defender. The `open` lines are still the attacker's.
pub fn for_defender(
    moves: &[usize],
    attack: &Potential,
    defence: &Potential,
    open: &[OpenLine],
) -> Vec<Child> {
    let crowding = crowding(attack, open);
    let worth = |cell| attack.weight(cell) + defence.weight(cell) / 3;
    let child = |(rank, (worth, cell))| {
        let p = level(attack.total().saturating_sub(worth));
        // One good move is enough, so the search should seldom go far down the list.
        let reluctance = 2.0 + rank as f64;
        Child::new(cell, numbers(p, reluctance * cost_of_holding(p, crowding)))
    };
    best_first(moves, worth).enumerate().map(child).collect()
}

fn best_first(
    moves: &[usize],
    worth: impl Fn(usize) -> Weight,
) -> impl Iterator<Item = (Weight, usize)> {
    let mut ranked: Vec<_> = moves.iter().map(|&cell| (worth(cell), cell)).collect();
    ranked.sort_by_key(|&(worth, _)| Reverse(worth));
    ranked.into_iter()
}

/// The potential, within the range that the curves are fitted to.
fn level(potential: Weight) -> f64 {
    (potential as f64 / ONE as f64).clamp(0.25, 4.0)
}

/// The cells that a pairing would need, as a share of the cells that it could use.
fn crowding(attack: &Potential, open: &[OpenLine]) -> f64 {
    (2 * fewest_groups(open).count()) as f64 / attack.live_cells().count() as f64
}

fn cost_of_holding(potential: f64, crowding: f64) -> f64 {
    20.0 * sixth_power((potential * crowding).min(4.0))
}

/// From the attacker's view: the higher the potential, the sooner an attack is proved.
fn numbers(potential: f64, cost_of_holding: f64) -> ProofNumbers {
    ProofNumbers {
        to_succeed: (1.0 + 32.0 / (potential * potential)) as u32,
        to_fail: (1.0 + cost_of_holding) as u32,
    }
}

fn sixth_power(x: f64) -> f64 {
    let cube = x * x * x;
    cube * cube
}
