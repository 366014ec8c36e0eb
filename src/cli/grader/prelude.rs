//! What an exercise is written with.

pub use super::case::{Model, numbered};
pub use super::dice::Dice;
pub use super::exam::Exam;
pub use super::exercise::{Check, Exercise};
pub use super::finding::{Finding, Grade};
pub use super::java::{Call, Code, Field, Method, Result, Value};
pub use super::script::{Rule, Script};
pub use super::signatures::unimplemented;
