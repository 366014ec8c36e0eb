//! Arithmetic expressions, in IEEE doubles that print as in Java.
//!
//! An [`Expression`] is built from its parts with Rust's operators, or parsed from text. Nothing
//! here recurses, so an expression may be as deep as memory allows.
//!
//! ```
//! use labday::expr::{Expression, Number};
//!
//! let built = Expression::constant(1.0) + Expression::constant(2.0) - Expression::constant(3.0);
//! assert_eq!(built.to_string(), "((1.0 + 2.0) - 3.0)");
//! assert_eq!(built.result(), 0.0);
//!
//! let parsed: Expression = "10^7 * -2".parse()?;
//! assert_eq!(Number(parsed.result()).to_string(), "-2.0E7");
//! # Ok::<(), labday::expr::Error>(())
//! ```

mod calculator;
mod decimal;
mod error;
mod expression;
mod flat;
mod format;
mod lexer;
mod number;
mod operator;
mod parser;
mod pasted;

pub use calculator::Calculator;
pub use error::Error;
pub use expression::Expression;
pub use number::Number;
pub use operator::Operator;
