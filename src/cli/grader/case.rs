//! The one generator. Any sequence of an exercise's operations is a case.

use std::rc::Rc;

use super::dice::{Dice, Random, size};
use super::java::Method;
use super::script::{Script, Writer};

const THIN_CASES: u32 = 80;
const FULL_CASES: u32 = 320;

/// The state of the objects in a case, as the library computes it.
pub trait Model: Clone + 'static {
    type Operation;

    /// The most operations in a case.
    const LONGEST: u32;

    /// Chooses an operation that is possible now.
    fn draw(&self, dice: &mut Dice) -> Self::Operation;

    /// Carries out an operation, and adds its Java and the right answers to the script.
    fn apply(&mut self, operation: Self::Operation, script: &mut Script);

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

/// Draws up to `longest` operations, and writes their script.
pub fn write(start: &impl Model, longest: u32, dice: &mut Dice) -> Script {
    let (mut model, mut script) = (start.clone(), Script::default());
    dice.list(1..=longest, |dice| {
        if !script.is_closed {
            model.apply(model.draw(dice), &mut script);
        }
    });
    script.picture = model.picture();
    script
}

/// Random cases that start from a model.
///
/// Thin cases come first, and each asks one of the `methods`. They find what only shows when nothing
/// else is asked, and they are all that a slow solution has time for. Full cases ask everything after
/// each operation.
pub fn generate<M: Model>(start: &M, methods: &[Method], random: &mut Random) -> Vec<Rc<Script>> {
    let mut draw = |longest, focus: Option<Method>| {
        let start = start.clone();
        let writer: Writer = Rc::new(move |dice| match focus {
            None => Some(write(&start, longest, dice)),
            Some(method) => write(&start, longest, dice).thin(method),
        });
        Script::write(&writer, Dice::random(random))
    };
    let mut cases = Vec::new();
    for (number, &method) in (0..THIN_CASES).zip(methods.iter().cycle()) {
        let shortest = 1 + M::LONGEST * number / THIN_CASES;
        cases.extend((shortest..shortest + 4).find_map(|longest| draw(longest, Some(method))));
    }
    for number in 0..FULL_CASES {
        let longest = M::LONGEST.min(2 + 2 * M::LONGEST * number / FULL_CASES);
        cases.extend(draw(longest, None));
    }
    // A runaway cannot be shrunk, so it has to be met in a small case.
    cases.sort_by_cached_key(|script| (!script.is_thin, size(&script.choices)));
    cases.into_iter().map(Rc::new).collect()
}
