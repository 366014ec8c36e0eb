//! Applies every technique to one position, to settle it or to find the moves worth trying.

use std::cell::OnceCell;

use super::branches::{Branches, Child, Status};
use super::hales_jewett::Torus;
use super::heuristics;
use super::open_lines::OpenLines;
use super::pairing::Pairing;
use super::position::Position;
use super::potential::Potential;
use super::proof_numbers::ProofNumbers;
use super::question::{Question, Scope};
use super::ranking::Ranking;
use super::threats::{Forks, cells_of_lines_missing};
use super::zone::Zone;
use crate::tictactoe::Mark;

/// What a position shows without search.
pub enum Assessment {
    Settled(Status),
    Open(Branches),
}

/// Holds the techniques' buffers from one position to the next, and counts their work.
///
/// Work stands in for time, so that a bounded search gives the same answer on every machine. The
/// factors in this file make a unit take about 3 ns on a board of any size.
#[derive(Debug, Default)]
pub struct Examiner {
    pub work: u64,
    open_lines: OpenLines,
    forks: Forks,
    potentials: [Potential; 2],
    pairing: Pairing,
    /// It is covered when it is first needed.
    torus: OnceCell<Option<Torus>>,
}

impl Examiner {
    /// Examines a position in which nobody has a line yet. Unless it `is_new`, the proofs that
    /// need no search have failed on it before.
    pub fn examine(&mut self, position: &Position, question: Question, is_new: bool) -> Assessment {
        self.look_at(position, question.scope);
        if let Some(assessment) = self.examine_threats(position) {
            return assessment;
        }
        self.weigh(position, question.attacker);
        if is_new
            && question.scope == Scope::Everything
            && let Some(status) = self.find_defence(position, question.attacker)
        {
            return Assessment::Settled(status);
        }
        self.branch(position, question)
    }

    /// Finds a win in one, a threat that must be blocked, or a fork.
    fn examine_threats(&mut self, position: &Position) -> Option<Assessment> {
        let lines = &position.lines;
        let mover = position.turn;
        let threats = |mark| cells_of_lines_missing(1, self.open_lines.open_to(mark), lines);
        let win = |cell| Assessment::Settled(Status::success(Some(cell), Zone::WHOLE_BOARD));
        let loss = Assessment::Settled(Status::new(ProofNumbers::FAILURE, Zone::WHOLE_BOARD));
        let mut dangers = threats(mover.other());
        match (threats(mover).next(), dangers.next()) {
            (Some(cell), _) => Some(win(cell)),
            (_, Some(cell)) if dangers.any(|other| other != cell) => Some(loss),
            (_, Some(cell)) => Some(Assessment::Open(Branches::forced(cell))),
            (None, None) => {
                self.forks.update(self.open_lines.open_to(mover), lines);
                self.forks.cells().next().map(win)
            }
        }
    }

    /// Looks for a proof that the defender holds which needs no search.
    fn find_defence(&mut self, position: &Position, attacker: Mark) -> Option<Status> {
        let attack = &self.potentials[attacker as usize];
        let live_cells = || Zone::EMPTY.with(attack.live_cells());
        if position.turn != attacker {
            let success = || Status::success(attack.heaviest(), live_cells());
            return attack.holds_moving_first().then(success);
        }
        let zone = if attack.holds_moving_second() {
            live_cells()
        } else {
            self.find_pairing(position, attack.live_cells().count())?
        };
        Some(Status::new(ProofNumbers::FAILURE, zone))
    }

    fn find_pairing(&mut self, position: &Position, room: usize) -> Option<Zone> {
        let open = self.open_lines.open_to(position.turn);
        let lines = &position.lines;
        let zone = self.pairing.find(open, room, lines);
        self.work += 4 * open.len() as u64 + 24 * self.pairing.steps();
        zone.or_else(|| {
            let torus = self.torus.get_or_init(|| Torus::cover(lines)).as_ref()?;
            self.work += 10 * open.len() as u64;
            torus.stops(open, lines).then_some(Zone::WHOLE_BOARD)
        })
    }

    /// Finds the moves worth trying.
    fn branch(&mut self, position: &Position, question: Question) -> Assessment {
        let lines = &position.lines;
        let mover = position.turn;
        let scope = question.scope;
        let is_attacker = mover == question.attacker;
        let own = self.open_lines.open_to(mover);
        self.forks
            .update(self.open_lines.open_to(mover.other()), lines);
        let faces_fork = self.forks.cells().next().is_some();
        let mut moves: Vec<_> = if faces_fork {
            let threats = cells_of_lines_missing(2, own, lines);
            self.forks.spoilers().chain(threats).collect()
        } else if scope == Scope::Everything {
            position.free_cells().collect()
        } else if is_attacker {
            cells_of_lines_missing(scope.horizon(), own, lines).collect()
        } else {
            // The attack has run out of threats.
            return Assessment::Settled(Status::success(None, Zone::WHOLE_BOARD));
        };
        moves.sort_unstable();
        moves.dedup();
        self.work += 30 * moves.len() as u64;

        let is_symmetric = position.keys.is_symmetric();
        if is_symmetric {
            moves.sort_by_cached_key(|&cell| position.key_after(cell));
            moves.dedup_by_key(|cell| position.key_after(*cell));
        }
        // Extra marks could stop a fork or break a symmetry, and bring back a move that is left out.
        let has_every_attack =
            is_attacker && scope == Scope::Everything && !faces_fork && !is_symmetric;
        let needed = if has_every_attack {
            Zone::EMPTY
        } else {
            Zone::WHOLE_BOARD
        };
        let children = self.children(&moves, position, question);
        let attack = &self.potentials[question.attacker as usize];
        let patience = heuristics::patience(scope, is_attacker, attack);
        Assessment::Open(Branches::new(children, needed, patience))
    }

    /// The moves in order, each with a first guess.
    fn children(&mut self, moves: &[usize], position: &Position, question: Question) -> Vec<Child> {
        let Question { attacker, scope } = question;
        let is_attacker = position.turn == attacker;
        if scope == Scope::Threats {
            self.weigh(position, attacker.other());
        }
        let open = self.open_lines.open_to(attacker);
        let attack = &self.potentials[attacker as usize];
        let defence = &self.potentials[attacker.other() as usize];
        match scope {
            Scope::Threats => heuristics::for_threats(moves, attack, defence, is_attacker),
            Scope::Everything if is_attacker => heuristics::for_attacker(moves, attack, open),
            Scope::Everything => {
                let own = self.open_lines.open_to(attacker.other());
                self.work += own.iter().map(|line| u64::from(line.missing)).sum::<u64>();
                heuristics::for_defender(moves, attack, open, own, &position.lines)
            }
        }
    }

    pub fn rank(&mut self, position: &Position) -> Ranking {
        self.look_at(position, Scope::Everything);
        Ranking::new(position, &self.open_lines)
    }

    /// The potential of `mark` in a position.
    pub fn potential(&mut self, position: &Position, mark: Mark) -> &Potential {
        self.look_at(position, Scope::Everything);
        self.weigh(position, mark)
    }

    fn look_at(&mut self, position: &Position, scope: Scope) {
        let looked_at = self.open_lines.update(position, scope.horizon());
        let lines = &position.lines;
        self.work += (2 * looked_at + lines.track_count() + lines.cell_count() / 16 + 50) as u64;
    }

    fn weigh(&mut self, position: &Position, mark: Mark) -> &Potential {
        let open = self.open_lines.open_to(mark);
        self.work += open.iter().map(|line| u64::from(line.missing)).sum::<u64>();
        let potential = &mut self.potentials[mark as usize];
        potential.update(open, &position.lines);
        potential
    }
}
