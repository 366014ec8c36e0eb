//! The one loop for every game that is played one line at a time.

use std::io::{self, IsTerminal, Write};

use super::{Playable, refusal, undo_answer};
use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::lines::{Line, Lines};
use crate::cli::wording;

const MAX_LINE_LENGTH: usize = 1000;

const COMMANDS: &str = "\
hint   suggests a move, and says why
undo   takes back your last move
board  draws the board again
quit   leaves the game
Start the game with --tui to play it full-screen, with a mouse or the keyboard.";

/// What follows a typed line.
enum Response {
    /// These lines, and then the board.
    Redraw(Vec<String>),
    /// This text alone, so that the board does not push it off the screen.
    Say(String),
    Quit,
}

pub fn run(game: &mut impl Playable, console: &mut Console) -> Result<Status> {
    let seed = game.seed();
    let mut response = Response::Redraw(vec![
        format!("{}.", game.title()),
        game.opening(),
        game.how_to_move().to_owned(),
        format!("Commands: hint, undo, help, quit. Seed: {seed}. Try --tui for full screen."),
    ]);
    let mut input = Lines::new(io::stdin(), MAX_LINE_LENGTH);
    // Only a terminal shows the line break that ends a move.
    let is_echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
    loop {
        match response {
            Response::Redraw(lines) => {
                write!(console, "{}", wording::lines(lines))?;
                console.flush()?;
                write!(
                    console,
                    "{}",
                    wording::lines(game.reply().unwrap_or_default())
                )?;
                writeln!(console, "\n{}", game.draw())?;
            }
            Response::Say(text) => writeln!(console, "{text}")?,
            Response::Quit => {
                writeln!(console, "The game is unfinished.")?;
                return Ok(Status::Done);
            }
        }
        if game.is_over() {
            write!(console, "{}", wording::lines(game.ending()))?;
            return Ok(Status::Done);
        }
        write!(console, "{}> ", game.player())?;
        let line = input.next(console)?;
        if line.is_none() || !is_echoed {
            writeln!(console)?;
        }
        response = match line {
            Some(Line::Text(typed)) => respond(game, typed.trim()),
            Some(Line::TooLong) => Response::Say(refusal("that line is too long to be a move")),
            None => Response::Quit,
        };
    }
}

fn respond(game: &mut impl Playable, typed: &str) -> Response {
    match typed.to_ascii_lowercase().as_str() {
        "quit" | "q" | "exit" => Response::Quit,
        "help" | "?" => {
            let rules = format!("{}.\n{}", game.title(), game.how_to_move());
            let parts = [Some(rules), game.advice(), Some(COMMANDS.to_owned())];
            Response::Say(wording::join(parts.into_iter().flatten(), "\n\n"))
        }
        "hint" => Response::Say(game.advise().1),
        "board" => Response::Redraw(Vec::new()),
        "undo" if game.take_back() => Response::Redraw(vec![undo_answer(true).to_owned()]),
        "undo" => Response::Say(undo_answer(false).to_owned()),
        _ if typed.contains(char::REPLACEMENT_CHARACTER) => {
            Response::Say(refusal("that line is not UTF-8 text"))
        }
        _ => match game
            .read_move(typed)
            .and_then(|chosen| game.make_move(chosen))
        {
            Ok(events) => Response::Redraw(events),
            Err(refusal) => Response::Say(refusal),
        },
    }
}
