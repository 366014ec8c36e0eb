//! Running cases until one fails, and then making that failure as small as it can be.
//!
//! Every attempt starts from freshly loaded classes, as a new `main` would. So a failure that
//! needs what earlier cases left in a static field keeps those cases.

use std::iter;

use super::exam::Exam;
use super::finding::{Outcome, Stop};
use super::script::{Case, Miss, Script};
use crate::cli::failure::Result;

/// Cases are sent in batches of this size, to save waiting for each reply.
const BATCH: usize = 64;

const MAX_ATTEMPTS: usize = 2000;
/// An attempt that loses the JVM, or prints without end, is as slow as this many others.
const SLOW_ATTEMPT: usize = MAX_ATTEMPTS / 2;

type Candidates<'a, T> = Box<dyn Iterator<Item = Vec<T>> + 'a>;

/// The smallest failure so far.
struct Best<T> {
    candidate: T,
    scripts: Vec<Script>,
    miss: Miss,
}

impl Exam<'_, '_> {
    /// Fails with the first case that goes wrong, after shrinking it.
    pub fn try_cases<C: Case>(&mut self, cases: impl IntoIterator<Item = C>) -> Outcome {
        let cases: Vec<C> = cases.into_iter().collect();
        self.load()?;
        for (number, batch) in cases.chunks(BATCH).enumerate() {
            if let Some(miss) = self.first_miss(&scripts_of(batch))? {
                let history = &cases[..=number * BATCH + miss.script];
                return Err(self.explain(history, miss)?);
            }
        }
        Ok(())
    }

    /// The last case of `history` has failed.
    fn explain<C: Case>(&mut self, history: &[C], mut miss: Miss) -> Result<Stop> {
        let last = &history[history.len() - 1..];
        miss.script = 0;
        let cause = self.finding(&scripts_of(last), &miss).cause;
        if cause.is_some_and(|cause| self.has_told(&cause)) {
            return Ok(Stop::already_told());
        }
        let mut best = Best {
            candidate: last.to_vec(),
            scripts: scripts_of(last),
            miss,
        };
        // If neither attempt fails again, the solution is random, and the first miss has to do.
        for cases in [last, history] {
            if best.miss.is_slow() || self.improve(&mut best, cases.to_vec(), scripts_of(cases))? {
                break;
            }
        }
        self.shrink(&mut best, simpler_cases, scripts_of)?;

        let cases = &best.candidate[..=best.miss.script];
        let case = &cases[best.miss.script];
        if self.has_failed()
            && let Some(premise) = case.premise()
            && self.attempt(&[premise])?.is_some()
        {
            return Ok(Stop::already_told());
        }
        let (scripts, miss) = self.drop_queries(best.scripts, best.miss)?;
        let mut finding = self.finding(&scripts, &miss);
        finding.picture = case.picture();
        if cases.len() > 1 || case.has_two_objects() {
            finding.rule += " The earlier calls change the answer, so look for a static field.";
            finding.cause = Some("static state".to_owned());
        }
        Ok(finding.into())
    }

    /// Leaves out the queries before the miss, unless it needs them.
    fn drop_queries(
        &mut self,
        mut scripts: Vec<Script>,
        miss: Miss,
    ) -> Result<(Vec<Script>, Miss)> {
        scripts.truncate(miss.script + 1);
        scripts[miss.script].steps.truncate(miss.step + 1);
        let mut queries = Vec::new();
        for (index, script) in scripts.iter().enumerate() {
            let steps = (0..script.steps.len()).filter(|&step| script.steps[step].is_query);
            queries.extend(steps.map(|step| (index, step)));
        }
        let goal = (miss.script, miss.step);
        queries.retain(|&query| query != goal);
        let keeping = |kept: &[(usize, usize)]| {
            let mut scripts = scripts.clone();
            for &query in queries.iter().rev() {
                if kept.binary_search(&query).is_err() {
                    scripts[query.0].steps.remove(query.1);
                }
            }
            scripts
        };
        let mut best = Best {
            candidate: queries.clone(),
            scripts: scripts.clone(),
            miss,
        };
        self.shrink(&mut best, |kept| Box::new(without_parts(kept)), keeping)?;
        Ok((best.scripts, best.miss))
    }

    /// Moves to the first simpler candidate that fails too, for as long as there is one.
    fn shrink<T: Clone>(
        &mut self,
        best: &mut Best<Vec<T>>,
        simpler: fn(&[T]) -> Candidates<'_, T>,
        scripts_of: impl Fn(&[T]) -> Vec<Script>,
    ) -> Result<()> {
        let mut attempts = 0;
        'smaller: while attempts < MAX_ATTEMPTS {
            for candidate in simpler(&best.candidate.clone()).take(MAX_ATTEMPTS - attempts) {
                attempts += 1;
                let scripts = scripts_of(&candidate);
                if self.improve(best, candidate, scripts)? {
                    attempts += if best.miss.is_slow() { SLOW_ATTEMPT } else { 0 };
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(())
    }

    /// Makes a candidate the best if it fails, and returns whether it did.
    fn improve<T>(
        &mut self,
        best: &mut Best<T>,
        candidate: T,
        scripts: Vec<Script>,
    ) -> Result<bool> {
        let Some(miss) = self.attempt(&scripts)? else {
            return Ok(false);
        };
        *best = Best {
            candidate,
            scripts,
            miss,
        };
        Ok(true)
    }

    fn attempt(&mut self, scripts: &[Script]) -> Result<Option<Miss>> {
        self.load()?;
        self.first_miss(scripts)
    }
}

fn scripts_of<C: Case>(cases: &[C]) -> Vec<Script> {
    cases.iter().map(Case::script).collect()
}

fn simpler_cases<C: Case>(cases: &[C]) -> Candidates<'_, C> {
    let fewer = without_parts(cases).filter(|rest| !rest.is_empty());
    Box::new(fewer.chain(with_one_simpler(cases, C::smaller)))
}

/// The list without all of it, without each half, without each quarter, and so on.
pub fn without_parts<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let whole = Some(items.len()).filter(|&length| length > 0);
    let sizes = iter::successors(whole, |&size| (size > 1).then_some(size / 2));
    sizes.flat_map(move |size| {
        (0..items.len())
            .step_by(size)
            .map(move |start| [&items[..start], &items[items.len().min(start + size)..]].concat())
    })
}

/// The list with one item replaced by a simpler one, in every way.
pub fn with_one_simpler<T: Clone>(
    items: &[T],
    simpler: impl Fn(&T) -> Vec<T>,
) -> impl Iterator<Item = Vec<T>> {
    (0..items.len()).flat_map(move |index| {
        simpler(&items[index]).into_iter().map(move |item| {
            let mut items = items.to_vec();
            items[index] = item;
            items
        })
    })
}

/// Some numbers between `goal` and `number`, starting with the goal itself.
pub fn towards(goal: i32, number: i32) -> Vec<i32> {
    let gaps = iter::successors(Some(number - goal), |gap| Some(gap / 2));
    gaps.take_while(|&gap| gap != 0)
        .map(|gap| number - gap)
        .collect()
}
