//! Applies every technique to one position, to settle it or to find the moves worth trying.

use std::sync::OnceLock;

use super::branches::{Branches, Child, Status};
use super::dominance::Dominance;
use super::hales_jewett::Torus;
use super::heuristics;
use super::open_lines::OpenLines;
use super::pairing::Pairing;
use super::position::Position;
use super::potential::Potential;
use super::proof_numbers::ProofNumbers;
use super::ranking::Ranking;
use super::threats::{Forks, Threats, cells_of_lines_missing};
use super::zone::{Counterattack, Zone};
use crate::tictactoe::Mark;

/// Can `attacker` force a win?
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub attacker: Mark,
    pub scope: Scope,
}

impl Question {
    /// A win for `winner` in so many moves, as a step of a proof that needs a zone.
    fn counterattack(self, winner: Mark, moves: u32) -> Option<Counterattack> {
        let needs_zone = winner != self.attacker && self.scope == Scope::Everything;
        needs_zone.then_some(Counterattack {
            defender: winner,
            moves,
        })
    }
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

/// What a position shows without search.
pub enum Finding {
    /// The status, and a move that succeeds. A success without a move is one by any move.
    Settled(Status, Option<usize>),
    Open(Branches),
}

/// Holds the techniques' buffers from one position to the next, and counts their work.
#[derive(Debug, Default)]
pub struct Examiner {
    open_lines: OpenLines,
    forks: Forks,
    potentials: [Potential; 2],
    pairing: Pairing,
    /// It is covered when it is first needed.
    torus: OnceLock<Option<Torus>>,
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
        self.look_at(position, question.scope);
        if let Some(finding) = self.examine_threats(position, question) {
            return finding;
        }
        self.weigh(position, question.attacker);
        let mover = position.turn();
        let mut needed = Zone::WHOLE_BOARD;
        let faces_fork;
        match (question.scope, mover == question.attacker) {
            (Scope::Everything, true) => {
                if let Some(zone) = self.find_defence(position) {
                    return Finding::Settled(Status::failure(zone), None);
                }
                faces_fork = self.list_moves(position, position.free_cells());
                needed = self.drop_dominated_moves(position);
            }
            (Scope::Everything, false) => {
                let attack = &self.potentials[question.attacker as usize];
                if attack.holds_moving_first() {
                    let zone = Zone::EMPTY.with(attack.live_cells());
                    return Finding::Settled(Status::success(zone), attack.heaviest());
                }
                faces_fork = self.list_moves(position, position.free_cells());
            }
            (Scope::Threats, true) => {
                let open = self.open_lines.open_to(mover);
                let forcing: Vec<_> =
                    cells_of_lines_missing(Scope::Threats.horizon(), open, position.lines())
                        .collect();
                faces_fork = self.list_moves(position, forcing);
            }
            (Scope::Threats, false) => {
                faces_fork = self.list_moves(position, []);
                if !faces_fork {
                    return Finding::Settled(Status::success(Zone::WHOLE_BOARD), None);
                }
            }
        }
        if position.keys().is_symmetric() {
            self.drop_symmetric_moves(position);
            // Extra marks could break the symmetry.
            needed = Zone::WHOLE_BOARD;
        }
        let children = self.children(position, question);
        let counterattack = question
            .counterattack(mover.other(), 2)
            .filter(|_| faces_fork);
        Finding::Open(Branches::new(children, needed, counterattack))
    }

    /// Finds a win in one, a threat that must be blocked, or a fork.
    fn examine_threats(&mut self, position: &Position, question: Question) -> Option<Finding> {
        let (lines, mover) = (position.lines(), position.turn());
        let open_lines = &self.open_lines;
        let zone_of_win = |winner, moves| match question.counterattack(winner, moves) {
            Some(counterattack) => counterattack.widen(Zone::EMPTY, position, open_lines),
            None => Zone::WHOLE_BOARD,
        };
        let win =
            |cell, moves| Finding::Settled(Status::success(zone_of_win(mover, moves)), Some(cell));

        if let Threats::One(cell) | Threats::Many(cell) =
            Threats::among(open_lines.open_to(mover), lines)
        {
            return Some(win(cell, 1));
        }
        match Threats::among(open_lines.open_to(mover.other()), lines) {
            Threats::Many(_) => {
                let status = Status::failure(zone_of_win(mover.other(), 1));
                Some(Finding::Settled(status, None))
            }
            Threats::One(cell) => {
                let block = vec![Child::new(cell, ProofNumbers::ONE_STEP)];
                let counterattack = question.counterattack(mover.other(), 1);
                Some(Finding::Open(Branches::new(
                    block,
                    Zone::EMPTY,
                    counterattack,
                )))
            }
            Threats::None => {
                self.forks.update(open_lines.open_to(mover), lines);
                self.forks.cells().next().map(|cell| win(cell, 2))
            }
        }
    }

    /// Adds to a zone the cells that a counterattack in `position` needs.
    pub fn widen(&mut self, zone: Zone, counterattack: Counterattack, position: &Position) -> Zone {
        self.look_at(position, Scope::Everything);
        counterattack.widen(zone, position, &self.open_lines)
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

    /// With the attacker to move: the zone of a defence that needs no search, if one is found.
    fn find_defence(&mut self, position: &Position) -> Option<Zone> {
        let (lines, attacker) = (position.lines(), position.turn());
        let attack = &self.potentials[attacker as usize];
        if attack.holds_moving_second() {
            return Some(Zone::EMPTY.with(attack.live_cells()));
        }
        let open = self.open_lines.open_to(attacker);
        let zone = self.pairing.find(open, attack.live_cells().count(), lines);
        self.work += 4 * open.len() as u64 + 24 * self.pairing.steps();
        zone.or_else(|| {
            let torus = self.torus.get_or_init(|| Torus::cover(lines)).as_ref()?;
            self.work += 10 * open.len() as u64;
            torus.stops(open, lines).then_some(Zone::WHOLE_BOARD)
        })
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
    /// and can be followed to the end. Returns the cells that dominate, which the zone needs: a
    /// cell that the attacker had been given could no longer be taken in place of another.
    fn drop_dominated_moves(&mut self, position: &Position) -> Zone {
        self.dominance.update(&self.open_lines, position.lines());
        self.moves.retain(|&cell| !self.dominance.is_dead(cell));
        let mut dominators = Zone::EMPTY;
        self.moves.retain(|&cell| {
            let dominator = self.dominance.dominator(cell, position.lines());
            dominators = dominators.with(dominator);
            dominator.is_none()
        });
        dominators
    }

    fn drop_symmetric_moves(&mut self, position: &Position) {
        self.moves
            .sort_by_cached_key(|&cell| position.key_after(cell));
        self.moves.dedup_by_key(|cell| position.key_after(*cell));
    }

    /// The listed moves in order, each with a first guess.
    fn children(
        &mut self,
        position: &Position,
        Question { attacker, scope }: Question,
    ) -> Vec<Child> {
        let is_attacker = position.turn() == attacker;
        if scope == Scope::Everything && is_attacker {
            let attack = &self.potentials[attacker as usize];
            return heuristics::for_attacker(
                &self.moves,
                attack,
                self.open_lines.open_to(attacker),
            );
        }
        self.weigh(position, attacker.other());
        let potentials = [attacker, attacker.other()].map(|mark| &self.potentials[mark as usize]);
        match scope {
            Scope::Threats => heuristics::for_threats(&self.moves, potentials, is_attacker),
            Scope::Everything => {
                heuristics::for_defender(&self.moves, potentials, self.open_lines.open_to(attacker))
            }
        }
    }
}
