//! Reading keys and clicks, with Ctrl-C and Ctrl-Z ahead of whatever else is waiting.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use termina::event::{KeyCode, Modifiers, MouseButton, MouseEventKind};
use termina::{Event, PlatformTerminal};

use super::view::{Direction, Input};

/// How often an idle view looks for a signal or a new size.
const HEARTBEAT: Duration = Duration::from_millis(100);

pub enum Request {
    Input(Input),
    Redraw,
    Suspend,
    Quit,
}

#[derive(Default)]
pub struct Keyboard {
    waiting: VecDeque<Request>,
    #[cfg(unix)]
    parser: termina::Parser,
}

impl Keyboard {
    /// The next request, or `None` if none comes within a heartbeat.
    pub fn next(&mut self, terminal: &PlatformTerminal) -> io::Result<Option<Request>> {
        let patience = if self.waiting.is_empty() {
            HEARTBEAT
        } else {
            Duration::ZERO
        };
        for event in self.read(terminal, patience)? {
            match request_of(&event) {
                Some(urgent @ (Request::Quit | Request::Suspend)) => return Ok(Some(urgent)),
                request => self.waiting.extend(request),
            }
        }
        Ok(self.waiting.pop_front())
    }

    /// Alt+[ sends the first two bytes of an arrow key, and the terminal's own reader would take
    /// the next key for the rest. Here, an unfinished key is dropped after a pause.
    #[cfg(unix)]
    fn read(&mut self, _: &PlatformTerminal, patience: Duration) -> io::Result<Vec<Event>> {
        use rustix::event::{PollFd, PollFlags, poll};

        let stdin = io::stdin();
        let mut bytes = [0; 4096];
        let timeout = patience.try_into().ok();
        match poll(&mut [PollFd::new(&stdin, PollFlags::IN)], timeout.as_ref()) {
            Ok(0) if !patience.is_zero() => self.parser = termina::Parser::default(),
            Ok(0) | Err(rustix::io::Errno::INTR) => {}
            _ => match rustix::io::read(&stdin, &mut bytes)? {
                0 => return Err(io::Error::other("it has gone away")),
                length => self.parser.parse(&bytes[..length], length == bytes.len()),
            },
        }
        Ok(std::iter::from_fn(|| self.parser.pop()).collect())
    }

    #[cfg(not(unix))]
    fn read(&self, terminal: &PlatformTerminal, patience: Duration) -> io::Result<Vec<Event>> {
        use termina::Terminal;

        let has_event = terminal.poll(|_| true, Some(patience))?;
        let event = has_event.then(|| terminal.read(|_| true));
        event.into_iter().collect()
    }
}

fn request_of(event: &Event) -> Option<Request> {
    let input = match event {
        Event::Key(key) if key.modifiers.contains(Modifiers::ALT) => return None,
        Event::Key(key) if key.modifiers.contains(Modifiers::CONTROL) => match key.code {
            // In raw mode, these two arrive as keys and not as signals.
            KeyCode::Char('c') => return Some(Request::Quit),
            KeyCode::Char('z') => return Some(Request::Suspend),
            KeyCode::Char('l') => return Some(Request::Redraw),
            KeyCode::Char('j') => Input::Enter,
            KeyCode::Char('h') => Input::Backspace,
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
            KeyCode::Escape => Input::Escape,
            KeyCode::Backspace => Input::Backspace,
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
