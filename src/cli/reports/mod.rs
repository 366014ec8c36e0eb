//! The grader's reports as text and as JSON.

pub mod details;
pub mod fit;
pub mod json;
pub mod screen;
pub mod text;
pub mod trace;
