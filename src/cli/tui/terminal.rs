//! Taking over the terminal, running a view on it, and giving it back whatever happens.

use std::io::{self, IsTerminal, Write};
use std::panic;
use std::time::Duration;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use super::geometry::Size;
use super::keyboard::{Keyboard, Request};
use super::screen::Screen;
use super::suspend::Suspension;
use super::view::{Flow, View};
use crate::cli::console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::signal::Signal;

/// How often an idle view checks for a signal, and that its terminal is still there.
const HEARTBEAT: Duration = Duration::from_millis(100);

pub fn show(view: impl View) -> Result<Status> {
    let refuse = |message| {
        let failure = Failure::fault("no_terminal", format!("a full-screen view needs {message}"));
        Err(failure.advise("the other commands and the line games work without one"))
    };
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return refuse("a terminal for its input and its output");
    }
    if console::is_dumb_terminal() {
        return refuse("a terminal that can move its cursor, and TERM says that this one cannot");
    }
    // A panic's message would vanish with the alternate screen, so leave that first.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        report_panic(info);
    }));
    let signal = Signal::catch().map_err(broken)?;
    let result = run(Screen::new(view), &signal);
    restore();
    signal.obey();
    result.map(|()| Status::Done)
}

fn run(mut screen: Screen<impl View>, signal: &Signal) -> Result<()> {
    let suspension = Suspension::catch().map_err(broken)?;
    let (mut keyboard, mut shown) = (Keyboard::default(), Vec::new());
    take_over().map_err(broken)?;
    loop {
        draw(&mut screen, &mut shown).map_err(broken)?;
        if screen.think() {
            continue;
        }
        let request = loop {
            if signal.caught().is_some() {
                return Ok(());
            } else if suspension.is_requested() {
                break Request::Suspend;
            } else if !io::stdin().is_terminal() {
                return Err(broken(io::Error::other("it has gone away")));
            } else if let Some(request) = keyboard.next(HEARTBEAT).map_err(broken)? {
                break request;
            }
        };
        match request {
            Request::Input(input) if screen.handle(input)? == Flow::Stay => {}
            Request::Input(_) | Request::Quit => return Ok(()),
            Request::Redraw => shown.clear(),
            Request::Suspend => {
                restore();
                suspension.stop().map_err(broken)?;
                // The shell's `kill` wakes a stopped job only so that it can end.
                if signal.caught().is_some() {
                    return Ok(());
                }
                take_over().map_err(broken)?;
                shown.clear();
            }
        }
    }
}

/// Draws the rows that differ from those that the terminal has `shown`.
fn draw(screen: &mut Screen<impl View>, shown: &mut Vec<String>) -> io::Result<()> {
    let (width, height) = terminal::size()?;
    let rows = screen
        .draw(Size::new(width, height))
        .render(console::has_colour());
    let mut output = Vec::new();
    for (y, row) in (0..).zip(&rows) {
        if shown.get(usize::from(y)) != Some(row) {
            queue!(output, cursor::MoveTo(0, y))?;
            output.extend(row.bytes());
        }
    }
    *shown = rows;
    io::stdout().write_all(&output)?;
    io::stdout().flush()
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        EnableMouseCapture,
        cursor::Hide
    )
}

fn restore() {
    // Only once: leaving the alternate screen again would move the cursor back over a message.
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

fn broken(error: io::Error) -> Failure {
    Failure::fault("no_terminal", format!("cannot use the terminal: {error}"))
}
