//! The one generator. Any sequence of an exercise's operations is a case.

use std::rc::Rc;

use super::dice::{Choice, Dice, Random};
use super::java::Method;
use super::script::Script;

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
    fn picture(&self) -> String {
        String::new()
    }
}

/// Draws up to `longest` operations, and writes their script.
pub fn write(start: &impl Model, longest: u32, dice: &mut Dice) -> Script {
    let (mut model, mut script) = (start.clone(), Script::default());
    dice.list(1..=longest, |dice| {
        if !script.is_closed() {
            model.apply(model.draw(dice), &mut script);
        }
    });
    script.picture = model.picture();
    script
}

type Writer = dyn Fn(&mut Dice) -> Option<Script>;

/// The choices behind a script, and the way to write it again from other choices.
#[derive(Clone)]
pub struct Case {
    pub choices: Vec<Choice>,
    write: Rc<Writer>,
}

impl Case {
    /// A random case. With a `focus` it asks only that method, once, if it asks it at all.
    pub fn random(
        start: &impl Model,
        longest: u32,
        focus: Option<Method>,
        random: &mut Random,
    ) -> Option<(Self, Script)> {
        let start = start.clone();
        let write = move |dice: &mut Dice| match focus {
            None => Some(write(&start, longest, dice)),
            Some(method) => write(&start, longest, dice).thin(method),
        };
        let blank = Self {
            choices: Vec::new(),
            write: Rc::new(write),
        };
        blank.drawn_with(Dice::random(random))
    }

    /// The case that comes of other choices.
    pub fn with(&self, choices: &[Choice]) -> Option<(Self, Script)> {
        self.drawn_with(Dice::repeating(choices))
    }

    fn drawn_with(&self, mut dice: Dice) -> Option<(Self, Script)> {
        let script = (self.write)(&mut dice)?;
        let (choices, write) = (dice.made, Rc::clone(&self.write));
        Some((Self { choices, write }, script))
    }
}
