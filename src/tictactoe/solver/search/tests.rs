//! A zone that is too small changes an outcome only now and then, so zones are tested directly.

use super::*;
use crate::game::{Outcome, TwoPlayerGame};
use crate::random::Random;
use crate::tictactoe::Solver;
use crate::tictactoe::solver::tests::new_game;

/// Gives the attacker all the cells outside the zone, and returns whether there were any.
fn check_zone(game: &Game, attacker: Mark) -> bool {
    let mut search = Search::new(game);
    let scope = Scope::Everything;
    search.work_limit = u64::MAX;
    let proof = search.explore(Question { attacker, scope }, ProofNumbers::UNLIMITED, true);
    if (proof.numbers == ProofNumbers::SUCCESS) == (game.turn() == attacker) {
        return false;
    }
    let mut board = game.board().clone();
    for cell in game.board().free_cells() {
        if !proof.zone.contains(cell.number()) {
            board.put(cell, attacker).unwrap();
        }
    }
    let context = format!("{attacker} attacks in {game:?}");
    assert!(!board.has_winner(), "{context}");
    let has_changed = board != *game.board();
    let solution = Solver::new(&Game::new(board, game.turn()).unwrap()).solve();
    let outcome = solution.unwrap().outcome();
    assert_ne!(outcome, Outcome::Win(attacker), "{context}");
    has_changed
}

fn check_random_games(count: usize) {
    let mut random = Random::new(1);
    let mut small_zones = 0;
    for _ in 0..count {
        let mut game = new_game(5 + random.below(2), 4);
        while let Some(cell) = random.choose(&game.legal_moves()) {
            if game.legal_moves().len() <= 22 {
                let checked = Mark::ALL.iter().filter(|&&mark| check_zone(&game, mark));
                small_zones += checked.count();
            }
            game.make_move(cell).unwrap();
        }
    }
    assert!(small_zones > count, "{small_zones}");
}

#[test]
fn the_defender_still_holds_without_the_cells_outside_a_zone() {
    check_random_games(100);
}

#[test]
#[ignore = "run it with --release after any change to the solver"]
fn far_more_zones_hold() {
    check_random_games(10_000);
}
