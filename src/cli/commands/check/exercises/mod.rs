//! The exercises, with one module each for their checks, cases and rules. The expected answers come
//! from the library. The skeletons and the supplied files are in `java/`.
//!
//! A check fails only what the exercise's handout states, or what follows from it.

mod cinema;
mod coinstrip;
mod expr;
mod monsters;
mod rowing;
mod super_tictactoe;
mod tictactoe;

use super::exam::Exam;
use super::finding::Outcome;
use crate::cli::java::Signature;

pub const EXERCISES: &[Exercise] = &[
    super_tictactoe::EXERCISE,
    tictactoe::EXERCISE,
    rowing::EXERCISE,
    expr::EXERCISE,
    cinema::EXERCISE,
    monsters::EXERCISE,
    coinstrip::EXERCISE,
];

pub struct Exercise {
    pub name: &'static str,
    /// The classes after which a solution's files are named.
    pub files: &'static [&'static str],
    /// The classes that the checks use, apart from those and the supplied one. They may be in
    /// files beside the solution.
    pub other_classes: &'static [&'static str],
    /// A class and its source, for a solution that comes without it.
    pub supplied: Option<(&'static str, &'static str)>,
    /// What `start` writes into the first of the `files`.
    pub skeleton: &'static str,
    pub checks: &'static [Check],
}

pub struct Check {
    pub name: &'static str,
    /// The methods without which it cannot run.
    pub needs: &'static [Need],
    pub run: fn(&mut Exam) -> Outcome,
}

/// A class, and the signature of a method or a constructor that it must have.
#[derive(Clone, Copy)]
pub struct Need(pub &'static str, pub &'static str);

impl Exercise {
    /// The names of the methods that the checks need.
    pub fn methods(&self) -> impl Iterator<Item = &'static str> {
        let needs = self.checks.iter().flat_map(|check| check.needs);
        needs.map(|need| Signature(need.1).name())
    }
}
