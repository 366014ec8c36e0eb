//! The exercises. Each module has the checks of one, its operations, and the model that gets the
//! right answers from the library. The skeletons are in `java/`.
//!
//! A check fails only what the exercise's handout states, or what follows from it.

/// The file in `java/` that is named after a class.
macro_rules! java_file {
    ($class:literal) => {
        crate::cli::grader::exercise::JavaFile {
            class: $class,
            skeleton: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/src/cli/grader/exercises/java/",
                $class,
                ".java"
            )),
        }
    };
}

mod cinema;
mod coinstrip;
mod expr;
mod monsters;
mod rowing;
mod super_tictactoe;
mod tictactoe;

use super::exercise::Exercise;

pub const EXERCISES: &[Exercise] = &[
    super_tictactoe::EXERCISE,
    tictactoe::EXERCISE,
    rowing::EXERCISE,
    expr::EXERCISE,
    cinema::EXERCISE,
    monsters::EXERCISE,
    coinstrip::EXERCISE,
];

#[cfg(test)]
mod tests {
    use super::*;

    /// In a circle, each check could excuse the next, and a fault would never be told.
    #[test]
    fn no_check_rests_on_itself() {
        for exercise in EXERCISES {
            let mut unsorted: Vec<_> = exercise.checks.iter().collect();
            let mut known = Vec::new();
            while let Some(next) = unsorted
                .iter()
                .position(|check| check.rests_on.iter().all(|method| known.contains(method)))
            {
                known.extend(unsorted.remove(next).methods);
            }
            assert!(unsorted.is_empty(), "{}", unsorted[0].name);
        }
    }
}
