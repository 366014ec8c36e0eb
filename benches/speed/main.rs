//! Every time in `docs/performance.md`. `cargo bench -- WORD` runs the groups whose name has WORD.

mod check;
mod cinema;
mod commands;
mod expr;
mod gomocup;
mod hard;
mod hunt;
mod opening;
mod publish;
mod rowing;
mod solver;

use std::env;
use std::time::{Duration, Instant};

use labday::tictactoe::{Board, Game, Mark, Rules};

fn main() {
    let groups: [(&str, fn()); _] = [
        ("solver", solver::run),
        ("hard", hard::run),
        ("gomocup", gomocup::run),
        ("hunt", hunt::run),
        ("start", commands::start),
        ("expr", expr::run),
        ("cinema", cinema::run),
        ("rowing", rowing::run),
        ("check", check::run),
        ("publish", publish::run),
    ];
    let filter = env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .unwrap_or_default();
    for (name, run) in groups
        .into_iter()
        .filter(|(name, _)| name.contains(&filter))
    {
        println!("{name}");
        run();
    }
}

fn time<T>(job: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (job(), start.elapsed())
}

fn duration_of<T>(job: impl FnOnce() -> T) -> Duration {
    let (_, taken) = time(job);
    taken
}

/// Prints and returns the median of several times.
fn median(label: &str, runs: usize, mut measure: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<_> = (0..runs).map(|_| measure()).collect();
    times.sort_unstable();
    report(label, times[runs / 2]);
    times[runs / 2]
}

fn report(label: &str, time: Duration) {
    println!("  {label:<52} {:>10.2} ms", time.as_secs_f64() * 1000.0);
}

fn empty_game(size: usize, win_length: usize) -> Game {
    let board = Board::new(size)
        .unwrap()
        .with_win_length(win_length, Rules::Classic);
    Game::new(board.unwrap(), Mark::O).unwrap()
}
