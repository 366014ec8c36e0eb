//! The whole binary. It holds no rule of any exercise.
//!
//! The modules are listed in layers, and each layer imports only from those below it.

// One module per subcommand: arguments in, a report out.
mod commands;

// The full-screen views, the grader's reports in words, and the gradebooks that take its marks.
mod gradebook;
mod reports;
mod tui;

// What the commands and the views use.
mod grader;
mod play;
mod roster;
mod store;

// What everything uses.
mod console;
mod failure;
mod input;
mod line_reader;
mod prompt;
mod score;
mod signal;
mod spreadsheet;
mod wording;

pub use commands::run;
