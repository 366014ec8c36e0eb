//! Drawing the cases of an exercise that is built in. Any sequence of its operations is a case.

use std::sync::Arc;

use rand::SeedableRng;

use super::case::{Case, Writer};
use super::dice::{Dice, Random, size};
use super::java::Method;

/// How many cases are the same for every seed, and how many more the seed adds.
const COMMON_CASES: u32 = 250;
const SEEDED_CASES: u32 = 150;
/// The cases that are the same for every seed come from this one.
const COMMON_SEED: u64 = u64::MAX;

/// The state of the objects in a case, as the library computes it.
pub trait Model: Clone + Send + Sync + 'static {
    type Operation;

    /// The most operations in a case.
    const LONGEST: u32;

    /// Chooses an operation that is possible now.
    fn draw(&self, dice: &mut Dice) -> Self::Operation;

    /// Carries out an operation, and adds its Java and the right answers to the case.
    fn apply(&mut self, operation: Self::Operation, case: &mut Case);

    /// Cases for the mistakes that chance would find only with some seeds.
    fn fixed_cases() -> Vec<Vec<Self::Operation>> {
        Vec::new()
    }

    /// A drawing of the state, where the calls alone are hard to follow.
    fn picture(&self) -> Option<String> {
        None
    }
}

/// The name of a variable that comes several times: `grid`, `grid2` and so on.
pub fn numbered(name: &str, number: usize) -> String {
    match number {
        1 => name.to_owned(),
        _ => format!("{name}{number}"),
    }
}

/// Draws up to `longest` operations, and writes their case.
pub fn write(start: &impl Model, longest: u32, dice: &mut Dice) -> Case {
    let mut model = start.clone();
    let mut case = Case::default();
    dice.list(1..=longest, |dice| {
        if !case.is_closed {
            model.apply(model.draw(dice), &mut case);
        }
    });
    case.picture = model.picture();
    case
}

/// The cases of a model, in the order in which they are run.
pub fn generate<M: Model + Default>(methods: &[Method], random: &mut Random) -> Vec<Case> {
    let mut cases = draw_many::<M>(
        COMMON_CASES,
        methods,
        &mut Random::seed_from_u64(COMMON_SEED),
    );
    cases.extend(M::fixed_cases().into_iter().map(fixed::<M>));
    for case in draw_many::<M>(SEEDED_CASES, methods, random) {
        cases.push(Case {
            is_from_seed: true,
            ..case
        });
    }
    cases
}

/// A fifth of the cases have only one query, of one of the `methods`. They find what shows only when
/// nothing else is asked, and a slow solution has time for little else. The others ask everything
/// after each change.
fn draw_many<M: Model + Default>(count: u32, methods: &[Method], random: &mut Random) -> Vec<Case> {
    let short_count = count / 5;
    let full_count = count - short_count;
    let mut short = Vec::new();
    for (number, &method) in (0..short_count).zip(methods.iter().cycle()) {
        let shortest = 1 + M::LONGEST * number / short_count;
        let mut lengths = shortest..shortest + 4;
        short.extend(lengths.find_map(|longest| draw::<M>(longest, Some(method), random)));
    }
    let mut full = Vec::new();
    for number in 0..full_count {
        let longest = M::LONGEST.min(2 + 2 * M::LONGEST * number / full_count);
        full.extend(draw::<M>(longest, None, random));
    }

    // A call that never ends cannot be shrunk, so it has to be met in a small case.
    short.sort_by_cached_key(|case| size(&case.choices));
    full.sort_by_cached_key(|case| size(&case.choices));
    let larger_short = short.split_off(short.len() / 2);
    let larger_full = full.split_off(full.len() / 2);
    let groups = [short, full, larger_short, larger_full];
    groups.into_iter().flatten().collect()
}

fn draw<M: Model + Default>(
    longest: u32,
    only: Option<Method>,
    random: &mut Random,
) -> Option<Case> {
    let writer: Writer = Arc::new(move |dice| {
        let case = write(&M::default(), longest, dice);
        match only {
            Some(method) => case.with_one_query(method),
            None => Some(case),
        }
    });
    Case::write(&writer, Dice::random(random))
}

fn fixed<M: Model + Default>(operations: Vec<M::Operation>) -> Case {
    let mut model = M::default();
    let mut case = Case::default();
    for operation in operations {
        model.apply(operation, &mut case);
    }
    case.picture = model.picture();
    case
}
