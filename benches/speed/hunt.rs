//! The wait for a hunt and for its hints.

use std::time::Duration;

use labday::monsters::hunt::{Action, Hunt};

use crate::{duration_of, report, time};

/// The slowest of 200 deals, and of a hint that has to search in each.
pub fn run() {
    for size in ["6x6", "8x12", "20x30"] {
        let mut slowest_deal = Duration::ZERO;
        let mut slowest_hint = Duration::ZERO;
        for seed in 0..200 {
            let (mut hunt, dealing) = time(|| Hunt::deal(size.parse().unwrap(), seed).unwrap());
            hunt.play(Action::Wait).unwrap();
            slowest_deal = slowest_deal.max(dealing);
            slowest_hint = slowest_hint.max(duration_of(|| hunt.hint()));
        }
        report(&format!("{size}: slowest deal"), slowest_deal);
        report(&format!("{size}: slowest hint"), slowest_hint);
    }
}
