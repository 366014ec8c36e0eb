//! How much of its job one method has been seen to do.

use crate::cli::grader::case::{Expected, Rule, Step, StepKind};

/// So many right calls test a rule, if the cases have plenty that try it.
const ENOUGH: usize = 3;
const PLENTY: usize = 10;

#[derive(Default)]
pub struct Tally<'a> {
    by_rule: Vec<(Rule, Count)>,
    /// The calls in which it is a witness of a change that has really changed something.
    after_changes: Count,
    planned: Variety<'a>,
    judged: Variety<'a>,
    right: Variety<'a>,
    /// Whether it has given wrong answers that another method may have caused. They are not counted.
    pub has_excused_calls: bool,
}

#[derive(Default)]
struct Count {
    planned: usize,
    right: usize,
    wrong: usize,
    /// The right calls for which no fault of another method could have been an excuse.
    clean: usize,
}

/// What sets some calls apart from those that an empty or a constant method gets right.
#[derive(Default)]
struct Variety<'a> {
    first: Option<&'a Expected>,
    has_two_answers: bool,
    needs_work: bool,
}

impl<'a> Tally<'a> {
    pub fn add_planned(&mut self, step: &'a Step, is_after_change: bool) {
        self.planned.add(step);
        self.count(step, is_after_change, |count| count.planned += 1);
    }

    pub fn add_right(&mut self, step: &'a Step, is_after_change: bool, is_clean: bool) {
        self.judged.add(step);
        self.right.add(step);
        self.count(step, is_after_change, |count| {
            count.right += 1;
            count.clean += usize::from(is_clean);
        });
    }

    pub fn add_wrong(&mut self, step: &'a Step, is_after_change: bool) {
        self.judged.add(step);
        self.count(step, is_after_change, |count| count.wrong += 1);
    }

    fn count(&mut self, step: &Step, is_after_change: bool, add: impl Fn(&mut Count)) {
        let known = self.by_rule.iter().position(|&(rule, _)| rule == step.rule);
        let index = known.unwrap_or(self.by_rule.len());
        if known.is_none() {
            self.by_rule.push((step.rule, Count::default()));
        }
        add(&mut self.by_rule[index].1);
        if is_after_change && step.kind == StepKind::Witness {
            add(&mut self.after_changes);
        }
    }

    /// Whether it has done more than an empty method, or one that always gives the same answer.
    pub fn does_some_work(&self) -> bool {
        (self.right.needs_work || !self.planned.needs_work)
            && (self.right.has_two_answers || !self.planned.has_two_answers)
    }

    pub fn has_right_calls(&self) -> bool {
        self.counts().any(|count| count.right > 0)
    }

    pub fn has_wrong_calls(&self) -> bool {
        self.has_excused_calls || self.counts().any(|count| count.wrong > 0)
    }

    /// Whether it has been right often enough to pass. If the faults of other methods have excused
    /// some wrong answers, only the calls that had no such excuse count.
    pub fn is_tested(&self) -> bool {
        let has_wrong_calls = self.has_wrong_calls();
        let is_enough = |count: &Count| {
            let proofs = if has_wrong_calls {
                count.clean
            } else {
                count.right
            };
            count.planned < PLENTY || proofs >= ENOUGH
        };
        self.does_some_work() && self.counts().all(is_enough) && is_enough(&self.after_changes)
    }

    /// For each of its rules, the share of the calls that went right.
    pub fn shares(&self) -> Vec<f64> {
        // A method that has had no chance to give a second answer is not held to be constant.
        let is_constant = self.judged.has_two_answers && !self.right.has_two_answers;
        let earns = self.right.needs_work && !is_constant;
        let share = |count: &Count| {
            let right = if earns { count.right } else { 0 };
            right as f64 / (count.right + count.wrong).max(1) as f64
        };
        self.counts().map(share).collect()
    }

    fn counts(&self) -> impl Iterator<Item = &Count> {
        self.by_rule.iter().map(|(_, count)| count)
    }
}

impl<'a> Variety<'a> {
    fn add(&mut self, step: &'a Step) {
        self.needs_work |= step.needs_work();
        let first = *self.first.get_or_insert(&step.expected);
        self.has_two_answers = self.has_two_answers || *first != step.expected;
    }
}
