//! One hand-in in, one report out.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;

use super::blame::Blame;
use super::case::Case;
use super::dice::Random;
use super::exercise::{Cases, Check, Exercise};
use super::finding::{CheckStatus, Finding};
use super::hand_in::{self, HandIn, without_dot};
use super::java::{self, Error, Jvm, Purpose};
use super::program::Program;
use super::report::{Absence, Conclusion, Report};
use super::run::Run;
use super::runner::{Budget, Runner};
use super::score::CheckResult;
use super::{checks, explain, side_effects, signatures, trace};
use crate::cli::failure::Result;
use crate::cli::signal::Signal;

/// How long labday plays to meet a random failure again, so that it can be traced.
const TRACING: Budget = Budget::seconds(6);

pub struct Settings {
    pub class_path: Vec<PathBuf>,
    pub seed: u64,
    /// How long one call may take.
    pub time_limit: Duration,
    /// Whether the first failure gets a trace.
    pub traces: bool,
}

/// It keeps its JVM and its cases from one hand-in to the next.
pub struct Grader<'a> {
    pub settings: &'a Settings,
    jvm: Jvm<'a>,
    cases: CaseLists,
}

/// The cases that have been drawn with a seed, by the name of their exercise.
struct CaseLists {
    seed: u64,
    drawn: HashMap<&'static str, Vec<Arc<Case>>>,
}

impl<'a> Grader<'a> {
    pub fn new(settings: &'a Settings, signal: &'a Signal) -> Result<Self> {
        let options = java::Options {
            time_limit: settings.time_limit,
            purpose: if settings.traces {
                Purpose::Trace
            } else {
                Purpose::Check
            },
        };
        Ok(Self {
            settings,
            jvm: Jvm::find(options, signal)?,
            cases: CaseLists {
                seed: settings.seed,
                drawn: HashMap::new(),
            },
        })
    }

    /// If the JVM is lost, it tries once more in a fresh one.
    pub fn grade(&mut self, hand_in: &HandIn) -> Result<Report> {
        if let Some(absence) = &hand_in.absence {
            return Ok(new_report(hand_in, Conclusion::Absent(absence.clone())));
        }
        let mut report = self.try_once(hand_in);
        if let Err(Error::Lost(_)) = report {
            report = self.try_once(hand_in);
        }
        match report {
            Ok(report) => Ok(report),
            Err(Error::Fatal(failure)) => Err(failure),
            Err(Error::Lost(why)) => {
                Ok(new_report(hand_in, Conclusion::Absent(Absence::Error(why))))
            }
        }
    }

    fn try_once(&mut self, hand_in: &HandIn) -> java::Result<Report> {
        let exercise = hand_in.exercise;
        let jars = hand_in::Jars::of(hand_in)?;
        let class_path = [self.settings.class_path.as_slice(), &jars.paths].concat();
        let mut program = hand_in::compile(hand_in, &class_path, &mut self.jvm)?;

        let mut warnings = Vec::new();
        let conclusion = if program.compiled.errors.is_empty() {
            let (checks, is_slow) = self.check(exercise, &mut program)?;
            if is_slow {
                warnings.push(CheckResult::without_points("speed", too_slow().warn()));
            }
            Conclusion::Checked(checks)
        } else {
            Conclusion::DoesNotCompile(Box::new(explain::compile_errors(&program, &mut self.jvm)?))
        };
        for finding in hand_in::warnings(exercise, &program) {
            warnings.push(CheckResult::without_points("files", finding.warn()));
        }
        Ok(Report {
            supplied: program.supplied,
            general_warnings: warnings,
            ..new_report(hand_in, conclusion)
        })
    }

    /// The results of a program that has just been compiled, and whether it was too slow for some cases.
    fn check(
        &mut self,
        exercise: &Exercise,
        program: &mut Program,
    ) -> java::Result<(Vec<CheckResult>, bool)> {
        signatures::find_misspelt_classes(exercise, program);
        self.jvm.bind(&signatures::names(exercise, program))?;
        let mut runner = Runner::new(
            program,
            &exercise.methods(),
            Budget::FOR_A_SOLUTION,
            &mut self.jvm,
        );
        let mut inspected = checks::inspect(exercise, &mut runner)?;
        let mut runs = self.cases.run(exercise, &mut runner)?;
        let harmful = side_effects::find(&runs, &mut runner)?;
        if !harmful.is_empty() {
            checks::fail_harmful_queries(exercise, &harmful, &mut inspected);
            runner.start_again_without(harmful.into_iter().map(|(method, _)| method).collect());
            runs = self.cases.run(exercise, &mut runner)?;
        }
        let is_slow = runner.is_cut_short;
        let mut results = checks::results(exercise, inspected, &runs, &mut runner)?;

        if self.settings.traces {
            for (check, result) in exercise.checks.iter().zip(&mut results) {
                if let CheckStatus::Fail(finding) = &mut result.status
                    && !finding.case.is_empty()
                {
                    self.add_trace(finding, check, exercise, program)?;
                    break;
                }
            }
        }
        Ok((results, is_slow))
    }

    fn add_trace(
        &mut self,
        finding: &mut Finding,
        check: &Check,
        exercise: &Exercise,
        program: &Program,
    ) -> java::Result<()> {
        if !finding.is_random {
            let mut runner = Runner::new(program, &exercise.methods(), TRACING, &mut self.jvm);
            let replies = runner.trace(&finding.case)?;
            finding.trace = trace::of(finding.case.iter().zip(&replies), program);
        } else if let Some(again) = self.traced_failure(check, exercise, program)? {
            *finding = again;
        }
        let mut suspects = check.methods.iter().chain(&finding.other_suspect);
        if suspects.any(|method| method.is_constructor()) {
            for call in &mut finding.trace {
                call.is_preparation = false;
            }
        }
        Ok(())
    }

    /// A failure in a random deal cannot be repeated. So labday plays on with the check's methods
    /// traced, until it meets a new one.
    fn traced_failure(
        &mut self,
        check: &Check,
        exercise: &Exercise,
        program: &Program,
    ) -> java::Result<Option<Finding>> {
        let mut runner = Runner::new(program, &exercise.methods(), TRACING, &mut self.jvm);
        runner.traced = check.methods;
        let mut status = checks::inspect_one(check, exercise, &mut runner)?;
        if status.is_pass() {
            let runs = self.cases.run(exercise, &mut runner)?;
            let blame = Blame::new(exercise.checks, &runs);
            status = checks::status(
                check,
                &blame.assess(check, false),
                &blame,
                exercise,
                &mut runner,
            )?;
        }
        Ok(status.failure().cloned())
    }
}

impl CaseLists {
    fn run(&mut self, exercise: &Exercise, runner: &mut Runner) -> java::Result<Vec<Run>> {
        let mut random = Random::seed_from_u64(self.seed);
        match exercise.cases {
            Cases::Drawn(draw) => {
                let cases = self.drawn.entry(exercise.name).or_insert_with(|| {
                    let cases = draw(&exercise.methods(), &mut random);
                    cases.into_iter().map(Arc::new).collect()
                });
                runner.run_all(cases)
            }
            Cases::Played(play) => play(runner, &mut random),
            Cases::Recorded(cases) => runner.run_all(cases),
        }
    }
}

fn new_report(hand_in: &HandIn, conclusion: Conclusion) -> Report {
    Report {
        path: without_dot(&hand_in.path).display().to_string(),
        exercise: hand_in.exercise,
        supplied: None,
        conclusion,
        general_warnings: Vec::new(),
    }
}

fn too_slow() -> Finding {
    let expected = format!("all cases within {} s", Budget::FOR_A_SOLUTION.as_secs());
    let rule = "The solution is slow, so it was judged by the cases that ran. Look for a sleep, or \
                for a loop that does far more than it needs to.";
    Finding::new(expected, "only some", rule)
}
