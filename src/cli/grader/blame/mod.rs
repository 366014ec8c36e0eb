//! From runs to what they show of each check. It is a pure function of the cases and the answers.
//!
//! `calls` finds the faults of each run. A fault is then excused if a method that its check rests on
//! was wrong too, or if it is the crash of another method. So one slip is told once, and the other
//! methods are judged on the cases that it has not spoilt.

mod calls;
mod change;
mod tally;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::case::StepKind;
use super::exercise::Check;
use super::java::{Crash, Method};
use super::run::Run;
pub use calls::Fault;
use calls::{JudgedCalls, Spoiler};
use tally::Tally;

/// What the runs show of one check.
pub struct Assessment<'a> {
    pub standing: Standing,
    /// Its faults that have no excuse. These are the warnings unless it has failed.
    pub faults: Vec<(&'a Run, Fault)>,
    /// The share of its calls that went right, in the mean of its rules.
    pub share: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Passed,
    Failed,
    /// It has given no wrong answer, but too few right ones. This method is in the way, or else time.
    RightSoFar(Option<Method>),
    /// Nothing can be said of it, because of this method or else for lack of time.
    Unjudged(Option<Method>),
}

/// What all the runs together tell of a solution's faults.
pub struct Blame<'a> {
    checks: &'a [Check],
    runs: Vec<(&'a Run, JudgedCalls)>,
    spoilers: Vec<Spoiler>,
    /// The methods that have given a wrong answer other than a crash.
    misleading: Vec<Method>,
    /// Each method that has crashed, with the methods that were running then.
    crashes: Vec<(Method, &'a [String])>,
}

impl<'a> Blame<'a> {
    pub fn new(checks: &'a [Check], runs: &'a [Run]) -> Self {
        let mut blame = Self {
            checks,
            runs: Vec::new(),
            spoilers: find_spoilers(runs, checks),
            misleading: Vec::new(),
            crashes: Vec::new(),
        };
        for run in runs {
            let judged = calls::judge(run, checks, &blame.spoilers);
            for fault in judged.failures() {
                if !checks
                    .iter()
                    .any(|check| check.methods.contains(&fault.method))
                {
                    continue;
                }
                match run.crash(fault.shown_by) {
                    // A crash that a later step shows did not happen inside the method to blame.
                    Some(crash) => {
                        let methods = if fault.shown_by == fault.call {
                            &crash.methods[..]
                        } else {
                            &[]
                        };
                        add_once(&mut blame.crashes, (fault.method, methods));
                    }
                    None => add_once(&mut blame.misleading, fault.method),
                }
            }
            blame.runs.push((run, judged));
        }
        blame
    }

    /// The faults of a check in one more run, apart from those that have an excuse.
    pub fn faults_in(&self, run: &Run, check: &Check) -> Vec<Fault> {
        let judged = calls::judge(run, self.checks, &self.spoilers);
        let mut faults: Vec<Fault> = judged.faults().collect();
        faults.retain(|fault| {
            check.methods.contains(&fault.method)
                && self.excuse(check, run, &judged, fault).is_none()
        });
        faults
    }

    /// `is_complete` tells whether the solution had time for all the cases.
    pub fn assess(&self, check: &Check, is_complete: bool) -> Assessment<'a> {
        let mut faults = Vec::new();
        let mut excuse = None;
        for (run, judged) in &self.runs {
            for fault in judged.faults() {
                if !check.methods.contains(&fault.method) {
                    continue;
                }
                match self.excuse(check, run, judged, &fault) {
                    None => faults.push((*run, fault)),
                    Some(method) => excuse = excuse.or(Some(method)),
                }
            }
        }

        let tallies: Vec<Tally> = check
            .methods
            .iter()
            .map(|&it| self.tally(it, check))
            .collect();
        let is_flawless = is_complete && self.misleading.is_empty() && self.crashes.is_empty();
        let standing = if faults.iter().any(|(_, fault)| !fault.is_warning) {
            faults.retain(|(_, fault)| !fault.is_warning);
            Standing::Failed
        } else if is_flawless || tallies.iter().all(Tally::is_tested) {
            Standing::Passed
        } else if self.is_right_so_far(check, &tallies) {
            Standing::RightSoFar(self.obstacle(check))
        } else {
            Standing::Unjudged(excuse.or(self.obstacle(check)))
        };
        let shares: Vec<f64> = tallies.iter().flat_map(Tally::shares).collect();
        Assessment {
            standing,
            faults,
            share: shares.iter().sum::<f64>() / shares.len().max(1) as f64,
        }
    }

    /// That a change has rightly done nothing, where nothing was to be done, is too little.
    fn is_right_so_far(&self, check: &Check, tallies: &[Tally]) -> bool {
        let is_promising = |(method, tally): (&Method, &Tally)| {
            tally.has_right_calls() && (tally.does_some_work() || !method.is_void())
        };
        !tallies.iter().any(Tally::has_wrong_calls)
            && check.methods.iter().zip(tallies).any(is_promising)
    }

    fn tally(&self, method: Method, check: &Check) -> Tally<'a> {
        let mut tally = Tally::default();
        for &(run, ref judged) in &self.runs {
            let steps = run.steps();
            let first_change = steps
                .iter()
                .position(|it| it.kind == StepKind::Change && !it.is_idle);
            let is_after_change = |step: usize| first_change.is_some_and(|change| change < step);
            let counts = |step: usize| {
                let step = &steps[step];
                step.is_call() && step.warning.is_none() && step.method == method
            };
            for step in (0..steps.len()).filter(|&step| counts(step)) {
                tally.add_planned(&steps[step], is_after_change(step));
            }
            for call in judged.calls.iter().filter(|call| counts(call.step)) {
                let step = &steps[call.step];
                if let Some(fault) = call.fault.filter(|fault| !fault.is_warning) {
                    if self.excuse(check, run, judged, &fault).is_some() {
                        tally.has_excused_calls = true;
                        continue;
                    }
                    tally.add_wrong(step, is_after_change(call.step));
                } else if call
                    .fault
                    .is_none_or(|warning| warning.shown_by == call.step)
                {
                    // After a warning from evidence, the rest of the evidence has not been looked at.
                    let is_clean = self.misled_by(check, run, judged, call.step).is_none();
                    tally.add_right(step, is_after_change(call.step), is_clean);
                }
            }
        }
        tally
    }

    /// The other method that may have caused a fault.
    fn excuse(
        &self,
        check: &Check,
        run: &Run,
        judged: &JudgedCalls,
        fault: &Fault,
    ) -> Option<Method> {
        if let Some(crash) = run.crash(fault.shown_by) {
            // Evidence calls a query directly. Any other step has its own method on the stack too.
            let own_frames = usize::from(run.steps()[fault.shown_by].kind != StepKind::Evidence);
            for &(method, methods) in &self.crashes {
                let is_inside = crash.methods.starts_with(methods)
                    && crash.methods.len() >= methods.len() + own_frames;
                if is_inside && !methods.is_empty() && method != fault.method {
                    return Some(method);
                }
            }
        }
        self.misled_by(check, run, judged, fault.call)
    }

    /// The method that a check rests on, and that may have given a call a wrong answer to work with.
    fn misled_by(
        &self,
        check: &Check,
        run: &Run,
        judged: &JudgedCalls,
        call: usize,
    ) -> Option<Method> {
        let is_unseen = run.case.has_one_query || run.steps()[call].has_unseen_calls;
        let is_wrong_here = |method: Method| {
            // Once a case goes beyond the handout, a wrong answer is only a warning.
            judged.faults().any(|it| {
                it.method == method && run.is_wrong(it.shown_by) && run.crash(it.shown_by).is_none()
            })
        };
        let mut misleading = check
            .rests_on
            .iter()
            .filter(|it| self.misleading.contains(it));
        misleading
            .find(|&&method| is_unseen || is_wrong_here(method))
            .copied()
    }

    /// The failed method that keeps a check from being judged: one whose fault may be the check's own,
    /// or else the one that has ended most runs.
    fn obstacle(&self, check: &Check) -> Option<Method> {
        let mut all_failures = self.runs.iter().flat_map(|(_, judged)| judged.failures());
        let suspects_it = |fault: &Fault| {
            fault
                .other_suspect
                .is_some_and(|it| check.methods.contains(&it))
        };
        if let Some(fault) =
            all_failures.find(|it| suspects_it(it) && !check.methods.contains(&it.method))
        {
            return Some(fault.method);
        }
        let crashed = self.crashes.iter().map(|&(method, _)| method);
        let mut failed: Vec<Method> = crashed.chain(self.misleading.iter().copied()).collect();
        failed.retain(|method| !check.methods.contains(method));
        failed.into_iter().min_by_key(|&method| {
            let runs = self.runs.iter();
            let ended = runs.filter(|(_, judged)| judged.ended_by == Some(method));
            (Reverse(ended.count()), !check.rests_on.contains(&method))
        })
    }
}

/// The kinds of change that have gone wrong, and the constructors that have left an object wrong.
fn find_spoilers(runs: &[Run], checks: &[Check]) -> Vec<Spoiler> {
    let mut spoilers = spoilers_at_fault(runs, checks, &[]);
    // A spoiler ends runs early, and may so hide the very fault that it stands for. Then it must go.
    loop {
        let still_at_fault = spoilers_at_fault(runs, checks, &spoilers);
        let Some(hidden) = spoilers.iter().position(|it| !still_at_fault.contains(it)) else {
            return spoilers;
        };
        spoilers.remove(hidden);
    }
}

fn spoilers_at_fault(runs: &[Run], checks: &[Check], known: &[Spoiler]) -> Vec<Spoiler> {
    let mut spoilers = Vec::new();
    for run in runs.iter().filter(|run| run.first_wrong_step().is_some()) {
        for fault in calls::judge(run, checks, known).failures() {
            let step = &run.steps()[fault.call];
            let is_constructor = step.kind == StepKind::Create;
            if step.kind == StepKind::Change
                || is_constructor && run.steps()[fault.shown_by].is_query()
            {
                let spoiler = Spoiler {
                    method: step.method,
                    rule: step.rule,
                    harms_others: is_constructor
                        && run
                            .crash(fault.shown_by)
                            .and_then(Crash::null_field)
                            .is_none(),
                };
                add_once(&mut spoilers, spoiler);
            }
        }
    }
    spoilers
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
