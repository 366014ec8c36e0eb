//! Everything that judges Java. It prints nothing.
//!
//! The modules are listed in layers, and each layer imports only from those below it.

// From hand-ins to reports.
mod examiner;
mod pool;

// Which files are a solution, and the exercises.
pub mod exercises;
pub mod hand_in;

// From trials to grades.
mod judge;
mod prelude;
mod report;
mod shrink;
mod signatures;

// What every exercise shares.
mod case;
mod dice;
mod exam;
mod exercise;
mod explain;
mod finding;
mod program;
mod script;
mod trace;
mod trial;

// The JDK, which knows no exercise.
mod java;

pub use examiner::{Grader, Settings};
pub use exercise::Exercise;
pub use finding::{Finding, Grade};
pub use java::Options as JavaOptions;
pub use pool::grade_all;
pub use report::{Absence, Graded, Report, Verdict};
pub use trace::{TracedCall, TracedLine};
