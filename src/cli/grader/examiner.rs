//! One hand-in in, one report out.

use std::path::PathBuf;
use std::time::Duration;

use super::exam::{BUDGET, Exam};
use super::explain;
use super::finding::{Finding, Grade};
use super::hand_in::{Absence, HandIn, Project, without_dot};
use super::java::{self, Error, Jvm};
use super::judge::{Judgement, judge, trace_first_failure};
use super::program::Program;
use super::report::{self, Graded, Report};
use crate::cli::failure::Result;
use crate::cli::signal::Signal;

pub struct Settings {
    pub class_path: Vec<PathBuf>,
    /// How long one call may take.
    pub time_limit: Duration,
    pub seed: u64,
    /// Whether the first failure gets a trace.
    pub wants_trace: bool,
}

/// It keeps its JVM from one hand-in to the next.
pub struct Grader<'a> {
    settings: &'a Settings,
    jvm: Jvm<'a>,
}

impl<'a> Grader<'a> {
    pub fn new(settings: &'a Settings, signal: &'a Signal) -> Result<Self> {
        let options = java::Options {
            time_limit: settings.time_limit,
            can_trace: settings.wants_trace,
        };
        let jvm = Jvm::find(options, signal)?;
        Ok(Self { settings, jvm })
    }

    /// If the JVM is lost, it tries once more.
    pub fn grade(&mut self, hand_in: &HandIn) -> Result<Report> {
        if let Some(absence) = &hand_in.absence {
            let reason = "there is nothing to compile";
            let mut report = unjudged(hand_in, Grade::Skipped(reason.to_owned()), reason);
            match absence {
                Absence::Missing(what) => report.missing = Some(what.clone()),
                Absence::Unreadable(why) => report.error = Some(why.clone()),
            }
            return Ok(report);
        }
        let mut report = self.try_once(hand_in);
        if let Err(Error::Lost(_)) = report {
            report = self.try_once(hand_in);
        }
        match report {
            Ok(report) => Ok(report),
            Err(Error::Fatal(failure)) => Err(failure),
            Err(Error::Lost(why)) => {
                let reason = "the JVM was lost";
                Ok(Report {
                    error: Some(format!("{reason} twice: {why}")),
                    ..unjudged(hand_in, Grade::Skipped(reason.to_owned()), reason)
                })
            }
        }
    }

    fn try_once(&mut self, hand_in: &HandIn) -> java::Result<Report> {
        let (exercise, settings) = (hand_in.exercise, self.settings);
        let project = Project::compile(hand_in, &settings.class_path, &mut self.jvm)?;
        let sources = &project.sources;
        let mut report = match &project.classes {
            Err(errors) => {
                let finding = explain::compile_errors(errors, sources, &mut self.jvm)?;
                unjudged(hand_in, finding.fail(), "it does not compile")
            }
            Ok(classes) => {
                let program = Program { sources, classes };
                let methods = || exercise.methods().collect();
                let mut exam = Exam::new(program, methods(), settings.seed, &mut self.jvm);
                let mut judgements = judge(exercise, &mut exam)?;
                let is_cut_short = exam.is_cut_short;
                if settings.wants_trace {
                    let mut exam = Exam::new(program, methods(), settings.seed, &mut self.jvm);
                    let given = program.given_file().map(str::to_owned);
                    exam.conditions.hidden_file = given.unwrap_or(project.supplied.concat());
                    trace_first_failure(exercise, &mut judgements, &mut exam)?;
                }
                let mut report = new_report(hand_in, Grade::Pass, judgements, &project.supplied);
                report.checks.extend(is_cut_short.then(too_slow));
                report
            }
        };
        report.supplied = project.supplied;
        let warnings = project.warnings.into_iter().map(Finding::warn);
        report
            .checks
            .extend(warnings.map(|grade| Graded::without_points("files", grade)));
        Ok(report)
    }
}

/// The report on a hand-in whose checks are all skipped for one reason.
fn unjudged(hand_in: &HandIn, compiles: Grade, reason: &str) -> Report {
    let skipped = hand_in.exercise.checks.iter().map(|_| Judgement {
        grade: Grade::Skipped(reason.to_owned()),
        share: 0.0,
    });
    new_report(hand_in, compiles, skipped.collect(), &[])
}

fn new_report(
    hand_in: &HandIn,
    compiles: Grade,
    judgements: Vec<Judgement>,
    supplied: &[String],
) -> Report {
    let is_supplied = |class: &str| supplied.contains(&format!("{class}.java"));
    let mut checks = vec![Graded::without_points("compiles", compiles)];
    checks.extend(report::score(hand_in.exercise, judgements, is_supplied));
    Report {
        path: without_dot(&hand_in.path).display().to_string(),
        exercise: hand_in.exercise,
        supplied: Vec::new(),
        checks,
        error: None,
        missing: None,
    }
}

fn too_slow() -> Graded {
    let expected = format!("all cases within {} s", BUDGET.as_secs());
    let rule = "The solution is slow, so it was judged by the cases that ran. Look for a sleep, or \
                for a loop that does far more than it needs to.";
    Graded::without_points("speed", Finding::new(expected, "only some", rule).warn())
}
