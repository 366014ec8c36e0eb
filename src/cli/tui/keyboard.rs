//! Reading keys and clicks, with Ctrl-C and Ctrl-Z ahead of whatever else is waiting.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use crossterm::event::{
    self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::view::{Direction, Input};

/// The shortest wait. With no wait at all, crossterm does not look for input.
const MOMENT: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Input(Input),
    Redraw,
    Suspend,
    Quit,
}

#[derive(Default)]
pub struct Keyboard {
    waiting: VecDeque<Request>,
}

impl Keyboard {
    /// The next request, or `None` if none comes within `patience`.
    pub fn next(&mut self, patience: Duration) -> io::Result<Option<Request>> {
        while event::poll(if self.waiting.is_empty() {
            patience
        } else {
            MOMENT
        })? {
            match request_of(&event::read()?) {
                Some(urgent @ (Request::Quit | Request::Suspend)) => return Ok(Some(urgent)),
                request => self.waiting.extend(request),
            }
        }
        Ok(self.waiting.pop_front())
    }
}

fn request_of(event: &Event) -> Option<Request> {
    let input = match event {
        Event::Resize(..) => return Some(Request::Redraw),
        Event::Key(key) if key.kind != KeyEventKind::Press => return None,
        // In raw mode, these arrive as keys and not as signals.
        Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
            KeyCode::Char('c') => return Some(Request::Quit),
            KeyCode::Char('z') => return Some(Request::Suspend),
            KeyCode::Char('j') => Input::Enter,
            _ => return None,
        },
        Event::Key(key) => match key.code {
            KeyCode::Up => Input::Arrow(Direction::Up),
            KeyCode::Down => Input::Arrow(Direction::Down),
            KeyCode::Left => Input::Arrow(Direction::Left),
            KeyCode::Right => Input::Arrow(Direction::Right),
            KeyCode::PageUp => Input::Wheel(Direction::Up),
            KeyCode::PageDown => Input::Wheel(Direction::Down),
            KeyCode::Enter => Input::Enter,
            KeyCode::Esc => Input::Escape,
            KeyCode::Char(key) => Input::Key(key.to_ascii_lowercase()),
            _ => return None,
        },
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Input::Click(mouse.column, mouse.row),
            MouseEventKind::ScrollUp => Input::Wheel(Direction::Up),
            MouseEventKind::ScrollDown => Input::Wheel(Direction::Down),
            MouseEventKind::ScrollLeft => Input::Wheel(Direction::Left),
            MouseEventKind::ScrollRight => Input::Wheel(Direction::Right),
            _ => return None,
        },
        _ => return None,
    };
    Some(Request::Input(input))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    #[test]
    fn keys_act_on_press_only() {
        let requests = [
            KeyEventKind::Press,
            KeyEventKind::Repeat,
            KeyEventKind::Release,
        ]
        .map(|kind| {
            request_of(&Event::Key(KeyEvent::new_with_kind(
                KeyCode::Enter,
                KeyModifiers::NONE,
                kind,
            )))
        });
        assert_eq!(requests, [Some(Request::Input(Input::Enter)), None, None]);
    }
}
