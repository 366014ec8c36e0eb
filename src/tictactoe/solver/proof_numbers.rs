//! Proof numbers: estimates of how many positions it takes to settle a question.
//!
//! Only 0 carries a claim. Every other number just steers the search.

pub const IMPOSSIBLE: u32 = u32::MAX;

/// What is left to do, from the view of the player to move. An attacker succeeds by winning, and
/// a defender by not losing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ProofNumbers {
    pub to_succeed: u32,
    pub to_fail: u32,
}

impl ProofNumbers {
    pub const SUCCESS: Self = Self::new(0, IMPOSSIBLE);
    pub const FAILURE: Self = Self::new(IMPOSSIBLE, 0);
    /// As a limit, one that only an answer reaches.
    pub const UNLIMITED: Self = Self::new(IMPOSSIBLE, IMPOSSIBLE);

    pub const fn new(to_succeed: u32, to_fail: u32) -> Self {
        Self {
            to_succeed,
            to_fail,
        }
    }

    /// The same numbers from the opponent's view.
    pub fn reversed(self) -> Self {
        Self::new(self.to_fail, self.to_succeed)
    }

    pub fn is_settled(self) -> bool {
        self.to_succeed == 0 || self.to_fail == 0
    }

    pub fn reaches(self, limit: Self) -> bool {
        self.to_succeed >= limit.to_succeed || self.to_fail >= limit.to_fail
    }
}
