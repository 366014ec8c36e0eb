//! The library's rules, tested through its public items.

mod cinema;
mod coinstrip;
mod contest;
mod expr;
mod hard;
mod hunt;
mod minimax;
mod monsters;
mod readers;
mod rowing;
mod solver;
mod tictactoe;
mod words;

use labday::Name;
use labday::game::{Level, Match, Strategy, TwoPlayerGame};
use labday::tictactoe::{Board, Game, Mark, Rules};
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

fn empty_game(size: usize, win_length: usize, rules: Rules) -> Game {
    let board = Board::new(size)
        .unwrap()
        .with_win_length(win_length, rules)
        .unwrap();
    Game::new(board, Mark::O).unwrap()
}

/// The position after a legal move.
fn after<G: TwoPlayerGame + Clone>(game: &G, legal: G::Move) -> G {
    let mut next = game.clone();
    next.make_move(legal).unwrap();
    next
}

/// The computer's move for whoever is to move.
fn computer_move<G: Strategy>(game: &G, level: Level, seed: u64) -> Option<G::Move> {
    Match::new(game.clone(), seed)
        .with_computer(game.turn(), level)
        .play_computer()
}

/// Properties see the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
