//! The full-screen views. They hold no rules, and play the same games as the line dialogue.
//!
//! `terminal` owns the terminal and the event loop, `screen` draws the title, status and buttons
//! around a `View`, and `grid` scrolls a field of cells and finds the one that is clicked.

mod canvas;
mod cinema;
mod coinstrip;
mod game;
mod geometry;
mod grid;
mod hunt;
mod keyboard;
mod marks;
mod screen;
mod suspend;
mod terminal;
mod theme;
mod tictactoe;
mod view;

pub use cinema::Picker;
pub use coinstrip::StripScene;
pub use game::Scene;
pub use hunt::HuntScene;
pub use terminal::show;
pub use tictactoe::BoardScene;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::play::note_record;

pub fn play<S: Scene>(mut game: S::Game, console: &mut Console) -> Result<Status> {
    show(&mut game::GameView::<S>::new(&mut game))?;
    note_record(&game, " --tui", console);
    Ok(Status::Done)
}
