//! The `labday` command: read the arguments, run one command, and turn its end into an exit code.

mod cli;
mod tui;

use std::env;
use std::process::ExitCode;

use cli::console::Console;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().collect();
    let mut console = Console::new(cli::arguments::ask_for_json(&arguments));
    let result = cli::run(arguments, &mut console);
    console.finish(result).into()
}
