//! The one loop for every game that is played one line at a time.

use std::io::{self, IsTerminal, Write};

use super::{NOTHING_TO_UNDO, Playable, TAKEN_BACK, note_record, refusal};
use crate::cli::console::{Console, is_on_screen};
use crate::cli::failure::{Result, Status};
use crate::cli::line_reader::InputLine;
use crate::cli::prompt::Prompt;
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
}

pub fn run(game: &mut impl Playable, console: &mut Console) -> Result<Status> {
    let is_on_terminal = io::stdin().is_terminal() && is_on_screen();
    let mut prompt = Prompt::open(is_on_terminal, MAX_LINE_LENGTH, "quit")?;
    let guide = game.guide();
    let seed = game.seed();
    say([format!("{}.", guide.title)], console)?;
    say(game.opening(), console)?;
    let mut response = Response::Redraw(vec![
        guide.how_to_move.to_owned(),
        format!("Commands: hint, undo, help, quit. Seed: {seed}. Try --tui for full screen."),
    ]);
    loop {
        match response {
            Response::Redraw(lines) => {
                say(lines, console)?;
                console.flush()?;
                say(game.reply().unwrap_or_default(), console)?;
                writeln!(console, "\n{}", game.draw())?;
            }
            Response::Say(text) => say([text], console)?,
        }
        if game.is_over() {
            break;
        }
        match prompt.ask(&format!("{}> ", game.player()), console)? {
            Some(line) if !line.is_any_of(&["quit", "q", "exit"]) => response = respond(game, line),
            _ => break,
        }
    }
    // The note comes first, so that the outcome is the last line even where the streams are mixed.
    note_record(game, "", console);
    say(game.ending(), console)?;
    Ok(Status::Done)
}

fn respond(game: &mut impl Playable, line: InputLine<'_>) -> Response {
    let InputLine::Text(typed) = line else {
        return Response::Say(refusal("that line is too long to be a move"));
    };
    if typed.contains(char::REPLACEMENT_CHARACTER) {
        return Response::Say(refusal("that line is not UTF-8 text"));
    }
    match typed.trim().to_ascii_lowercase().as_str() {
        "help" | "?" => {
            let guide = game.guide();
            let rules = format!("{}.\n{}", guide.title, guide.how_to_move);
            let parts = [Some(rules), guide.advice, Some(COMMANDS.to_owned())];
            Response::Say(wording::join(parts.into_iter().flatten(), "\n\n"))
        }
        "hint" => {
            let (_, hint) = game.advise();
            Response::Say(hint)
        }
        "board" => Response::Redraw(Vec::new()),
        "undo" if game.take_back() => Response::Redraw(vec![TAKEN_BACK.to_owned()]),
        "undo" => Response::Say(NOTHING_TO_UNDO.to_owned()),

        _ => match game
            .read_move(typed.trim())
            .and_then(|chosen| game.make_move(chosen))
        {
            Ok(events) => Response::Redraw(events),
            Err(reason) => Response::Say(refusal(reason)),
        },
    }
}

/// Prints messages. A terminal gets them wrapped to its width, and a program each on one line.
fn say(messages: impl IntoIterator<Item = String>, console: &mut Console) -> io::Result<()> {
    for message in messages {
        if is_on_screen() {
            console.write_all(wording::wrap(&message, textwrap::termwidth()).as_bytes())?;
        } else {
            writeln!(console, "{message}")?;
        }
    }
    Ok(())
}
