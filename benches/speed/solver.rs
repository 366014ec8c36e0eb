//! The tic-tac-toe solver.

use labday::tictactoe::Solver;

use crate::{empty_game, median, time};

pub fn run() {
    for (size, length) in [(3, 3), (5, 4), (6, 4), (6, 5), (7, 5), (9, 6), (64, 64)] {
        let solve = || Solver::new(&empty_game(size, length)).solve().unwrap();
        median(
            &format!("{size}x{size}, {length} in a row: {:?}", solve().outcome()),
            5,
            || time(solve).1,
        );
    }
}
