//! Which calls of one run have gone right, and which method is to blame for each wrong answer.

use super::change::Change;
use crate::cli::grader::case::{Expected, Rule, Step, StepKind};
use crate::cli::grader::exercise::Check;
use crate::cli::grader::java::{Code, Method};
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

impl JudgedCalls {
    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.calls.iter().filter_map(|call| call.fault)
    }

    /// The faults that are no warnings.
    pub fn failures(&self) -> impl Iterator<Item = Fault> {
        self.faults().filter(|fault| !fault.is_warning)
    }
}

/// A kind of call that has left an object wrong in some run.
#[derive(Clone, Copy, PartialEq)]
pub struct Spoiler {
    pub method: Method,
    pub rule: Rule,
    /// Whether it is a constructor that has changed an older object, as through a static field.
    pub harms_others: bool,
}

/// Reads a run from the top. An `Err` ends the reading, and names the method that is the cause.
struct Reader<'a> {
    run: &'a Run,
    steps: &'a [Step],
    checks: &'a [Check],
    spoilers: &'a [Spoiler],
    calls: Vec<JudgedCall>,
    /// The queries that have been wrong in this run, and so can prove nothing against a change.
    unreliable: Vec<(Method, Rule)>,
    /// The last constructor or change, unless all its witnesses have shown it to be right.
    doubtful: Option<Method>,
}

pub fn judge(run: &Run, checks: &[Check], spoilers: &[Spoiler]) -> JudgedCalls {
    let mut reader = Reader {
        run,
        steps: run.steps(),
        checks,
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
            && !self.unreliable.contains(&(step.method, step.rule))
        {
            self.unreliable.push((step.method, step.rule));
            // A missing check of range is the query's own fault, whatever came before it.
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
            fault.call = self.calls.remove(position).step;
        }
        self.end_with(fault)
    }

    fn read_change(&mut self, index: usize) -> Result<(), Method> {
        let step = &self.steps[index];
        let change = Change {
            run: self.run,
            index,
            unreliable: &self.unreliable,
        };
        if let Some(fault) = self.fault_of(&change)? {
            return self.end_with(fault);
        }
        let is_confirmed = change.is_confirmed();
        if self.may_have_spoilt(&change, is_confirmed) {
            return Err(step.method);
        }
        if !step.is_idle {
            self.doubtful = change.is_doubtful(is_confirmed).then_some(step.method);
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

    /// The fault that a change's own answer shows, or its evidence, or the queries after it.
    fn fault_of(&self, change: &Change) -> Result<Option<Fault>, Method> {
        let step = &self.steps[change.index];
        if let Some(mut fault) = self.own_fault(change.index) {
            fault.other_suspect = self.doubtful.filter(|&other| other != step.method);
            return Ok(Some(fault));
        }
        for evidence in change.evidence() {
            // Evidence that comes from a query is worth nothing once that query has been wrong.
            if let Code::Call(call) = &self.steps[evidence].code
                && self.unreliable.iter().any(|&(it, _)| it == call.method)
            {
                return Err(call.method);
            }
            if let Some(mut fault) = self.own_fault(evidence) {
                fault.call = change.index;
                return Ok(Some(fault));
            }
        }
        let Some(proof) = change.proof_of_fault(self.checks) else {
            return Ok(None);
        };
        let warning = self.steps[proof.query].warning;
        Ok(Some(Fault {
            method: step.method,
            call: change.index,
            shown_by: proof.query,
            rule: warning.unwrap_or(step.rule),
            is_warning: warning.is_some(),
            other_suspect: proof.other_suspect,
        }))
    }

    /// Whether a call of a kind that is known to go wrong may have done so here.
    fn may_have_spoilt(&self, change: &Change, is_confirmed: bool) -> bool {
        let step = &self.steps[change.index];
        self.spoilers.iter().any(|spoiler| {
            if spoiler.method != step.method || spoiler.rule != step.rule {
                false
            } else if spoiler.harms_others {
                let mut earlier = self.steps[..change.index].iter();
                earlier.any(|it| it.kind == StepKind::Create)
            } else {
                !is_confirmed || change.wrong_methods() > 0
            }
        })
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
