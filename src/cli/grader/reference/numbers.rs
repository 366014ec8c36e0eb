//! Drawing numbers. Most are small, or lie at the reference's own literals.

use std::ops::RangeInclusive;

use crate::cli::grader::dice::Dice;
use crate::cli::grader::java::{Shape, Type, Value, unboxed};

/// A double holds every whole number up to here, so whole numbers can be drawn as doubles too.
const LARGEST: f64 = 1e15;

/// What the literals of a reference tell of the numbers that it expects.
pub struct Numbers {
    /// The literals with their neighbours, and the usual edges.
    whole_edges: Vec<f64>,
    decimal_edges: Vec<f64>,
    /// The most digits that a random number has.
    digits: usize,
}

/// The numbers that a type has room for, and that the teacher allows.
pub struct Limits {
    lowest: f64,
    highest: f64,
    is_whole: bool,
}

impl Numbers {
    pub fn new(literals: &[Value]) -> Self {
        let mut whole_edges = vec![-1.0, 0.0, 1.0, 2.0];
        let mut decimal_edges = vec![-1.0, 0.0, 0.5, 1.0];
        let mut digits = 4;
        // A literal of one kind is often compared with an argument of the other.
        for number in literals.iter().filter_map(Value::as_number) {
            if number.abs() < LARGEST {
                whole_edges.extend([-1.0, 0.0, 1.0].map(|step| number.trunc() + step));
                decimal_edges.extend([-0.125, 0.0, 0.125].map(|step| number + step));
                digits = digits.max(number.abs().log10() as usize + 1);
            }
        }
        for edges in [&mut whole_edges, &mut decimal_edges] {
            edges.sort_by(f64::total_cmp);
            edges.dedup();
        }
        Self {
            whole_edges,
            decimal_edges,
            digits,
        }
    }

    /// The edges that are within the limits, and the ends of the teacher's range.
    pub fn edges(&self, kind: &Type, range: Option<&RangeInclusive<f64>>) -> Vec<Value> {
        let limits = Limits::new(kind, range);
        let mut edges = Vec::new();
        if range.is_some() {
            edges.extend([limits.lowest, limits.highest]);
        }
        edges.extend(self.own_edges(&limits));
        edges.retain(|&edge| limits.allow(edge));
        edges.into_iter().map(|edge| limits.value(edge)).collect()
    }

    pub fn draw(&self, limits: &Limits, size: usize, dice: &mut Dice) -> Value {
        let mut number = match dice.below(10) {
            0..=3 => dice.below(size + 3) as f64,
            4..=6 => dice.pick(self.own_edges(limits)),
            7 => dice.below(130) as f64,
            8 => dice.below(25) as f64 - 12.0,
            _ => {
                let digits = 1 + dice.below(self.digits) as i32;
                (fraction(dice) * 10_f64.powi(digits)).floor()
            }
        };
        // A double holds these exactly, so the order of a sum cannot change it.
        if !limits.is_whole && dice.one_in(3) {
            number += dice.pick(&[0.5, 0.25, -0.75, 0.125]);
        }
        if !limits.allow(number) {
            number = limits.draw(dice);
        }
        limits.value(number)
    }

    fn own_edges(&self, limits: &Limits) -> &[f64] {
        if limits.is_whole {
            &self.whole_edges
        } else {
            &self.decimal_edges
        }
    }
}

impl Limits {
    pub fn new(kind: &Type, range: Option<&RangeInclusive<f64>>) -> Self {
        let largest = match unboxed(&kind.name) {
            "byte" => i8::MAX.into(),
            "short" => i16::MAX.into(),
            "int" => i32::MAX.into(),
            _ => LARGEST,
        };
        let is_whole = kind.shape() == Shape::Int;
        let mut lowest = range.map_or(-largest, |range| range.start().clamp(-largest, largest));
        let mut highest = range.map_or(largest, |range| range.end().clamp(-largest, largest));
        if is_whole {
            lowest = lowest.ceil();
            highest = highest.floor();
        }
        Self {
            lowest,
            highest,
            is_whole,
        }
    }

    pub fn allow(&self, number: f64) -> bool {
        (self.lowest..=self.highest).contains(&number)
    }

    /// Any number within the limits. Of a wide range, only the part nearest to 0 is used.
    fn draw(&self, dice: &mut Dice) -> f64 {
        const REACH: f64 = 10_000.0;
        let nearest = 0_f64.clamp(self.lowest, self.highest);
        let from = self.lowest.max(nearest - REACH);
        let to = self.highest.min(nearest + REACH);
        let number = from + fraction(dice) * (to - from);
        let rounded = (number * 1000.0).round() / 1000.0;
        rounded.clamp(from, to)
    }

    fn value(&self, number: f64) -> Value {
        if self.is_whole {
            Value::Int(number.round() as i64)
        } else {
            number.into()
        }
    }
}

/// A number from 0 up to 1.
fn fraction(dice: &mut Dice) -> f64 {
    const STEPS: usize = 1 << 30;
    dice.below(STEPS) as f64 / STEPS as f64
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::cli::grader::dice::Random;

    #[test]
    fn a_literal_is_tried_with_its_neighbours_but_only_within_the_range() {
        let numbers = Numbers::new(&[90.into(), 500.into()]);
        let edges = numbers.edges(&Type::named("int"), Some(&(1.5..=100.0)));
        assert_eq!(edges, [2, 100, 2, 89, 90, 91].map(Value::from));
    }

    #[test]
    fn no_number_leaves_its_range_or_its_type() {
        let numbers = Numbers::new(&[1_000_000.into()]);
        let mut random = Random::seed_from_u64(0);
        for (kind, range, allowed) in [
            ("byte", None, -128.0..=127.0),
            ("int", Some(-7.0..=-3.0), -7.0..=-3.0),
            ("double", Some(0.0001..=0.0002), 0.0001..=0.0002),
        ] {
            let limits = Limits::new(&Type::named(kind), range.as_ref());
            for _ in 0..500 {
                let value = numbers.draw(&limits, 3, &mut Dice::random(&mut random));
                assert!(allowed.contains(&value.as_number().unwrap()), "{value}");
            }
        }
    }
}
