//! The `labday` command. All of it is in `cli/`; the rest of `src/` is the library.

mod cli;

fn main() -> std::process::ExitCode {
    (cli::run(std::env::args_os().collect()) as u8).into()
}
