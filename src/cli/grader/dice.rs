//! The choices behind a case. Dice either make them at random, or repeat choices made before.
//!
//! A lower number or a shorter list always means a simpler case. So the shrinker can work on the
//! choices alone, and needs to know no exercise.

use std::ops::RangeInclusive;
use std::slice;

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
    let sizes = choices.iter().flat_map(|choice| match choice {
        Choice::Number(number) => vec![(1, *number)],
        Choice::List(items) => items
            .iter()
            .map(|item| size(item))
            .chain([(1, 0)])
            .collect(),
    });
    sizes.fold((0, 0), |(count, sum), size| (count + size.0, sum + size.1))
}

pub struct Dice<'a> {
    source: Source<'a>,
    pub made: Vec<Choice>,
}

enum Source<'a> {
    Random(&'a mut Random),
    /// A choice that no longer fits becomes the nearest one that does.
    Earlier(slice::Iter<'a, Choice>),
}

impl<'a> Dice<'a> {
    pub fn random(random: &'a mut Random) -> Self {
        Self::new(Source::Random(random))
    }

    pub fn repeating(choices: &'a [Choice]) -> Self {
        Self::new(Source::Earlier(choices.iter()))
    }

    fn new(source: Source<'a>) -> Self {
        let made = Vec::new();
        Self { source, made }
    }

    /// Any number in the range.
    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        self.number(range, |random, most| random.random_range(0..=most))
    }

    /// A number that is about as often one of the first few as one of the last half.
    pub fn small(&mut self, range: RangeInclusive<usize>) -> usize {
        self.number(range, |random, most| {
            let halvings = random.random_range(0..=most.max(1).ilog2());
            random.random_range(0..=most >> halvings)
        })
    }

    /// False is the simpler answer.
    pub fn one_in(&mut self, times: u32) -> bool {
        self.number(0..=1, |random, _| random.random_ratio(1, times).into()) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(0..=items.len() - 1)]
    }

    /// A list whose length is in `lengths`.
    pub fn list<T>(
        &mut self,
        lengths: RangeInclusive<u32>,
        mut item: impl FnMut(&mut Dice) -> T,
    ) -> Vec<T> {
        let mut draw = |mut dice: Dice| (item(&mut dice), dice.made);
        let (items, choices) = match &mut self.source {
            Source::Random(random) => (0..random.random_range(lengths))
                .map(|_| draw(Dice::random(random)))
                .unzip(),
            Source::Earlier(earlier) => {
                let earlier = match earlier.next() {
                    Some(Choice::List(items)) => &items[..],
                    _ => &[],
                };
                let length = (earlier.len() as u32).clamp(*lengths.start(), *lengths.end());
                (0..length as usize)
                    .map(|index| {
                        draw(Dice::repeating(
                            earlier.get(index).map_or(&[], Vec::as_slice),
                        ))
                    })
                    .unzip()
            }
        };
        self.made.push(Choice::List(choices));
        items
    }

    /// Numbers are drawn as `u32`, since a `usize` would differ between machines.
    fn number(
        &mut self,
        range: RangeInclusive<usize>,
        draw: impl FnOnce(&mut Random, u32) -> u32,
    ) -> usize {
        let most = (range.end() - range.start()) as u32;
        let number = match &mut self.source {
            Source::Random(random) => draw(random, most),
            Source::Earlier(earlier) => match earlier.next() {
                Some(&Choice::Number(number)) => number.min(most),
                _ => 0,
            },
        };
        self.made.push(Choice::Number(number));
        range.start() + number as usize
    }
}
