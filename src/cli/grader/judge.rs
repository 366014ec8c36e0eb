//! From the trials of a solution to the grade of each check, so that a fault is told once.

use std::mem;
use std::time::{Duration, SystemTime};

use super::exam::Exam;
use super::exercise::{Check, Exercise};
use super::finding::Grade;
use super::java::{Method, Result, Trouble};
use super::script::Role;
use super::trial::{Miss, Trial};
use super::{shrink, signatures};

/// A check's grade, and the share of its cases that went right.
pub struct Judgement {
    pub grade: Grade,
    pub share: f64,
}

/// Runs the inspections and the cases, and judges each check of the exercise.
pub fn judge(exercise: &'static Exercise, exam: &mut Exam) -> Result<Vec<Judgement>> {
    let (mut inspections, mut told) = (Vec::new(), Vec::new());
    for check in exercise.checks {
        let missing = signatures::missing_class(exercise, check, exam.program);
        inspections.push(match missing {
            None => inspect(exercise, check, exam)?,
            Some(class) if check.methods.is_empty() || told.contains(&class) => {
                Grade::Skipped(format!("there is no class {class}"))
            }
            Some(class) => signatures::no_such_class(class, exercise, exam.program),
        });
        told.extend(missing.filter(|_| !check.methods.is_empty()));
    }
    (exercise.test)(exam)?;

    let judge = Judge::new(exercise, &inspections, mem::take(&mut exam.trials));
    let checks = exercise.checks.iter().zip(inspections);
    let judgements = checks.map(|(check, inspection)| judge.judge(check, inspection, exam));
    judgements.collect()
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
    Ok(grade.or(signatures))
}

/// Adds a trace to the first failure that has a case. If that cannot be repeated, the solution is
/// judged again for a few seconds with the check's methods traced, and a new failure replaces it.
pub fn trace_first_failure(
    exercise: &'static Exercise,
    judgements: &mut [Judgement],
    exam: &mut Exam,
) -> Result<()> {
    const PATIENCE: Duration = Duration::from_secs(6);
    for (index, judgement) in judgements.iter_mut().enumerate() {
        match &mut judgement.grade {
            Grade::Fail(finding) if finding.can_repeat => {
                finding.trace = exam.trace(&finding.case)?;
            }
            Grade::Fail(finding) if !finding.case.is_empty() => {
                exam.traced = exercise.checks[index].methods;
                exam.conditions.deadline = SystemTime::now() + PATIENCE;
                if let Grade::Fail(again) = judge(exercise, exam)?.swap_remove(index).grade {
                    *finding = again;
                }
            }
            _ => continue,
        }
        break;
    }
    Ok(())
}

struct Judge {
    exercise: &'static Exercise,
    trials: Vec<Trial>,
    /// The methods that have failed anywhere, and those among them that leave an object wrong.
    failed: Vec<Method>,
    harmful: Vec<Method>,
}

impl Judge {
    fn new(exercise: &'static Exercise, inspections: &[Grade], trials: Vec<Trial>) -> Self {
        let blamed = |is_counted: fn(&Miss) -> bool| {
            let checks = exercise.checks.iter().zip(inspections);
            let unsound = checks
                .filter(|(_, grade)| !grade.is_pass())
                .flat_map(|(check, _)| check.methods);
            let misses = trials
                .iter()
                .flat_map(Trial::failures)
                .filter(|miss| is_counted(miss));
            let all: Vec<_> = unsound
                .copied()
                .chain(misses.map(|miss| miss.method))
                .collect();
            exercise
                .methods()
                .filter(|method| all.contains(method))
                .collect()
        };
        Self {
            exercise,
            failed: blamed(|_| true),
            harmful: blamed(|miss| miss.ends_the_case),
            trials,
        }
    }

    /// The method that a check rests on and that could have caused one of its misses.
    fn excuse(&self, check: &Check, trial: &Trial, miss: &Miss) -> Option<Method> {
        let script = &trial.script;
        let is_after_change = script.steps[..=miss.step]
            .iter()
            .any(|step| step.role == Role::Change);
        check.rests_on.iter().copied().find(|&method| {
            trial.has_missed(method, miss.step)
                || (is_after_change || method.is_constructor()) && self.harmful.contains(&method)
                || script.is_thin && self.failed.contains(&method)
        })
    }

    fn judge(&self, check: &Check, inspection: Grade, exam: &mut Exam) -> Result<Judgement> {
        if !inspection.is_pass() {
            let (grade, share) = (inspection, 0.0);
            return Ok(Judgement { grade, share });
        }
        let (share, hindrance) = self.count(check);
        let grade = match (self.first_miss(check, false, exam)?, hindrance) {
            (Some(grade), _) => grade,
            (None, Some(method)) => self.skip_for(method),
            (None, None) => self.first_miss(check, true, exam)?.unwrap_or(Grade::Pass),
        };
        let grade = grade.or(inspection);
        Ok(Judgement { grade, share })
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
        let (mut right, mut wrong, mut stopped) = (0_u32, 0, 0);
        let (mut excuse, mut foundation, mut any_obstacle) = (None, None, None);
        for trial in &self.trials {
            let mut steps = trial.script.steps.iter();
            let last = steps.rposition(|step| {
                check.methods.first() == Some(&step.method) && step.caution.is_none()
            });
            if let Some(miss) = trial
                .failures()
                .find(|miss| check.methods.contains(&miss.method))
            {
                wrong += 1;
                excuse = excuse.or(self.excuse(check, trial, miss));
            } else if let Some(miss) = last.and_then(|last| trial.obstacle(last)) {
                any_obstacle.get_or_insert(miss.method);
                if check.rests_on.contains(&miss.method) {
                    stopped += 1;
                    foundation.get_or_insert(miss.method);
                }
            } else if last.is_some_and(|last| last < trial.answers.len()) {
                right += 1;
            }
        }
        let share = f64::from(right) / f64::from((right + wrong + stopped).max(1));
        let mut foundations = check.rests_on.iter().copied();
        let any_obstacle = any_obstacle.or(foundations.find(|method| self.failed.contains(method)));
        let hindrance = foundation
            .filter(|_| stopped > right)
            .or(any_obstacle.filter(|_| right == 0));
        (share, excuse.or(hindrance))
    }

    /// The grade for the first failure or warning that has no excuse, once it has been shrunk.
    fn first_miss(
        &self,
        check: &Check,
        is_warning: bool,
        exam: &mut Exam,
    ) -> Result<Option<Grade>> {
        let find = |trial: &Trial| {
            trial.misses.iter().copied().find(|miss| {
                check.methods.contains(&miss.method)
                    && miss.flaw.is_warning == is_warning
                    && trial.answers[miss.step] != Err(Trouble::NOT_RUN)
            })
        };
        let found: Vec<_> = self
            .trials
            .iter()
            .filter_map(|trial| Some((trial, find(trial)?)))
            .filter(|(trial, miss)| self.excuse(check, trial, miss).is_none())
            .collect();
        let Some(&(first, miss)) = found.first() else {
            return Ok(None);
        };
        let smallest = shrink::shrink(first.clone(), find, exam)?;
        let miss = find(&smallest).unwrap_or(miss);
        // In a larger case, the fault that it rests on can stay hidden by chance.
        if let Some(method) = self.excuse(check, &smallest, &miss) {
            return Ok((!is_warning).then(|| self.skip_for(method)));
        }
        let looks = shrink::needed_looks(&smallest, &miss, exam)?;
        let mut finding = exam.explain(&smallest, &miss, &looks);
        if let Some(mistake) = common_mistake(&found) {
            finding.hint(mistake);
        }
        Ok(Some(miss.flaw.grade(finding)))
    }
}

/// The mistake that would give every one of these wrong answers, if there are enough to tell.
fn common_mistake(found: &[(&Trial, Miss)]) -> Option<&'static str> {
    const ENOUGH: usize = 8;
    let explanations = found.iter().filter_map(|(trial, miss)| {
        let got = trial.answers[miss.step].as_ref().ok()?;
        let suspects = trial.script.steps[miss.step].suspects.iter();
        Some(
            suspects
                .filter(|(_, answer)| answer == got)
                .map(|&(mistake, _)| mistake)
                .collect(),
        )
    });
    let all: Vec<Vec<_>> = explanations.collect();
    let mut candidates = all.get(ENOUGH)?.iter().copied();
    candidates.find(|mistake| all.iter().all(|mistakes| mistakes.contains(mistake)))
}
