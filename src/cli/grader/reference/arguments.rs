//! Drawing arguments. They are small, they lie at the reference's own literals, and they come again
//! within a case, so that its calls meet each other.

use std::ops::RangeInclusive;

use super::texts::Vocabulary;
use crate::cli::grader::dice::Dice;
use crate::cli::grader::java::{Shape, Type, Value, unboxed};

/// What is known of good arguments for a reference.
pub struct Arguments {
    vocabulary: Vocabulary,
    /// Its literals and their neighbours, and the usual edges.
    whole_numbers: Vec<i64>,
    doubles: Vec<f64>,
    /// Some answers of the reference, since one method often reads what another has written.
    answers: Vec<Value>,
}

/// The place in a case for which an argument is drawn.
pub struct Context<'a> {
    /// The arguments of the case so far.
    pub earlier: Vec<Value>,
    /// The variables of its objects.
    pub objects: Vec<String>,
    pub range: Option<&'a RangeInclusive<f64>>,
    /// About how many elements a container has.
    pub size: usize,
}

impl Arguments {
    pub fn new(literals: &[Value]) -> Self {
        let mut whole_numbers = vec![-1, 0, 1, 2];
        let mut doubles = vec![-1.0, 0.0, 0.5, 1.0];
        for literal in literals {
            // A literal of one kind is often compared with an argument of the other.
            let Some(number) = literal.as_double().or(literal.as_int().map(|it| it as f64)) else {
                continue;
            };
            if number.abs() < 1e15 {
                whole_numbers.extend([-1, 0, 1].map(|step| number as i64 + step));
                doubles.extend([-0.125, 0.0, 0.125].map(|step| number + step));
            }
        }
        whole_numbers.sort_unstable();
        whole_numbers.dedup();
        doubles.sort_by(f64::total_cmp);
        doubles.dedup();
        Self {
            vocabulary: Vocabulary::new(literals),
            whole_numbers,
            doubles,
            answers: Vec::new(),
        }
    }

    pub fn learn_from(&mut self, answer: &Value) {
        const MAX_ANSWERS: usize = 300;
        let is_useful =
            matches!(answer, Value::Text(_) | Value::List(_)) && answer.to_string().len() < 60;
        if is_useful && self.answers.len() < MAX_ANSWERS && !self.answers.contains(answer) {
            self.answers.push(answer.clone());
        }
    }

    /// The values that are each tried at least once for a parameter.
    pub fn edges(&self, kind: &Type, range: Option<&RangeInclusive<f64>>) -> Vec<Value> {
        let ends = range
            .into_iter()
            .flat_map(|range| [*range.start(), *range.end()]);
        let mut edges: Vec<Value> = match kind.shape() {
            Shape::Int => self
                .whole_numbers
                .iter()
                .copied()
                .chain(ends.map(|it| it as i64))
                .map(Value::Int)
                .collect(),
            Shape::Double => self
                .doubles
                .iter()
                .copied()
                .chain(ends)
                .map(Value::from)
                .collect(),
            Shape::Text => self.vocabulary.own_texts().map(Value::from).collect(),
            Shape::Char => self.vocabulary.edge_letters().map(Value::Char).collect(),
            Shape::Boolean => vec![false.into(), true.into()],
            _ => Vec::new(),
        };
        edges.retain(|value| fits(value, kind, range));
        edges
    }

    pub fn draw(&self, kind: &Type, context: &Context, dice: &mut Dice) -> Value {
        let is_plain = !matches!(kind.shape(), Shape::Boolean | Shape::Object);
        if is_plain && dice.one_in(3) {
            let known = if dice.one_in(4) {
                &self.answers
            } else {
                &context.earlier
            };
            let mut known: Vec<&Value> = known.iter().flat_map(with_parts).collect();
            known.retain(|value| fits(value, kind, context.range));
            if !known.is_empty() {
                let again = dice.pick(&known);
                return if dice.one_in(2) {
                    again.clone()
                } else {
                    self.change(again, kind, context, dice)
                };
            }
        }
        match kind.shape() {
            Shape::Boolean => dice.one_in(2).into(),
            Shape::Int | Shape::Double => self.number(kind, context, dice),
            Shape::Char => self.vocabulary.letter(dice).into(),
            Shape::Text => self.vocabulary.text(context.size, dice).into(),
            Shape::Object => Value::variable(&context.objects[dice.below(context.objects.len())]),
            Shape::Optional => {
                let length = usize::from(!dice.one_in(3));
                Value::Optional(self.elements(&kind.parts[0], length, context, dice))
            }
            Shape::Array | Shape::List | Shape::Set | Shape::Map => {
                self.container(kind, context, dice)
            }
        }
    }

    /// A value that differs a little from another.
    pub fn change(&self, value: &Value, kind: &Type, context: &Context, dice: &mut Dice) -> Value {
        let changed = match value {
            Value::Int(number) => {
                let step = dice.pick(&[1, -1, 1, -1, 2, -2, 10, *number, -number / 2]);
                Value::Int(number.saturating_add(step))
            }
            Value::Double(_) => {
                let step = dice.pick(&[0.25, -0.25, 1.0, -1.0, 10.0]);
                (value.as_double().unwrap_or_default() + step).into()
            }
            Value::Text(text) => self.vocabulary.change(text, dice).into(),
            Value::List(items) if !items.is_empty() => {
                let mut items = items.clone();
                let at = dice.below(items.len());
                let other = dice.below(items.len());
                match dice.below(7) {
                    0 => drop(items.remove(at)),
                    1 => items.insert(at, items[other].clone()),
                    2 => items.swap(at, other),
                    3 => items.push(self.draw(&kind.parts[0], context, dice)),
                    4 => items.sort(),
                    _ => items[at] = self.change(&items[at], &kind.parts[0], context, dice),
                }
                Value::List(items)
            }
            _ => {
                return self.draw(
                    kind,
                    &Context {
                        earlier: Vec::new(),
                        objects: context.objects.clone(),
                        ..*context
                    },
                    dice,
                );
            }
        };
        if fits(&changed, kind, context.range) {
            changed
        } else {
            value.clone()
        }
    }

    fn number(&self, kind: &Type, context: &Context, dice: &mut Dice) -> Value {
        let largest = self.whole_numbers.last().map_or(0, |&it| it).max(2000) as f64;
        let is_whole = kind.shape() == Shape::Int;
        let mut number = match dice.below(10) {
            0..=3 => dice.below(context.size + 3) as f64,
            4..=6 if is_whole => dice.pick(&self.whole_numbers) as f64,
            4..=6 => dice.pick(&self.doubles),
            7 => dice.below(130) as f64,
            8 => dice.below(25) as f64 - 12.0,
            // Each number of digits is as likely as any other.
            _ => (fraction(dice)
                * 10_f64.powi(1 + dice.below(largest.log10() as usize + 1) as i32))
            .floor(),
        };
        if !is_whole && dice.one_in(3) {
            number += dice.pick(&[0.5, 0.25, -0.75, 0.125]);
        }
        let allowed = limits(kind, context.range);
        if !allowed.contains(&number) {
            let place = if dice.one_in(3) {
                dice.pick(&[0.0, 1.0])
            } else {
                fraction(dice)
            };
            let span = (allowed.end() - allowed.start()).min(1e6);
            let inside = allowed.start().max(-1e6).min(*allowed.end()) + place * span;
            number = ((inside * 1000.0).round() / 1000.0).clamp(*allowed.start(), *allowed.end());
        }
        if is_whole {
            Value::Int(number.round() as i64)
        } else {
            number.into()
        }
    }

    fn container(&self, kind: &Type, context: &Context, dice: &mut Dice) -> Value {
        let element = &kind.parts[0];
        let is_flat = !element.is_container() && element.shape() != Shape::Text;
        let length = if is_flat {
            self.vocabulary.length(context.size, dice)
        } else {
            dice.below(context.size.min(5) + 1)
        };
        let mut items = self.elements(element, length, context, dice);
        if matches!(kind.shape(), Shape::Array | Shape::List) {
            if dice.one_in(5) {
                items.sort();
            }
            return Value::List(items);
        }
        items.sort();
        items.dedup();
        if kind.shape() == Shape::Set {
            return Value::Set(items);
        }
        let keys_too = Context {
            earlier: [context.earlier.as_slice(), &items].concat(),
            objects: context.objects.clone(),
            ..*context
        };
        let values = self.elements(&kind.parts[1], items.len(), &keys_too, dice);
        Value::Map(items.into_iter().zip(values).collect())
    }

    /// The elements of one container. Often they are alike, as the rows of a grid are.
    fn elements(
        &self,
        kind: &Type,
        length: usize,
        context: &Context,
        dice: &mut Dice,
    ) -> Vec<Value> {
        let width = 1 + dice.below(context.size.min(5));
        let is_row = matches!(kind.shape(), Shape::Array | Shape::List);
        if is_row && !dice.one_in(4) {
            let cells = self.elements(&kind.parts[0], length * width, context, dice);
            return cells
                .chunks(width)
                .map(|row| Value::List(row.to_vec()))
                .collect();
        }
        if kind.shape() == Shape::Text && dice.one_in(3) {
            let alphabet = self.vocabulary.alphabet(dice);
            let row = |_| {
                (0..width)
                    .map(|_| dice.pick(&alphabet))
                    .collect::<String>()
                    .into()
            };
            return (0..length).map(row).collect();
        }
        // From a small pool, the same element comes several times.
        let pool_size = if dice.one_in(2) {
            length
        } else {
            2 + dice.below(4)
        };
        let smaller = Context {
            earlier: context.earlier.clone(),
            objects: context.objects.clone(),
            size: if kind.shape() == Shape::Int {
                context.size
            } else {
                context.size.div_ceil(2)
            },
            ..*context
        };
        let mut pool: Vec<Value> = (0..pool_size)
            .map(|_| self.draw(kind, &smaller, dice))
            .collect();
        let small_numbers: Vec<Value> = (0..pool_size as i64)
            .map(|it| Value::Int(it + i64::from(width > 2)))
            .collect();
        if dice.one_in(3) && small_numbers.iter().all(|it| fits(it, kind, context.range)) {
            pool = small_numbers;
        } else if pool_size == length {
            return pool;
        }
        (0..length)
            .map(|_| pool[dice.below(pool.len())].clone())
            .collect()
    }
}

/// A number from 0 up to 1.
fn fraction(dice: &mut Dice) -> f64 {
    const STEPS: usize = 1 << 30;
    dice.below(STEPS) as f64 / STEPS as f64
}

/// A value, and all that is inside it.
fn with_parts(value: &Value) -> Vec<&Value> {
    let mut all = vec![value];
    all.extend(value.elements().iter().flat_map(with_parts));
    if let Value::Map(entries) = value {
        for (key, value) in entries {
            all.push(key);
            all.extend(with_parts(value));
        }
    }
    all
}

/// The numbers that a type has room for, and that the teacher allows.
fn limits(kind: &Type, range: Option<&RangeInclusive<f64>>) -> RangeInclusive<f64> {
    let largest = match unboxed(&kind.name) {
        "byte" => i8::MAX.into(),
        "short" => i16::MAX.into(),
        "int" => i32::MAX.into(),
        _ => 1e15,
    };
    let (mut lowest, mut highest) =
        range.map_or((-largest, largest), |it| (*it.start(), *it.end()));
    if kind.shape() == Shape::Int {
        lowest = lowest.ceil();
        highest = highest.floor();
    }
    lowest.clamp(-largest, largest)..=highest.clamp(-largest, largest)
}

/// Whether a value can be an argument of a type. It must not be null or too long.
fn fits(value: &Value, kind: &Type, range: Option<&RangeInclusive<f64>>) -> bool {
    const MAX_LENGTH: usize = 200;
    let all_fit = |items: &[Value]| {
        items.len() <= MAX_LENGTH && items.iter().all(|item| fits(item, &kind.parts[0], range))
    };
    match (value, kind.shape()) {
        (Value::Int(number), Shape::Int) => limits(kind, range).contains(&(*number as f64)),
        (Value::Double(_), Shape::Double) => value
            .as_double()
            .is_some_and(|it| limits(kind, range).contains(&it)),
        (Value::Text(text), Shape::Text) => text.len() <= MAX_LENGTH,
        (Value::List(items), Shape::Array | Shape::List) | (Value::Set(items), Shape::Set) => {
            all_fit(items)
        }
        (Value::Char(_), Shape::Char) => true,
        _ => false,
    }
}
