//! The games as a player meets them.
//!
//! A [`Playable`] puts one of the library's games into words. The loop in `dialogue` plays it one
//! line at a time, and the full-screen views play the same thing.

mod coinstrip;
mod dialogue;
mod duel;
pub mod hunt;
pub mod legend;
mod playable;
pub mod tictactoe;

pub use dialogue::run;
pub use duel::Duel;
pub use playable::{
    GAME_OVER, Guide, NOTHING_TO_UNDO, Playable, TAKEN_BACK, UNFINISHED, note_record, refusal,
};
