//! What an exercise consists of.
//!
//! An exercise lasts as long as the program. Those that are built in are constants, and one that is
//! read from a file is never freed. So its names can be copied freely, as `&'static str`.

use std::sync::Arc;

use super::case::Case;
use super::dice::Random;
use super::explain::PLACEHOLDER;
use super::finding::CheckStatus;
use super::java::{Method, Result};
use super::run::Run;
use super::runner::Runner;

pub struct Exercise {
    pub name: &'static str,
    /// The files to hand in. The first one stands for the solution.
    pub files: &'static [JavaFile],
    /// A file for a solution that comes without it, and the code that replaces its placeholder.
    pub supplied: Option<(JavaFile, &'static str)>,
    pub checks: &'static [Check],
    /// The methods that the cases call if they are there, and for which no check answers.
    pub optional_methods: &'static [Method],
    pub cases: Cases,
}

/// Where the cases of an exercise come from.
pub enum Cases {
    /// They are drawn from a model, for the methods of the exercise.
    Drawn(fn(&[Method], &mut Random) -> Vec<Case>),
    /// Each depends on what the solution has answered before, so they are made as they are run.
    Played(fn(&mut Runner, &mut Random) -> Result<Vec<Run>>),
    /// They were recorded from a teacher's solution.
    Recorded(&'static [Arc<Case>]),
}

#[derive(Clone, Copy)]
pub struct JavaFile {
    /// The class after which the file is named.
    pub class: &'static str,
    /// What `start` writes.
    pub skeleton: &'static str,
}

pub struct Check {
    pub name: &'static str,
    /// The methods that it answers for. Each method has one check.
    pub methods: &'static [Method],
    /// The methods of other checks that its own are likely to call, or to share their data with.
    pub rests_on: &'static [Method],
    pub worth: Worth,
    pub inspect: Inspection,
}

/// What a check looks at besides the cases.
type Inspection = fn(&mut Runner) -> Result<CheckStatus>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    /// A task of the handout, with its weight among the tasks.
    Task(u32),
    /// A demand that earns nothing by itself, such as private fields.
    Condition,
    Nothing,
}

impl Exercise {
    /// The methods that the checks answer for.
    pub fn methods(&self) -> Vec<Method> {
        let methods = self.checks.iter().flat_map(|check| check.methods);
        methods.copied().collect()
    }

    /// The classes that the checks use.
    pub fn classes(&self) -> Vec<&'static str> {
        let mut classes: Vec<_> = self.files.iter().map(|file| file.class).collect();
        for method in self.methods() {
            if !classes.contains(&method.class) {
                classes.push(method.class);
            }
        }
        classes
    }

    /// The class that labday can supply, and its source.
    pub fn supplied(&self) -> Option<(&'static str, String)> {
        let (file, code) = self.supplied?;
        Some((file.class, file.skeleton.replace(PLACEHOLDER, code)))
    }

    /// The files to hand in, and then the one that the course hands out.
    pub fn skeletons(&self) -> impl Iterator<Item = JavaFile> {
        self.files.iter().copied().chain(self.handed_out())
    }

    /// The file that the course hands out complete.
    pub fn handed_out(&self) -> Option<JavaFile> {
        let (file, _) = self.supplied?;
        let is_handed_in = self.files.iter().any(|own| own.class == file.class);
        (!is_handed_in).then_some(file)
    }

    /// The name of the check that answers for a method.
    pub fn check_of(&self, method: Method) -> &'static str {
        let mut checks = self.checks.iter();
        let check = checks.find(|check| check.methods.contains(&method));
        check.map_or(method.name, |check| check.name)
    }
}

impl JavaFile {
    /// Whether this is its name, in any letter case.
    pub fn is_called(&self, name: &str) -> bool {
        name.eq_ignore_ascii_case(&format!("{}.java", self.class))
    }
}

impl Check {
    /// The check of a task, which is named after its first method.
    pub const fn task(methods: &'static [Method]) -> Self {
        Self::new(methods[0].name, Worth::Task(1), methods)
    }

    pub const fn condition(name: &'static str, methods: &'static [Method]) -> Self {
        Self::new(name, Worth::Condition, methods)
    }

    /// A check that can only warn.
    pub const fn advice(name: &'static str, inspect: Inspection) -> Self {
        Self::new(name, Worth::Nothing, &[]).inspecting(inspect)
    }

    pub const fn new(name: &'static str, worth: Worth, methods: &'static [Method]) -> Self {
        Self {
            name,
            methods,
            rests_on: &[],
            worth,
            inspect: |_| Ok(CheckStatus::Pass),
        }
    }

    pub const fn resting_on(self, rests_on: &'static [Method]) -> Self {
        Self { rests_on, ..self }
    }

    pub const fn inspecting(self, inspect: Inspection) -> Self {
        Self { inspect, ..self }
    }
}
