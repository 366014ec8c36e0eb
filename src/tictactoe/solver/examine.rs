//! Applies every technique to one position, to settle it or to find the moves worth trying.

use std::cmp::Reverse;

use super::dominance::Dominance;
use super::open_lines::OpenLines;
use super::pairing::Pairing;
use super::position::Position;
use super::potential::Potential;
use super::proof_numbers::ProofNumbers;
use super::ranking::Ranking;
use super::threats::{Forks, Threats, cells_of_lines_missing};
use crate::tictactoe::Mark;

/// Can `attacker` force a win?
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub attacker: Mark,
    pub scope: Scope,
}

/// Which attacks count. The defender may always answer as it likes, so a win is a win in either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Only those in which every move makes a threat or prepares a fork.
    Threats,
    Everything,
}

impl Scope {
    /// The most cells that a line may miss and still matter.
    fn horizon(self) -> u32 {
        match self {
            Self::Threats => 3,
            Self::Everything => u32::MAX,
        }
    }
}

/// What a position shows without search, from the view of the player to move.
pub enum Finding {
    /// The player succeeds, by this move or, if there is none, by any.
    Success(Option<usize>),
    Failure,
    /// It depends on these moves, most promising first.
    Open(Vec<Child>),
}

/// A move, with the numbers from the view of the player who moves next.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub cell: u16,
    pub numbers: ProofNumbers,
}

/// Holds the techniques' buffers from one position to the next, and counts their work.
#[derive(Debug, Default)]
pub struct Examiner {
    open_lines: OpenLines,
    forks: Forks,
    potentials: [Potential; 2],
    pairing: Pairing,
    dominance: Dominance,
    moves: Vec<usize>,
    work: u64,
}

impl Examiner {
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Examines a position in which nobody has a line yet.
    pub fn examine(&mut self, position: &Position, question: Question) -> Finding {
        let (lines, mover) = (position.lines(), position.turn());
        self.look_at(position, question.scope);

        if let Threats::One(cell) | Threats::Many(cell) =
            Threats::among(self.open_lines.open_to(mover), lines)
        {
            return Finding::Success(Some(cell));
        }
        match Threats::among(self.open_lines.open_to(mover.other()), lines) {
            Threats::Many(_) => return Finding::Failure,
            Threats::One(cell) => {
                let numbers = ProofNumbers {
                    to_succeed: 1,
                    to_fail: 1,
                };
                return Finding::Open(vec![Child {
                    cell: cell as u16,
                    numbers,
                }]);
            }
            Threats::None => {}
        }
        self.forks.update(self.open_lines.open_to(mover), lines);
        if let Some(cell) = self.forks.cells().next() {
            return Finding::Success(Some(cell));
        }

        let attack = self.weigh(position, question.attacker);
        match (question.scope, mover == question.attacker) {
            (Scope::Everything, true) => {
                if attack.holds_moving_second() || self.can_pair(position) {
                    return Finding::Failure;
                }
                self.list_moves(position, position.free_cells());
                self.drop_dominated_moves(position);
            }
            (Scope::Everything, false) => {
                if attack.holds_moving_first() {
                    return Finding::Success(attack.heaviest());
                }
                self.list_moves(position, position.free_cells());
            }
            (Scope::Threats, true) => {
                let open = self.open_lines.open_to(mover);
                let forcing: Vec<_> =
                    cells_of_lines_missing(Scope::Threats.horizon(), open, lines).collect();
                self.list_moves(position, forcing);
            }
            (Scope::Threats, false) => {
                if !self.list_moves(position, []) {
                    return Finding::Success(None);
                }
            }
        }
        self.drop_symmetric_moves(position);
        self.weigh(position, question.attacker.other());
        Finding::Open(self.children(mover, question.attacker))
    }

    pub fn rank(&mut self, position: &Position) -> Ranking {
        self.look_at(position, Scope::Everything);
        Ranking::new(
            position.free_cells(),
            position.turn(),
            &self.open_lines,
            position.lines(),
        )
    }

    /// The potential of `mark` in a position.
    pub fn potential(&mut self, position: &Position, mark: Mark) -> &Potential {
        self.look_at(position, Scope::Everything);
        self.weigh(position, mark)
    }

    fn look_at(&mut self, position: &Position, scope: Scope) {
        let looked_at = self.open_lines.update(position, scope.horizon());
        let lines = position.lines();
        self.work += (2 * looked_at + lines.track_count() + lines.cell_count() / 16 + 50) as u64;
    }

    fn weigh(&mut self, position: &Position, mark: Mark) -> &Potential {
        let open = self.open_lines.open_to(mark);
        self.work += open.iter().map(|line| u64::from(line.missing)).sum::<u64>();
        let potential = &mut self.potentials[mark as usize];
        potential.update(open, position.lines());
        potential
    }

    fn can_pair(&mut self, position: &Position) -> bool {
        let found = self
            .pairing
            .exists(self.open_lines.open_to(position.turn()), position.lines());
        self.work += 20 * self.pairing.steps();
        found
    }

    /// Lists the `usual` moves, unless the opponent is about to fork. Then it lists the answers to
    /// that, and returns true.
    fn list_moves(&mut self, position: &Position, usual: impl IntoIterator<Item = usize>) -> bool {
        let (lines, mover) = (position.lines(), position.turn());
        self.moves.clear();
        self.forks
            .update(self.open_lines.open_to(mover.other()), lines);
        let faces_fork = self.forks.cells().next().is_some();
        if faces_fork {
            self.moves.extend(self.forks.spoilers());
            self.moves.extend(cells_of_lines_missing(
                2,
                self.open_lines.open_to(mover),
                lines,
            ));
        } else {
            self.moves.extend(usual);
        }
        self.moves.sort_unstable();
        self.moves.dedup();
        self.work += 30 * self.moves.len() as u64;
        faces_fork
    }

    /// This is done to the attacker's moves only, so that the proof of a win meets every reply
    /// and can be followed to the end.
    fn drop_dominated_moves(&mut self, position: &Position) {
        self.dominance.update(&self.open_lines, position.lines());
        self.moves
            .retain(|&cell| !self.dominance.is_dominated(cell, position.lines()));
    }

    fn drop_symmetric_moves(&mut self, position: &Position) {
        if position.keys().is_symmetric() {
            self.moves
                .sort_by_cached_key(|&cell| position.key_after(cell));
            self.moves.dedup_by_key(|cell| position.key_after(*cell));
        }
    }

    fn children(&mut self, mover: Mark, attacker: Mark) -> Vec<Child> {
        let [attack, defence] =
            [attacker, attacker.other()].map(|mark| &self.potentials[mark as usize]);
        // The defender's own lines count for something, since its threats gain time.
        let worth = |cell| attack.weight(cell) + defence.weight(cell) / 2;
        self.moves.sort_by_key(|&cell| Reverse(worth(cell)));
        let child = |&cell: &usize| {
            let numbers = if mover == attacker {
                ProofNumbers::guess(attack.total() + worth(cell)).reversed()
            } else {
                ProofNumbers::guess(attack.total().saturating_sub(worth(cell)))
            };
            Child {
                cell: cell as u16,
                numbers,
            }
        };
        self.moves.iter().map(child).collect()
    }
}
