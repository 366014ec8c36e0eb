//! A zone that is too small changes an outcome only now and then, so zones are tested directly.

use super::*;
use crate::game::{Outcome, TwoPlayerGame};
use crate::random::Random;
use crate::tictactoe::{Board, Rules, Solver};

/// The zone of the proof that the defender holds, unless the attacker wins.
fn zone(game: &Game, attacker: Mark) -> Option<Zone> {
    let question = Question {
        attacker,
        scope: Scope::Everything,
    };
    let mut search = Search::new(game);
    search.work_limit = u64::MAX;
    let (status, _) = search.explore(question, ProofNumbers::UNLIMITED, true);
    let mover_succeeds = status.numbers == ProofNumbers::SUCCESS;
    (mover_succeeds != (game.turn() == attacker)).then_some(status.zone)
}

/// Gives the attacker all the cells outside the zone, and returns whether there were any.
fn check_zone(game: &Game, attacker: Mark) -> bool {
    let Some(zone) = zone(game, attacker) else {
        return false;
    };
    let mut board = game.board().clone();
    for cell in game.board().free_cells() {
        if !zone.contains(cell.number()) {
            board.put(cell, attacker).unwrap();
        }
    }
    let context = format!("{attacker} attacks in {game:?}");
    assert!(!board.has_winner(), "{context}");
    let has_changed = board != *game.board();
    let solution = Solver::new(&Game::new(board, game.turn()).unwrap()).solve();
    assert_ne!(
        solution.unwrap().outcome(),
        Outcome::Win(attacker),
        "{context}"
    );
    has_changed
}

fn check_random_games(count: usize) {
    let mut random = Random::new(1);
    let mut small_zones = 0;
    for _ in 0..count {
        let size = 5 + random.below(2);
        let board = Board::new(size).unwrap().with_win_length(4, Rules::Classic);
        let mut game = Game::new(board.unwrap(), Mark::O).unwrap();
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
