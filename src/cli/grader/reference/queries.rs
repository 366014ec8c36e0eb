//! Adding queries to a plan. They come after each change, and show what it has done.

use super::arguments::fits;
use super::plan::{self, Plan, PlannedCall};
use super::planner::Planner;
use crate::cli::grader::dice::Dice;

/// How many queries with arguments are asked after each change.
const MAX_WITH_ARGUMENTS: usize = 3;

pub fn add_to(plan: &Plan, planner: &Planner, has_static_state: bool, dice: &mut Dice) -> Plan {
    let queries = choose(plan, planner, has_static_state, dice);
    let mut longer = Vec::new();
    for (index, call) in plan.iter().enumerate() {
        longer.push(call.clone());
        // Objects that are all alike and never change need not be asked in every case.
        let is_dull = !planner.has_changes() && call.arguments.is_empty() && call.target.is_none();
        if planner.is_query(call.method) || is_dull {
            continue;
        }
        let objects = objects_to_ask(&plan[..=index]);
        for query in &queries {
            if !planner.outline.heads[query.method].signature.has_target() {
                longer.push(query.clone());
                continue;
            }
            for object in &objects {
                longer.push(PlannedCall {
                    target: Some(object.clone()),
                    ..query.clone()
                });
            }
        }
    }
    longer
}

/// The two newest objects, and the one on which the last call was made.
fn objects_to_ask(calls: &[PlannedCall]) -> Vec<String> {
    let mut objects = plan::objects(calls);
    let mut asked = objects.split_off(objects.len().saturating_sub(2));
    let target = calls.last().and_then(|call| call.target.clone());
    asked.extend(target.filter(|target| objects.contains(target)));
    asked
}

/// Every query without parameters, and a few of the others. Each gets its object later.
fn choose(
    plan: &Plan,
    planner: &Planner,
    has_static_state: bool,
    dice: &mut Dice,
) -> Vec<PlannedCall> {
    let mut queries = Vec::new();
    let mut with_arguments = Vec::new();
    for (method, head) in planner.outline.heads.iter().enumerate() {
        let signature = &head.signature;
        let shows_state = planner.is_query(method) && (signature.has_target() || has_static_state);
        if !shows_state || signature.is_hash_code() || head.takes_objects() {
            continue;
        }
        if signature.parameters.is_empty() {
            queries.push(draw(method, plan, planner, dice));
        } else if planner.has_changes() {
            with_arguments.extend(plan.iter().filter(|call| call.method == method).cloned());
            with_arguments.push(draw(method, plan, planner, dice));
        }
    }
    while with_arguments.len() > MAX_WITH_ARGUMENTS {
        with_arguments.remove(dice.below(with_arguments.len()));
    }
    queries.extend(with_arguments);
    queries
}

/// A query tells most if it asks about what the last change was given, as `get(key)` after `put(key, 1)`.
fn draw(method: usize, plan: &Plan, planner: &Planner, dice: &mut Dice) -> PlannedCall {
    let mut longer = plan.clone();
    planner.add_call(&mut longer, method, 2, dice);
    let mut query = longer.pop().expect("it has just been added");
    let Some(change) = plan.iter().rfind(|it| planner.habits[it.method].changes) else {
        return query;
    };
    let head = &planner.outline.heads[method];
    let mut given = change.arguments.clone();
    for (index, parameter) in head.signature.parameters.iter().enumerate() {
        let range = head.tags.ranges[index].as_ref();
        if let Some(position) = given.iter().position(|it| fits(it, &parameter.kind, range)) {
            query.arguments[index] = given.remove(position);
        }
    }
    query
}
