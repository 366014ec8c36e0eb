//! Finding a query that changes its object, as `if (booked = true)` does.
//!
//! Such a query makes right methods give wrong answers, and no single run shows that. So a failing
//! case is run again with none of its earlier queries, and then with each of them alone.
//!
//! A right query can have that effect too, as when it fills a cache that a change forgets to clear.
//! So a query is only named if it also goes wrong itself when it is asked twice.

use std::collections::HashSet;
use std::sync::Arc;

use super::case::StepKind;
use super::explain;
use super::finding::Finding;
use super::java::{Method, Result};
use super::run::Run;
use super::runner::Runner;
use super::shrink::{part, with_queries};

const RULE: &str = "A method that answers a question must change nothing.";

/// The queries that change what another method answers, each with a finding that shows it.
pub fn find(runs: &[Run], runner: &mut Runner) -> Result<Vec<(Method, Finding)>> {
    let mut found: Vec<(Method, Finding)> = Vec::new();
    // One wrong answer of each method is examined. The first runs are the simplest.
    let mut examined = HashSet::new();
    let failed = runs.iter().filter(|run| run.first_wrong_step().is_some());
    for run in failed.filter(|run| run.can_repeat() && !run.case.has_one_query) {
        for (index, step) in run.steps().iter().enumerate() {
            if !run.is_wrong(index) || step.warning.is_some() || !examined.insert(step.method) {
                continue;
            }
            add_causes(run, index, &mut found, runner)?;
        }
    }
    Ok(found)
}

/// Adds the other methods of which one earlier query is enough to make a step go wrong.
fn add_causes(
    run: &Run,
    wrong: usize,
    found: &mut Vec<(Method, Finding)>,
    runner: &mut Runner,
) -> Result<()> {
    let steps = run.steps();
    let with = |queries: &[usize]| Arc::new(part(run, &with_queries(run, wrong, queries)));
    if !runner.run(with(&[]))?.is_all_right() {
        return Ok(());
    }
    // Evidence after a query shows its side effects directly, and `blame` tells of those.
    let is_suspect = |&at: &usize| {
        steps[at].is_query()
            && steps[at].method != steps[wrong].method
            && steps[at + 1].kind != StepKind::Evidence
    };
    let suspects: Vec<usize> = (0..wrong).filter(is_suspect).collect();
    let cases: Vec<_> = suspects.iter().map(|&query| with(&[query])).collect();

    for (query, again) in suspects.into_iter().zip(runner.run_all(&cases)?) {
        let method = steps[query].method;
        if found.iter().any(|(known, _)| *known == method) {
            continue;
        }
        let shown: Vec<usize> = (0..again.steps().len()).collect();
        if again.is_wrong(shown.len() - 1) && is_wrong_when_repeated(run, query, runner)? {
            let mut finding = explain::wrong_answer(&again, &shown, RULE, runner);
            finding.hint(format!(
                "Without the call of {}, the last answer is right. Look for = in place of ==, or \
                 for a field in place of a local variable.",
                method.name
            ));
            found.push((method, finding));
        }
    }
    Ok(())
}

fn is_wrong_when_repeated(run: &Run, query: usize, runner: &mut Runner) -> Result<bool> {
    let mut steps = with_queries(run, query, &[]);
    steps.push(query);
    Ok(runner.run(part(run, &steps))?.is_wrong(steps.len() - 1))
}
