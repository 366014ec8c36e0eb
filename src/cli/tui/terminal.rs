//! Taking over the terminal, running a view on it, and giving it back whatever happens.

use std::io::{self, BufWriter, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{iter, panic, thread};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, MouseEventKind,
};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

use super::screen::Screen;
use super::view::{Flow, View};
use crate::cli::console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::signal::Signal;

/// How often an idle view checks for a signal, and that its terminal is still there.
const HEARTBEAT: Duration = Duration::from_millis(100);

pub fn show(view: impl View) -> Result<Status> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        let message = "a full-screen view needs a terminal for its input and its output";
        return Err(Failure::fault("no_terminal", message)
            .advise("the other commands and the line games need none"));
    }
    let signal = Signal::catch().map_err(broken)?;
    let result = Guard::enter()
        .map_err(broken)
        .and_then(|_guard| run(Screen::new(view, console::has_colour()), &signal));
    signal.obey();
    result.map(|()| Status::Done)
}

fn run(mut screen: Screen<impl View>, signal: &Signal) -> Result<()> {
    // Dropping a Terminal prints if it cannot show the cursor, and that panics once the terminal
    // is gone. The guard shows the cursor instead.
    let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
    let mut terminal = ManuallyDrop::new(Terminal::new(backend).map_err(broken)?);
    let events = read_events().map_err(broken)?;
    loop {
        terminal
            .draw(|frame| screen.draw(frame.buffer_mut()))
            .map_err(broken)?;
        if screen.think() {
            continue;
        }
        let event = loop {
            if signal.caught().is_some() {
                return Ok(());
            }
            match events.recv_timeout(HEARTBEAT) {
                Ok(event) => break event.map_err(broken)?,
                Err(_) if io::stdin().is_terminal() => {}
                Err(_) => return Err(broken(io::Error::other("it has gone away"))),
            }
        };
        if screen.handle(&event)? == Flow::Leave {
            return Ok(());
        }
    }
}

/// Reads events on a thread of their own, because the read never returns once the terminal is
/// gone. The thread ends with the program.
fn read_events() -> io::Result<Receiver<io::Result<Event>>> {
    let (sender, receiver) = mpsc::channel();
    let is_motion = |event: &io::Result<Event>| matches!(event, Ok(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved);
    thread::Builder::new().spawn(move || {
        iter::repeat_with(event::read)
            .filter(|event| !is_motion(event))
            .try_for_each(|event| sender.send(event))
    })?;
    Ok(receiver)
}

fn broken(error: io::Error) -> Failure {
    Failure::fault("no_terminal", format!("cannot use the terminal: {error}"))
}

/// While this lives the terminal is raw, on its second screen, and reports the mouse.
struct Guard;

impl Guard {
    fn enter() -> io::Result<Self> {
        // A panic's message would vanish with the second screen, so leave that first.
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report_panic(info);
        }));
        let guard = Self;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    // Only once: leaving the second screen again would move the cursor back over a message.
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        // If these fail, there is no terminal left to restore.
        let _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
