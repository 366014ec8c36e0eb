//! Applies every technique to one position, to settle it or to find the moves worth trying.

use std::cell::OnceCell;

use super::branches::{Branches, Child, Status};
use super::candidates::Candidates;
use super::hales_jewett::Torus;
use super::heuristics;
use super::open_lines::OpenLines;
use super::pairing::Pairing;
use super::position::Position;
use super::potential::Potential;
use super::question::{Question, Scope};
use super::ranking::Ranking;
use super::threats::{Forks, Threats, cells_of_lines_missing};
use super::zone::{Counterattack, Zone};
use crate::tictactoe::Mark;

/// What a position shows without search.
pub enum Finding {
    /// The status, and a move that succeeds. A success without a move is one by any move.
    Settled(Status, Option<usize>),
    Open(Branches),
}

/// Holds the techniques' buffers from one position to the next, and counts their work.
///
/// Work stands in for time, so that a bounded search gives the same answer on every machine. The
/// factors in this file make a unit take about 3 ns on a board of any size.
#[derive(Debug, Default)]
pub struct Examiner {
    open_lines: OpenLines,
    forks: Forks,
    potentials: [Potential; 2],
    pairing: Pairing,
    /// It is covered when it is first needed.
    torus: OnceCell<Option<Torus>>,
    candidates: Candidates,
    work: u64,
}

impl Examiner {
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Examines a position in which nobody has a line yet. Unless it `is_new`, the proofs that
    /// need no search have failed on it before.
    pub fn examine(&mut self, position: &Position, question: Question, is_new: bool) -> Finding {
        self.look_at(position, question.scope);
        if let Some(finding) = self.examine_threats(position, question) {
            return finding;
        }
        self.weigh(position, question.attacker);
        if is_new
            && question.scope == Scope::Everything
            && let Some(finding) = self.find_defence(position, question.attacker)
        {
            return finding;
        }
        self.branch(position, question)
    }

    /// Finds a win in one, a threat that must be blocked, or a fork.
    fn examine_threats(&mut self, position: &Position, question: Question) -> Option<Finding> {
        let (lines, mover) = (position.lines(), position.turn());
        let open_lines = &self.open_lines;
        let zone_of_win = |winner, moves| match Counterattack::within(question, winner, moves) {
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
                let counterattack = Counterattack::within(question, mover.other(), 1);
                Some(Finding::Open(Branches::forced(cell, counterattack)))
            }
            Threats::None => {
                self.forks.update(open_lines.open_to(mover), lines);
                self.forks.cells().next().map(|cell| win(cell, 2))
            }
        }
    }

    /// Looks for a proof that the defender holds which needs no search.
    fn find_defence(&mut self, position: &Position, attacker: Mark) -> Option<Finding> {
        let attack = &self.potentials[attacker as usize];
        let live_cells = || Zone::EMPTY.with(attack.live_cells());
        if position.turn() != attacker {
            let success = || Finding::Settled(Status::success(live_cells()), attack.heaviest());
            return attack.holds_moving_first().then(success);
        }
        let zone = if attack.holds_moving_second() {
            live_cells()
        } else {
            self.find_pairing(position, attack.live_cells().count())?
        };
        Some(Finding::Settled(Status::failure(zone), None))
    }

    fn find_pairing(&mut self, position: &Position, room: usize) -> Option<Zone> {
        let (open, lines) = (self.open_lines.open_to(position.turn()), position.lines());
        let zone = self.pairing.find(open, room, lines);
        self.work += 4 * open.len() as u64 + 24 * self.pairing.steps();
        zone.or_else(|| {
            let torus = self.torus.get_or_init(|| Torus::cover(lines)).as_ref()?;
            self.work += 10 * open.len() as u64;
            torus.stops(open, lines).then_some(Zone::WHOLE_BOARD)
        })
    }

    /// Finds the moves worth trying.
    fn branch(&mut self, position: &Position, question: Question) -> Finding {
        let (lines, mover) = (position.lines(), position.turn());
        let (candidates, open_lines) = (&mut self.candidates, &self.open_lines);
        let is_attacker = mover == question.attacker;
        let faces_fork = match question.scope {
            Scope::Everything => candidates.list(position.free_cells(), position, open_lines),
            Scope::Threats if is_attacker => {
                let forcing = cells_of_lines_missing(
                    Scope::Threats.horizon(),
                    open_lines.open_to(mover),
                    lines,
                );
                candidates.list(forcing, position, open_lines)
            }
            Scope::Threats => candidates.list([], position, open_lines),
        };
        self.work += 30 * candidates.cells().len() as u64;

        let mut needed = Zone::WHOLE_BOARD;
        match (question.scope, is_attacker) {
            (Scope::Everything, true) => needed = candidates.drop_dominated(open_lines, lines),
            // The attack has run out of threats.
            (Scope::Threats, false) if !faces_fork => {
                return Finding::Settled(Status::success(Zone::WHOLE_BOARD), None);
            }
            _ => {}
        }
        if position.keys().is_symmetric() {
            candidates.drop_symmetric(position);
            // Extra marks could break the symmetry.
            needed = Zone::WHOLE_BOARD;
        }
        let children = self.children(position, question);
        let attack = &self.potentials[question.attacker as usize];
        let patience = heuristics::patience(question.scope, is_attacker, attack);
        let counterattack =
            Counterattack::within(question, mover.other(), 2).filter(|_| faces_fork);
        Finding::Open(Branches::new(children, needed, counterattack, patience))
    }

    /// The candidates in order, each with a first guess.
    fn children(&mut self, position: &Position, question: Question) -> Vec<Child> {
        let Question { attacker, scope } = question;
        let is_attacker = position.turn() == attacker;
        if scope == Scope::Threats {
            self.weigh(position, attacker.other());
        }
        let (moves, open) = (self.candidates.cells(), self.open_lines.open_to(attacker));
        let attack = &self.potentials[attacker as usize];
        let defence = &self.potentials[attacker.other() as usize];
        match scope {
            Scope::Threats => heuristics::for_threats(moves, attack, defence, is_attacker),
            Scope::Everything if is_attacker => heuristics::for_attacker(moves, attack, open),
            Scope::Everything => {
                let own = self.open_lines.open_to(attacker.other());
                self.work += own.iter().map(|line| u64::from(line.missing)).sum::<u64>();
                heuristics::for_defender(moves, attack, open, own, position.lines())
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
}
