//! The search that chooses a move where the solver proves nothing. Its scores are estimates.
//!
//! The names come from five in a row, but they count the marks that a line still misses, so they
//! fit any win length: a *five* is a complete line, a *four* misses one mark, a *three* misses
//! two, a *two* misses three, and a *one* misses more.
//!
//! | File | Job |
//! |---|---|
//! | `shape`, `pattern` | What a mark in a free cell would make along one direction, and along all |
//! | `network`, `weights.txt` | The evaluation, and the priorities of moves |
//! | `position` | The patterns and the evaluation, updated move by move |
//! | `ordering` | The candidate moves, most promising first |
//! | `alpha_beta` | Iterative deepening and alpha-beta search |
//! | `quiescence` | Wins by continuous fours, which are found beyond the search's depth |
//! | `transposition` | The transposition table |

mod alpha_beta;
mod network;
mod ordering;
mod pattern;
mod position;
mod quiescence;
mod shape;
#[cfg(test)]
mod tests;
mod transposition;

pub use alpha_beta::Engine;
pub(super) use network::TUNED;
pub use network::{NEURONS, Network, UNIT};
pub use pattern::Pattern;
