//! Every time in `docs/performance.md`. `cargo bench -- WORD` runs the groups whose name has WORD.

mod commands;
mod games;

use std::env;
use std::time::{Duration, Instant};

fn main() {
    let groups: [(&str, fn()); 7] = [
        ("solver", games::solver),
        ("hard", games::hard),
        ("hunt", games::hunt),
        ("start", commands::start),
        ("expr", commands::expr),
        ("cinema", commands::cinema),
        ("rowing", commands::rowing),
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
