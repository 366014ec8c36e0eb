//! The grader's reports as text and as JSON.

pub mod details;
pub mod json;
pub mod text;
pub mod trace;
