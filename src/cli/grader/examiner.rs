//! One hand-in in, one report out.

use std::path::PathBuf;

use super::exam::{BUDGET, Exam};
use super::exercise::{Check, Worth};
use super::explain;
use super::finding::{Finding, Grade};
use super::hand_in::{self, HandIn, without_dot};
use super::java::{self, Error, Jvm};
use super::judge::{judge, trace_first_failure};
use super::report::{Absence, Graded, Report, award_points};
use crate::cli::failure::Result;
use crate::cli::signal::Signal;

pub struct Settings {
    pub class_path: Vec<PathBuf>,
    pub seed: u64,
    /// If Java can trace, the first failure gets a trace.
    pub java: java::Options,
}

/// It keeps its JVM from one hand-in to the next.
pub struct Grader<'a> {
    pub settings: &'a Settings,
    jvm: Jvm<'a>,
}

impl<'a> Grader<'a> {
    pub fn new(settings: &'a Settings, signal: &'a Signal) -> Result<Self> {
        let jvm = Jvm::find(settings.java, signal)?;
        Ok(Self { settings, jvm })
    }

    /// If the JVM is lost, it tries once more.
    pub fn grade(&mut self, hand_in: &HandIn) -> Result<Report> {
        if hand_in.absence.is_some() {
            return Ok(unjudged(hand_in, "there is nothing to compile"));
        }
        let mut report = self.try_once(hand_in);
        if let Err(Error::Lost(_)) = report {
            report = self.try_once(hand_in);
        }
        report.or_else(|error| match error {
            Error::Fatal(failure) => Err(failure),
            Error::Lost(why) => Ok(Report {
                absence: Some(Absence::Error(format!("the JVM was lost twice: {why}"))),
                ..unjudged(hand_in, "the JVM was lost")
            }),
        })
    }

    fn try_once(&mut self, hand_in: &HandIn) -> java::Result<Report> {
        let (exercise, settings, jvm) = (hand_in.exercise, self.settings, &mut self.jvm);
        let (jars, _temporary_files) = hand_in::jars_of(hand_in);
        let class_path = [&settings.class_path[..], &jars].concat();
        let program = &hand_in::compile(hand_in, &class_path, jvm)?;
        let warning = |name, found: Finding| Graded::new(name, Worth::Advice, found.warn());
        let mut report = if program.compiled.errors.is_empty() {
            let mut exam = Exam::new(program, exercise.methods(), settings.seed, jvm);
            let mut checks = judge(exercise, &mut exam)?;
            checks.extend(exam.is_cut_short.then(|| warning("speed", too_slow())));
            if settings.java.can_trace {
                let mut exam = Exam::new(program, exercise.methods(), settings.seed, jvm);
                trace_first_failure(exercise, &mut checks, &mut exam)?;
            }
            new_report(hand_in, Grade::Pass, checks)
        } else {
            let errors = explain::compile_errors(program, jvm)?.fail();
            Report {
                review: Some("it does not compile".to_owned()),
                ..new_report(hand_in, errors, skipped(hand_in, "it does not compile"))
            }
        };
        report.supplied = program.supplied;
        for found in hand_in::warnings(exercise, program) {
            report.checks.push(warning("files", found));
        }
        Ok(report)
    }
}

fn new_report(hand_in: &HandIn, compiles: Grade, mut checks: Vec<Graded>) -> Report {
    checks.insert(0, Graded::new("compiles", Worth::Advice, compiles));
    award_points(&mut checks);
    Report {
        path: without_dot(&hand_in.path).display().to_string(),
        exercise: hand_in.exercise,
        supplied: None,
        checks,
        absence: hand_in.absence.clone(),
        review: None,
    }
}

/// The report on a hand-in that has not even been compiled.
fn unjudged(hand_in: &HandIn, reason: &str) -> Report {
    let compiles = Grade::Skipped(reason.to_owned());
    new_report(hand_in, compiles, skipped(hand_in, reason))
}

fn skipped(hand_in: &HandIn, reason: &str) -> Vec<Graded> {
    let skip = |check: &Check| Graded::new(check.name, check.worth, Grade::Skipped(reason.into()));
    hand_in.exercise.checks.iter().map(skip).collect()
}

fn too_slow() -> Finding {
    let expected = format!("all cases within {} s", BUDGET.as_secs());
    let rule = "The solution is slow, so it was judged by the cases that ran. Look for a sleep, or \
                for a loop that does far more than it needs to.";
    Finding::new(expected, "only some", rule)
}
