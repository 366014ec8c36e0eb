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
#[cfg(test)]
mod tests;
mod theme;
mod tictactoe;
mod view;

use labday::game::Match;
use labday::monsters::hunt::Hunt;

pub use cinema::BoxOffice;

use crate::cli::failure::{Result, Status};
use game::GameView;

pub fn tictactoe(contest: Match<labday::tictactoe::Game>) -> Result<Status> {
    terminal::show(GameView::<tictactoe::BoardScene>::new(contest))
}

pub fn coinstrip(contest: Match<labday::coinstrip::Game>) -> Result<Status> {
    terminal::show(GameView::<coinstrip::StripScene>::new(contest))
}

pub fn cinema(title: String, office: &mut dyn BoxOffice) -> Result<Status> {
    terminal::show(cinema::Picker::new(title, office)?)
}

pub fn hunt(hunt: Hunt) -> Result<Status> {
    terminal::show(GameView::<hunt::HuntScene>::new(hunt))
}
