//! The moves that a position depends on, and what they tell about it so far.

use super::proof_numbers::{IMPOSSIBLE, ProofNumbers};
use super::zone::{Counterattack, Zone};

/// What is known of a position.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    pub numbers: ProofNumbers,
    /// The zone of the proof that the defender holds. Without such a proof, the whole board.
    pub zone: Zone,
}

impl Status {
    pub fn success(zone: Zone) -> Self {
        Self {
            numbers: ProofNumbers::SUCCESS,
            zone,
        }
    }

    pub fn failure(zone: Zone) -> Self {
        Self {
            numbers: ProofNumbers::FAILURE,
            zone,
        }
    }
}

/// A move. It is kept small, since a search holds thousands of them at each depth.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    cell: u16,
    /// From the view of the player who moves next.
    pub numbers: ProofNumbers,
    /// Whether the numbers are only a first guess.
    pub is_new: bool,
    /// The factor by which the move counts as more expensive than its numbers say. It is at least 1.
    pub handicap: f32,
}

impl Child {
    pub fn new(cell: usize, guess: ProofNumbers) -> Self {
        Self {
            cell: cell as u16,
            numbers: guess,
            is_new: true,
            handicap: 1.0,
        }
    }

    pub fn cell(self) -> usize {
        self.cell.into()
    }

    /// What it takes to succeed by this move.
    fn cost(self) -> u32 {
        let cost = f64::from(self.numbers.to_fail) * f64::from(self.handicap);
        (cost as u32).min(IMPOSSIBLE - 1)
    }
}

pub struct Branches {
    /// Of moves that cost the same, the first is tried first.
    pub children: Vec<Child>,
    /// The threats of the defender that rule out the attacker's other moves, if any do.
    pub counterattack: Option<Counterattack>,
    /// How many times as expensive as the next best move a move may become before it is left.
    patience: f64,
    /// The cells that the refutations of moves have needed so far.
    needed: Zone,
    /// The cells that are in the zone of every refutation. A move on any other is refuted too.
    relevant: Zone,
    /// A move that succeeds, with the zone after it.
    success: Option<(usize, Zone)>,
}

/// A position's status, computed from its children.
pub enum Standing {
    Settled(Status, Option<usize>),
    Open {
        numbers: ProofNumbers,
        /// The index of the child that is cheapest to succeed by.
        best: usize,
        /// The cost at which the search should turn to another child.
        turn_at: u32,
    },
}

impl Branches {
    /// `needed` has the cells that it took to rule out the moves that are not among `children`.
    pub fn new(
        children: Vec<Child>,
        needed: Zone,
        counterattack: Option<Counterattack>,
        patience: f64,
    ) -> Self {
        Self {
            children,
            counterattack,
            patience,
            needed,
            relevant: Zone::WHOLE_BOARD,
            success: None,
        }
    }

    /// A single move, the block of a threat. Its guess has the search look at it at once.
    pub fn forced(cell: usize, counterattack: Option<Counterattack>) -> Self {
        let guess = ProofNumbers {
            to_succeed: 1,
            to_fail: 1,
        };
        Self::new(
            vec![Child::new(cell, guess)],
            Zone::EMPTY,
            counterattack,
            1.0,
        )
    }

    /// Records the status of the position after a move.
    pub fn learn(&mut self, index: usize, Status { numbers, zone }: Status) {
        let child = &mut self.children[index];
        child.numbers = numbers;
        child.is_new = false;
        if numbers == ProofNumbers::FAILURE {
            self.success.get_or_insert((child.cell(), zone));
        } else if numbers == ProofNumbers::SUCCESS && self.relevant.contains(child.cell()) {
            self.needed = self.needed.union(zone);
            self.relevant = self.relevant.intersection(zone);
        }
    }

    pub fn standing(&self) -> Standing {
        if let Some((cell, zone)) = self.success {
            return Standing::Settled(Status::success(zone.with([cell])), Some(cell));
        }
        let (mut best, mut least, mut runner_up, mut sum) = (0, IMPOSSIBLE, IMPOSSIBLE, 0);
        for (index, child) in self.children.iter().enumerate() {
            if !self.relevant.contains(child.cell()) || child.numbers.is_settled() {
                continue;
            }
            sum += u64::from(child.numbers.to_succeed);
            if child.cost() < least {
                (best, runner_up, least) = (index, least, child.cost());
            } else {
                runner_up = runner_up.min(child.cost());
            }
        }
        if sum == 0 {
            return Standing::Settled(Status::failure(self.needed), None);
        }
        let numbers = ProofNumbers {
            to_succeed: least,
            // A sum, however large, must not pass for a proof.
            to_fail: sum.min(u64::from(IMPOSSIBLE - 1)) as u32,
        };
        Standing::Open {
            numbers,
            best,
            turn_at: (1.0 + self.patience * f64::from(runner_up)) as u32,
        }
    }
}
