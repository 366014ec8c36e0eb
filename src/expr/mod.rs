//! Arithmetic expressions, in IEEE doubles that print as in Java.
//!
//! An [`Expression`] is an abstract syntax tree. You can build one from its parts with Rust's
//! operators, or parse it from text. Nothing here uses recursion, so an expression may be as deep
//! as memory allows.
//!
//! ```
//! use labday::expr::{Expression, Number};
//!
//! let built = Expression::constant(1.0) + Expression::constant(2.0) - Expression::constant(3.0);
//! assert_eq!(built.to_string(), "((1.0 + 2.0) - 3.0)");
//! assert_eq!(built.result(), 0.0);
//!
//! let parsed: Expression = "10^7 * -sqrt(4)".parse()?;
//! assert_eq!(Number(parsed.result()).to_string(), "-2.0E7");
//! # Ok::<(), labday::expr::Error>(())
//! ```

// The tree and its value. Start reading here.
mod expression;
mod function;
mod node;
mod operator;

// From text to a tree.
mod calculator;
mod characters;
mod error;
mod fault;
mod hint;
mod lexer;
mod parser;

// From a tree to text.
mod format;
mod number;

pub use calculator::Calculator;
pub use error::Error;
pub use expression::Expression;
pub use function::Function;
pub use number::{Notation, Number};
pub use operator::Operator;
