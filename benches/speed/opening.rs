//! Random openings at five in a row on 15 × 15, for the match and for the tuner.

use labday::game::TwoPlayerGame;
use labday::tictactoe::{Board, Cell, Game, Mark, Rules};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

pub const SIZE: u32 = 15;

pub fn empty_game() -> Game {
    let board = Board::new(SIZE as usize).unwrap();
    Game::new(board.with_win_length(5, Rules::Classic).unwrap(), Mark::O).unwrap()
}

/// Two to seven moves within a square that lies anywhere, and has a side of 4 or more.
pub fn opening(random: &mut Xoshiro256PlusPlus) -> (Game, Vec<Cell>) {
    let count = random.random_range(2..=7_u32);
    let side = random.random_range(4..=SIZE);
    let mut cell_within = |side| random.random_range(0..side) * SIZE + random.random_range(0..side);
    let corner = cell_within(SIZE - side + 1);
    let mut game = empty_game();
    let mut moves = Vec::new();
    while moves.len() < count as usize {
        let cell = Cell::new((corner + cell_within(side)) as usize);
        if game.make_move(cell).is_ok() {
            moves.push(cell);
        }
    }
    (game, moves)
}
