//! A script that has been run, and the methods that are to blame for its wrong answers.

use std::rc::Rc;

use super::java::{Answer, Event, Method, Outcome, Trouble};
use super::script::{Flaw, Role, Script, Step};

#[derive(Clone)]
pub struct Trial {
    pub script: Rc<Script>,
    pub answers: Vec<Answer>,
    /// What each step did, if it was traced.
    pub events: Vec<Vec<Event>>,
    /// At most one failure per method, in the order of the steps.
    pub misses: Vec<Miss>,
}

#[derive(Clone, Copy)]
pub struct Miss {
    /// The step that gave the wrong answer.
    pub step: usize,
    /// The step that is to blame, which may be an earlier change, and its method.
    pub culprit: usize,
    pub method: Method,
    pub flaw: Flaw,
    /// Whether an object has gone wrong, so that the later steps tell nothing.
    pub ends_the_case: bool,
}

impl Trial {
    pub fn new(script: Rc<Script>, outcomes: Vec<Outcome>) -> Self {
        let (answers, events) = outcomes.into_iter().unzip();
        let mut trial = Self {
            script,
            answers,
            events,
            misses: Vec::new(),
        };
        trial.judge(true);
        trial
    }

    /// Finds the misses. Unless `may_infer`, each step answers for itself.
    pub fn judge(&mut self, may_infer: bool) {
        self.misses.clear();
        let steps = &self.script.steps;
        for (index, (step, answer)) in steps.iter().zip(&self.answers).enumerate() {
            let Some(mut flaw) = step.flaw(answer) else {
                continue;
            };
            let is_runaway = answer.as_ref().is_err_and(Trouble::is_runaway);
            let hides_it = |earlier: &Miss| {
                let is_as_bad = flaw.is_warning || !earlier.flaw.is_warning;
                earlier.ends_the_case && !is_runaway
                    || step.is_query() && earlier.method == step.method && is_as_bad
            };
            // A change that no witness could see may have gone wrong, and have misled this one.
            let is_unseen = |change: usize| {
                steps[change].method != step.method && self.obstacle(change).is_some()
            };
            let is_misled = step.role == Role::Change && !is_runaway && (0..index).any(is_unseen);
            if is_misled || self.misses.iter().any(hides_it) {
                continue;
            }
            let is_tolerated = flaw.is_warning && step.caution.is_none();
            let may_infer = may_infer && step.is_query() && !is_runaway && !is_tolerated;
            let change = may_infer.then(|| self.guilty_change(index)).flatten();
            if let Some(change) = change.filter(|_| !flaw.is_warning) {
                flaw.rule = steps[change].rule;
            }
            let culprit = change.unwrap_or(index);
            self.misses.push(Miss {
                step: index,
                culprit,
                method: steps[culprit].method,
                flaw,
                ends_the_case: !steps[culprit].is_query(),
            });
        }
    }

    /// The change before a wrong query, if the fault must lie there. It must if the query gives two
    /// answers for one state, or if every witness that has been right so far is wrong now.
    fn guilty_change(&self, query: usize) -> Option<usize> {
        let (steps, answers) = (&self.script.steps, &self.answers);
        let change_before =
            |index: usize| steps[..index].iter().rposition(|step| !step.only_looks());
        let change = change_before(query)?;
        let is_inconsistent = |one: usize| {
            let (step, moment) = (&steps[one], change_before(one));
            let is_alike =
                |&other: &usize| step.view == steps[other].view && step.code == steps[other].code;
            let mut alike = (0..one).filter(|_| step.view.is_some()).filter(is_alike);
            alike.any(|other| answers[one] != answers[other] && change_before(other) != moment)
        };
        if steps[change].role == Role::Setup {
            // Making an object is only blamed for what it does to the older ones.
            return is_inconsistent(query).then_some(change);
        }
        let look = || (change + 1..steps.len()).take_while(|&index| steps[index].only_looks());
        let is_inexact = |index: usize| {
            let answer = answers.get(index).map(|answer| answer.as_ref().ok());
            answer.is_some_and(|answer| answer != steps[index].expected.as_ref())
        };
        let is_wrong = |method| {
            self.has_missed(method, change)
                || look().any(|index| steps[index].method == method && is_inexact(index))
        };
        let mut witnesses = look().filter(|&index| steps[index].role == Role::Witness);
        let all_are_wrong = steps[query].role == Role::Witness
            && !self.script.is_thin
            && witnesses.all(|index| is_wrong(steps[index].method));
        let mut later = (query..answers.len()).filter(|&i| steps[i].method == steps[query].method);
        (all_are_wrong || later.any(is_inconsistent)).then_some(change)
    }

    /// The steps up to a miss, with only these of the looks before it.
    pub fn steps_to(&self, miss: &Miss, looks: &[usize]) -> impl Iterator<Item = usize> {
        let is_kept =
            |index: &usize| !self.script.steps[*index].only_looks() || looks.contains(index);
        (0..miss.step).filter(is_kept).chain([miss.step])
    }

    /// Whether a method has failed before a step.
    pub fn has_missed(&self, method: Method, step: usize) -> bool {
        self.failures()
            .any(|miss| miss.method == method && miss.step < step)
    }

    pub fn has_failed(&self) -> bool {
        self.failures().next().is_some()
    }

    /// The step that has run away, if one has.
    pub fn runaway(&self) -> Option<&Step> {
        let is_runaway = |answer: &Answer| answer.as_ref().is_err_and(Trouble::is_runaway);
        Some(&self.script.steps[self.answers.iter().position(is_runaway)?])
    }

    /// Whether it can be run again, in the same or a simpler form.
    pub fn can_repeat(&self) -> bool {
        self.script.writer.is_some() && self.runaway().is_none()
    }

    pub fn failures(&self) -> impl Iterator<Item = &Miss> {
        self.misses.iter().filter(|miss| !miss.flaw.is_warning)
    }

    /// The miss that kept the trial from showing what a step does: one that ended the case before
    /// it or, for a change, the one that left it without any witness.
    pub fn obstacle(&self, step: usize) -> Option<&Miss> {
        let steps = &self.script.steps;
        let mut earlier = self.failures().filter(|miss| miss.step < step);
        let look = steps[step + 1..].iter().take_while(|s| s.only_looks());
        let mut witnesses = look.filter(|step| step.role == Role::Witness).peekable();
        let is_unseen = steps[step].role == Role::Change
            && witnesses.peek().is_some()
            && witnesses.all(|witness| self.has_missed(witness.method, step));
        earlier.find(|miss| miss.ends_the_case || is_unseen)
    }
}
