//! Taking over the terminal, running a view on it, and giving it back whatever happens.

use std::io::{self, IsTerminal, Write};

use termina::{PlatformTerminal, Terminal};

use super::geometry::Size;
use super::keyboard::{Keyboard, Request};
use super::screen::Screen;
use super::suspend;
use super::view::{Flow, View};
use crate::cli::console;
use crate::cli::failure::{Failure, Result};
use crate::cli::signal::Signal;

/// The second screen, no cursor, and reports of the mouse's buttons from any column.
const TAKE_OVER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?1000h\x1b[?1006h";
const GIVE_BACK: &[u8] = b"\x1b[?1006l\x1b[?1000l\x1b[?1049l\x1b[?25h";
const CLEAR: &[u8] = b"\x1b[2J";

pub fn show(view: &mut dyn View) -> Result<()> {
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
    run(&mut Screen::new(view))
        .map_err(|error| Failure::fault("no_terminal", format!("cannot use the terminal: {error}")))
}

fn run(screen: &mut Screen<'_>) -> io::Result<()> {
    let signal = Signal::catch()?;
    let mut terminal = PlatformTerminal::new()?;
    // A panic's message would vanish with the second screen, so leave that first.
    terminal.set_panic_hook(|output| {
        let _ = output.write_all(GIVE_BACK);
    });
    loop {
        let suspension = Signal::catch_any(suspend::SIGNALS)?;
        let is_interrupted = || signal.caught().or(suspension.caught()).is_some();
        terminal.enter_raw_mode()?;
        terminal.write_all(TAKE_OVER)?;
        let flow = interact(screen, &mut terminal, is_interrupted);
        // If these fail, there is no terminal left to restore.
        let _ = terminal.write_all(GIVE_BACK).and(terminal.flush());
        let _ = terminal.enter_cooked_mode();
        signal.obey();
        if flow? == Flow::Leave {
            return Ok(());
        }
        suspend::stop(suspension.caught().is_some())?;
        // The shell's `kill` wakes a stopped job only so that it can end.
        signal.obey();
    }
}

/// Runs the view until it is left, or until it is to stay for later because it is suspended.
fn interact(
    screen: &mut Screen<'_>,
    terminal: &mut PlatformTerminal,
    is_interrupted: impl Fn() -> bool,
) -> io::Result<Flow> {
    let mut keyboard = Keyboard::default();
    let mut shown = Vec::new();
    while !is_interrupted() {
        let window = terminal.get_dimensions()?;
        let canvas = screen.draw(Size::new(window.cols, window.rows));
        let rows = canvas.render(console::has_colour());
        draw(&rows, &shown, terminal)?;
        shown = rows;
        if screen.view.think() {
            continue;
        }
        match keyboard.next(terminal)? {
            Some(Request::Input(input)) if screen.handle(input) == Flow::Stay => {}
            Some(Request::Input(_) | Request::Quit) => return Ok(Flow::Leave),
            Some(Request::Redraw) => shown.clear(),
            Some(Request::Suspend) => break,
            None => {}
        }
    }
    Ok(Flow::Stay)
}

/// Draws the rows that differ from those that the terminal has `shown`.
fn draw(rows: &[String], shown: &[String], terminal: &mut PlatformTerminal) -> io::Result<()> {
    let is_new = shown.len() != rows.len();
    if is_new {
        terminal.write_all(CLEAR)?;
    }
    for y in (0..rows.len()).filter(|&y| is_new || shown[y] != rows[y]) {
        write!(terminal, "\x1b[{};1H{}", y + 1, rows[y])?;
    }
    terminal.flush()
}
