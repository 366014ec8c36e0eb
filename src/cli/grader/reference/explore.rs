//! Finding plans that reach all the corners of a reference.
//!
//! The first plans are random. Those that run a line for the first time, or a new number of times,
//! are changed a little and tried again, since their neighbours are likely to get further still.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::SeedableRng;

use super::arguments::{Arguments, Context};
use super::examples::Example;
use super::outline::{Head, Outline, refuse};
use super::plan::{self, Plan, PlannedCall, object_variable};
use super::recorder::{Ending, Observed, Recorder};
use crate::cli::grader::dice::{Dice, Random};
use crate::cli::grader::java::{Result, Value};

const ROUNDS: usize = 10;
const CALLS_PER_ROUND: usize = 2000;
const MAX_CALLS: usize = 30;
/// How many objects are tried for an example that names none.
const OBJECTS_PER_EXAMPLE: usize = 20;

/// What trying the reference has shown.
pub struct Explored {
    pub tried: Vec<Tried>,
    /// One for each head.
    pub habits: Vec<Habits>,
    pub arguments: Arguments,
}

/// A plan whose calls are all inside the task.
pub struct Tried {
    pub plan: Plan,
    /// What its last call has done.
    pub last: Observed,
    /// Whether it is an example or an edge, or has reached something new.
    pub is_special: bool,
}

/// What a method has been seen to do.
#[derive(Clone, Default)]
pub struct Habits {
    /// Whether it changes an object or a static field.
    pub changes: bool,
    pub changes_arguments: bool,
    pub prints: bool,
    /// Why its last call that was outside the task was so.
    pub outside: Option<String>,
}

struct Explorer<'a> {
    outline: &'a Outline,
    explored: Explored,
    seen: HashSet<Plan>,
    /// Each method with a line that it has run, and the logarithm of the number of times.
    reached: HashSet<(usize, usize, u32)>,
    /// The plans that are worth changing.
    promising: Vec<Plan>,
}

pub fn explore(
    outline: &Outline,
    examples: Vec<Example>,
    seed: u64,
    recorder: &mut Recorder,
) -> Result<Explored> {
    let mut random = Random::seed_from_u64(seed);
    let mut explorer = Explorer {
        outline,
        explored: Explored {
            tried: Vec::new(),
            habits: vec![Habits::default(); outline.heads.len()],
            arguments: Arguments::new(&outline.literals),
        },
        seen: HashSet::new(),
        reached: HashSet::new(),
        promising: Vec::new(),
    };
    let (whole, mut without_object): (Vec<_>, Vec<_>) =
        examples.into_iter().partition(|it| !it.needs_object);
    for example in &whole {
        explorer.try_example(example, vec![example.calls.clone()], recorder)?;
    }
    for round in 0..ROUNDS {
        let mut dice = Dice::random(&mut random);
        let plans = explorer.next_plans(round, &mut dice);
        explorer.try_plans(plans, false, recorder)?;
        // By now, some arguments are known with which an object can be made.
        if round == 1 {
            let edges = explorer.edge_plans(&mut dice);
            explorer.try_plans(edges, true, recorder)?;
            for example in without_object.drain(..) {
                let start = |_| [explorer.known_object(&mut dice), example.calls.clone()].concat();
                let plans = (0..OBJECTS_PER_EXAMPLE).map(start).collect();
                explorer.try_example(&example, plans, recorder)?;
            }
        }
    }
    Ok(explorer.explored)
}

impl Explored {
    /// Adds a call of a method to a plan, after making the object that it needs.
    pub fn add_call(
        &self,
        plan: &mut Plan,
        method: usize,
        size: usize,
        outline: &Outline,
        dice: &mut Dice,
    ) {
        let head = &outline.heads[method];
        if head.needs_object() && plan::objects(plan).is_empty() {
            self.add_call(plan, dice.pick(&outline.makers()), size, outline, dice);
        }
        let objects = plan::objects(plan);
        let mut arguments = Vec::new();
        for (parameter, range) in head.signature.parameters.iter().zip(&head.tags.ranges) {
            let mut context = context(plan, range.as_ref(), size);
            context.earlier.extend_from_slice(&arguments);
            arguments.push(self.arguments.draw(&parameter.kind, &context, dice));
        }
        let target = head
            .signature
            .has_target()
            .then(|| objects[dice.below(objects.len())].clone());
        let makes = outline
            .makes_object(head)
            .then(|| object_variable(outline.class(), objects.len() + 1));
        plan.push(PlannedCall {
            method,
            target,
            arguments,
            makes,
        });
    }
}

fn context<'a>(
    plan: &[PlannedCall],
    range: Option<&'a RangeInclusive<f64>>,
    size: usize,
) -> Context<'a> {
    Context {
        earlier: plan
            .iter()
            .flat_map(|call| call.arguments.clone())
            .collect(),
        objects: plan::objects(plan),
        range,
        size,
    }
}

impl Explorer<'_> {
    fn next_plans(&self, round: usize, dice: &mut Dice) -> Vec<Plan> {
        let methods = self.methods();
        let mut plans = Vec::new();
        let mut calls = 0;
        while calls < CALLS_PER_ROUND {
            let size = dice.pick(&[1, 2, 3, 3, 4, 6, 9]);
            let plan = if round == 0 || self.promising.is_empty() || dice.one_in(3) {
                self.random_plan(dice.pick(&methods), size, dice)
            } else {
                self.changed(
                    &self.promising[dice.below(self.promising.len())],
                    size,
                    dice,
                )
            };
            calls += plan.len();
            plans.push(plan);
        }
        plans
    }

    /// The methods that are called at random.
    fn methods(&self) -> Vec<usize> {
        let heads = &self.outline.heads;
        let is_called = |&number: &usize| {
            heads[number].text.is_some() && !heads[number].signature.is_hash_code()
        };
        let methods: Vec<usize> = (0..heads.len()).filter(is_called).collect();
        if methods.is_empty() {
            self.outline.makers()
        } else {
            methods
        }
    }

    /// A plan that ends with a call of a method.
    fn random_plan(&self, last: usize, size: usize, dice: &mut Dice) -> Plan {
        let outline = self.outline;
        let mut plan = Vec::new();
        if outline.heads[last].needs_object() && dice.one_in(2) {
            plan = self.known_object(dice);
        }
        let takes_objects = outline.heads.iter().any(Head::takes_objects);
        let mut changes = self.methods();
        changes.retain(|&method| {
            self.explored.habits[method].changes || outline.heads[method].takes_objects()
        });
        let has_second_object = if takes_objects {
            !dice.one_in(4)
        } else {
            dice.one_in(8)
        };
        if has_second_object && outline.heads[last].needs_object() {
            self.add_two_objects(&mut plan, size, dice);
        }
        if !changes.is_empty() {
            for _ in 0..dice.below(size + 1) {
                self.explored
                    .add_call(&mut plan, dice.pick(&changes), size, outline, dice);
            }
        } else if dice.one_in(8) {
            // A student may keep something from one call to the next, although the reference does not.
            self.explored.add_call(&mut plan, last, size, outline, dice);
        }
        self.explored.add_call(&mut plan, last, size, outline, dice);
        plan
    }

    /// Fills a plan up to two objects, which are sometimes made alike.
    fn add_two_objects(&self, plan: &mut Plan, size: usize, dice: &mut Dice) {
        while plan.len() < 2 {
            if plan.len() == 1 && dice.one_in(4) {
                plan.push(self.twin_of(&plan[0]));
            } else {
                self.explored.add_call(
                    plan,
                    dice.pick(&self.outline.makers()),
                    size,
                    self.outline,
                    dice,
                );
            }
        }
    }

    fn twin_of(&self, first: &PlannedCall) -> PlannedCall {
        PlannedCall {
            makes: Some(object_variable(self.outline.class(), 2)),
            ..first.clone()
        }
    }

    /// A plan that makes one object, if possible with arguments that have worked before.
    fn known_object(&self, dice: &mut Dice) -> Plan {
        let mut known: Vec<&Plan> = self.promising.iter().collect();
        known.retain(|plan| plan.len() > 1 && plan[0].makes.is_some());
        if known.is_empty() {
            let mut plan = Vec::new();
            self.explored.add_call(
                &mut plan,
                dice.pick(&self.outline.makers()),
                3,
                self.outline,
                dice,
            );
            return plan;
        }
        dice.pick(&known)[..1].to_vec()
    }

    /// A plan with one argument changed, or with more calls.
    fn changed(&self, plan: &Plan, size: usize, dice: &mut Dice) -> Plan {
        let mut plan = plan.clone();
        let mut places = Vec::new();
        for (index, call) in plan.iter().enumerate() {
            places.extend((0..call.arguments.len()).map(|argument| (index, argument)));
        }
        let has_changes = self.explored.habits.iter().any(|habits| habits.changes);
        let is_unfinished = plan.last().is_some_and(|call| call.makes.is_some());
        if places.is_empty()
            || (has_changes || is_unfinished) && plan.len() < MAX_CALLS && dice.one_in(2)
        {
            self.explored.add_call(
                &mut plan,
                dice.pick(&self.methods()),
                size,
                self.outline,
                dice,
            );
            // Some states are only reached by doing the same thing many times.
            let last = plan[plan.len() - 1].clone();
            if self.explored.habits[last.method].changes && last.makes.is_none() && dice.one_in(4) {
                plan.extend(vec![last; dice.below(12)]);
            }
            return plan;
        }
        for _ in 0..1 + dice.small(3) {
            let (index, argument) = dice.pick(&places);
            let head = &self.outline.heads[plan[index].method];
            let kind = &head.signature.parameters[argument].kind;
            let mut context = context(&plan, head.tags.ranges[argument].as_ref(), size);
            context.objects = plan::objects(&plan[..index]);
            let old = &plan[index].arguments[argument];
            plan[index].arguments[argument] = if dice.one_in(4) {
                self.explored.arguments.draw(kind, &context, dice)
            } else {
                self.explored.arguments.change(old, kind, &context, dice)
            };
        }
        plan
    }

    /// Each parameter with each of its edges, and `hashCode` on objects that are made alike.
    fn edge_plans(&self, dice: &mut Dice) -> Vec<Plan> {
        const MAX_EDGES: usize = 120;
        let mut plans = Vec::new();
        for (method, head) in self.outline.heads.iter().enumerate() {
            if head.signature.is_hash_code() {
                plans.extend((0..OBJECTS_PER_EXAMPLE).map(|_| self.hash_code_plan(method, dice)));
            }
            let mut working: Vec<&Plan> = Vec::new();
            for tried in &self.explored.tried {
                let returns = matches!(tried.last.ending, Ending::Returns(_));
                if returns
                    && tried.plan.len() <= 3
                    && tried.plan[tried.plan.len() - 1].method == method
                {
                    working.push(&tried.plan);
                }
            }
            for (index, parameter) in head.signature.parameters.iter().enumerate() {
                let edges = self
                    .explored
                    .arguments
                    .edges(&parameter.kind, head.tags.ranges[index].as_ref());
                for edge in edges.into_iter().take(MAX_EDGES) {
                    let mut plan = if working.is_empty() {
                        self.random_plan(method, 1, dice)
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

    fn hash_code_plan(&self, method: usize, dice: &mut Dice) -> Plan {
        let mut plan = self.known_object(dice);
        plan.push(self.twin_of(&plan[0]));
        let objects = plan::objects(&plan);
        plan.push(PlannedCall {
            method,
            target: Some(objects[0].clone()),
            arguments: vec![Value::variable(&objects[1])],
            makes: None,
        });
        plan
    }

    /// An example must be tested, so the reference must get through one of its plans.
    fn try_example(
        &mut self,
        example: &Example,
        plans: Vec<Plan>,
        recorder: &mut Recorder,
    ) -> Result<()> {
        let mut complaint = "it has to be stopped".to_owned();
        let mut has_worked = false;
        for (plan, observed) in plans.iter().zip(recorder.observe(&plans)?) {
            for call in &observed {
                if let Ending::Outside(why) = &call.ending {
                    complaint.clone_from(why);
                    break;
                }
            }
            let is_outside = |call: &Observed| matches!(call.ending, Ending::Outside(_));
            has_worked |= observed.len() == plan.len() && !observed.iter().any(is_outside);
            if self.seen.insert(plan.clone()) {
                self.take_in(plan.clone(), observed, true);
            }
            self.promising.push(plan.clone());
        }
        if has_worked {
            return Ok(());
        }
        Err(refuse(format!(
            "{} is outside the task, since {complaint}",
            example.description
        )))
    }

    fn try_plans(
        &mut self,
        mut plans: Vec<Plan>,
        is_special: bool,
        recorder: &mut Recorder,
    ) -> Result<()> {
        plans.retain(|plan| self.seen.insert(plan.clone()) || is_special);
        // A short plan is a better one to go on from.
        plans.sort_by_cached_key(|plan| plan::size(plan));
        let observed = recorder.observe(&plans)?;
        for (plan, observed) in plans.into_iter().zip(observed) {
            self.take_in(plan, observed, is_special);
        }
        Ok(())
    }

    /// Keeps the part of a plan that is inside the task.
    fn take_in(&mut self, mut plan: Plan, observed: Vec<Observed>, is_special: bool) {
        let mut is_new = false;
        let mut kept: Vec<Observed> = Vec::new();
        for (call, now) in plan.iter().zip(observed) {
            let habits = &mut self.explored.habits[call.method];
            if let Ending::Outside(why) = now.ending {
                habits.outside = Some(why);
                break;
            }
            habits.changes |= now.changes_state() && call.makes.is_none();
            habits.changes_arguments |= now.changes_arguments(call);
            habits.prints |= !now.printed.is_empty();
            for &(line, times) in &now.lines {
                is_new |= self
                    .reached
                    .insert((call.method, line, times.min(16).ilog2()));
            }
            if let Ending::Returns(answer) = &now.ending {
                self.explored.arguments.learn_from(answer);
            }
            let is_last = now.ends_the_case(call);
            kept.push(now);
            if is_last {
                break;
            }
        }
        plan.truncate(kept.len());
        let Some(last) = kept.pop() else { return };
        let is_hash_code = plan
            .iter()
            .any(|call| self.outline.heads[call.method].signature.is_hash_code());
        if is_new && !is_hash_code {
            self.promising.push(plan.clone());
        }
        let is_special = is_special || is_new;
        self.explored.tried.push(Tried {
            plan,
            last,
            is_special,
        });
    }
}
