//! Tic-tac-toe on any square board, with an exact solver.
//!
//! A [`Board`] is a grid that takes either mark at any time. A [`Game`] adds turns, and a
//! [`Solver`] tells how a game ends with best play.
//!
//! ```
//! use labday::game::{Outcome, TwoPlayerGame};
//! use labday::tictactoe::{Board, Cell, Game, Mark, Solver};
//!
//! let board: Board = "oo./.x./...".parse()?;
//! let mut game = Game::new(board, Mark::X)?;
//! game.make_move(Cell::new(2))?;
//! assert_eq!(game.board().to_string(), "o|o|x\n------\n3|x|5\n------\n6|7|8\n");
//!
//! let solution = Solver::new(&game).solve().unwrap();
//! assert_eq!(solution.outcome(), Outcome::Tie);
//! assert_eq!(solution.best(), Some(Cell::new(6)));
//! # Ok::<(), labday::tictactoe::Error>(())
//! ```

mod board;
mod cell;
mod computer;
// Public only so that the tuner can use it. It may change in any release.
#[doc(hidden)]
pub mod engine;
mod error;
mod game;
mod labels;
mod mark;
mod notation;
mod reader;
mod rules;
mod solver;
mod winning_lines;

pub use board::Board;
pub use cell::Cell;
pub use error::Error;
pub use game::Game;
pub use labels::{Drawing, Labels};
pub use mark::Mark;
pub use rules::Rules;
pub use solver::Solver;
