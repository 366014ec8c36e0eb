//! What the views of all games share: the computer's turn, Hint, Undo, Reset, New and the ending.

use super::canvas::Canvas;
use super::geometry::Rect;
use super::view::{Button, Flow, Frame, Input, View};
use crate::cli::play::{NOTHING_TO_UNDO, Playable, TAKEN_BACK, refusal};

pub const HINT: Button = Button("Hint", Input::Key('?'));
pub const UNDO: Button = Button("Undo", Input::Key('u'));
pub const RESET: Button = Button("Reset", Input::Key('r'));
pub const NEW: Button = Button("New", Input::Key('n'));
const KEYS_AT_THE_END: &str = "Reset plays this game again, and New starts another.";

type Move<S> = <<S as Scene>::Game as Playable>::Move;

/// The part of a view that draws one game and lets a player choose a move in it.
pub trait Scene: Default {
    type Game: Playable;

    const BUTTONS: &[Button] = &[HINT, UNDO, RESET, NEW];

    /// Catches up with a position that is new or has changed.
    fn follow(&mut self, game: &Self::Game);
    fn keys(&self, game: &Self::Game) -> &'static str;
    fn draw(&mut self, game: &Self::Game, area: Rect, canvas: &mut Canvas);
    /// Takes an input, and returns a move once one is chosen. It need not be legal.
    fn choose(&mut self, game: &Self::Game, input: Input) -> Option<Move<Self>>;
    /// Moves the cursor, if there is one, so that Enter makes this move.
    fn suggest(&mut self, _game: &Self::Game, _suggestion: Move<Self>) {}

    /// The start of the first message, for what the line game says in another way.
    fn introduction(_game: &Self::Game) -> &'static str {
        ""
    }

    /// See [`View::begins_move`].
    fn begins_move(_game: &Self::Game, _key: char) -> bool {
        false
    }
}

pub struct GameView<'a, S: Scene> {
    game: &'a mut S::Game,
    scene: S,
    message: String,
    /// The last line of a finished game, once that has been reviewed.
    outcome: Option<String>,
}

impl<'a, S: Scene> GameView<'a, S> {
    pub fn new(game: &'a mut S::Game) -> Self {
        let introduction = S::introduction(game);
        let opening = sentences(&game.opening());
        let mut scene = S::default();
        scene.follow(game);
        Self {
            message: format!("{introduction}{opening}Seed: {}. ", game.seed()),
            game,
            scene,
            outcome: None,
        }
    }

    fn changed(&mut self, message: impl Into<String>) {
        self.message = message.into();
        self.outcome = None;
        self.scene.follow(self.game);
    }

    fn play(&mut self, chosen: Result<Move<S>, String>) {
        match chosen.and_then(|chosen| self.game.make_move(chosen)) {
            Ok(events) => self.changed(sentences(&events)),
            Err(reason) => self.message = refusal(reason),
        }
    }
}

impl<S: Scene> View for GameView<'_, S> {
    fn frame(&self) -> Frame {
        let (standing, keys) = if self.game.is_over() {
            (self.outcome.clone().unwrap_or_default(), KEYS_AT_THE_END)
        } else {
            (self.game.standing(), self.scene.keys(self.game))
        };
        Frame {
            title: self.game.guide().title,
            message: self.message.clone(),
            standing,
            buttons: S::BUTTONS,
            keys,
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        self.scene.draw(self.game, area, canvas);
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Key('?') => {
                let (suggestion, message) = self.game.advise();
                self.message = message;
                if let Some(suggestion) = suggestion {
                    self.scene.suggest(self.game, suggestion);
                }
            }
            Input::Key('u') if self.game.take_back() => self.changed(TAKEN_BACK),
            Input::Key('u') => self.changed(NOTHING_TO_UNDO),
            Input::Key('r') => {
                while self.game.take_back() {}
                self.changed("Back at the start of this game.");
            }
            Input::Key('n') => {
                self.game.start_next();
                self.scene = S::default();
                self.changed(format!("A new game. Seed: {}. ", self.game.seed()));
            }
            _ => {
                if let Some(chosen) = self.scene.choose(self.game, input) {
                    self.play(Ok(chosen));
                }
            }
        }
        Flow::Stay
    }

    fn begins_move(&self, key: char) -> bool {
        !self.game.is_over() && S::begins_move(self.game, key)
    }

    fn enter_move(&mut self, typed: &str) {
        let chosen = self.game.read_move(typed);
        // The cursor comes along, or a second Enter would make another move.
        if let Ok(chosen) = chosen {
            self.scene.suggest(self.game, chosen);
        }
        self.play(chosen);
    }

    fn think(&mut self) -> bool {
        // What was said about the player's own move stays, since nobody has read it yet.
        if let Some(reply) = self.game.reply() {
            self.changed(self.message.clone() + &sentences(&reply));
        } else if self.game.is_over() && self.outcome.is_none() {
            let mut ending = self.game.ending();
            self.outcome = ending.pop();
            self.message += &sentences(&ending);
        } else {
            return false;
        }
        true
    }
}

/// Joins lines into one paragraph, with a full stop after each.
fn sentences(lines: &[String]) -> String {
    let sentence = |line: &String| format!("{}. ", line.trim_end_matches('.'));
    lines.iter().map(sentence).collect()
}
