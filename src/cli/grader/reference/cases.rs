//! From the tried plans to recorded cases.

use std::collections::BTreeSet;

use super::explore::Explorer;
use super::observed::{Ending, Observed};
use super::outline::refuse;
use super::plan::{self, Plan};
use super::planner::Planner;
use super::recorder::Recorder;
use super::recording::{RecordedCall, RecordedCase, RecordedMethod};
use super::{queries, select};
use crate::cli::grader::case::{Expected, StepKind};
use crate::cli::grader::dice::{Dice, Random};
use crate::cli::grader::java::{Result, Value};

/// These keep a class quick to mark, and a published file well below 1 MB.
const MIN_CASES: usize = 1000;
const CASES_PER_METHOD: usize = 150;
const MAX_CALLS: usize = 9000;
const MAX_COST: usize = 1_500_000;

/// The cases with the simplest first, and the statements of the reference that they reach.
pub fn record(
    explorer: &Explorer,
    random: &mut Random,
    recorder: &mut Recorder,
) -> Result<(Vec<RecordedCase>, BTreeSet<usize>)> {
    let planner = &explorer.planner;
    let plans = choose_plans(explorer, recorder.has_static_state(), random);
    let observed = recorder.observe(&plans)?;
    recorder.require_any_order(&plans, &observed)?;
    let mut cases = Vec::new();
    let mut reached = recorder.setup_statements.clone();
    let mut cost_left = MAX_COST;
    for mut calls in observed {
        calls.retain(|observed| is_tested(observed, planner));
        // No case may take more than a tenth of what is left, so cheap ones always find room.
        let cost: usize = calls.iter().map(cost_of).sum();
        if calls.is_empty() || cost > cost_left / 10 {
            continue;
        }
        cost_left -= cost;
        reached.extend(calls.iter().flat_map(Observed::statement_numbers));
        let case = (0..calls.len()).map(|at| recorded_call(&calls[at], &calls[..at], planner));
        cases.push(case.collect());
    }
    cases.sort_by_cached_key(size);
    require_a_case_for_each(planner, &cases)?;
    Ok((cases, reached))
}

fn choose_plans(explorer: &Explorer, has_static_state: bool, random: &mut Random) -> Vec<Plan> {
    let dice = &mut Dice::random(random);
    let wanted = MIN_CASES.max(CASES_PER_METHOD * explorer.planner.outline.heads.len());
    let mut plans = Vec::new();
    let mut calls = 0;
    for plan in select::in_order_of_value(&explorer.tried) {
        if plans.len() == wanted || calls > MAX_CALLS {
            break;
        }
        let plan = queries::add_to(plan, &explorer.planner, has_static_state, dice);
        calls += plan.len();
        plans.push(plan);
    }
    plans
}

/// Equal objects need equal hash codes. But if the reference's own differ, its objects are not equal.
fn is_tested(observed: &Observed, planner: &Planner) -> bool {
    if planner.outline.heads[observed.call.method]
        .signature
        .is_hash_code()
    {
        return observed.ending == Ending::Returns(true.into());
    }
    observed.why_outside().is_none()
}

/// A byte of an answer counts as much as running four statements.
fn cost_of(observed: &Observed) -> usize {
    observed.answer_size() + observed.statements() / 4
}

/// A report leaves out the queries that it can spare, so only the last call and the changes count.
fn size(case: &RecordedCase) -> (usize, usize) {
    let mut shown = Plan::new();
    for (index, recorded) in case.iter().enumerate() {
        let is_query = matches!(recorded.kind, StepKind::Query | StepKind::Witness);
        if !is_query || index + 1 == case.len() {
            shown.push(recorded.call.clone());
        }
    }
    plan::size(&shown)
}

fn recorded_call(now: &Observed, earlier: &[Observed], planner: &Planner) -> RecordedCall {
    let method = now.call.method;
    let is_void = planner.outline.heads[method].signature.is_void();
    let same_state = earlier
        .iter()
        .position(|it| it.state_before == now.state_before);
    let mut recorded = RecordedCall {
        call: now.call.clone(),
        kind: kind_of(now, earlier, planner),
        expected: expected(now, planner),
        printed: None,
        arguments_after: Vec::new(),
        state: same_state.unwrap_or(earlier.len()),
        is_idle: now.is_idle(),
    };
    if now.returns() {
        recorded.arguments_after.clone_from(&now.arguments_after);
        if planner.habits[method].prints && !is_void {
            recorded.printed = Some(now.printed.clone());
        }
    }
    recorded
}

fn kind_of(now: &Observed, earlier: &[Observed], planner: &Planner) -> StepKind {
    let head = &planner.outline.heads[now.call.method];
    if !head.is_written() {
        StepKind::Arrange
    } else if head.signature.is_constructor() {
        StepKind::Create
    } else if is_change(now, planner) {
        StepKind::Change
    } else if is_witness(now, earlier, planner) {
        StepKind::Witness
    } else {
        StepKind::Query
    }
}

fn is_change(observed: &Observed, planner: &Planner) -> bool {
    let method = observed.call.method;
    let changes = !planner.is_query(method) || planner.habits[method].changes_arguments;
    changes && planner.outline.heads[method].is_written()
}

/// A witness is a query whose answer the last change has moved, or must not have moved.
fn is_witness(now: &Observed, earlier: &[Observed], planner: &Planner) -> bool {
    let Some(change) = earlier.iter().rfind(|it| is_change(it, planner)) else {
        return false;
    };
    match earlier.iter().rfind(|it| it.call == now.call) {
        Some(before) => change.is_idle() || !before.has_same_answer_as(now),
        // The object is new, and this tells how it was made.
        None => now.call.arguments.is_empty(),
    }
}

/// What a student's call has to do.
fn expected(observed: &Observed, planner: &Planner) -> Expected {
    let method = observed.call.method;
    let signature = &planner.outline.heads[method].signature;
    let value = match &observed.ending {
        Ending::Returns(value) => value.clone(),
        Ending::Throws(class) => return Expected::Throws(class.clone()),
        Ending::Outside(_) => unreachable!("such a call is not tested"),
    };
    if signature.is_void() && planner.habits[method].prints {
        Expected::Exactly(observed.printed.as_str().into())
    } else if signature.is_void() || signature.is_constructor() {
        Expected::Nothing
    } else if value == Value::Null {
        Expected::Like(value)
    } else if observed.call.makes.is_some() {
        Expected::Object
    } else if signature.name == "compareTo" && value.as_int().is_some() {
        Expected::SignOf(value)
    } else if signature.result.as_deref() == Some("Collection") {
        // That type promises no order.
        Expected::Like(Value::Set(value.elements().to_vec()))
    } else {
        Expected::Like(value)
    }
}

/// A method without a case would pass whatever a student writes.
fn require_a_case_for_each(planner: &Planner, cases: &[RecordedCase]) -> Result<()> {
    for (method, head) in planner.outline.heads.iter().enumerate() {
        let mut calls = cases.iter().flatten();
        if !head.is_written() || calls.any(|it| it.call.method == method) {
            continue;
        }
        let name = head.signature.in_words();
        let outside = planner.habits[method].outside.as_deref();
        let mut cause = outside.unwrap_or("no object for it could be made");
        if head.signature.is_hash_code() {
            cause = "objects that are made alike get different codes";
        }
        return Err(refuse(format!(
            "no case can test {name}. With the arguments that labday has tried, {cause}. \
             Give it an @example in its Javadoc, or make it private"
        )));
    }
    Ok(())
}

pub fn methods(planner: &Planner) -> Vec<RecordedMethod> {
    let heads = &planner.outline.heads;
    let mut methods = Vec::new();
    for (number, head) in heads.iter().enumerate() {
        // Two methods that call each other must not excuse each other.
        let mut rests_on = head.callees.clone();
        rests_on.retain(|&callee| !heads[callee].callees.contains(&number));
        methods.push(RecordedMethod {
            signature: head.signature.clone(),
            rule: head.first_sentence.clone(),
            points: head.is_written().then_some(head.tags.points),
            prints: planner.habits[number].prints,
            rests_on,
        });
    }
    methods
}
