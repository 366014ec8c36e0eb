//! The guesses that steer the search. Nothing here can make an answer wrong.
//!
//! The constants are fitted to boards of size 5 to 10. The formulas use only + − × and ÷, which
//! round alike on every machine, so a search runs alike on every machine too.

use std::cmp::Reverse;

use super::branches::Child;
use super::open_lines::OpenLine;
use super::pairing::{fewest_groups, shared_cells};
use super::potential::{ONE, Potential, Weight};
use super::proof_numbers::ProofNumbers;
use super::question::Scope;
use crate::tictactoe::winning_lines::WinningLines;

/// How many times as expensive as the next best move a move may become before the search leaves
/// it. Without this margin the search would switch back and forth between close rivals.
pub fn patience(scope: Scope, is_attacker: bool, attack: &Potential) -> f64 {
    match scope {
        Scope::Everything if !is_attacker => 1.1,
        // A weak attack is likely to fail, so every move needs its refutation in any case.
        Scope::Everything if level(attack.total()) <= 3.0 => f64::INFINITY,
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
        let p = level(potential).min(4.0);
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

/// Guesses the proof numbers of all the moves of the attacker, whose lines are `open`.
pub fn for_attacker(moves: &[usize], attack: &Potential, open: &[OpenLine]) -> Vec<Child> {
    let crowding = crowding(attack, open);
    let child = |&cell| {
        let p = level(attack.total() + attack.weight(cell) / 4 * 5);
        let square = p * p * crowding * crowding;
        Child::new(cell, numbers(p, 75.0 * square * square).reversed())
    };
    moves.iter().map(child).collect()
}

/// Orders the moves of the defender, whose lines are `own`, and guesses their proof numbers.
pub fn for_defender(
    moves: &[usize],
    attack: &Potential,
    open: &[OpenLine],
    own: &[OpenLine],
    lines: &WinningLines,
) -> Vec<Child> {
    let mut bonuses = vec![0; lines.cell_count()];
    let mut add = |cells, bonus| {
        for cell in lines.numbers(cells) {
            bonuses[cell] += bonus;
        }
    };
    // The defender's threats leave the attacker few replies, which keeps the proof small.
    for line in own {
        add(line.free, (ONE / 2 * 13).unbounded_shr(2 * line.missing));
    }
    // A move that blocks a whole group saves a pair. On a wide board, groups can be cut anywhere.
    if lines.size < 2 * lines.length as usize {
        for group in fewest_groups(open) {
            add(shared_cells(open, &group), ONE / 16);
        }
    }
    let crowding = crowding(attack, open);
    let child = |(rank, (worth, cell))| {
        let p = level(attack.total().saturating_sub(worth));
        // One good move is enough, so the search should seldom go far down the list. A short search
        // tells less than the order does, so some of that reluctance lasts as a handicap.
        let reluctance = 1.0 + 2.0 * rank as f64;
        let guess = numbers(p, reluctance * 100.0 * sixth_power(p * crowding));
        let mut child = Child::new(cell, guess);
        child.handicap += 0.1 * rank as f32;
        child
    };
    let worth = |cell| attack.weight(cell) + bonuses[cell];
    best_first(moves, worth).enumerate().map(child).collect()
}

fn best_first(
    moves: &[usize],
    worth: impl Fn(usize) -> Weight,
) -> impl Iterator<Item = (Weight, usize)> {
    let mut ranked: Vec<_> = moves.iter().map(|&cell| (worth(cell), cell)).collect();
    ranked.sort_unstable_by_key(|&(worth, cell)| (Reverse(worth), cell));
    ranked.into_iter()
}

/// The potential, within the range that the curves are fitted to.
fn level(potential: Weight) -> f64 {
    (potential as f64 / ONE as f64).clamp(0.25, 6.0)
}

/// The cells that a pairing would need, as a share of the cells that it could use.
fn crowding(attack: &Potential, open: &[OpenLine]) -> f64 {
    (2 * fewest_groups(open).count()) as f64 / attack.live_cells().count() as f64
}

/// From the attacker's view: the higher the potential, the sooner an attack is proved.
fn numbers(potential: f64, cost_of_holding: f64) -> ProofNumbers {
    let to_win = 1.0 + 1000.0 / (potential * potential);
    ProofNumbers::new(to_win as u32, (1.0 + cost_of_holding.min(1e9)) as u32)
}

fn sixth_power(x: f64) -> f64 {
    let cube = x * x * x;
    cube * cube
}
