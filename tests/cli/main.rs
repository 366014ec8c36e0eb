//! The real binary, run as a user or a script would run it.

mod check;
mod cinema;
mod coinstrip;
mod dates;
mod everywhere;
mod expr;
mod import;
#[cfg(unix)]
mod manual;
mod monsters;
mod play;
mod rowing;
mod saved_files;
mod support;
#[cfg(unix)]
mod terminal;
mod tictactoe;
mod tips;
#[cfg(unix)]
mod views;
