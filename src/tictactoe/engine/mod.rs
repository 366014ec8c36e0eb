//! The search that chooses a move where the solver proves nothing. Its scores are estimates.
//!
//! The names come from five in a row, but they count the marks that a line still misses, so they
//! fit any win length: a *five* is a complete line, a *four* misses one mark, a *three* misses
//! two, and a *two* misses three.
//!
//! | File | Job |
//! |---|---|
//! | `shape` | What a mark in a free cell would make along one direction |
//! | `evaluation` | What the shapes of a cell are worth together |
//! | `position` | The shapes and the evaluation, updated move by move |
//! | `area`, `ordering` | The candidate moves, most promising first |
//! | `alpha_beta` | Iterative deepening and alpha-beta search |
//! | `quiescence` | Wins by continuous fours, which are found beyond the search's depth |
//! | `transposition` | The transposition table |

mod alpha_beta;
mod area;
mod evaluation;
mod ordering;
mod position;
mod quiescence;
mod shape;
#[cfg(test)]
mod tests;
mod transposition;

pub(super) use alpha_beta::Engine;
pub(super) use area::cells_near_marks;
