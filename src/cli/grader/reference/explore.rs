//! Finding plans that reach all the corners of a reference.
//!
//! The first plans are random. Those that run a statement for the first time, or a new number of
//! times, are varied a little and tried again, since their neighbours are likely to get further still.

use std::collections::HashSet;

use super::examples::Example;
use super::observed::{Ending, Observed};
use super::outline::{Outline, refuse};
use super::plan::{self, Plan, PlannedCall};
use super::planner::Planner;
use super::recorder::Recorder;
use crate::cli::grader::dice::{Dice, Random};
use crate::cli::grader::java::{Result, Value};

const ROUNDS: usize = 20;
const CALLS_PER_ROUND: usize = 1000;
/// A method that has run so many statements gets no more rounds. A clock would vary between machines.
const MAX_STATEMENTS: usize = 4_000_000;
/// How many objects are tried for `hashCode`, and for an example that names no object.
const OBJECTS: usize = 20;
const MAX_EDGES: usize = 120;

/// A plan whose calls are all inside the task.
pub struct Tried {
    pub plan: Plan,
    /// What its last call has done.
    pub last: Observed,
    /// Whether it is an example or an edge, or has reached something new.
    pub is_special: bool,
}

pub struct Explorer<'a> {
    pub planner: Planner<'a>,
    pub tried: Vec<Tried>,
    /// Each method with a statement that it has run, and the logarithm of the number of times.
    reached: HashSet<(usize, usize, u32)>,
    /// How many statements each method has run.
    statements: Vec<usize>,
}

impl<'a> Explorer<'a> {
    pub fn explore(
        outline: &'a Outline,
        examples: &[Example],
        random: &mut Random,
        recorder: &mut Recorder,
    ) -> Result<Self> {
        let mut explorer = Self {
            planner: Planner::new(outline),
            tried: Vec::new(),
            reached: HashSet::new(),
            statements: vec![0; outline.heads.len()],
        };
        let dice = &mut Dice::random(random);
        // The first round finds out how to make objects, which examples and edges need.
        explorer.try_plans(explorer.next_plans(dice), false, recorder)?;
        for example in examples {
            explorer.try_example(example, dice, recorder)?;
        }
        explorer.try_plans(explorer.edge_plans(dice), true, recorder)?;
        for _ in 1..ROUNDS {
            explorer.try_plans(explorer.next_plans(dice), false, recorder)?;
        }
        Ok(explorer)
    }

    fn next_plans(&self, dice: &mut Dice) -> Vec<Plan> {
        let mut seen: HashSet<&Plan> = self.tried.iter().map(|tried| &tried.plan).collect();
        let mut plans = Vec::new();
        let mut calls = 0;
        while calls < CALLS_PER_ROUND {
            let plan = self.planner.draw(dice);
            calls += plan.len();
            plans.push(plan);
        }
        let is_affordable = |call: &PlannedCall| self.statements[call.method] <= MAX_STATEMENTS;
        plans.retain(|plan| plan.iter().all(is_affordable));
        // A short plan is a better one to go on from.
        plans.sort_by_cached_key(|plan| plan::size(plan));
        plans
            .iter()
            .filter(|plan| seen.insert(plan))
            .cloned()
            .collect()
    }

    /// Each parameter with each of its edges, and `hashCode` on objects that are made alike.
    fn edge_plans(&self, dice: &mut Dice) -> Vec<Plan> {
        let planner = &self.planner;
        let mut plans = Vec::new();
        for (method, head) in planner.outline.heads.iter().enumerate() {
            if head.signature.is_hash_code() {
                plans.extend((0..OBJECTS).map(|_| planner.for_hash_code(method, dice)));
            }
            let working = self.short_plans_that_return(method);
            for (index, parameter) in head.signature.parameters.iter().enumerate() {
                let range = head.tags.ranges[index].as_ref();
                let edges = planner.arguments.edges(&parameter.kind, range);
                for edge in edges.into_iter().take(MAX_EDGES) {
                    let mut plan = if working.is_empty() {
                        planner.ending_with(method, dice)
                    } else {
                        dice.pick(&working).clone()
                    };
                    let last = plan.len() - 1;
                    plan[last].arguments[index] = edge;
                    plans.push(plan);
                }
            }
        }
        plans
    }

    fn short_plans_that_return(&self, method: usize) -> Vec<&Plan> {
        let mut plans = Vec::new();
        for Tried { plan, last, .. } in &self.tried {
            if plan.len() <= 3 && last.call.method == method && last.returns() {
                plans.push(plan);
            }
        }
        plans
    }

    /// An example must be tested, so the reference must get through it.
    fn try_example(
        &mut self,
        example: &Example,
        dice: &mut Dice,
        recorder: &mut Recorder,
    ) -> Result<()> {
        let mut plans = vec![example.calls.clone()];
        if example.needs_object {
            let with_object = |_| [self.planner.one_object(dice), example.calls.clone()].concat();
            plans = (0..OBJECTS).map(with_object).collect();
        }
        let mut complaint = "it cannot get past an exception or a null".to_owned();
        let mut has_worked = false;
        for (plan, calls) in plans.iter().zip(recorder.observe(&plans)?) {
            if let Some(why) = calls.iter().find_map(Observed::why_outside) {
                why.clone_into(&mut complaint);
            } else if calls.len() == plan.len() {
                has_worked = true;
                self.planner.promising.push(plan.clone());
                self.take_in(calls, true);
            }
        }
        if !has_worked {
            let example = &example.description;
            return Err(refuse(format!(
                "{example} is outside the task, since {complaint}"
            )));
        }
        Ok(())
    }

    fn try_plans(
        &mut self,
        mut plans: Vec<Plan>,
        is_special: bool,
        recorder: &mut Recorder,
    ) -> Result<()> {
        while !plans.is_empty() {
            let observed = recorder.observe_some(&plans)?;
            plans.drain(..observed.len());
            for calls in observed {
                self.take_in(calls, is_special);
            }
            // A large number is the likely cause when a call has run out of time or memory.
            if recorder.has_had_to_restart() {
                plans.retain(|plan| !has_large_number(plan));
            }
        }
        Ok(())
    }

    /// Keeps the part of a plan that is inside the task.
    fn take_in(&mut self, mut calls: Vec<Observed>, is_special: bool) {
        for observed in &calls {
            self.statements[observed.call.method] += observed.statements();
        }
        if let Some(index) = calls.iter().position(|it| it.why_outside().is_some()) {
            let habits = &mut self.planner.habits[calls[index].call.method];
            habits.outside = calls[index].why_outside().map(str::to_owned);
            calls.truncate(index);
        }
        let mut is_new = false;
        for observed in &calls {
            is_new |= self.learn_from(observed);
        }
        let plan: Plan = calls.iter().map(|it| it.call.clone()).collect();
        let Some(last) = calls.pop() else { return };
        let head = &self.planner.outline.heads[last.call.method];
        if is_new && !head.signature.is_hash_code() {
            self.planner.promising.push(plan.clone());
        }
        self.tried.push(Tried {
            plan,
            last,
            is_special: is_special || is_new,
        });
    }

    /// Returns whether the call has reached something new.
    fn learn_from(&mut self, observed: &Observed) -> bool {
        let method = observed.call.method;
        let habits = &mut self.planner.habits[method];
        habits.changes |= observed.changes_state() && observed.call.makes.is_none();
        habits.changes_arguments |= observed.changes_arguments();
        habits.prints |= !observed.printed.is_empty();
        if let Ending::Returns(answer) = &observed.ending {
            self.planner.arguments.learn_from(answer);
        }
        let mut is_new = false;
        for &(statement, times) in &observed.reached {
            is_new |= self
                .reached
                .insert((method, statement, times.clamp(1, 16).ilog2()));
        }
        is_new
    }
}

fn has_large_number(plan: &Plan) -> bool {
    plan.iter().flat_map(|call| &call.arguments).any(is_large)
}

fn is_large(value: &Value) -> bool {
    match value {
        Value::Int(number) => number.unsigned_abs() > 1000,
        _ => value.elements().iter().any(is_large),
    }
}
