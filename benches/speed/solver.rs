//! The tic-tac-toe solver.

use labday::tictactoe::{Board, Game, Rules, Solver};

use crate::{empty_game, median, time};

/// Ties with five in a row, which have six to eight marks at random places near the middle.
const TIES: [&str; 5] = [
    "......../.....o../.xx...../.x...o../..o...../.o.x..../......../........",
    "......../......../..o...../.....x../.....o../......x./..x...o./........",
    "......../..x.x.../......../.....o../..o..o../..x...../.o....../........",
    "......../......../....o.../......../.....ox./....x.x./.....oo./........",
    "......../...x..o./.....o../.ox...../....xx../..o...../......../........",
];

pub fn run() {
    for (size, length) in [
        (3, 3),
        (5, 4),
        (6, 4),
        (6, 5),
        (7, 5),
        (9, 6),
        (20, 9),
        (64, 9),
        (64, 64),
    ] {
        let label = format!("{size}x{size}, {length} in a row");
        measure(&label, &empty_game(size, length), 5);
    }
    for (number, board) in (1..).zip(TIES) {
        let board: Board = board.parse().unwrap();
        let board = board.with_win_length(5, Rules::Classic).unwrap();
        let turn = board.implied_turn().unwrap();
        let label = format!("8x8, 5 in a row, position {number}");
        measure(&label, &Game::new(board, turn).unwrap(), 5);
    }
    measure("8x8, 5 in a row", &empty_game(8, 5), 1);
}

fn measure(label: &str, game: &Game, runs: usize) {
    let solve = || time(|| Solver::new(game).solve().unwrap().outcome());
    let (outcomes, mut times): (Vec<_>, Vec<_>) = (0..runs).map(|_| solve()).unzip();
    median(&format!("{label}: {:?}", outcomes[0]), runs, || {
        times.remove(0)
    });
}
