//! From the trials of a solution to the grade of each check, so that a fault is told once.

use std::mem;

use super::exam::Exam;
use super::exercise::{Check, Exercise};
use super::finding::Grade;
use super::java::{Method, Result, Trouble};
use super::script::Role;
use super::trial::{Miss, Trial};
use super::{explain, shrink, signatures};

/// A check's grade, and the share of its cases that went right.
pub struct Judgement {
    pub grade: Grade,
    pub share: f64,
}

/// Runs the cases, and judges each check of the exercise.
pub fn judge(exercise: &'static Exercise, exam: &mut Exam) -> Result<Vec<Judgement>> {
    (exercise.test)(exam)?;
    let mut inspections = Vec::new();
    let mut told_classes = Vec::new();
    for check in exercise.checks {
        inspections.push(
            match signatures::missing_class(exercise, check, exam.program) {
                Some(class) if told_classes.contains(&class) => {
                    Grade::Skipped(format!("there is no class {class}"))
                }
                Some(class) => {
                    told_classes.push(class);
                    signatures::no_such_class(class, exercise, exam.program)
                }
                None => match signatures::grade(exercise, check, exam.program) {
                    Grade::Pass => (check.inspect)(exam)?,
                    Grade::Warn(private) => match (check.inspect)(exam)? {
                        Grade::Pass => Grade::Warn(private),
                        other => other,
                    },
                    failure => failure,
                },
            },
        );
    }

    let judge = Judge::new(exercise, &inspections, mem::take(&mut exam.trials));
    let mut judgements = Vec::new();
    for (check, inspection) in exercise.checks.iter().zip(inspections) {
        let (share, grade) = if inspection.is_pass() {
            let (share, grade) = judge.grade(check, exam)?;
            (
                share,
                if matches!(grade, Grade::Pass) {
                    inspection
                } else {
                    grade
                },
            )
        } else {
            (0.0, inspection)
        };
        judgements.push(Judgement { grade, share });
    }
    Ok(judgements)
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
                || is_after_change && self.harmful.contains(&method)
                || script.is_thin && self.failed.contains(&method)
        })
    }

    fn grade(&self, check: &Check, exam: &mut Exam) -> Result<(f64, Grade)> {
        let (share, hindrance) = self.count(check);
        let grade = match (self.first_miss(check, false, exam)?, hindrance) {
            (Some(grade), _) => grade,
            (None, Some(method)) => self.skip_for(method),
            (None, None) => self.first_miss(check, true, exam)?.unwrap_or(Grade::Pass),
        };
        Ok((share, grade))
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
        let mut finding = explain::miss(&smallest, &miss, &looks, exam.program, exam.time_limit());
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
