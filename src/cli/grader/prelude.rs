//! What an exercise is written with.

pub use super::case::{Case, Rule, Step, StepKind};
pub use super::dice::Dice;
pub use super::exercise::{Cases, Check, Exercise};
pub use super::explain::first_wrong_answer;
pub use super::finding::{CheckStatus, Finding};
pub use super::java::{Call, Code, Field, Method, Result, Type, Value};
pub use super::model::{Model, generate, numbered};
pub use super::runner::Runner;
pub use super::signatures::unimplemented;
