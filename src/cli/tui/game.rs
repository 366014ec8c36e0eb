//! What the views of all games share: the computer's turn, Hint, Undo, Reset, New and the ending.

use labday::game::Match;

use super::canvas::Canvas;
use super::geometry::Rect;
use super::view::{Button, Flow, Input, View};
use crate::cli::failure::Result;
use crate::cli::play::{Duel, Playable, undo_answer};

pub const HINT: Button = Button("Hint", Input::Key('?'));
pub const UNDO: Button = Button("Undo", Input::Key('u'));
pub const RESET: Button = Button("Reset", Input::Key('r'));
pub const NEW: Button = Button("New", Input::Key('n'));

type Move<S> = <<S as Scene>::Game as Playable>::Move;

/// The part of a view that draws one game and lets a player choose a move in it.
pub trait Scene {
    type Game: Playable;

    const BUTTONS: &[Button] = &[HINT, UNDO, RESET, NEW];
    /// A first line of the opening message, for a rule that the line game leaves to `help`.
    const RULE: &str = "";

    fn new(game: &Self::Game) -> Self;
    /// The line that tells how the game stands.
    fn standing(game: &Self::Game) -> String;
    fn keys(&self) -> &'static str;
    fn draw(&mut self, game: &Self::Game, area: Rect, canvas: &mut Canvas);
    /// Takes an input, and returns a move once one is chosen. It need not be legal.
    fn choose(&mut self, game: &Self::Game, input: Input) -> Option<Move<Self>>;
    /// Moves the cursor, if there is one, so that Enter makes this move.
    fn suggest(&mut self, _game: &Self::Game, _suggestion: Move<Self>) {}
    /// Catches up with a position that has changed.
    fn follow(&mut self, game: &Self::Game);
}

/// The [`Scene::standing`] of a two-player game.
pub fn whose_turn<G: Duel>(contest: &Match<G>) -> String {
    if contest.is_computers_turn() {
        "The computer is thinking.".to_owned()
    } else {
        format!("{} to move", contest.player())
    }
}

pub struct GameView<S: Scene> {
    game: S::Game,
    scene: S,
    message: String,
    /// The closing lines, once the finished game has been reviewed.
    ending: Option<Vec<String>>,
}

impl<S: Scene> GameView<S> {
    pub fn new(game: S::Game) -> Self {
        let scene = S::new(&game);
        let mut view = Self {
            game,
            scene,
            message: String::new(),
            ending: None,
        };
        let (opening, seed) = (view.game.opening(), view.game.seed());
        view.changed(format!("{}{opening} Seed: {seed}.", S::RULE));
        view
    }

    fn changed(&mut self, message: impl Into<String>) {
        self.message = message.into();
        self.ending = None;
        self.scene.follow(&self.game);
    }
}

impl<S: Scene> View for GameView<S> {
    const BUTTONS: &[Button] = S::BUTTONS;

    fn title(&self) -> String {
        self.game.title()
    }

    fn status(&self) -> Vec<String> {
        match &self.ending {
            Some(ending) if ending.len() > 1 => ending.clone(),
            Some(ending) => vec![self.message.clone(), ending.concat()],
            None if self.game.is_over() => vec![self.message.clone(), String::new()],
            None => vec![self.message.clone(), S::standing(&self.game)],
        }
    }

    fn keys(&self) -> &'static str {
        if self.game.is_over() {
            "Reset plays this game again, and New starts another."
        } else {
            self.scene.keys()
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        self.scene.draw(&self.game, area, canvas);
    }

    fn handle(&mut self, input: Input) -> Result<Flow> {
        match (self.scene.choose(&self.game, input), input) {
            (Some(chosen), _) => match self.game.make_move(chosen) {
                Ok(events) => self.changed(sentences(&events)),
                Err(refusal) => self.message = refusal,
            },
            // `h` is a second key for the hint, unless the game has its own use for it.
            (None, Input::Key('?' | 'h')) if !self.game.is_over() => {
                let suggestion;
                (suggestion, self.message) = self.game.advise();
                if let Some(suggestion) = suggestion {
                    self.scene.suggest(&self.game, suggestion);
                }
            }
            (None, Input::Key('u')) => {
                let is_undone = self.game.take_back();
                self.changed(undo_answer(is_undone));
            }
            (None, Input::Key('r')) => {
                while self.game.take_back() {}
                self.changed("Back at the start of this game.");
            }
            (None, Input::Key('n')) => {
                self.game.start_next();
                self.changed(format!("A new game. Seed: {}.", self.game.seed()));
            }
            (None, _) => {}
        }
        Ok(Flow::Stay)
    }

    fn think(&mut self) -> bool {
        if let Some(reply) = self.game.reply() {
            // What was said about the player's own move stays, since nobody has read it yet.
            self.changed(format!("{} {}", self.message, sentences(&reply)));
            return true;
        }
        let needs_review = self.ending.is_none() && self.game.is_over();
        if needs_review {
            self.ending = Some(self.game.ending());
        }
        needs_review
    }
}

/// Joins lines into one paragraph, with a full stop after each.
fn sentences(lines: &[String]) -> String {
    lines
        .iter()
        .map(|line| format!("{}. ", line.trim_end_matches('.')))
        .collect()
}
