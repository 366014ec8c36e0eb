//! What the steps after one change, or one constructor, show of it.
//!
//! A query that is wrong after a change may be wrong itself, or may show that the change was. The
//! change is to blame if a query gives two answers for one state, or if its witnesses agree against it.

use std::collections::HashSet;
use std::ops::Range;

use crate::cli::grader::case::{Rule, Step, StepKind};
use crate::cli::grader::exercise::Check;
use crate::cli::grader::java::{Crash, Method};
use crate::cli::grader::run::{Comparison, Run};

pub struct Change<'a> {
    pub run: &'a Run,
    /// The number of its step.
    pub index: usize,
    /// The queries that have been wrong earlier in the run. They can prove nothing against it.
    pub unreliable: &'a [(Method, Rule)],
}

/// Why a change is to blame.
pub struct Proof {
    /// The query that has gone wrong.
    pub query: usize,
    /// Its method, if that could be at fault just as well.
    pub other_suspect: Option<Method>,
}

impl Change<'_> {
    pub fn proof_of_fault(&self, checks: &[Check]) -> Option<Proof> {
        let mut wrong = self.later_steps().filter(|&at| self.is_newly_wrong(at));
        let is_certain =
            |&query: &usize| self.was_right_before(query) || self.finds_null_field(query);
        if let Some(query) = wrong.clone().find(is_certain) {
            return Some(Proof {
                query,
                other_suspect: None,
            });
        }
        let query = wrong.find(|&at| self.step(at).kind == StepKind::Witness)?;
        if self.is_constructor() || self.run.case.has_one_query {
            return None;
        }

        let against = self.witnesses(|at| self.is_newly_wrong(at));
        let is_unanimous = against == self.witnesses(|at| self.can_testify(at));
        if !is_unanimous && count_independent(&against, checks) < 2 {
            return None;
        }
        let is_beyond_doubt = against.len() > 1 && against == self.witnesses(|_| true);
        let other_suspect = (!is_beyond_doubt).then_some(self.step(query).method);
        Some(Proof {
            query,
            other_suspect,
        })
    }

    /// Whether anything shows that it has done what it should.
    pub fn is_confirmed(&self) -> bool {
        if self.witnesses(|_| true).is_empty() {
            return self.is_confirmed_by_evidence() || self.is_confirmed_by_later_calls();
        }
        // A witness that has been wrong may be an empty method, which is right now and then.
        let means_something = |at: usize| self.is_reliable(at) || self.step(at).needs_work();
        let agreeing = self.witnesses(|at| self.run.is_accepted(at) && means_something(at));
        let objecting = self.witnesses(|at| self.run.is_wrong(at));
        !agreeing.is_subset(&objecting)
    }

    /// Whether a wrong query after it could just as well be its fault.
    pub fn is_doubtful(&self, is_confirmed: bool) -> bool {
        if self.is_constructor() {
            // One wrong query beside a witness that is right is most likely wrong itself.
            return self.wrong_methods() > usize::from(is_confirmed);
        }
        let against = self.witnesses(|at| self.is_newly_wrong(at));
        !is_confirmed || !against.is_empty()
    }

    /// How many methods are wrong for the first time after it.
    pub fn wrong_methods(&self) -> usize {
        let wrong = self.later_steps().filter(|&at| self.is_newly_wrong(at));
        let methods: HashSet<Method> = wrong.map(|at| self.step(at).method).collect();
        methods.len()
    }

    /// The steps of evidence that come straight after it.
    pub fn evidence(&self) -> Range<usize> {
        self.next_steps_while(|step| step.kind == StepKind::Evidence)
    }

    /// The steps between it and the next change.
    fn later_steps(&self) -> Range<usize> {
        self.next_steps_while(|step| !step.is_create_or_change())
    }

    fn next_steps_while(&self, test: impl Fn(&Step) -> bool) -> Range<usize> {
        let start = self.index + 1;
        let later = self.run.steps()[start..].iter();
        start..start + later.take_while(|step| test(step)).count()
    }

    fn step(&self, index: usize) -> &Step {
        &self.run.steps()[index]
    }

    fn is_constructor(&self) -> bool {
        self.step(self.index).kind == StepKind::Create
    }

    fn is_confirmed_by_evidence(&self) -> bool {
        let mut evidence = self.evidence();
        // A case with one query has only a part of the evidence of its earlier changes.
        let is_whole = !self.run.case.has_one_query || evidence.end == self.run.steps().len();
        is_whole
            && !self.is_constructor()
            && !evidence.is_empty()
            && evidence.all(|at| self.run.is_accepted(at))
    }

    /// Some changes have no witness, as when only `pop` shows what `push` has done.
    fn is_confirmed_by_later_calls(&self) -> bool {
        let mut later = self.index + 1..self.run.steps().len();
        let are_right = later.clone().all(|at| self.run.is_accepted(at));
        let has_answer = |at| {
            self.step(at)
                .expected
                .value()
                .is_some_and(|it| !it.is_default())
        };
        !self.run.case.has_one_query && are_right && later.any(has_answer)
    }

    /// The methods of those of its witnesses that pass a test.
    fn witnesses(&self, test: impl Fn(usize) -> bool) -> HashSet<Method> {
        let is_chosen = |&at: &usize| self.step(at).kind == StepKind::Witness && test(at);
        let chosen = self.later_steps().filter(is_chosen);
        chosen.map(|at| self.step(at).method).collect()
    }

    /// An answer that is only allowed says too little, either for a change or against it.
    fn can_testify(&self, query: usize) -> bool {
        let is_exact = self.run.comparison(query) == Comparison::Right;
        is_exact && self.is_reliable(query) || self.is_newly_wrong(query)
    }

    fn is_reliable(&self, query: usize) -> bool {
        let step = self.step(query);
        !self.unreliable.contains(&(step.method, step.rule))
    }

    /// A query that has to be stopped always answers for itself.
    fn is_newly_wrong(&self, query: usize) -> bool {
        self.run.is_wrong(query)
            && self.step(query).is_query()
            && self.is_reliable(query)
            && !self.run.crash(query).is_some_and(Crash::is_runaway)
    }

    /// Whether a query has been right before the change, in the very state that it should see now.
    fn was_right_before(&self, query: usize) -> bool {
        let now = self.step(query);
        let is_same = |step: &Step| step.state == now.state && step.code == now.code;
        let mut earlier = 0..self.index;
        now.state.is_some() && earlier.any(|at| is_same(self.step(at)) && self.run.is_accepted(at))
    }

    fn finds_null_field(&self, query: usize) -> bool {
        self.is_constructor() && self.run.crash(query).and_then(Crash::null_field).is_some()
    }
}

/// How many of some methods rest on none of the others.
fn count_independent(methods: &HashSet<Method>, checks: &[Check]) -> usize {
    let mut dependent = 0;
    for check in checks {
        if check.rests_on.iter().any(|other| methods.contains(other)) {
            dependent += check
                .methods
                .iter()
                .filter(|own| methods.contains(own))
                .count();
        }
    }
    methods.len() - dependent
}
