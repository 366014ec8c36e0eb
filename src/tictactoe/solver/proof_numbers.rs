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
    pub const SUCCESS: Self = Self {
        to_succeed: 0,
        to_fail: IMPOSSIBLE,
    };
    pub const FAILURE: Self = Self {
        to_succeed: IMPOSSIBLE,
        to_fail: 0,
    };
    /// As a limit, one that only an answer reaches.
    pub const UNLIMITED: Self = Self {
        to_succeed: IMPOSSIBLE,
        to_fail: IMPOSSIBLE,
    };

    /// The same numbers from the opponent's view.
    pub fn reversed(self) -> Self {
        Self {
            to_succeed: self.to_fail,
            to_fail: self.to_succeed,
        }
    }

    pub fn is_settled(self) -> bool {
        self.to_succeed == 0 || self.to_fail == 0
    }

    pub fn reaches(self, limit: Self) -> bool {
        self.to_succeed >= limit.to_succeed || self.to_fail >= limit.to_fail
    }
}
