//! The choices behind a case. Dice either make them at random, or repeat choices made before.
//!
//! A lower number or a shorter list always means a simpler case. So the shrinker can work on the
//! choices alone, and needs to know no exercise.

use std::ops::RangeInclusive;
use std::{iter, slice};

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

/// Unlike `StdRng`, it gives the same numbers in every release of `rand`.
pub type Random = Xoshiro256PlusPlus;

#[derive(Clone, Debug)]
pub enum Choice {
    Number(u32),
    /// The choices behind each item of a list.
    List(Vec<Vec<Choice>>),
}

/// How far from simple some choices are: their number, and then their sum.
pub fn size(choices: &[Choice]) -> (usize, u32) {
    let mut count = choices.len();
    let mut sum = 0;
    for choice in choices {
        match choice {
            Choice::Number(number) => sum += number,
            Choice::List(items) => {
                for item in items {
                    let (item_count, item_sum) = size(item);
                    count += item_count;
                    sum += item_sum;
                }
            }
        }
    }
    (count, sum)
}

pub struct Dice<'a> {
    origin: Origin<'a>,
    pub made: Vec<Choice>,
}

enum Origin<'a> {
    Random(&'a mut Random),
    /// A choice that no longer fits becomes the nearest one that does.
    Earlier(slice::Iter<'a, Choice>),
}

impl<'a> Dice<'a> {
    pub fn random(random: &'a mut Random) -> Self {
        Self::new(Origin::Random(random))
    }

    pub fn repeating(choices: &'a [Choice]) -> Self {
        Self::new(Origin::Earlier(choices.iter()))
    }

    fn new(origin: Origin<'a>) -> Self {
        let made = Vec::new();
        Self { origin, made }
    }

    /// Any number below a bound.
    pub fn below(&mut self, bound: usize) -> usize {
        self.number(bound, |random, most| random.random_range(0..=most))
    }

    /// A number below a bound, which is about as often one of the first few as one of the last half.
    pub fn small(&mut self, bound: usize) -> usize {
        self.number(bound, |random, most| {
            let halvings = random.random_range(0..=most.max(1).ilog2());
            random.random_range(0..=most >> halvings)
        })
    }

    /// False is the simpler answer.
    pub fn one_in(&mut self, times: u32) -> bool {
        self.number(2, |random, _| random.random_ratio(1, times).into()) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A list whose length is in `lengths`.
    pub fn list<T>(
        &mut self,
        lengths: RangeInclusive<u32>,
        mut item: impl FnMut(&mut Dice) -> T,
    ) -> Vec<T> {
        let mut draw = |mut dice: Dice| (item(&mut dice), dice.made);
        let (items, choices) = match &mut self.origin {
            Origin::Random(random) => (0..random.random_range(lengths))
                .map(|_| draw(Dice::random(random)))
                .unzip(),
            Origin::Earlier(earlier) => {
                let earlier = match earlier.next() {
                    Some(Choice::List(items)) => &items[..],
                    _ => &[],
                };
                let length = (earlier.len() as u32).clamp(*lengths.start(), *lengths.end());
                let padded = earlier
                    .iter()
                    .map(Vec::as_slice)
                    .chain(iter::repeat(&[][..]));
                let kept = padded.take(length as usize);
                kept.map(|item| draw(Dice::repeating(item))).unzip()
            }
        };
        self.made.push(Choice::List(choices));
        items
    }

    /// Numbers are drawn as `u32`, since a `usize` would differ between machines.
    fn number(&mut self, bound: usize, draw: impl FnOnce(&mut Random, u32) -> u32) -> usize {
        let most = bound.saturating_sub(1) as u32;
        let number = match &mut self.origin {
            Origin::Random(random) => draw(random, most),
            Origin::Earlier(earlier) => match earlier.next() {
                Some(&Choice::Number(number)) => number.min(most),
                _ => 0,
            },
        };
        self.made.push(Choice::Number(number));
        number as usize
    }
}
