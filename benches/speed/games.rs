//! The library's searches, on one thread.

use std::time::Duration;

use labday::game::{Level, Match, TwoPlayerGame};
use labday::monsters::hunt::{Action, Hunt};
use labday::tictactoe::{Board, Game, Mark, Rules, Solver};

use crate::{median, report, time};

fn empty(size: usize, win_length: usize) -> Game {
    let board = Board::new(size)
        .unwrap()
        .with_win_length(win_length, Rules::Classic);
    Game::new(board.unwrap(), Mark::O).unwrap()
}

pub fn solver() {
    for (size, length) in [(3, 3), (5, 4), (6, 4), (6, 5), (7, 5), (9, 6), (64, 64)] {
        let solve = || Solver::new(&empty(size, length)).solve().unwrap();
        median(
            &format!("{size}x{size}, {length} in a row: {:?}", solve().outcome()),
            5,
            || time(solve).1,
        );
    }
}

/// The slowest of the first 60 moves, in three games of `hard` against itself.
pub fn hard() {
    for (size, length) in [(5, 4), (7, 5), (15, 5), (64, 5), (64, 9), (64, 64)] {
        let mut slowest = Duration::ZERO;
        for seed in 0..3 {
            let mut game = empty(size, length);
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

/// The slowest of 200 deals, and of a hint that has to search in each.
pub fn hunt() {
    for size in ["6x6", "8x12", "20x30"] {
        let (mut slowest_deal, mut slowest_hint) = (Duration::ZERO, Duration::ZERO);
        for seed in 0..200 {
            let (mut hunt, dealing) = time(|| Hunt::deal(size.parse().unwrap(), seed).unwrap());
            hunt.play(Action::Wait).unwrap();
            slowest_deal = slowest_deal.max(dealing);
            slowest_hint = slowest_hint.max(time(|| hunt.hint()).1);
        }
        report(&format!("{size}: slowest deal"), slowest_deal);
        report(&format!("{size}: slowest hint"), slowest_hint);
    }
}
