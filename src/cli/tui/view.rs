//! What a view is, and what it is told.

use super::canvas::Canvas;
use super::geometry::Rect;
use crate::cli::failure::Result;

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

pub trait View {
    /// The buttons, apart from Quit.
    const BUTTONS: &[Button];

    fn title(&self) -> String;
    /// What just happened and what comes next. The last line is drawn in bold.
    fn status(&self) -> Vec<String>;
    /// What the keys do that have no button.
    fn keys(&self) -> &'static str;
    fn draw(&mut self, area: Rect, canvas: &mut Canvas);
    fn handle(&mut self, input: Input) -> Result<Flow>;

    /// Does any slow work, once the input that called for it has been drawn. Returns whether
    /// there was any.
    fn think(&mut self) -> bool {
        false
    }
}
