//! The candidate moves, most promising first. The search tries only the first few in depth, so
//! their order matters as much as the evaluation.

use super::pattern::Threat;
use super::position::Position;
use crate::Place;
use crate::tictactoe::{Board, Cell};

/// How many rows and columns from a mark the search may play.
const REACH: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub cell: usize,
    pub priority: i32,
}

/// Those of the `free` cells that are near a mark, which on a large board are few.
pub fn area(board: &Board, free: &[Cell]) -> Vec<usize> {
    let marked: Vec<_> = board
        .marks()
        .map(|(cell, _)| board.place_of(cell))
        .collect();
    let is_near = |place: Place| marked.iter().any(|&mark| place.distance(mark) <= REACH);
    let near = free.iter().filter(|&&cell| is_near(board.place_of(cell)));
    near.map(|cell| cell.number()).collect()
}

/// A win in one, or else the moves that can answer the opponent's threat. If there is no threat,
/// the cells of `area` that build or block a line.
pub fn candidates(position: &mut Position<'_>, area: &[usize]) -> Vec<Move> {
    let mover = position.turn;
    let opponent = position.turn.other();
    let answers = match (position.strongest(mover), position.strongest(opponent)) {
        ((Threat::Five, cell), _) | (_, (Threat::Five, cell)) => Some(vec![cell]),
        // Only a four of the mover's own, or a mark in the fork's lines, can stop a fork.
        (_, (Threat::Fork, _)) => {
            let threats = position.threats(opponent).chain(position.threats(mover));
            let fours = threats.filter(|&(threat, _)| threat >= Threat::Four);
            let mut cells: Vec<_> = fours.map(|(_, cell)| cell).collect();
            cells.sort_unstable();
            cells.dedup();
            Some(cells)
        }
        _ => None,
    };
    let cells = answers.as_deref().unwrap_or(area);
    position.work += 100 + 3 * cells.len() as u64;
    let mut moves = Vec::with_capacity(cells.len());
    for &cell in cells {
        let attack = position.worth(cell, mover);
        let defence = position.worth(cell, opponent);
        if attack.threat.max(defence.threat) > Threat::None {
            let priority = i32::from(attack.priority[0]) + i32::from(defence.priority[1]);
            moves.push(Move { cell, priority });
        }
    }
    moves
}

/// Takes out the move of the highest priority. Often the first is enough, so nothing is sorted.
pub fn take_best(moves: &mut Vec<Move>) -> Option<usize> {
    let highest = moves.iter().map(|other| other.priority).max()?;
    let index = moves.iter().position(|other| other.priority == highest)?;
    Some(moves.swap_remove(index).cell)
}
