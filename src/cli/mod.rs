//! The whole binary. It holds no rule of any exercise.
//!
//! The modules are listed in layers, and each layer imports only from those below it.

// One module per subcommand: arguments in, a report out.
mod commands;

// What the commands use.
mod play;
mod roster;
mod store;
mod tui;

// What everything uses.
mod console;
mod failure;
mod input;
mod lines;
mod signal;
mod spreadsheet;
mod wording;

pub use commands::run;
