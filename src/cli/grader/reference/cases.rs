//! From the chosen plans to recorded cases. After each change, queries are added that show its effect.

use std::collections::{BTreeSet, HashMap};

use rand::SeedableRng;

use super::explore::Explored;
use super::outline::{Head, Outline, refuse};
use super::plan::{self, Plan, PlannedCall};
use super::recorder::{Ending, Observed, Recorder};
use super::recording::{RecordedCall, RecordedMethod, Recording};
use super::select;
use crate::cli::grader::case::{Expected, StepKind};
use crate::cli::grader::dice::{Dice, Random};
use crate::cli::grader::java::{Result, Value};

/// These keep a class quick to mark, and a published file well below 1 MB.
const MAX_CASES: usize = 1000;
const MAX_CALLS: usize = 9000;
const MAX_ANSWER_BYTES: usize = 1_200_000;
/// How many queries with arguments are asked again after each change.
const MAX_ASKED_AGAIN: usize = 3;

/// The cases with the simplest first, and the lines of the reference that they reach.
pub fn record(
    outline: &Outline,
    explored: &Explored,
    seed: u64,
    recorder: &mut Recorder,
) -> Result<(Vec<Vec<RecordedCall>>, BTreeSet<usize>)> {
    let mut random = Random::seed_from_u64(seed);
    let mut chosen = Vec::new();
    let mut calls = 0;
    for plan in select::in_order_of_value(&explored.tried) {
        if chosen.len() == MAX_CASES || calls > MAX_CALLS {
            break;
        }
        let queries = queries_for(
            plan,
            outline,
            explored,
            recorder.has_static_state(),
            &mut Dice::random(&mut random),
        );
        let asked = with_queries(plan, &queries, outline, explored);
        calls += asked.len();
        chosen.push((plan::size(plan), asked));
    }
    let (sizes, plans): (Vec<_>, Vec<_>) = chosen.into_iter().unzip();

    let mut cases = Vec::new();
    let mut reached = BTreeSet::new();
    let mut bytes = 0;
    for ((size, plan), observed) in sizes.into_iter().zip(&plans).zip(recorder.observe(&plans)?) {
        let (case, lines) = to_case(plan, &observed, outline, explored);
        bytes += case.iter().map(answer_bytes).sum::<usize>();
        if bytes <= MAX_ANSWER_BYTES && !case.is_empty() {
            reached.extend(lines);
            cases.push((size, case));
        }
    }
    cases.sort_by_key(|&(size, _)| size);
    let cases: Vec<_> = cases.into_iter().map(|(_, case)| case).collect();
    require_a_case_for_each(outline, explored, &cases)?;
    Ok((cases, reached))
}

fn answer_bytes(call: &RecordedCall) -> usize {
    let answer = call
        .expected
        .value()
        .map_or(0, |value| value.to_string().len());
    answer + call.printed.as_ref().map_or(0, String::len)
}

fn is_query(method: usize, outline: &Outline, explored: &Explored) -> bool {
    !explored.habits[method].changes && !outline.makes_object(&outline.heads[method])
}

/// The queries that are asked after each change of a plan. Each gets its object later.
fn queries_for(
    plan: &Plan,
    outline: &Outline,
    explored: &Explored,
    has_static_state: bool,
    dice: &mut Dice,
) -> Vec<PlannedCall> {
    let has_changes = explored.habits.iter().any(|habits| habits.changes);
    let mut plain = Vec::new();
    let mut with_arguments = Vec::new();
    for (method, head) in outline.heads.iter().enumerate() {
        let signature = &head.signature;
        let can_show_state = signature.has_target() || has_static_state;
        if !is_query(method, outline, explored)
            || signature.is_hash_code()
            || head.takes_objects()
            || !can_show_state
        {
            continue;
        }
        if signature.parameters.is_empty() {
            plain.push(PlannedCall {
                method,
                target: None,
                arguments: Vec::new(),
                makes: None,
            });
        } else if has_changes {
            with_arguments.extend(plan.iter().filter(|call| call.method == method).cloned());
            let mut longer = plan.clone();
            explored.add_call(&mut longer, method, 2, outline, dice);
            with_arguments.extend(
                longer
                    .pop()
                    .map(|call| with_arguments_of_change(call, plan, outline, explored)),
            );
        }
    }
    while with_arguments.len() > MAX_ASKED_AGAIN {
        with_arguments.remove(dice.below(with_arguments.len()));
    }
    [plain, with_arguments].concat()
}

/// A query tells most if it asks about what the last change was given, as `get(key)` after `put(key, 1)`.
fn with_arguments_of_change(
    mut query: PlannedCall,
    plan: &Plan,
    outline: &Outline,
    explored: &Explored,
) -> PlannedCall {
    let Some(change) = plan
        .iter()
        .rfind(|call| explored.habits[call.method].changes)
    else {
        return query;
    };
    let head = &outline.heads[query.method];
    let mut given: Vec<_> = outline.heads[change.method]
        .signature
        .parameters
        .iter()
        .zip(&change.arguments)
        .collect();
    for (index, parameter) in head.signature.parameters.iter().enumerate() {
        let same_name = given
            .iter()
            .position(|(it, _)| it.kind == parameter.kind && it.name == parameter.name);
        let same_type = given.iter().position(|(it, _)| it.kind == parameter.kind);
        if let (Some(position), None) = (same_name.or(same_type), &head.tags.ranges[index]) {
            query.arguments[index] = given.remove(position).1.clone();
        }
    }
    query
}

fn with_queries(
    plan: &Plan,
    queries: &[PlannedCall],
    outline: &Outline,
    explored: &Explored,
) -> Plan {
    let has_changes = explored.habits.iter().any(|habits| habits.changes);
    let mut asked = Vec::new();
    for (index, call) in plan.iter().enumerate() {
        asked.push(call.clone());
        // Objects that are all alike and never change need not be asked again in every case.
        let is_dull = !has_changes && call.arguments.is_empty() && call.target.is_none();
        if is_query(call.method, outline, explored) || is_dull {
            continue;
        }
        let mut objects = plan::objects(&plan[..=index]);
        // Of a long row of objects, only the newest ones and the one that was called are asked.
        let newest = objects.len().saturating_sub(2);
        let mut number = 0..;
        objects.retain(|it| number.next() >= Some(newest) || Some(it) == call.target.as_ref());
        for query in queries {
            if outline.heads[query.method].signature.has_target() {
                for object in &objects {
                    asked.push(PlannedCall {
                        target: Some(object.clone()),
                        ..query.clone()
                    });
                }
            } else {
                asked.push(query.clone());
            }
        }
    }
    asked
}

/// The calls of a plan that are inside the task, and the lines that they reach.
fn to_case(
    plan: &Plan,
    observed: &[Observed],
    outline: &Outline,
    explored: &Explored,
) -> (Vec<RecordedCall>, Vec<usize>) {
    let mut case: Vec<RecordedCall> = Vec::new();
    let mut lines = Vec::new();
    let mut states = Vec::new();
    let mut last_answers: HashMap<&PlannedCall, &Observed> = HashMap::new();
    let mut last_change_was_idle = false;
    for (call, now) in plan.iter().zip(observed) {
        let head = &outline.heads[call.method];
        let prints = explored.habits[call.method].prints;
        let is_query = is_query(call.method, outline, explored);
        let Some(expected) = expected(now, head, prints, outline) else {
            if now.ends_the_case(call) {
                break;
            }
            continue;
        };
        let is_idle =
            !now.changes_state() && now.printed.is_empty() && !now.changes_arguments(call);
        let kind = if is_query && !explored.habits[call.method].changes_arguments {
            // A witness is a query whose answer the last change has moved, or must not have moved.
            let earlier = last_answers.insert(call, now);
            let has_moved =
                earlier.is_none_or(|it| (&it.ending, &it.printed) != (&now.ending, &now.printed));
            let follows_change = case
                .iter()
                .any(|it| matches!(it.kind, StepKind::Create | StepKind::Change));
            let is_new_object = earlier.is_none() && call.arguments.is_empty();
            let is_asked_again = earlier.is_some() && (has_moved || last_change_was_idle);
            if follows_change && (is_new_object || is_asked_again) {
                StepKind::Witness
            } else {
                StepKind::Query
            }
        } else if head.text.is_none() {
            StepKind::Arrange
        } else {
            last_change_was_idle = is_idle;
            if head.signature.is_constructor() {
                StepKind::Create
            } else {
                StepKind::Change
            }
        };
        if !states.contains(&now.state_before) {
            states.push(now.state_before);
        }
        let returns = matches!(now.ending, Ending::Returns(_));
        let is_void = head.signature.result.as_deref() == Some("void");
        case.push(RecordedCall {
            call: call.clone(),
            kind,
            expected,
            printed: (prints && returns && !is_void).then(|| now.printed.clone()),
            arguments_after: if returns {
                now.arguments_after.clone()
            } else {
                Vec::new()
            },
            state: states
                .iter()
                .position(|&it| it == now.state_before)
                .unwrap_or_default(),
            is_idle,
        });
        lines.extend(now.lines.iter().map(|&(line, _)| line));
        if now.ends_the_case(call) {
            break;
        }
    }
    (case, lines)
}

/// What a student's call has to do, unless the call is outside the task.
fn expected(observed: &Observed, head: &Head, prints: bool, outline: &Outline) -> Option<Expected> {
    let value = match &observed.ending {
        Ending::Outside(_) => return None,
        Ending::Throws(class) => return Some(Expected::Throws(class.clone())),
        Ending::Returns(value) => value.clone(),
    };
    let signature = &head.signature;
    Some(match signature.result.as_deref() {
        None => Expected::Nothing,
        Some("void") if prints => Expected::Exactly(observed.printed.as_str().into()),
        Some("void") => Expected::Nothing,
        Some("int") if signature.name == "compareTo" => Expected::SignOf(value),
        Some("Collection") if value != Value::Null => {
            Expected::Like(Value::Set(value.elements().to_vec()))
        }
        Some(_) => {
            if signature.is_hash_code() && value != true.into() {
                return None;
            } else if outline.makes_object(head) && value != Value::Null {
                Expected::Object
            } else {
                Expected::Like(value)
            }
        }
    })
}

/// A method without a case would pass whatever a student writes.
fn require_a_case_for_each(
    outline: &Outline,
    explored: &Explored,
    cases: &[Vec<RecordedCall>],
) -> Result<()> {
    for (method, head) in outline.heads.iter().enumerate() {
        if head.text.is_none() || cases.iter().flatten().any(|it| it.call.method == method) {
            continue;
        }
        let cause = match &explored.habits[method].outside {
            Some(why) => format!("With the arguments that labday has tried, {why}"),
            None => "labday has found no call of it that comes to an end".to_owned(),
        };
        let name = head.signature.in_words();
        return Err(refuse(format!(
            "no case can test {name}. {cause}. Give it an @example in its Javadoc"
        )));
    }
    Ok(())
}

pub fn methods(outline: &Outline, explored: &Explored) -> Vec<RecordedMethod> {
    let mut methods = Vec::new();
    for (number, head) in outline.heads.iter().enumerate() {
        // Two methods that call each other must not excuse each other.
        let mut rests_on = head.callees.clone();
        rests_on.retain(|&callee| !outline.heads[callee].callees.contains(&number));
        methods.push(RecordedMethod {
            signature: head.signature.clone(),
            rule: head.first_sentence.clone(),
            points: head.text.as_ref().map(|_| head.tags.points),
            prints: explored.habits[number].prints,
            rests_on,
        });
    }
    methods
}

/// The methods that return nothing, and that no case has seen doing anything.
pub fn unseen_methods(outline: &Outline, recording: &Recording) -> Vec<String> {
    let mut is_seen = vec![false; outline.heads.len()];
    for case in &recording.cases {
        for (index, call) in case.iter().enumerate() {
            let has_answer = |it: &RecordedCall| it.expected != Expected::Nothing;
            let shows_later = !call.is_idle
                && (!call.arguments_after.is_empty() || case[index..].iter().any(has_answer));
            is_seen[call.call.method] |= has_answer(call) || shows_later;
        }
    }
    let heads = outline.heads.iter().zip(is_seen);
    let unseen = heads.filter(|(head, is_seen)| !is_seen && !head.signature.is_constructor());
    unseen
        .map(|(head, _)| head.signature.name.clone())
        .collect()
}
