//! Which calls of one run have gone right, and which method is to blame for each wrong answer.
//!
//! A query that is wrong after a change may be wrong itself, or may show that the change was. The
//! change is to blame if a query gives two answers for one state, or if all witnesses are wrong.

use std::ops::Range;

use crate::cli::grader::case::{Expected, Rule, Step, StepKind};
use crate::cli::grader::java::{Code, Crash, Method};
use crate::cli::grader::run::{Comparison, Run};

/// A call of which the run shows whether it was right.
#[derive(Clone, Copy)]
pub struct JudgedCall {
    pub step: usize,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    /// The method that is to blame, and the step that called it.
    pub method: Method,
    pub call: usize,
    /// The step that gave the wrong answer. It may be a later one.
    pub shown_by: usize,
    pub rule: Rule,
    pub is_warning: bool,
    /// A method that could be at fault just as well.
    pub other_suspect: Option<Method>,
}

/// The calls of a run, up to the point where an object may have gone wrong.
pub struct JudgedCalls {
    pub calls: Vec<JudgedCall>,
    /// The method that has ended the run early.
    pub ended_by: Option<Method>,
}

/// A kind of call that has left an object wrong in some run.
#[derive(Clone, Copy, PartialEq)]
pub struct Spoiler {
    pub method: Method,
    pub rule: Rule,
    /// Whether it is a constructor that has changed an older object, as through a static field.
    pub harms_others: bool,
}

/// Reads a run from the top. Each of its methods fails with the method that ends the run.
struct Reader<'a> {
    run: &'a Run,
    steps: &'a [Step],
    spoilers: &'a [Spoiler],
    calls: Vec<JudgedCall>,
    /// The queries that have been wrong in this run, and so can prove nothing against a change.
    unreliable: Vec<(Method, Rule)>,
    /// The last constructor or change, unless all its witnesses have shown it to be right.
    doubtful: Option<Method>,
}

pub fn judge(run: &Run, spoilers: &[Spoiler]) -> JudgedCalls {
    let mut reader = Reader {
        run,
        steps: run.steps(),
        spoilers,
        calls: Vec::new(),
        unreliable: Vec::new(),
        doubtful: None,
    };
    let ended_by = (0..run.steps().len())
        .try_for_each(|step| reader.read(step))
        .err();
    let mut calls = reader.calls;
    drop_untested_constructors(run, &mut calls);
    JudgedCalls { calls, ended_by }
}

/// A constructor has only gone right if its object has then done something right.
fn drop_untested_constructors(run: &Run, calls: &mut Vec<JudgedCall>) {
    let is_constructor = |call: &JudgedCall| run.steps()[call.step].kind == StepKind::Create;
    let last_proof = calls.iter().rfind(|call| {
        let is_right = call.fault.is_none_or(|fault| fault.is_warning);
        is_right && !is_constructor(call) && run.steps()[call.step].needs_work()
    });
    let last_proof = last_proof.map_or(0, |call| call.step);
    calls.retain(|call| {
        let has_thrown = run.crash(call.step).is_some();
        !is_constructor(call) || call.fault.is_some() || has_thrown || call.step < last_proof
    });
}

impl Reader<'_> {
    fn read(&mut self, index: usize) -> Result<(), Method> {
        let step = &self.steps[index];
        if step.is_query() {
            self.read_query(index);
            Ok(())
        } else if self.run.comparison(index) == Comparison::NotRun {
            Err(step.method)
        } else if step.is_create_or_change() {
            self.read_change(index)
        } else {
            self.read_evidence(index)
        }
    }

    fn read_query(&mut self, index: usize) {
        let step = &self.steps[index];
        if self.run.comparison(index) == Comparison::NotRun {
            return;
        }
        let mut fault = self.own_fault(index);
        if let Some(fault) = &mut fault
            && self.run.is_wrong(index)
            && self.is_reliable(index)
        {
            self.unreliable.push((step.method, step.rule));
            if step.state.is_some() && step.odd_input.is_none() {
                fault.other_suspect = self.doubtful;
            }
        }
        self.calls.push(JudgedCall { step: index, fault });
    }

    /// Wrong evidence turns the last call of its method into a fault.
    fn read_evidence(&mut self, index: usize) -> Result<(), Method> {
        let Some(mut fault) = self.own_fault(index) else {
            return Ok(());
        };
        let is_its_call = |call: &JudgedCall| self.steps[call.step].method == fault.method;
        if let Some(position) = self.calls.iter().rposition(is_its_call) {
            let call = self.calls.remove(position);
            fault.call = call.step;
            fault = call
                .fault
                .filter(|earlier| !earlier.is_warning)
                .unwrap_or(fault);
        }
        self.end_with(fault)
    }

    fn read_change(&mut self, index: usize) -> Result<(), Method> {
        let step = &self.steps[index];
        if let Some(mut fault) = self.own_fault(index) {
            fault.other_suspect = self.doubtful.filter(|&other| other != step.method);
            return self.end_with(fault);
        }
        for evidence in self.evidence_of(index) {
            self.require_reliable(evidence)?;
            if let Some(fault) = self.own_fault(evidence) {
                return self.end_with(Fault {
                    call: index,
                    ..fault
                });
            }
        }
        if let Some(fault) = self.fault_shown_by_queries(index) {
            return self.end_with(fault);
        }

        let is_confirmed = self.is_confirmed(index);
        if self.may_have_spoilt(index, is_confirmed) {
            return Err(step.method);
        }
        if !step.is_idle {
            self.doubtful = self.is_doubtful(index, is_confirmed).then_some(step.method);
        }
        let has_answer = step.expected != Expected::Nothing;
        if is_confirmed || has_answer || step.kind == StepKind::Create {
            self.calls.push(JudgedCall {
                step: index,
                fault: None,
            });
        }
        Ok(())
    }

    /// Evidence that comes from a query is worth nothing once that query has been wrong.
    fn require_reliable(&self, evidence: usize) -> Result<(), Method> {
        let Code::Call(call) = &self.steps[evidence].code else {
            return Ok(());
        };
        let has_been_wrong = self
            .unreliable
            .iter()
            .any(|&(method, _)| method == call.method);
        if has_been_wrong {
            Err(call.method)
        } else {
            Ok(())
        }
    }

    /// Whether a call of a kind that is known to go wrong may have done so here.
    fn may_have_spoilt(&self, change: usize, is_confirmed: bool) -> bool {
        let step = &self.steps[change];
        let mut spoilers = self
            .spoilers
            .iter()
            .filter(|it| it.method == step.method && it.rule == step.rule);
        spoilers.any(|spoiler| {
            if spoiler.harms_others {
                self.steps[..change]
                    .iter()
                    .any(|it| it.kind == StepKind::Create)
            } else {
                !is_confirmed || self.wrong_methods(change) > 0
            }
        })
    }

    /// Whether a wrong query after a change could just as well be the change's fault.
    fn is_doubtful(&self, change: usize, is_confirmed: bool) -> bool {
        if self.steps[change].kind == StepKind::Create {
            self.wrong_methods(change) > usize::from(is_confirmed)
        } else {
            !is_confirmed
                || !self
                    .witnesses(change, |at| self.is_newly_wrong(at))
                    .is_empty()
        }
    }

    /// The fault of a change or a constructor, if the queries after it prove that it has one.
    fn fault_shown_by_queries(&self, change: usize) -> Option<Fault> {
        let step = &self.steps[change];
        let mut wrong = self.after(change).filter(|&at| self.is_newly_wrong(at));
        let mut other_suspect = None;
        let proof = wrong.clone().find(|&query| {
            let null_field = self.run.crash(query).and_then(Crash::null_field);
            self.was_right_before(query, change)
                || step.kind == StepKind::Create && null_field.is_some()
        });
        let shown_by = match proof {
            Some(query) => query,
            None => {
                let witness = wrong.find(|&at| self.steps[at].kind == StepKind::Witness)?;
                let heard = self.witnesses(change, |at| self.can_testify(at));
                let against = self.witnesses(change, |at| self.is_newly_wrong(at));
                if step.kind == StepKind::Create || self.run.case.has_one_query || against != heard
                {
                    return None;
                }
                if heard.len() == 1 || heard != self.witnesses(change, |_| true) {
                    other_suspect = Some(self.steps[witness].method);
                }
                witness
            }
        };
        let warning = self.steps[shown_by].warning;
        Some(Fault {
            method: step.method,
            call: change,
            shown_by,
            rule: warning.unwrap_or(step.rule),
            is_warning: warning.is_some(),
            other_suspect,
        })
    }

    /// Whether anything shows that a change has done what it should.
    fn is_confirmed(&self, change: usize) -> bool {
        let method = self.steps[change].method;
        let mut evidence = self.evidence_of(change);
        // A case with one query has only a part of the evidence of its earlier changes.
        let is_whole = !self.run.case.has_one_query || evidence.end == self.steps.len();
        let has_evidence =
            is_whole && !evidence.is_empty() && evidence.all(|at| self.run.is_accepted(at));
        let planned = self.witnesses(change, |_| true);
        if planned.is_empty() {
            return has_evidence && !method.is_constructor()
                || self.only_later_calls_confirm(change);
        }
        // A witness that has been wrong may be an empty method, which is right now and then.
        let means_something = |at: usize| self.is_reliable(at) || self.steps[at].needs_work();
        let agreeing = self.witnesses(change, |at| self.run.is_accepted(at) && means_something(at));
        let objecting = self.witnesses(change, |at| self.run.is_wrong(at));
        agreeing.iter().any(|witness| !objecting.contains(witness))
    }

    /// The steps of evidence that come straight after a change.
    fn evidence_of(&self, change: usize) -> Range<usize> {
        let later = self.steps[change + 1..].iter();
        let length = later
            .take_while(|step| step.kind == StepKind::Evidence)
            .count();
        change + 1..change + 1 + length
    }

    /// Some changes have no witness, as when only `pop` shows what `push` has done.
    fn only_later_calls_confirm(&self, change: usize) -> bool {
        let later = change + 1..self.steps.len();
        let has_answer = |at: usize| {
            self.steps[at]
                .expected
                .value()
                .is_some_and(|it| !it.is_default())
        };
        !self.run.case.has_one_query
            && later.clone().all(|at| self.run.is_accepted(at))
            && later.into_iter().any(has_answer)
    }

    /// The steps between a change and the next one.
    fn after(&self, change: usize) -> Range<usize> {
        let later = &self.steps[change + 1..];
        let length = later
            .iter()
            .take_while(|step| !step.is_create_or_change())
            .count();
        change + 1..change + 1 + length
    }

    /// The methods of those witnesses of a change that pass a test, in a fixed order.
    fn witnesses(&self, change: usize, test: impl Fn(usize) -> bool) -> Vec<&'static str> {
        let is_chosen = |&at: &usize| self.steps[at].kind == StepKind::Witness && test(at);
        let chosen = self.after(change).filter(is_chosen);
        let mut names: Vec<_> = chosen.map(|at| self.steps[at].method.name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// How many methods are wrong for the first time after a change.
    fn wrong_methods(&self, change: usize) -> usize {
        let wrong = self.after(change).filter(|&at| self.is_newly_wrong(at));
        let mut names: Vec<_> = wrong.map(|at| self.steps[at].method.name).collect();
        names.sort_unstable();
        names.dedup();
        names.len()
    }

    /// An answer that is only allowed says too little, either for a change or against it.
    fn can_testify(&self, query: usize) -> bool {
        self.run.comparison(query) == Comparison::Right && self.is_reliable(query)
            || self.is_newly_wrong(query)
    }

    fn is_reliable(&self, query: usize) -> bool {
        let step = &self.steps[query];
        !self.unreliable.contains(&(step.method, step.rule))
    }

    /// A query that has to be stopped always answers for itself.
    fn is_newly_wrong(&self, query: usize) -> bool {
        self.run.is_wrong(query)
            && self.steps[query].is_query()
            && self.is_reliable(query)
            && !self.run.crash(query).is_some_and(Crash::is_runaway)
    }

    /// Whether a query has been right before a change, in the very state that it should see now.
    fn was_right_before(&self, query: usize, change: usize) -> bool {
        let now = &self.steps[query];
        let is_same = |step: &Step| step.state == now.state && step.code == now.code;
        now.state.is_some()
            && (0..change).any(|at| is_same(&self.steps[at]) && self.run.is_accepted(at))
    }

    fn own_fault(&self, index: usize) -> Option<Fault> {
        let step = &self.steps[index];
        let warning = match self.run.comparison(index) {
            Comparison::Wrong => step.warning,
            Comparison::Allowed(warning) => Some(warning?),
            Comparison::Right | Comparison::NotRun => return None,
        };
        Some(Fault {
            method: step.method,
            call: index,
            shown_by: index,
            rule: warning.unwrap_or(step.rule),
            is_warning: warning.is_some(),
            other_suspect: None,
        })
    }

    fn end_with(&mut self, fault: Fault) -> Result<(), Method> {
        self.calls.push(JudgedCall {
            step: fault.call,
            fault: Some(fault),
        });
        Err(fault.method)
    }
}
