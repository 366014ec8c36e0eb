//! From the trials of a solution to the grade of each check, so that a fault is told once.

use std::collections::HashMap;
use std::mem;
use std::time::{Duration, SystemTime};

use super::exam::Exam;
use super::exercise::{Check, Exercise, Worth};
use super::finding::Grade;
use super::java::{Method, Result, Trouble};
use super::report::Graded;
use super::script::{Role, Step};
use super::trial::{Miss, Trial};
use super::{shrink, signatures};

struct Judge {
    exercise: &'static Exercise,
    trials: Vec<Trial>,
    /// The methods that have failed anywhere, each with whether it can leave an object wrong.
    failed: HashMap<Method, bool>,
}

/// Runs the inspections and the cases, and judges each check of the exercise.
pub fn judge(exercise: &'static Exercise, exam: &mut Exam) -> Result<Vec<Graded>> {
    let (mut checks, mut told, mut failed) = (Vec::new(), Vec::new(), HashMap::new());
    for check in exercise.checks {
        let missing = signatures::missing_class(exercise, check, exam.program);
        let grade = match missing {
            None => inspect(exercise, check, exam)?,
            Some(class) if check.methods.is_empty() || told.contains(&class) => {
                Grade::Skipped(format!("there is no class {class}"))
            }
            Some(class) => signatures::no_such_class(class, exercise, exam.program).fail(),
        };
        told.extend(missing.filter(|_| !check.methods.is_empty()));
        if !grade.is_pass() {
            failed.extend(check.methods.iter().map(|&method| (method, true)));
        }
        let worth = match check.methods {
            [first, ..] if Some(first.class) == exam.program.supplied => Worth::Advice,
            _ => check.worth,
        };
        checks.push(Graded::new(check.name, worth, grade));
    }

    (exercise.test)(exam)?;
    for miss in exam.trials.iter().flat_map(Trial::failures) {
        *failed.entry(miss.method).or_default() |= miss.ends_the_case;
    }
    let judge = Judge {
        exercise,
        trials: mem::take(&mut exam.trials),
        failed,
    };
    for (check, graded) in exercise.checks.iter().zip(&mut checks) {
        if graded.grade.is_pass() {
            judge.judge(check, graded, exam)?;
        }
    }
    Ok(checks)
}

fn inspect(exercise: &Exercise, check: &Check, exam: &mut Exam) -> Result<Grade> {
    let signatures = signatures::grade(exercise, check, exam.program);
    if !signatures.is_pass() {
        return Ok(signatures);
    }
    // A slow solution must have time left for the other checks.
    let reserve = exam.time_left() * 2 / 3;
    exam.conditions.deadline -= reserve;
    let grade = (check.inspect)(exam)?;
    exam.conditions.deadline += reserve;
    Ok(grade.unwrap_or(signatures))
}

/// Adds a trace to the first failure that has a case. If that cannot be repeated, the solution is
/// judged again for a few seconds with the check's methods traced, and a new failure replaces it.
pub fn trace_first_failure(
    exercise: &'static Exercise,
    checks: &mut [Graded],
    exam: &mut Exam,
) -> Result<()> {
    const PATIENCE: Duration = Duration::from_secs(6);
    for (index, check) in checks.iter_mut().enumerate() {
        match &mut check.grade {
            Grade::Fail(found) if found.can_repeat => found.trace = exam.trace(&found.case)?,
            Grade::Fail(found) if !found.case.is_empty() => {
                exam.traced = exercise.checks[index].methods;
                exam.conditions.deadline = SystemTime::now() + PATIENCE;
                if let Grade::Fail(again) = judge(exercise, exam)?.swap_remove(index).grade {
                    *found = again;
                }
            }
            _ => continue,
        }
        break;
    }
    Ok(())
}

impl Judge {
    /// Adds what the trials show to a check that has passed its inspection.
    fn judge(&self, check: &Check, graded: &mut Graded, exam: &mut Exam) -> Result<()> {
        let hindrance;
        (graded.share, hindrance) = self.count(check);
        let grade = match (self.first_miss(check, false, exam)?, hindrance) {
            (None, Some(method)) => Some(self.skip_for(method)),
            (None, None) => self.first_miss(check, true, exam)?,
            (failure, _) => failure,
        };
        if let Some(grade) = grade {
            graded.grade = grade;
        }
        Ok(())
    }

    /// The method that a check rests on and that could have caused one of its misses.
    fn excuse(&self, check: &Check, trial: &Trial, miss: &Miss) -> Option<Method> {
        let steps = &trial.script.steps[..=miss.step];
        let is_after_change = steps.iter().any(|step| step.role == Role::Change);
        check.rests_on.iter().copied().find(|&method| {
            let has_run = is_after_change || method.is_constructor();
            let may_show = |&does_harm: &bool| does_harm && has_run || trial.script.is_thin;
            trial.has_missed(method, miss.step) || self.failed.get(&method).is_some_and(may_show)
        })
    }

    fn skip_for(&self, method: Method) -> Grade {
        let mut checks = self.exercise.checks.iter();
        let check = checks.find(|check| check.methods.contains(&method));
        let name = check.map_or(method.name, |check| check.name);
        Grade::Skipped(format!("it rests on {name}"))
    }

    /// The share of a check's cases that went right, and the method that keeps it from passing: one
    /// that excuses a failure, that stopped all its cases, or that it rests on and stopped most.
    fn count(&self, check: &Check) -> (f64, Option<Method>) {
        let (mut right, mut wrong, mut excuse, mut obstacles) = (0, 0, None, Vec::new());
        let is_own = |miss: &&Miss| check.methods.contains(&miss.method);
        let is_asked =
            |step: &Step| check.methods.starts_with(&[step.method]) && step.caution.is_none();
        for trial in &self.trials {
            let last = trial.script.steps.iter().rposition(is_asked);
            if let Some(miss) = trial.failures().find(is_own) {
                wrong += 1;
                excuse = excuse.or(self.excuse(check, trial, miss));
            } else if let Some(miss) = last.and_then(|last| trial.obstacle(last)) {
                obstacles.push(miss.method);
            } else if last.is_some_and(|last| last < trial.answers.len()) {
                right += 1;
            }
        }
        let mut foundations = obstacles.iter().filter(|m| check.rests_on.contains(m));
        let stopped = foundations.clone().count();
        let failed = check.rests_on.iter().find(|m| self.failed.contains_key(m));
        let hindrance = if stopped > right {
            foundations.next()
        } else {
            obstacles.first().or(failed).filter(|_| right == 0)
        };
        let share = right as f64 / (right + wrong + stopped).max(1) as f64;
        (share, excuse.or(hindrance.copied()))
    }

    /// The grade for the first failure or warning that has no excuse, once it has been shrunk.
    fn first_miss(&self, check: &Check, warns: bool, exam: &mut Exam) -> Result<Option<Grade>> {
        let find = |trial: &Trial| {
            trial.misses.iter().copied().find(|miss| {
                check.methods.contains(&miss.method)
                    && miss.flaw.is_warning == warns
                    && trial.answers[miss.step] != Err(Trouble::NOT_RUN)
            })
        };
        let mut found = Vec::from_iter(self.trials.iter().filter_map(|t| Some((t, find(t)?))));
        found.retain(|(trial, miss)| self.excuse(check, trial, miss).is_none());
        let Some(&(first, miss)) = found.first() else {
            return Ok(None);
        };
        let smallest = shrink::shrink(first.clone(), find, exam)?;
        let miss = find(&smallest).unwrap_or(miss);
        // In a larger case, the fault that it rests on can stay hidden by chance.
        if let Some(method) = self.excuse(check, &smallest, &miss) {
            return Ok((!warns).then(|| self.skip_for(method)));
        }
        let looks = shrink::needed_looks(&smallest, &miss, exam)?;
        let mut finding = exam.explain(&smallest, &miss, &looks);
        if let Some(mistake) = common_mistake(&found) {
            finding.hint(mistake);
        }
        Ok(Some(finding.grade(warns)))
    }
}

/// The mistake that would give every one of these wrong answers, if there are enough to tell.
fn common_mistake(found: &[(&Trial, Miss)]) -> Option<&'static str> {
    const ENOUGH: usize = 8;
    let answers = Vec::from_iter(found.iter().filter_map(|(trial, miss)| {
        let got = trial.answers[miss.step].clone().ok()?;
        Some((got, &trial.script.steps[miss.step].suspects))
    }));
    let mut mistakes = answers.get(ENOUGH)?.1.iter().map(|&(mistake, _)| mistake);
    mistakes.find(|&mistake| {
        let mut answers = answers.iter();
        answers.all(|(got, suspects)| suspects.contains(&(mistake, got.clone())))
    })
}
