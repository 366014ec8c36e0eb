use crate::Name;
use crate::monsters::Size;

/// Why a hunt, or a move in one, was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No hunt is dealt at this size.
    #[error("a hunt needs a size from {min} to {max}, not {0}", min = Size::SMALLEST_HUNT, max = Size::LARGEST_HUNT)]
    Size(Size),
    /// The hunter would step off the playground.
    #[error("the playground ends there; go another way, or wait")]
    Edge,
    /// The hunter would step on this living monster.
    #[error("{0} is in the way")]
    Blocked(Name),
    /// The hunter has used every burn.
    #[error("you have no burns left; hit instead")]
    NoBurns,
    /// No move can follow the end of a hunt.
    #[error("the hunt is over")]
    GameOver,
}
