//! The choices behind the random cases, which are the same on every machine.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        let (low, high) = range.into_inner();
        self.0.random_range(low as u64..=high as u64) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.roll(1..=times) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(0..=items.len() - 1)]
    }

    /// A list whose length is in `lengths`.
    pub fn list<T>(
        &mut self,
        lengths: RangeInclusive<usize>,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        (0..self.roll(lengths)).map(|_| item(self)).collect()
    }
}

/// Every list of `length` of the items, in which they may repeat.
pub fn every_list<T: Clone>(items: &[T], length: usize) -> Vec<Vec<T>> {
    (0..length).fold(vec![Vec::new()], |lists, _| {
        let longer = |list: Vec<T>| {
            items
                .iter()
                .map(move |item| list.iter().chain([item]).cloned().collect())
        };
        lists.into_iter().flat_map(longer).collect()
    })
}
