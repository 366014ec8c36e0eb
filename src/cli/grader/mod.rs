//! Everything that judges Java. It prints nothing.
//!
//! These are the grader's own words, and each means one thing.
//!
//! | Word | Meaning |
//! |---|---|
//! | exercise | What a student has to write. It is built in, or made from a teacher's solution. |
//! | check | One line of a report. It answers for some of the exercise's methods. |
//! | case | Java statements, with the answers that they must give. |
//! | step | One statement of a case. It is a *change* of an object, or a *query* that only asks. |
//! | witness | A query whose answer shows what the change before it has done. |
//! | run | A case, and the answers that a solution has given to it. |
//! | fault | A wrong answer in a run, with the method that is to blame for it. |
//! | finding | What a report says of a check that fails or warns. |
//!
//! The modules are listed in layers, and each layer imports only from those below it.

// From a teacher's solution to an exercise.
pub mod reference;

// From hand-ins to reports.
mod checker;
mod pool;

// Which files are a solution, and the exercises that are built in.
pub mod exercises;
pub mod hand_in;

// From runs to the results of the checks. `blame` and `score` need no JVM.
mod blame;
mod checks;
mod prelude;
mod report;
mod score;
mod shrink;
mod side_effects;
mod signatures;

// What every exercise shares.
mod case;
mod dice;
mod exercise;
mod explain;
mod finding;
mod model;
mod program;
mod run;
mod runner;
mod trace;

// The JDK, which knows no exercise.
mod java;

pub use checker::{Grader, Settings};
pub use exercise::Exercise;
pub use finding::{CheckStatus, Finding, Shown};
pub use java::Value;
pub use pool::grade_all;
pub use report::{Absence, Conclusion, Report, Verdict};
pub use score::CheckResult;
pub use trace::{TracedCall, TracedLine};
