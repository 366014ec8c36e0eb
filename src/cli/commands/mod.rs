//! The subcommands, one module each.
//!
//! A command reads its input, calls the library and hands the
//! answer to the [`Console`].

/// The end of a `--help`: a heading, and one command per line.
macro_rules! examples {
    ($($example:expr),+ $(,)?) => {
        concat!("Examples:", $("\n  ", $example),+)
    };
}

mod arguments;
mod check;
mod cinema;
mod coinstrip;
mod exercises;
mod expr;
mod game_options;
mod grade;
mod marking;
mod monsters;
mod publish;
mod rowing;
mod start;
mod tictactoe;
mod tips;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use serde_json::json;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};

/// Six classic programming-lab exercises. Try `labday tictactoe`.
#[derive(Parser)]
#[command(name = "labday", bin_name = "labday", version)]
// The short help greets a call without a command. It must fit 24 lines, so it has no examples.
#[command(after_long_help = concat!(
    "Exit codes: 0 done or yes, 1 no, 2 bad call, input or file, 3 file locked.\n\n",
    examples!(
        "labday start cinema",
        "labday check --help",
        "labday tictactoe --size 4",
        "labday coinstrip solve 2,5,7",
        "labday expr --steps '1 + 2 * 3'",
        "labday cinema best 4 --layout 9,8,5",
        "labday monsters",
    ),
))]
struct Cli {
    /// Print one JSON object per line
    #[arg(long, global = true, display_order = 100)]
    json: bool,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Test your own Java solution
    Check(check::Args),
    /// Mark a whole class from its course server's download
    Grade(grade::Args),
    /// Write the Java skeleton of an exercise
    Start(start::Args),
    /// Make an exercise for your students from your own Java solution
    Publish(publish::Args),
    /// Play, check and solve tic-tac-toe at any size, and Gomoku
    Tictactoe(tictactoe::Args),
    /// Play and solve the coin strip game, in which coins slide left
    Coinstrip(coinstrip::Args),
    /// Evaluate arithmetic, and show the work
    Expr(expr::Args),
    /// Book seats in a hall
    Cinema(cinema::Args),
    /// Crew a rowing club's boats
    Rowing(rowing::Args),
    /// Hunt monsters, or keep a playground of them
    Monsters(monsters::Args),
    /// Print a shell's completion script
    #[command(after_help = examples!("labday completions bash", "labday completions fish"))]
    Completions {
        /// The shell to complete for
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

/// Runs the command that the arguments name, and reports its failure if it has one.
pub fn run(arguments: Vec<OsString>) -> Status {
    let mut console = Console::new(arguments::ask_for_json(&arguments));
    let result = dispatch(arguments, &mut console);
    console.finish(result)
}

fn dispatch(arguments: Vec<OsString>, console: &mut Console) -> Result<Status> {
    let Some(cli) = arguments::parse::<Cli>(arguments, console)? else {
        return Ok(Status::Done);
    };
    match cli.command {
        Command::Check(args) => check::run(args, console),
        Command::Grade(args) => grade::run(args, console),
        Command::Start(args) => start::run(args, console),
        Command::Publish(args) => publish::run(args, console),
        Command::Tictactoe(args) => tictactoe::run(args, console),
        Command::Coinstrip(args) => coinstrip::run(args, console),
        Command::Expr(args) => expr::run(args, console),
        Command::Cinema(args) => cinema::run(args, console),
        Command::Rowing(args) => rowing::run(args, console),
        Command::Monsters(args) => monsters::run(args, console),
        Command::Completions { shell } => completions(shell, console),
    }
}

fn completions(shell: Shell, console: &mut Console) -> Result<Status> {
    // Through a buffer, because the generator panics when a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "labday", &mut script);
    let script = String::from_utf8_lossy(&script);
    console.report(&script, || json!({"script": script}))
}
