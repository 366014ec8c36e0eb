//! What a view is, and what it is told.

use super::canvas::Canvas;
use super::geometry::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Arrow(Direction),
    Wheel(Direction),
    Enter,
    Escape,
    Backspace,
    /// A letter is in lower case.
    Key(char),
    /// At this column and row of the screen.
    Click(u16, u16),
}

/// A label to click, and the key that does the same.
#[derive(Clone, Copy, Debug)]
pub struct Button(pub &'static str, pub Input);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Stay,
    Leave,
}

/// What the screen shows around a view.
pub struct Frame {
    pub title: String,
    /// What has just happened.
    pub message: String,
    /// How things stand, in one short line.
    pub standing: String,
    /// The buttons, apart from Quit.
    pub buttons: &'static [Button],
    /// What the keys do that have no button.
    pub keys: &'static str,
}

pub trait View {
    fn frame(&self) -> Frame;
    fn draw(&mut self, area: Rect, canvas: &mut Canvas);
    fn handle(&mut self, input: Input) -> Flow;

    /// Whether this key begins a move that is typed, such as `14`, `h8` or `1 2`.
    fn begins_move(&self, _key: char) -> bool {
        false
    }

    /// Takes a typed move, once Enter has ended it.
    fn enter_move(&mut self, _typed: &str) {}

    /// Does any slow work, once the input that called for it has been drawn. Returns whether
    /// there was any.
    fn think(&mut self) -> bool {
        false
    }
}
