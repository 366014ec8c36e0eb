//! The hunt: a turn-based puzzle on a playground.
//!
//! The hunter makes one [`Action`], and then each living monster bites or steps closer. A
//! [`Field`] is the state of play, and a [`Hunt`] adds the deal, undo and hints.
//!
//! ```
//! use labday::monsters::hunt::{Ending, Hunt};
//!
//! let mut hunt = Hunt::deal("8x12".parse()?, 7)?;
//! while let Some(hint) = hunt.hint() {
//!     hunt.play(hint.suggestion())?;
//! }
//! assert_eq!(hunt.field().ending(), Some(Ending::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod dealer;
mod error;
mod event;
mod field;
mod planner;

use std::collections::HashMap;
use std::mem;

pub use action::Action;
pub use error::Error;
pub use event::Event;
pub use field::{Ending, Field};

use super::Size;
use crate::game::Hint;

/// A dealt hunt, from its start to its present state.
#[derive(Clone, Debug)]
pub struct Hunt {
    field: Field,
    history: Vec<Field>,
    /// For each field that has been searched, the first action and the length of a win, if one was
    /// found. Hints come from here, so following them always stays on one winning path.
    wins: HashMap<Field, Option<(Action, usize)>>,
    seed: u64,
}

impl Hunt {
    /// The fewest rows and columns.
    pub const MIN_SIZE: Size = Size::SMALLEST_HUNT;
    /// The most rows and columns.
    pub const MAX_SIZE: Size = Size::LARGEST_HUNT;

    /// Deals a hunt that can be won, but not by standing still.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if the size is below [`MIN_SIZE`](Self::MIN_SIZE) or above
    /// [`MAX_SIZE`](Self::MAX_SIZE).
    pub fn deal(size: Size, seed: u64) -> Result<Self, Error> {
        let fits = |a: Size, b: Size| a.rows() <= b.rows() && a.columns() <= b.columns();
        if !fits(Self::MIN_SIZE, size) || !fits(size, Self::MAX_SIZE) {
            return Err(Error::Size(size));
        }
        let (field, win) = dealer::deal(size, seed);
        let mut hunt = Self {
            field,
            history: Vec::new(),
            wins: HashMap::new(),
            seed,
        };
        hunt.remember(&win);
        Ok(hunt)
    }

    /// The state of play.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The seed that it was dealt from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Plays one turn and tells what happened.
    ///
    /// # Errors
    ///
    /// [`Error::Edge`], [`Error::Blocked`], [`Error::NoBurns`] or [`Error::GameOver`]. The hunt is
    /// then unchanged.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let (next, events) = self.field.after(action)?;
        self.history.push(mem::replace(&mut self.field, next));
        Ok(events)
    }

    /// Takes back the last turn. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.history.pop() else {
            return false;
        };
        self.field = earlier;
        true
    }

    /// The first action of a win, or `None` if the hunt is over or no win is found.
    ///
    /// There is always a hint at the start, and after following a hint.
    pub fn hint(&mut self) -> Option<Hint<Action>> {
        if !self.wins.contains_key(&self.field) {
            self.wins.insert(self.field.clone(), None);
            self.remember(&planner::best_win(&self.field, Action::ALL)?.actions);
        }
        let (action, length) = self.wins[&self.field]?;
        let purpose = match self.field.reached_by(action) {
            None if action == Action::Wait => "lets them come closer",
            None => "draws them together",
            Some(1) => "reaches 1 monster",
            Some(reached) => &format!("reaches {reached} monsters"),
        };
        let reason = match length {
            1 => "wins".to_owned(),
            _ => format!("{purpose}; the hunt can be won in {length} moves"),
        };
        Some(Hint::new(action, reason))
    }

    /// Notes a win from the present field.
    fn remember(&mut self, win: &[Action]) {
        let mut field = self.field.clone();
        for (index, &action) in win.iter().enumerate() {
            let (next, _) = field.after(action).expect("a win has only legal actions");
            self.wins.insert(field, Some((action, win.len() - index)));
            field = next;
        }
    }
}
