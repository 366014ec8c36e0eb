//! The wait for a move of `hard`.

use std::time::Duration;

use labday::game::{Level, Match, TwoPlayerGame};

use crate::{empty_game, report, time};

/// The slowest of the first 60 moves, in three games of `hard` against itself.
pub fn run() {
    for (size, length) in [(5, 4), (7, 5), (15, 5), (64, 5), (64, 9), (64, 64)] {
        let mut slowest = Duration::ZERO;
        for seed in 0..3 {
            let mut game = empty_game(size, length);
            for turn in 0..60 {
                let mut contest = Match::new(game.clone(), 100 * seed + turn)
                    .with_computer(game.turn(), Level::Hard);
                let (chosen, taken) = time(|| contest.play_computer());
                let Some(cell) = chosen else { break };
                game.make_move(cell).unwrap();
                slowest = slowest.max(taken);
            }
        }
        report(
            &format!("{size}x{size}, {length} in a row: slowest reply"),
            slowest,
        );
    }
}
