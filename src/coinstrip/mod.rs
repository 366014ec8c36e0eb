//! The Silver Dollar game: two players slide coins left along a strip.
//!
//! A [`Strip`] is where the coins lie. A [`Game`] adds [`Rules`] and turns, and knows perfect
//! play.
//!
//! ```
//! use labday::coinstrip::{Game, Move, Rules};
//! use labday::game::TwoPlayerGame;
//!
//! let mut game = Game::new("2,5,7".parse()?, Rules::Standard);
//! assert_eq!(game.winning_moves(), [Move::new(0, 1), Move::new(1, 1)]);
//!
//! game.make_move(Move::new(1, 2))?;
//! assert_eq!(game.strip().to_string(), "2,3,7");
//! assert!(!game.is_valid_move(Move::new(1, 1)));
//! # Ok::<(), labday::coinstrip::Error>(())
//! ```

mod computer;
mod error;
mod game;
mod moves;
mod rules;
mod strip;
mod theory;

pub use error::Error;
pub use game::{Game, Player};
pub use moves::Move;
pub use rules::Rules;
pub use strip::Strip;
pub use theory::{Source, Term};
