//! The moves that a position depends on, and what they tell about it so far.

use super::proof_numbers::{IMPOSSIBLE, ProofNumbers};
use super::zone::Zone;

/// What is known of a position.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    pub numbers: ProofNumbers,
    /// The zone of the proof that the defender holds. Without such a proof, the whole board.
    pub zone: Zone,
    /// A move that succeeds. A success without a move is one by any move.
    pub best: Option<usize>,
}

impl Status {
    pub fn new(numbers: ProofNumbers, zone: Zone) -> Self {
        Self {
            numbers,
            zone,
            best: None,
        }
    }

    pub fn success(best: Option<usize>, zone: Zone) -> Self {
        Self {
            best,
            ..Self::new(ProofNumbers::SUCCESS, zone)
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
    /// How many times as expensive as the next best move a move may become before it is left.
    patience: f64,
    /// The cells that the refutations of moves have needed so far.
    needed: Zone,
    /// The cells that are in the zone of every refutation. A move on any other is refuted too.
    relevant: Zone,
    success: Option<Status>,
}

/// Where the search of a position should go on.
pub struct Lead {
    /// The index of the child that is cheapest to succeed by.
    pub child: usize,
    /// The cost at which the search should turn to another child.
    pub turn_at: u32,
}

impl Branches {
    /// `needed` has the cells that it took to rule out the moves that are not among `children`.
    pub fn new(children: Vec<Child>, needed: Zone, patience: f64) -> Self {
        Self {
            children,
            patience,
            needed,
            relevant: Zone::WHOLE_BOARD,
            success: None,
        }
    }

    /// A single move, the block of a threat. Its guess has the search look at it at once.
    pub fn forced(cell: usize) -> Self {
        let block = Child::new(cell, ProofNumbers::new(1, 1));
        Self::new(vec![block], Zone::WHOLE_BOARD, 1.0)
    }

    /// Records the status of the position after a move.
    pub fn learn(&mut self, index: usize, Status { numbers, zone, .. }: Status) {
        let child = &mut self.children[index];
        child.numbers = numbers;
        child.is_new = false;
        if numbers == ProofNumbers::FAILURE && self.success.is_none() {
            let cell = Some(child.cell());
            self.success = Some(Status::success(cell, zone.with(cell)));
        } else if numbers == ProofNumbers::SUCCESS && self.relevant.contains(child.cell()) {
            self.needed = self.needed.union(zone);
            self.relevant = self.relevant.intersection(zone);
        }
    }

    /// The position's status, computed from its children, and the lead unless that is settled.
    pub fn standing(&self) -> (Status, Option<Lead>) {
        if let Some(success) = self.success {
            return (success, None);
        }
        let mut best = 0;
        let mut least = IMPOSSIBLE;
        let mut runner_up = IMPOSSIBLE;
        let mut sum = 0;
        for (index, child) in self.children.iter().enumerate() {
            if !self.relevant.contains(child.cell()) || child.numbers.is_settled() {
                continue;
            }
            sum += u64::from(child.numbers.to_succeed);
            if child.cost() < least {
                best = index;
                runner_up = least;
                least = child.cost();
            } else {
                runner_up = runner_up.min(child.cost());
            }
        }
        if sum == 0 {
            return (Status::new(ProofNumbers::FAILURE, self.needed), None);
        }
        // A sum, however large, must not pass for a proof.
        let numbers = ProofNumbers::new(least, sum.min(u64::from(IMPOSSIBLE - 1)) as u32);
        let lead = Lead {
            child: best,
            turn_at: (1.0 + self.patience * f64::from(runner_up)) as u32,
        };
        (Status::new(numbers, Zone::WHOLE_BOARD), Some(lead))
    }
}
