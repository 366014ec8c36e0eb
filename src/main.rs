//! The `labday` command. All of it is in `cli/`; the rest of `src/` is the library.

use std::env;
use std::process::ExitCode;

mod cli;

fn main() -> ExitCode {
    let status = cli::run(env::args_os().collect());
    ExitCode::from(status as u8)
}
