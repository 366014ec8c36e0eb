//! Depth-first proof-number search.
//!
//! **Why it is sound.** A player succeeds exactly when some move leaves the opponent failing, and
//! fails exactly when every move leaves the opponent succeeding. The search claims nothing else.
//! The estimates only choose where it looks next: always at the move that is cheapest to settle,
//! until that has become clearly more expensive than the second cheapest.

use super::examine::{Child, Examiner, Finding, Question};
use super::position::Position;
use super::potential::Potential;
use super::proof_numbers::{IMPOSSIBLE, ProofNumbers};
use super::proofs::Proofs;
use super::ranking::Ranking;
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
    position: Position,
    examiner: Examiner,
    table: TranspositionTable,
    /// Where to note the wins that are proved, if anywhere.
    proofs: Option<&'a mut Proofs>,
    positions: u64,
    /// The work at which the present question is given up.
    work_limit: u64,
    watcher: Watcher<'a>,
    next_watch: u64,
    is_stopped: bool,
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

    pub fn keep_proofs_in(&mut self, proofs: &'a mut Proofs) {
        self.proofs = Some(proofs);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// All the work so far, with that of setting up.
    pub fn work(&self) -> u64 {
        self.examiner.work() + 50 * self.position.lines().cell_count() as u64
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

    /// Answers a question, unless that takes more than `work`.
    pub fn ask(&mut self, question: Question, work: u64) -> Option<Answer> {
        if self.is_stopped {
            return None;
        }
        self.work_limit = self.work().saturating_add(work);
        let (numbers, cell) = self.explore(question, ProofNumbers::UNLIMITED);
        numbers.is_settled().then(|| Answer {
            attacker_wins: (numbers == ProofNumbers::SUCCESS)
                == (self.position.turn() == question.attacker),
            best: cell.map(Cell::new).or_else(|| self.ranking().best()),
        })
    }

    /// Searches until the proof numbers reach `limit`. Returns them, with the move that succeeds.
    fn explore(
        &mut self,
        question: Question,
        limit: ProofNumbers,
    ) -> (ProofNumbers, Option<usize>) {
        self.count_position();
        let mut children = match self.examiner.examine(&self.position, question) {
            Finding::Success(cell) => return (ProofNumbers::SUCCESS, cell),
            Finding::Failure => return (ProofNumbers::FAILURE, None),
            Finding::Open(children) => children,
        };
        for child in &mut children {
            child.numbers = self
                .table
                .get(self.key(child, question))
                .unwrap_or(child.numbers);
        }
        loop {
            let Standing {
                numbers,
                best,
                runner_up,
            } = Standing::of(&children);
            if numbers == ProofNumbers::SUCCESS {
                return (numbers, Some(children[best].cell.into()));
            }
            if numbers.reaches(limit) || self.is_stopped || self.work() >= self.work_limit {
                return (numbers, None);
            }
            let child = &mut children[best];
            // The margin saves the search from switching back and forth between close rivals.
            let margin = runner_up.saturating_mul(2);
            let child_limit = ProofNumbers {
                to_succeed: (limit.to_fail - numbers.to_fail)
                    .saturating_add(child.numbers.to_succeed),
                to_fail: limit.to_succeed.min(margin),
            };
            let work_before = self.work();
            child.numbers = self.after(Cell::new(child.cell.into()), |search| {
                search.explore(question, child_limit).0
            });
            self.table.insert(
                self.key(child, question),
                child.numbers,
                self.work() - work_before,
            );
            if let Some(proofs) = &mut self.proofs
                && self.position.turn() == question.attacker
                && child.numbers == ProofNumbers::FAILURE
            {
                proofs.note_win(&self.position, child.cell.into());
            }
        }
    }

    /// The key of a child, which differs from question to question.
    fn key(&self, child: &Child, question: Question) -> Key {
        let tag = 2 * question.attacker as Key + question.scope as Key;
        self.position.key_after(child.cell.into()) ^ tag
    }

    fn count_position(&mut self) {
        self.positions += 1;
        if self.work() >= self.next_watch {
            self.next_watch = self.work() + WATCH_INTERVAL;
            self.is_stopped = !(self.watcher)(self.positions);
        }
    }
}

/// A position's proof numbers, computed from those of its children.
struct Standing {
    numbers: ProofNumbers,
    /// The index of the child that is cheapest to succeed by.
    best: usize,
    /// What the next cheapest would take.
    runner_up: u32,
}

impl Standing {
    fn of(children: &[Child]) -> Self {
        let (mut best, mut least, mut runner_up, mut sum) = (0, IMPOSSIBLE, IMPOSSIBLE, 0);
        for (index, Child { numbers, .. }) in children.iter().enumerate() {
            sum += u64::from(numbers.to_succeed);
            if numbers.to_fail < least {
                (best, runner_up, least) = (index, least, numbers.to_fail);
            } else {
                runner_up = runner_up.min(numbers.to_fail);
            }
        }
        // A sum, however large, must not pass for a proof.
        let to_fail = sum.min(u64::from(IMPOSSIBLE - 1)) as u32;
        let numbers = if least == 0 {
            ProofNumbers::SUCCESS
        } else {
            ProofNumbers {
                to_succeed: least,
                to_fail,
            }
        };
        Self {
            numbers,
            best,
            runner_up,
        }
    }
}
