//! What the two-player games share.
//!
//! [`TwoPlayerGame`] is a game's rules, and a [`Match`] adds undo, hints and a computer opponent.
//!
//! ```
//! use labday::game::{Level, Match, Outcome};
//! use labday::tictactoe::{Board, Game, Mark};
//!
//! let game = Game::new(Board::new(3)?, Mark::O)?;
//! let mut contest = Match::new(game, 7).with_computer(Mark::X, Level::Hard);
//! while let Some(hint) = contest.hint() {
//!     contest.play(hint.suggestion())?;
//!     contest.play_computer();
//! }
//! assert_eq!(contest.outcome(), Some(Outcome::Tie));
//! # Ok::<(), labday::tictactoe::Error>(())
//! ```

mod contest;
mod mistake;
mod rules;
mod strategy;

pub use contest::Match;
pub use mistake::Mistake;
pub use rules::{Outcome, TwoPlayerGame};
pub(crate) use strategy::Thinking;
pub use strategy::{Hint, Level, Solution, Strategy};
