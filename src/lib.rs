//! The rules of six classic programming-lab exercises.
//!
//! | Module | Exercise |
//! |---|---|
//! | [`tictactoe`] | Tic-tac-toe at any size, with an exact solver |
//! | [`coinstrip`] | The Silver Dollar game, with perfect play |
//! | [`expr`] | Expression trees that print numbers as Java does |
//! | [`cinema`] | Seats and bookings in a hall |
//! | [`rowing`] | A club's members and boats |
//! | [`monsters`] | A playground of monsters, and a hunt on it |
//!
//! [`game`] holds what the two-player games share.
//!
//! Nothing here reads a file, a terminal or a clock. Whatever is random takes a seed, and the
//! same seed gives the same result on every machine, within one release. Rows, columns, cells and
//! coins count from 0; only boat seats count from 1.
//!
//! The default feature, `cli`, builds the `labday` binary. A program that needs only the library
//! can turn it off.

pub mod cinema;
pub mod coinstrip;
pub mod expr;
pub mod game;
pub mod monsters;
pub mod rowing;
pub mod tictactoe;

// Public only so that the binary can share it. It may change in any release.
#[doc(hidden)]
pub mod text;

mod limits;
mod name;
mod parse;
mod place;
mod random;
mod words;

pub use name::{Name, NameError};
pub use parse::ParseError;
pub use place::Place;

// This makes the example in the README a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
