//! The full-screen views. They hold no rules: they drive what the line games drive.
//!
//! `terminal` owns the terminal and the event loop, `screen` draws the title, status and buttons
//! around a `View`, and `grid` scrolls and hit-tests a field of cells.

mod cinema;
mod coinstrip;
mod duel;
mod grid;
mod hunt;
mod marks;
mod screen;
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
use duel::DuelView;

pub fn tictactoe(contest: Match<labday::tictactoe::Game>) -> Result<Status> {
    terminal::show(DuelView::<tictactoe::BoardView>::new(contest))
}

pub fn coinstrip(contest: Match<labday::coinstrip::Game>) -> Result<Status> {
    terminal::show(DuelView::<coinstrip::StripView>::new(contest))
}

pub fn cinema(title: String, office: &mut dyn BoxOffice) -> Result<Status> {
    terminal::show(cinema::Picker::new(title, office)?)
}

pub fn hunt(hunt: Hunt) -> Result<Status> {
    terminal::show(hunt::HuntView::new(hunt))
}
