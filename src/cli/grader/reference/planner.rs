//! Drawing plans, by what is known of the reference so far.

use super::arguments::{Arguments, Context};
use super::outline::{Head, Outline};
use super::plan::{self, Plan, PlannedCall, object_variable};
use crate::cli::grader::dice::Dice;
use crate::cli::grader::java::Value;

const MAX_CALLS: usize = 30;
/// About how many changes a plan has, and how many elements its containers have.
const SIZES: &[usize] = &[1, 2, 3, 3, 4, 6, 9];

pub struct Planner<'a> {
    pub outline: &'a Outline,
    /// One for each head.
    pub habits: Vec<Habits>,
    pub arguments: Arguments,
    /// The plans that have reached something new, and so are worth varying.
    pub promising: Vec<Plan>,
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

impl<'a> Planner<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        Self {
            outline,
            habits: vec![Habits::default(); outline.heads.len()],
            arguments: Arguments::new(&outline.literals),
            promising: Vec::new(),
        }
    }

    pub fn has_changes(&self) -> bool {
        self.habits.iter().any(|habits| habits.changes)
    }

    /// Whether a method neither changes an object nor makes one.
    pub fn is_query(&self, method: usize) -> bool {
        !self.habits[method].changes && !self.outline.makes_object(&self.outline.heads[method])
    }

    pub fn draw(&self, dice: &mut Dice) -> Plan {
        if self.promising.is_empty() || dice.one_in(3) {
            return self.ending_with(dice.pick(&self.methods()), dice);
        }
        let mut plan = self.promising[dice.below(self.promising.len())].clone();
        let has_arguments = plan.iter().any(|call| !call.arguments.is_empty());
        let ends_with_object = plan.last().is_some_and(|call| call.makes.is_some());
        let may_grow = (self.has_changes() || ends_with_object) && plan.len() < MAX_CALLS;
        if !has_arguments || may_grow && dice.one_in(2) {
            self.lengthen(&mut plan, dice);
        } else {
            for _ in 0..=dice.small(3) {
                self.vary_an_argument(&mut plan, dice);
            }
        }
        plan
    }

    /// A new plan whose last call is of this method.
    pub fn ending_with(&self, method: usize, dice: &mut Dice) -> Plan {
        let size = dice.pick(SIZES);
        let mut plan = Vec::new();
        if self.outline.heads[method].needs_object() {
            plan = self.one_object(dice);
            if self.wants_second_object(dice) {
                self.add_second_object(&mut plan, size, dice);
            }
        }
        let mut changes = self.methods();
        changes.retain(|&it| self.habits[it].changes || self.outline.heads[it].takes_objects());
        if !changes.is_empty() {
            for _ in 0..dice.below(size + 1) {
                self.add_call(&mut plan, dice.pick(&changes), size, dice);
            }
        } else if dice.one_in(8) {
            // A student may keep something from one call to the next, although the reference does not.
            self.add_call(&mut plan, method, size, dice);
        }
        self.add_call(&mut plan, method, size, dice);
        plan
    }

    /// A plan that makes one object, often with arguments that have worked before.
    pub fn one_object(&self, dice: &mut Dice) -> Plan {
        let has_worked = |plan: &&Plan| plan.len() > 1 && plan[0].makes.is_some();
        let known: Vec<&Plan> = self.promising.iter().filter(has_worked).collect();
        if !known.is_empty() && dice.one_in(2) {
            return vec![dice.pick(&known)[0].clone()];
        }
        let mut plan = Vec::new();
        let maker = dice.pick(&self.outline.makers());
        self.add_call(&mut plan, maker, dice.pick(SIZES), dice);
        plan
    }

    /// A plan that compares the hash codes of two objects that are made alike.
    pub fn for_hash_code(&self, method: usize, dice: &mut Dice) -> Plan {
        let mut plan = self.one_object(dice);
        self.add_twin(&mut plan);
        let objects = plan::objects(&plan);
        plan.push(PlannedCall {
            method,
            target: Some(objects[0].clone()),
            arguments: vec![Value::variable(&objects[1])],
            makes: None,
        });
        plan
    }

    /// Adds a call of a method to a plan, after making the object that it needs.
    pub fn add_call(&self, plan: &mut Plan, method: usize, size: usize, dice: &mut Dice) {
        let head = &self.outline.heads[method];
        if head.needs_object() && plan::objects(plan).is_empty() {
            plan.extend(self.one_object(dice));
        }
        let objects = plan::objects(plan);
        let mut others = arguments_of(plan);
        let mut call = PlannedCall {
            method,
            target: None,
            arguments: Vec::new(),
            makes: None,
        };
        for (parameter, range) in head.signature.parameters.iter().zip(&head.tags.ranges) {
            let context = Context {
                others: &others,
                objects: &objects,
                range: range.as_ref(),
                size,
            };
            let argument = self.arguments.draw(&parameter.kind, context, dice);
            others.push(argument.clone());
            call.arguments.push(argument);
        }
        if head.signature.has_target() {
            call.target = Some(objects[dice.below(objects.len())].clone());
        }
        if self.outline.makes_object(head) {
            call.makes = Some(object_variable(self.outline.class(), objects.len() + 1));
        }
        plan.push(call);
    }

    /// The methods that are called at random.
    fn methods(&self) -> Vec<usize> {
        let heads = &self.outline.heads;
        let is_called =
            |&method: &usize| heads[method].is_written() && !heads[method].signature.is_hash_code();
        (0..heads.len()).filter(is_called).collect()
    }

    /// Even if no method takes an object, a second one shows a field that is static by mistake.
    fn wants_second_object(&self, dice: &mut Dice) -> bool {
        if self.outline.heads.iter().any(Head::takes_objects) {
            !dice.one_in(4)
        } else {
            dice.one_in(8)
        }
    }

    fn add_second_object(&self, plan: &mut Plan, size: usize, dice: &mut Dice) {
        if dice.one_in(4) {
            self.add_twin(plan);
        } else {
            self.add_call(plan, dice.pick(&self.outline.makers()), size, dice);
        }
    }

    /// Makes a second object just as the first one was made.
    fn add_twin(&self, plan: &mut Plan) {
        plan.push(PlannedCall {
            makes: Some(object_variable(self.outline.class(), 2)),
            ..plan[0].clone()
        });
    }

    fn lengthen(&self, plan: &mut Plan, dice: &mut Dice) {
        let method = dice.pick(&self.methods());
        self.add_call(plan, method, dice.pick(SIZES), dice);
        // Some states are only reached by doing the same thing many times.
        let last = plan[plan.len() - 1].clone();
        if self.habits[method].changes && last.makes.is_none() && dice.one_in(4) {
            plan.extend(vec![last; dice.below(12)]);
        }
    }

    fn vary_an_argument(&self, plan: &mut Plan, dice: &mut Dice) {
        let with_arguments: Vec<usize> = (0..plan.len())
            .filter(|&at| !plan[at].arguments.is_empty())
            .collect();
        let call = dice.pick(&with_arguments);
        let index = dice.below(plan[call].arguments.len());
        let head = &self.outline.heads[plan[call].method];
        let kind = &head.signature.parameters[index].kind;
        let context = Context {
            others: &arguments_of(plan),
            objects: &plan::objects(&plan[..call]),
            range: head.tags.ranges[index].as_ref(),
            size: dice.pick(SIZES),
        };
        let argument = &mut plan[call].arguments[index];
        *argument = if dice.one_in(4) {
            self.arguments.draw(kind, context, dice)
        } else {
            self.arguments.vary(argument, kind, context, dice)
        };
    }
}

fn arguments_of(plan: &Plan) -> Vec<Value> {
    plan.iter()
        .flat_map(|call| call.arguments.clone())
        .collect()
}
