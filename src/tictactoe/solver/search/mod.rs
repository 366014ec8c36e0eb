//! Depth-first proof-number search.
//!
//! **Why it is sound.** A player succeeds exactly when some move leaves the opponent failing, and
//! fails exactly when every move leaves the opponent succeeding. The search claims nothing else.
//! The proof numbers only choose where it looks next: always at the move that is cheapest to
//! settle, until that has become clearly more expensive than the second cheapest.

use super::branches::{Child, Status};
use super::examine::{Assessment, Examiner};
use super::position::Position;
use super::potential::Potential;
use super::proof_numbers::ProofNumbers;
use super::proofs::Proofs;
use super::question::{Question, Scope};
use super::ranking::Ranking;
use super::symmetry::Symmetry;
use super::transposition::TranspositionTable;
use super::zobrist::Key;
use crate::tictactoe::{Cell, Game, Mark};

/// The work between two calls of the watcher.
const WATCH_INTERVAL: u64 = 1 << 19;

type Watcher<'a> = Box<dyn FnMut(u64) -> bool + Send + 'a>;

/// The answer to a [`Question`].
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub attacker_wins: bool,
    /// A move by which the player to move succeeds or, failing that, the most natural one.
    pub best: Option<Cell>,
}

pub struct Search<'a> {
    pub position: Position,
    /// Where to note the wins that are proved, if anywhere.
    pub proofs: Option<&'a mut Proofs>,
    pub is_stopped: bool,
    examiner: Examiner,
    table: TranspositionTable,
    positions: u64,
    /// The work at which the present question is given up.
    work_limit: u64,
    watcher: Watcher<'a>,
    next_watch: u64,
}

impl<'a> Search<'a> {
    /// A search from a position in which nobody has a line.
    pub fn new(game: &Game) -> Self {
        Self {
            position: Position::new(game),
            examiner: Examiner::default(),
            table: TranspositionTable::new(),
            proofs: None,
            positions: 0,
            work_limit: 0,
            watcher: Box::new(|_| true),
            next_watch: WATCH_INTERVAL,
            is_stopped: false,
        }
    }

    /// Stops the search for good once `watcher` returns false.
    pub fn watch(&mut self, watcher: Watcher<'a>) {
        self.watcher = watcher;
        self.is_stopped = false;
    }

    /// All the work so far, with that of setting up.
    pub fn work(&self) -> u64 {
        self.examiner.work + 50 * self.position.lines.cell_count() as u64
    }

    pub fn ranking(&mut self) -> Ranking {
        self.examiner.rank(&self.position)
    }

    pub fn potential(&mut self, mark: Mark) -> &Potential {
        self.examiner.potential(&self.position, mark)
    }

    /// Runs `inquiry` on the position after a move, which must not make a line.
    pub fn after<T>(&mut self, cell: Cell, inquiry: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(cell.number());
        let result = inquiry(self);
        self.position.take_back(cell.number());
        result
    }

    /// Whether `attacker` can force a win, unless the answer takes more than about `work`.
    ///
    /// It looks for a win by threats first, which on a large board is found far sooner.
    pub fn can_win(&mut self, attacker: Mark, work: u64) -> Option<Answer> {
        let mut ask = |scope, work| self.ask(Question { attacker, scope }, work);
        ask(Scope::Threats, work / 4)
            .filter(|answer| answer.attacker_wins)
            .or_else(|| ask(Scope::Everything, work))
    }

    fn ask(&mut self, question: Question, work: u64) -> Option<Answer> {
        if self.is_stopped {
            return None;
        }
        self.work_limit = self.work().saturating_add(work);
        let Status { numbers, best, .. } = self.explore(question, ProofNumbers::UNLIMITED, true);
        let is_attacker = self.position.turn == question.attacker;
        numbers.is_settled().then(|| Answer {
            attacker_wins: (numbers == ProofNumbers::SUCCESS) == is_attacker,
            best: best.map(Cell::new).or_else(|| self.ranking().best()),
        })
    }

    /// Searches until the proof numbers reach `limit`. A position `is_new` if the search has not
    /// met it before.
    fn explore(&mut self, question: Question, limit: ProofNumbers, is_new: bool) -> Status {
        self.count_position();
        let mut branches = match self.examiner.examine(&self.position, question, is_new) {
            Assessment::Settled(status) => return status,
            Assessment::Open(branches) => branches,
        };
        let is_attacker = self.position.turn == question.attacker;
        // Reading a large table is slow, and it seldom has the defender's moves in a new position.
        if !is_new || is_attacker {
            for index in 0..branches.children.len() {
                if let Some(status) = self.look_up(branches.children[index], question) {
                    branches.learn(index, status);
                }
            }
        }
        loop {
            let (status, lead) = branches.standing();
            if is_attacker
                && let Some(cell) = status.best
                && let Some(proofs) = &mut self.proofs
            {
                proofs.note_win(&self.position, cell);
            }
            let must_stop = self.is_stopped || self.work() >= self.work_limit;
            if must_stop || status.numbers.reaches(limit) {
                return status;
            }
            let Some(lead) = lead else {
                return status;
            };
            let child = branches.children[lead.child];
            // The child is searched until this position reaches its limit, or another looks better.
            let affordable =
                f64::from(limit.to_succeed.min(lead.turn_at)) / f64::from(child.handicap);
            let child_limit = ProofNumbers::new(
                (limit.to_fail - status.numbers.to_fail).saturating_add(child.numbers.to_succeed),
                (affordable as u32).max(child.numbers.to_fail + 1),
            );
            let known = if child.is_new {
                self.look_up(child, question)
            } else {
                None
            };
            let learned = known.unwrap_or_else(|| self.explore_child(child, question, child_limit));
            branches.learn(lead.child, learned);
        }
    }

    /// Explores the position after a move, and stores its status in the table.
    fn explore_child(&mut self, child: Child, question: Question, limit: ProofNumbers) -> Status {
        let work_before = self.work();
        let status = self.after(Cell::new(child.cell()), |search| {
            search.explore(question, limit, child.is_new)
        });
        let (key, symmetry) = self.key(child, question);
        let zone = status.zone.image(&symmetry.sources);
        let work = self.work() - work_before;
        self.table.insert(key, status.numbers, zone, work);
        status
    }

    fn look_up(&self, child: Child, question: Question) -> Option<Status> {
        let (key, symmetry) = self.key(child, question);
        let (numbers, zone) = self.table.get(key)?;
        Some(Status::new(numbers, zone.image(&symmetry.images)))
    }

    /// The key of a child, which differs from question to question, and the symmetry that leads
    /// to its canonical image. The table holds the zones of those images.
    fn key(&self, child: Child, question: Question) -> (Key, &Symmetry) {
        let Position { keys, turn, .. } = &self.position;
        let (key, symmetry) = keys.canonical_with(child.cell(), *turn);
        let tag = 2 * question.attacker as Key + question.scope as Key;
        (key ^ tag, symmetry)
    }

    fn count_position(&mut self) {
        self.positions += 1;
        if self.work() >= self.next_watch {
            self.next_watch = self.work() + WATCH_INTERVAL;
            self.is_stopped = !(self.watcher)(self.positions);
        }
    }
}

#[cfg(test)]
mod tests;
