//! The one shrinker. It makes the choices behind a failing case simpler, for as long as the failure
//! stays.

use std::iter;
use std::sync::Arc;

use super::blame::Fault;
use super::case::{Case, StepKind};
use super::dice::{Choice, Dice, size};
use super::java::{Code, Result};
use super::run::Run;
use super::runner::Runner;

const MAX_ATTEMPTS: usize = 1500;

/// The simplest run that can be reached from `best` and that still has the fault.
pub fn shrink(mut best: Run, has_fault: impl Fn(&Run) -> bool, runner: &mut Runner) -> Result<Run> {
    let Some(writer) = best.case.writer.clone() else {
        return Ok(best);
    };
    let mut attempts = 0;
    let mut next_edit = 0;
    let mut has_improved = false;
    while best.can_repeat() && attempts < MAX_ATTEMPTS && runner.has_time() {
        let case = Arc::clone(&best.case);
        let Some(edit) = edits(&case.choices).nth(next_edit) else {
            if !has_improved {
                break;
            }
            next_edit = 0;
            has_improved = false;
            continue;
        };
        let other = Case::write(&writer, Dice::repeating(&edit()));
        if let Some(simpler) = other.filter(|other| size(&other.choices) < size(&case.choices)) {
            attempts += 1;
            let run = runner.run(simpler)?;
            if has_fault(&run) {
                // It goes on from the same place, since the earlier edits have just failed.
                best = run;
                has_improved = true;
                continue;
            }
        }
        next_edit += 1;
    }
    Ok(best)
}

/// The steps to show for a fault. Of the queries before it, usually none is needed.
pub fn needed_steps(run: &Run, fault: &Fault, runner: &mut Runner) -> Result<Vec<usize>> {
    let is_spare = |&step: &usize| run.steps()[step].only_looks() && step != fault.call;
    let spare: Vec<usize> = (0..fault.shown_by).filter(is_spare).collect();
    let with = |queries: &[usize]| {
        let queries = [queries, &[fault.call]].concat();
        with_queries(run, fault.shown_by, &queries)
    };
    if !run.can_repeat()
        || !runner.has_time()
        || fails_alike(run, &part(run, &with(&[])), fault.shown_by, runner)?
    {
        return Ok(with(&[]));
    }
    let mut needed = spare.clone();
    for query in &spare {
        let others: Vec<usize> = needed
            .iter()
            .copied()
            .filter(|other| other != query)
            .collect();
        if fails_alike(run, &part(run, &with(&others)), fault.shown_by, runner)? {
            needed = others;
        }
    }
    Ok(with(&needed))
}

/// Whether some steps still go wrong with `"X"` in place of `new String("X")`.
pub fn fails_with_literals(run: &Run, steps: &[usize], runner: &mut Runner) -> Result<bool> {
    let mut case = part(run, steps);
    for step in &mut case.steps {
        step.code.use_string_literals();
    }
    let is_same =
        iter::zip(&case.steps, steps).all(|(new, &old)| new.code == run.steps()[old].code);
    let last = *steps.last().expect("the wrong step is among them");
    Ok(is_same || !run.can_repeat() || fails_alike(run, &case, last, runner)?)
}

/// The steps up to the `last`. Of the queries before it only these stay, with the arguments that
/// were prepared for them.
pub fn with_queries(run: &Run, last: usize, queries: &[usize]) -> Vec<usize> {
    let mut kept = vec![last];
    for index in (0..last).rev() {
        let step = &run.steps()[index];
        let is_unused = match &step.code {
            Code::Let(variable, _) if step.kind == StepKind::Arrange => !kept
                .iter()
                .any(|&later| run.steps()[later].code.uses(variable)),
            _ => step.only_looks() && !queries.contains(&index),
        };
        if !is_unused {
            kept.push(index);
        }
    }
    kept.reverse();
    kept
}

/// The case that has only some steps of a run.
pub fn part(run: &Run, steps: &[usize]) -> Case {
    Case {
        steps: steps
            .iter()
            .map(|&step| run.steps()[step].clone())
            .collect(),
        ..Case::default()
    }
}

/// Whether the last step of a case gets the wrong answer that a step of the run has got.
fn fails_alike(run: &Run, case: &Case, step: usize, runner: &mut Runner) -> Result<bool> {
    let again = runner.run(case.clone())?;
    Ok(again.answer(case.steps.len() - 1) == run.answer(step))
}

/// An edit is only carried out when it is tried, since a long case has very many.
type Edit<'a> = Box<dyn FnOnce() -> Vec<Choice> + 'a>;

/// The ways to make some choices simpler. Those that remove most come first.
fn edits(choices: &[Choice]) -> Box<dyn Iterator<Item = Edit<'_>> + '_> {
    Box::new(choices.iter().enumerate().flat_map(move |(at, choice)| {
        let replace = move |choice| [&choices[..at], &[choice], &choices[at + 1..]].concat();
        let mut found: Vec<Edit> = Vec::new();
        match choice {
            &Choice::Number(number) => {
                for lower in halves(number as usize).map(|gap| number - gap as u32) {
                    found.push(Box::new(move || replace(Choice::Number(lower))));
                }
            }
            Choice::List(items) => {
                for length in halves(items.len()) {
                    for start in (0..items.len()).step_by(length).rev() {
                        let rest = &items[items.len().min(start + length)..];
                        let shorter = move || Choice::List([&items[..start], rest].concat());
                        found.push(Box::new(move || replace(shorter())));
                    }
                }
                for (index, item) in items.iter().enumerate() {
                    found.extend(edits(item).map(|edit| -> Edit {
                        Box::new(move || {
                            let mut items = items.clone();
                            items[index] = edit();
                            replace(Choice::List(items))
                        })
                    }));
                }
            }
        }
        found
    }))
}

/// The number, its half, its quarter, and so on down to 1.
fn halves(number: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(number), |number| Some(number / 2)).take_while(|&number| number > 0)
}
