//! Running cases on one solution, within its budget of time.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::case::{Case, Expected, Step, StepKind};
use super::java::{Cause, Code, Conditions, Jvm, Method, Reply, Result, Statement, Wanted};
use super::program::Program;
use super::run::Run;

/// Cases are sent in batches of this size, to save waiting for each reply.
const BATCH: usize = 40;

/// Some calls can only be stopped with the JVM, which takes seconds. After so many stops, a method
/// that runs away is given up altogether.
const PATIENT_STOPS: usize = 2;
/// Others, such as an endless recursion, are quick to stop. So many of them change nothing.
const QUICK_STOPS: usize = 30;

/// The time that a solution has left. Only the [`Runner`] spends it, by what the driver has counted
/// while the solution ran. No clock is read, so a computer that sleeps changes nothing.
#[derive(Clone, Copy)]
pub struct Budget(Duration);

impl Budget {
    pub const FOR_A_SOLUTION: Self = Self::seconds(20);

    pub const fn seconds(seconds: u64) -> Self {
        Self(Duration::from_secs(seconds))
    }

    pub fn as_secs(self) -> u64 {
        self.0.as_secs()
    }

    fn spend(&mut self, time: Duration) {
        self.0 = self.0.saturating_sub(time);
    }
}

pub struct Runner<'a, 'j> {
    pub program: &'a Program,
    /// The methods whose calls are traced.
    pub traced: &'static [Method],
    /// The queries that change their object. They are only asked at the very end of a case.
    harmful_queries: Vec<Method>,
    /// Whether some steps were left out because the solution is slow.
    pub is_cut_short: bool,
    budget: Budget,
    conditions: Conditions,
    /// The steps that had to be stopped. Steps like them are not run again.
    runaways: Vec<Step>,
    quick_stops: usize,
    /// The names of the methods that have given an answer.
    answered: HashSet<&'static str>,
    jvm: &'a mut Jvm<'j>,
}

impl<'a, 'j> Runner<'a, 'j> {
    /// The `methods` are those that the exercise asks for.
    pub fn new(
        program: &'a Program,
        methods: &[Method],
        budget: Budget,
        jvm: &'a mut Jvm<'j>,
    ) -> Self {
        // A debugging print in one of these must not spoil the output of a method that calls it.
        let mut muted = vec!["<clinit>", "toString", "description"];
        muted.extend(methods.iter().map(|method| method.name));
        muted.retain(|&name| !methods.iter().any(|it| it.name == name && it.prints));
        Self {
            program,
            traced: &[],
            harmful_queries: Vec::new(),
            is_cut_short: false,
            budget,
            conditions: Conditions {
                muted,
                hidden_file: program.given_file.clone().unwrap_or_default(),
                ..Conditions::default()
            },
            runaways: Vec::new(),
            quick_stops: 0,
            answered: HashSet::new(),
            jvm,
        }
    }

    pub fn has_time(&self) -> bool {
        !self.budget.0.is_zero()
    }

    pub fn has_stopped_a_call(&self) -> bool {
        !self.runaways.is_empty()
    }

    /// Prepares to run the cases again, but without some queries.
    pub fn start_again_without(&mut self, harmful_queries: Vec<Method>) {
        self.harmful_queries = harmful_queries;
        // The new runs have to show these faults too.
        self.runaways.clear();
        self.quick_stops = 0;
    }

    pub fn time_limit(&self) -> Duration {
        self.jvm.time_limit()
    }

    /// Does some work with a third of the budget, so that a slow solution has time for the rest.
    pub fn with_a_third<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let reserve = self.budget.0 * 2 / 3;
        self.budget.spend(reserve);
        let result = work(self);
        self.budget.0 += reserve;
        result
    }

    /// Runs cases that make their own objects.
    pub fn run_all(&mut self, cases: &[Arc<Case>]) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        for batch in cases.chunks(BATCH) {
            let mut new = self.run_batch(batch)?;
            // Resetting static fields is slow, so it starts with the first wrong answer. That answer
            // may only be due to the cases before it, and has to come again.
            let is_suspect = |run: &Run| run.first_wrong_step().is_some();
            if !self.conditions.resets
                && self.program.compiled.has_static_state
                && new.iter().any(is_suspect)
            {
                self.conditions.resets = true;
                for run in new
                    .iter_mut()
                    .filter(|run| is_suspect(run) && run.can_repeat())
                {
                    *run = self.run(Arc::clone(&run.case))?;
                }
            }
            runs.extend(new);
        }
        self.conditions.resets = true;
        Ok(runs)
    }

    pub fn run(&mut self, case: impl Into<Arc<Case>>) -> Result<Run> {
        Ok(self.run_batch(&[case.into()])?.remove(0))
    }

    /// Runs a case with the line separator of Windows.
    pub fn run_as_on_windows(&mut self, case: Case) -> Result<Run> {
        self.conditions.line_separator = "\r\n";
        let run = self.run(case);
        self.conditions.line_separator = "\n";
        run
    }

    /// Runs some statements again, and traces all of them.
    pub fn trace(&mut self, codes: &[Code]) -> Result<Vec<Reply>> {
        let statements = codes.iter().map(|code| Statement {
            code,
            wanted: Wanted::Nothing,
            is_needed: false,
            is_traced: true,
            printed_length: None,
        });
        self.conditions.resets = true;
        self.conditions.budget_millis = Budget::FOR_A_SOLUTION.0.as_millis() as u64;
        let replies = self.jvm.run(&[statements.collect()], &self.conditions)?;
        Ok(replies.cases.into_iter().flatten().collect())
    }

    fn run_batch(&mut self, cases: &[Arc<Case>]) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        // The driver leaves the rest of a batch once it has had to stop a call.
        while runs.len() < cases.len() && self.has_time() {
            let rest = &cases[runs.len()..];
            let chosen: Vec<Vec<usize>> = rest.iter().map(|case| self.steps_to_run(case)).collect();
            let mut statements = Vec::new();
            for (case, steps) in rest.iter().zip(&chosen) {
                statements.push(
                    steps
                        .iter()
                        .map(|&at| self.statement(&case.steps[at]))
                        .collect(),
                );
            }
            self.conditions.budget_millis = self.budget.0.as_millis().max(1) as u64;
            let replies = self.jvm.run(&statements, &self.conditions)?;

            let earlier_stops = self.runaways.len();
            for ((case, steps), replies) in rest.iter().zip(chosen).zip(replies.cases) {
                runs.push(self.take_in(case, &steps, replies));
            }
            let mut time = Duration::from_millis(replies.millis);
            if self.runaways.len() > earlier_stops {
                // Waiting for a call that never ends is no reason to try less of the rest.
                time = time.saturating_sub(self.time_limit());
            }
            self.budget.spend(time);
        }
        self.is_cut_short |= !self.has_time();
        let unrun = cases[runs.len()..].iter();
        runs.extend(unrun.map(|case| Run::new(Arc::clone(case), Vec::new())));
        Ok(runs)
    }

    /// Puts the replies beside their steps, and notes which methods answer and which run away.
    fn take_in(&mut self, case: &Arc<Case>, steps: &[usize], replies: Vec<Reply>) -> Run {
        let mut placed = vec![None; case.steps.len()];
        for (&index, reply) in steps.iter().zip(replies) {
            let step = &case.steps[index];
            match &reply.answer {
                Ok(_) => {
                    self.answered.insert(step.method.name);
                }
                Err(crash) => {
                    // A method that sleeps through the limit here, but has answered before, is slow.
                    if crash.cause == Cause::Oversleeps && self.answered.contains(step.method.name)
                    {
                        self.is_cut_short = true;
                        break;
                    }
                    self.quick_stops += usize::from(crash.is_runaway() && !crash.ends_the_jvm());
                    if crash.ends_the_jvm() || crash.is_runaway() && self.quick_stops > QUICK_STOPS
                    {
                        self.runaways.push(step.clone());
                    }
                }
            }
            placed[index] = Some(reply);
        }
        Run::new(Arc::clone(case), placed)
    }

    /// A query that would run away or do harm is left out. Any other runaway ends its case.
    fn steps_to_run(&self, case: &Case) -> Vec<usize> {
        let mut steps = Vec::new();
        for (index, step) in case.steps.iter().enumerate() {
            let is_last = index + 1 == case.steps.len();
            if step.is_query() && !is_last && self.harmful_queries.contains(&step.method) {
                continue;
            }
            if !self.would_run_away(step) {
                steps.push(index);
            } else if !step.is_query() {
                break;
            }
        }
        steps
    }

    fn would_run_away(&self, step: &Step) -> bool {
        self.runaways.iter().enumerate().any(|(number, stopped)| {
            if stopped.method != step.method {
                false
            } else if stopped.warning.is_some() {
                step.warning.is_some()
            } else if number >= PATIENT_STOPS {
                true
            } else if stopped.odd_input.is_some() {
                stopped.odd_input == step.odd_input
            } else {
                let has_answered = self.answered.contains(step.method.name);
                stopped.code == step.code || step.method.parameters.is_empty() || !has_answered
            }
        })
    }

    fn statement<'s>(&self, step: &'s Step) -> Statement<'s> {
        let prints = step.is_call() && step.method.prints;
        let throws = matches!(step.expected, Expected::Throws(_));
        let wanted = if step.expected == Expected::Nothing {
            Wanted::Nothing
        } else if prints && step.method.is_void() {
            Wanted::Output
        } else {
            Wanted::Value
        };
        let text = step.expected.value().map_or("", |value| value.text());
        let length = if step.method.is_void() {
            text.encode_utf16().count()
        } else {
            0
        };
        Statement {
            code: &step.code,
            wanted,
            is_needed: !step.is_query() && !throws,
            is_traced: step.kind != StepKind::Evidence && self.traced.contains(&step.method),
            printed_length: prints.then_some(length),
        }
    }
}
