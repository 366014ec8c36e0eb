//! The one question that the solver asks.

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
    pub fn horizon(self) -> u32 {
        match self {
            Self::Threats => 3,
            Self::Everything => u32::MAX,
        }
    }
}
