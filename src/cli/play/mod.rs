//! The one loop for every game that is played a line at a time.

mod duel;

use std::io::{self, IsTerminal, Write};

pub use duel::Duel;

use super::console::Console;
use super::failure::{Result, Status};
use super::lines::{Line, Lines};
use super::wording;

const MAX_LINE_LENGTH: usize = 1000;

const COMMANDS: &str = "\
hint  suggests a move, and says why
undo  takes back your last move
help  shows this
quit  leaves the game";

/// A game, as the loop sees it.
pub trait LineGame {
    /// The rules in a line or two, and who plays.
    fn introduction(&self) -> String;
    /// How to type a move, and any further rules.
    fn help(&self) -> String;
    fn seed(&self) -> u64;
    /// The board, ending in a line break.
    fn draw(&self) -> String;
    /// Who is asked for a move.
    fn prompt(&self) -> String;
    /// Plays a typed move. Returns lines that tell what happened, or why it is refused.
    fn play(&mut self, typed: &str) -> Result<Vec<String>, String>;
    /// Lets the computer move if it is its turn, and tells what it did.
    fn reply(&mut self) -> Option<String>;
    fn hint(&mut self) -> String;
    fn undo(&mut self) -> bool;
    /// The closing lines, once the game is over.
    fn ending(&self) -> Option<Vec<String>>;
}

pub fn run(game: &mut impl LineGame, console: &mut Console) -> Result<Status> {
    writeln!(console, "{}", game.introduction())?;
    writeln!(
        console,
        "Commands: hint, undo, help, quit. Seed: {}.",
        game.seed()
    )?;
    let mut lines = Lines::new(io::stdin(), MAX_LINE_LENGTH);
    // Only a terminal shows the line break that ends a move.
    let is_echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
    loop {
        console.flush()?;
        if let Some(reply) = game.reply() {
            writeln!(console, "{reply}")?;
        }
        writeln!(console, "\n{}", game.draw())?;
        if let Some(ending) = game.ending() {
            write!(console, "{}", wording::lines(ending))?;
            return Ok(Status::Done);
        }
        write!(console, "{}> ", game.prompt())?;
        let line = lines.next(console)?;
        if line.is_none() || !is_echoed {
            writeln!(console)?;
        }
        let Some(answer) = line.and_then(|line| respond(game, line)) else {
            writeln!(console, "The game is unfinished.")?;
            return Ok(Status::Done);
        };
        write!(console, "{}", wording::lines(answer))?;
    }
}

/// The lines that answer what was typed, or `None` to quit.
fn respond(game: &mut impl LineGame, line: Line<'_>) -> Option<Vec<String>> {
    let Line::Text(typed) = line else {
        return Some(vec![wording::refusal("that line is too long to be a move")]);
    };
    let answer = match typed.trim().to_ascii_lowercase().as_str() {
        "quit" | "q" | "exit" => return None,
        "help" | "?" => format!("{}\n\n{COMMANDS}", game.help()),
        "hint" => game.hint(),
        "undo" => wording::undo(game.undo()),
        _ if typed.contains(char::REPLACEMENT_CHARACTER) => {
            wording::refusal("that line is not UTF-8 text")
        }
        _ => match game.play(typed.trim()) {
            Ok(happenings) => return Some(happenings),
            Err(reason) => wording::refusal(reason),
        },
    };
    Some(vec![answer])
}
