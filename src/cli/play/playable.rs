//! What the line loop and the views ask of a game.

use std::fmt::Display;

use crate::cli::console::Console;

pub const TAKEN_BACK: &str = "Taken back.";
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const GAME_OVER: &str = "The game is over.";
pub const UNFINISHED: &str = "The game is unfinished.";

/// What the start of a game, and `help`, tell about it.
pub struct Guide {
    /// The game's name and its rules, in one line.
    pub title: String,
    pub how_to_move: &'static str,
    /// Further rules, or how to get a better result. It is given by `help`.
    pub advice: Option<String>,
}

/// A game in progress. What a method returns as a `Vec<String>` is lines of text.
pub trait Playable {
    type Move: Copy;

    fn guide(&self) -> Guide;
    /// Who plays, or what to aim for.
    fn opening(&self) -> Vec<String>;
    fn seed(&self) -> u64;
    /// The position as text that ends in a line break.
    fn draw(&self) -> String;
    /// Who is asked for a move.
    fn player(&self) -> String;
    /// How the game stands, in one line.
    fn standing(&self) -> String;

    /// Reads a typed move, or tells why it is none.
    fn read_move(&self, typed: &str) -> Result<Self::Move, String>;
    /// Makes a move. Tells what happened, or why the move is illegal.
    fn make_move(&mut self, chosen: Self::Move) -> Result<Vec<String>, String>;
    /// Lets the computer move if it is its turn, and tells what happened.
    fn reply(&mut self) -> Option<Vec<String>> {
        None
    }
    /// A move to make, if a good one is known, and the line that says so.
    fn advise(&mut self) -> (Option<Self::Move>, String);
    /// Goes back to the last turn that a human had. Returns whether there was one.
    fn take_back(&mut self) -> bool;
    /// Starts another game of the same kind, with the next seed.
    fn start_next(&mut self);

    fn is_over(&self) -> bool;
    /// The closing lines of a game that is over or is being left. The last one is its outcome.
    fn ending(&self) -> Vec<String>;
    /// The command that plays the game up to where it stands, if there is one.
    fn command(&self) -> Option<String> {
        None
    }
}

/// Tells how to come back to a game that is being left. `flags` ends the command.
pub fn note_record(game: &impl Playable, flags: &str, console: &mut Console) {
    match game.command() {
        Some(command) if game.is_over() => console.note(format!("the record is:\n  {command}")),
        Some(command) => console.note(format!("to go on later, run:\n  {command}{flags}")),
        None => {}
    }
}

pub fn refusal(reason: impl Display) -> String {
    format!("Not allowed: {reason}.")
}
