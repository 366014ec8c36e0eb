//! Drawing arguments of any type. They often come again within a case, so that its calls meet each other.

use std::ops::RangeInclusive;

use super::numbers::{Limits, Numbers};
use super::texts::Texts;
use crate::cli::grader::dice::Dice;
use crate::cli::grader::java::{Shape, Type, Value};

/// What is known of good arguments for a reference.
pub struct Arguments {
    numbers: Numbers,
    texts: Texts,
    /// Some answers of the reference, since one method often reads what another has written.
    answers: Vec<Value>,
}

/// The place in a case for which an argument is drawn.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The other arguments of the case.
    pub others: &'a [Value],
    /// The variables of its objects.
    pub objects: &'a [String],
    pub range: Option<&'a RangeInclusive<f64>>,
    /// About how many elements a container has.
    pub size: usize,
}

impl Arguments {
    pub fn new(literals: &[Value]) -> Self {
        Self {
            numbers: Numbers::new(literals),
            texts: Texts::new(literals),
            answers: Vec::new(),
        }
    }

    pub fn learn_from(&mut self, answer: &Value) {
        const MAX_ANSWERS: usize = 300;
        let is_useful = matches!(answer, Value::Text(_) | Value::List(_)) && answer.size() < 60;
        if is_useful && self.answers.len() < MAX_ANSWERS && !self.answers.contains(answer) {
            self.answers.push(answer.clone());
        }
    }

    /// The values that are each tried at least once for a parameter.
    pub fn edges(&self, kind: &Type, range: Option<&RangeInclusive<f64>>) -> Vec<Value> {
        match kind.shape() {
            Shape::Int | Shape::Double => self.numbers.edges(kind, range),
            Shape::Text => self.texts.edges().map(Value::from).collect(),
            Shape::Char => self.texts.edge_letters().map(Value::Char).collect(),
            _ => Vec::new(),
        }
    }

    pub fn draw(&self, kind: &Type, context: Context, dice: &mut Dice) -> Value {
        if dice.one_in(3)
            && let Some(known) = self.known_value(kind, context, dice)
        {
            if dice.one_in(2) {
                return known;
            }
            return self.vary(&known, kind, context, dice);
        }
        self.new_value(kind, context, dice)
    }

    /// A value that differs a little from another.
    pub fn vary(&self, value: &Value, kind: &Type, context: Context, dice: &mut Dice) -> Value {
        let varied = match value {
            Value::Int(number) => {
                let step = dice.pick(&[1, -1, 1, -1, 2, -2, 10, *number, -number / 2]);
                Value::Int(number.saturating_add(step))
            }
            Value::Double(_) => {
                let step = dice.pick(&[0.25, -0.25, 1.0, -1.0, 10.0]);
                Value::from(value.as_double().unwrap_or_default() + step)
            }
            Value::Text(text) => self.texts.vary(text, dice).into(),
            Value::List(items) => self.vary_list(items.clone(), &kind.parts[0], context, dice),
            _ => return self.new_value(kind, context, dice),
        };
        if fits(&varied, kind, context.range) {
            varied
        } else {
            self.new_value(kind, context, dice)
        }
    }

    fn vary_list(
        &self,
        mut items: Vec<Value>,
        kind: &Type,
        context: Context,
        dice: &mut Dice,
    ) -> Value {
        if items.is_empty() {
            return Value::List(vec![self.draw(kind, context, dice)]);
        }
        let at = dice.below(items.len());
        let other = dice.below(items.len());
        match dice.below(7) {
            0 => {
                items.remove(at);
            }
            1 => items.insert(at, items[other].clone()),
            2 => items.swap(at, other),
            3 => items.push(self.draw(kind, context, dice)),
            4 => items.sort(),
            _ => items[at] = self.vary(&items[at], kind, context, dice),
        }
        Value::List(items)
    }

    /// Another argument of the case or an answer of the reference, or a part of one.
    fn known_value(&self, kind: &Type, context: Context, dice: &mut Dice) -> Option<Value> {
        let wholes = if dice.one_in(4) {
            &self.answers
        } else {
            context.others
        };
        let mut known = Vec::new();
        for whole in wholes {
            add_with_parts(whole, &mut known);
        }
        known.retain(|value| fits(value, kind, context.range));
        (!known.is_empty()).then(|| dice.pick(&known).clone())
    }

    fn new_value(&self, kind: &Type, context: Context, dice: &mut Dice) -> Value {
        match kind.shape() {
            Shape::Boolean => dice.one_in(2).into(),
            Shape::Int | Shape::Double => {
                let limits = Limits::new(kind, context.range);
                self.numbers.draw(&limits, context.size, dice)
            }
            Shape::Char => self.texts.letter(dice).into(),
            Shape::Text => self.texts.draw(context.size, dice).into(),
            Shape::Object => Value::variable(&context.objects[dice.below(context.objects.len())]),
            Shape::Optional => {
                let length = dice.pick(&[0, 1, 1]);
                Value::Optional(self.elements(&kind.parts[0], length, context, dice))
            }
            Shape::Array | Shape::List => Value::List(self.list(&kind.parts[0], context, dice)),
            Shape::Set => Value::Set(self.set(&kind.parts[0], context, dice)),
            Shape::Map => {
                let keys = self.set(&kind.parts[0], context, dice);
                // The values may name the keys, as in a map from a person to their friends.
                let others = [context.others, &keys].concat();
                let context = Context {
                    others: &others,
                    ..context
                };
                let values = self.elements(&kind.parts[1], keys.len(), context, dice);
                Value::Map(keys.into_iter().zip(values).collect())
            }
        }
    }

    fn list(&self, element: &Type, context: Context, dice: &mut Dice) -> Vec<Value> {
        let length = if element.is_container() {
            dice.below(context.size.min(5) + 1)
        } else if element.shape() == Shape::Text {
            dice.below(context.size + 1)
        } else {
            self.texts.length(context.size, dice)
        };
        let mut items = self.elements(element, length, context, dice);
        if dice.one_in(5) {
            items.sort();
        }
        items
    }

    fn set(&self, element: &Type, context: Context, dice: &mut Dice) -> Vec<Value> {
        // A report writes a map with `Map.of`, which takes no more keys than this.
        const MAX_LENGTH: usize = 10;
        let mut items = self.list(element, context, dice);
        items.truncate(MAX_LENGTH);
        items.sort();
        items.dedup();
        items
    }

    /// The elements of one container. Often they are the rows of a grid, or come from a small pool.
    fn elements(
        &self,
        kind: &Type,
        length: usize,
        context: Context,
        dice: &mut Dice,
    ) -> Vec<Value> {
        let width = 1 + dice.below(context.size.min(5));
        if matches!(kind.shape(), Shape::Array | Shape::List) && !dice.one_in(4) {
            let cells = self.elements(&kind.parts[0], length * width, context, dice);
            return cells
                .chunks(width)
                .map(|row| Value::List(row.to_vec()))
                .collect();
        }
        if kind.shape() == Shape::Text && dice.one_in(3) {
            let rows = self.texts.grid(length, width, dice);
            return rows.into_iter().map(Value::Text).collect();
        }
        if dice.one_in(3) {
            return self.several(kind, length, context, dice);
        }
        let pool = self.pool(kind, context, dice);
        (0..length)
            .map(|_| pool[dice.below(pool.len())].clone())
            .collect()
    }

    /// A few values. Whole numbers are often 0, 1, 2 and so on, since those stand for kinds of things.
    fn pool(&self, kind: &Type, context: Context, dice: &mut Dice) -> Vec<Value> {
        let length = 2 + dice.below(4);
        let first = dice.below(2);
        let in_a_row: Vec<Value> = (first..first + length).map(Value::from).collect();
        if dice.one_in(2)
            && in_a_row
                .iter()
                .all(|number| fits(number, kind, context.range))
        {
            return in_a_row;
        }
        self.several(kind, length, context, dice)
    }

    fn several(
        &self,
        kind: &Type,
        length: usize,
        mut context: Context,
        dice: &mut Dice,
    ) -> Vec<Value> {
        if kind.shape() != Shape::Int {
            context.size = context.size.div_ceil(2);
        }
        (0..length)
            .map(|_| self.draw(kind, context, dice))
            .collect()
    }
}

/// Adds a value, and all that is inside it.
fn add_with_parts<'a>(value: &'a Value, all: &mut Vec<&'a Value>) {
    all.push(value);
    for element in value.elements() {
        add_with_parts(element, all);
    }
    if let Value::Map(entries) = value {
        for (key, value) in entries {
            add_with_parts(key, all);
            add_with_parts(value, all);
        }
    }
}

/// Whether a value can be an argument of a type. It must not be null or too long.
pub fn fits(value: &Value, kind: &Type, range: Option<&RangeInclusive<f64>>) -> bool {
    const MAX_LENGTH: usize = 200;
    match (value, kind.shape()) {
        (Value::Int(_), Shape::Int) | (Value::Double(_), Shape::Double) => {
            let limits = Limits::new(kind, range);
            value.as_number().is_some_and(|number| limits.allow(number))
        }
        (Value::Char(_), Shape::Char) => true,
        (Value::Text(text), Shape::Text) => text.len() <= MAX_LENGTH,
        (Value::List(items), Shape::Array | Shape::List) | (Value::Set(items), Shape::Set) => {
            let element = &kind.parts[0];
            items.len() <= MAX_LENGTH && items.iter().all(|item| fits(item, element, range))
        }
        _ => false,
    }
}
