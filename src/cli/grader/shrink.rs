//! The one shrinker. It makes the choices behind a failing case simpler, for as long as the failure
//! stays.

use std::iter;
use std::rc::Rc;

use super::dice::{Choice, Dice, size};
use super::exam::Exam;
use super::java::Result;
use super::script::Script;
use super::trial::{Miss, Trial};

const MAX_ATTEMPTS: usize = 1500;

/// The simplest trial that can be reached from `best` and in which `find` still finds a miss.
pub fn shrink(
    mut best: Trial,
    find: impl Fn(&Trial) -> Option<Miss>,
    exam: &mut Exam,
) -> Result<Trial> {
    let (mut attempts, mut next, mut has_improved) = (0, 0, false);
    while best.can_repeat() && attempts < MAX_ATTEMPTS && exam.has_time() {
        let case = Rc::clone(&best.script);
        // After a success it goes on from the same place, since the earlier edits have just failed.
        let Some(choices) = edits(&case.choices).nth(next) else {
            if !has_improved {
                break;
            }
            (next, has_improved) = (0, false);
            continue;
        };
        next += 1;
        let rewrite = |writer| Script::write(writer, Dice::repeating(&choices()));
        let other = case.writer.as_ref().and_then(rewrite);
        if let Some(simpler) = other.filter(|other| size(&other.choices) < size(&case.choices)) {
            attempts += 1;
            let trial = exam.attempt(simpler)?;
            if find(&trial).is_some() {
                (best, next, has_improved) = (trial, next - 1, true);
            }
        }
    }
    Ok(best)
}

/// The looks before a miss that it cannot do without. There usually are none.
pub fn needed_looks(trial: &Trial, miss: &Miss, exam: &mut Exam) -> Result<Vec<usize>> {
    let steps = &trial.script.steps;
    let mut needed = Vec::from_iter((0..miss.step).filter(|&index| steps[index].only_looks()));
    if !trial.can_repeat() || !exam.has_time() {
        // Only the query that a piece of evidence is about is kept.
        let is_evidence = !steps[miss.step].is_query();
        needed.retain(|&at| is_evidence && at + 1 == miss.step && steps[at].method == miss.method);
    } else if exam.fails_with_looks(trial, miss, &[])? {
        needed.clear();
    } else {
        for look in needed.clone() {
            let others = Vec::from_iter(needed.iter().copied().filter(|&other| other != look));
            if exam.fails_with_looks(trial, miss, &others)? {
                needed = others;
            }
        }
    }
    Ok(needed)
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
