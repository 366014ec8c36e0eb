use std::thread;

use labday::game::{Outcome, TwoPlayerGame};
use labday::tictactoe::{Board, Cell, Game, Mark, Rules, Solver};
use rand::RngExt;

use crate::minimax::Minimax;
use crate::tictactoe::positions;
use crate::{Rng, after, empty_game, rng};

/// Compares the outcome, the best move and the outcome of every move.
fn assert_agrees(game: &Game, reference: &mut Minimax) {
    let context = format!("{} to move on {:?}", game.turn(), game.board());
    let expected = reference.outcome(game);
    let mut outcome_after = |cell| reference.outcome(&after(game, cell));
    let solution = Solver::new(game).solve().unwrap();
    assert_eq!(solution.outcome(), expected, "{context}");
    assert_eq!(
        solution.best().map(&mut outcome_after),
        (!game.is_game_over()).then_some(expected),
        "{context}"
    );
    let moves: Vec<_> = game
        .legal_moves()
        .into_iter()
        .map(|cell| (cell, Some(outcome_after(cell))))
        .collect();
    assert_eq!(Solver::new(game).solve_moves(), moves, "{context}");
}

/// A position with about `free` free cells. Most have no win in one, so that a search is needed.
fn random_position(free: usize, rng: &mut Rng) -> Game {
    let size = rng.random_range(4..=8);
    let rules = if rng.random_bool(0.7) {
        Rules::Classic
    } else {
        Rules::Super
    };
    let mut board = empty_game(size, rng.random_range(3..=size.min(6)), rules)
        .board()
        .clone();
    let mut cells: Vec<_> = board.free_cells().collect();
    // Keeping a patch free leaves lines open, where an even spread would block them all.
    let patch = board.place_of(cells[rng.random_range(0..cells.len())]);
    let spread = rng.random_range(1..30);
    cells.sort_by_cached_key(|&cell| {
        4 * board.place_of(cell).distance(patch) + rng.random_range(0..spread)
    });
    let (kept, filled) = cells.split_at(free);
    let is_quiet = rng.random_bool(0.9);
    for &cell in filled {
        let first = if rng.random() { Mark::O } else { Mark::X };
        let fits = |mark| {
            let mut next = board.clone();
            next.put(cell, mark).unwrap();
            let wins_at = |&free: &Cell| {
                let mut won = next.clone();
                won.put(free, mark).is_ok() && won.has_winner()
            };
            let is_unfit = next.has_winner() || (is_quiet && kept.iter().any(wins_at));
            (!is_unfit).then_some(next)
        };
        match fits(first).or_else(|| fits(first.other())) {
            Some(next) => board = next,
            None => return random_position(free, rng),
        }
    }
    Game::new(board, if rng.random() { Mark::O } else { Mark::X }).unwrap()
}

fn compare_random_positions(count: usize, free: usize) {
    let mut rng = rng(free as u64);
    let mut wins = 0;
    for _ in 0..count {
        let game = random_position(free, &mut rng);
        let mut reference = Minimax::new(game.board());
        assert_agrees(&game, &mut reference);
        wins += usize::from(reference.outcome(&game) != Outcome::Tie);
    }
    assert!(
        wins > count / 20 && wins < count - count / 20,
        "{wins} wins in {count}"
    );
}

fn compare_all_positions(start: &Game) {
    let mut reference = Minimax::new(start.board());
    for game in positions(start).keys() {
        assert_agrees(game, &mut reference);
    }
}

#[test]
fn every_position_up_to_3x3_agrees_with_minimax() {
    for &rules in Rules::ALL {
        for (size, length) in [(1, 1), (2, 1), (2, 2), (3, 1), (3, 2), (3, 3)] {
            compare_all_positions(&empty_game(size, length, rules));
        }
    }
}

#[test]
fn random_positions_of_larger_boards_agree_with_minimax() {
    compare_random_positions(250, 7);
    compare_random_positions(100, 10);
}

/// In each of these, a solver that leaves some cells out of its zones gets a move wrong.
#[test]
fn positions_that_depend_on_zones_agree_with_minimax() {
    for (board, turn) in [
        // The lines with which the defender threatens.
        (".xo.o/..x../..o.x/...xo/xo.xo", Mark::O),
        // The lines that the attacker could fill while the defender threatens.
        ("o.oxo/x...x/....x/o..../xoox.", Mark::O),
        ("xooxx/oo..x/x...o/x..../....o", Mark::O),
        // The defender's own move.
        ("ox.o./x.o../xxo.o/o...o/oxx..", Mark::X),
        // A zone that comes from a rotated position.
        ("xoxooo/oooxxo/xxxoox/x...xo/o....o/.....x", Mark::X),
    ] {
        let board: Board = board.parse().unwrap();
        let board = board.with_win_length(4, Rules::Classic).unwrap();
        let mut reference = Minimax::new(&board);
        assert_agrees(&Game::new(board, turn).unwrap(), &mut reference);
    }
}

#[test]
#[ignore = "takes minutes; run it with --release after any change to the solver"]
fn far_more_positions_agree_with_minimax() {
    compare_random_positions(100_000, 8);
    compare_random_positions(10_000, 11);
    compare_random_positions(500, 13);
}

#[test]
fn empty_boards_have_their_known_outcomes() {
    let outcome = |size, length, rules| {
        Solver::new(&empty_game(size, length, rules))
            .solve()
            .unwrap()
            .outcome()
    };
    for &rules in Rules::ALL {
        assert_eq!(outcome(2, 2, rules), Outcome::Win(Mark::O));
        for size in 3..=64 {
            assert_eq!(outcome(size, size, rules), Outcome::Tie, "{size} {rules}");
        }
    }
    for (size, length) in [(4, 3), (6, 4)] {
        assert_eq!(outcome(size, length, Rules::Classic), Outcome::Win(Mark::O));
    }
    for (size, length) in [(5, 4), (6, 5), (7, 5)] {
        assert_eq!(outcome(size, length, Rules::Classic), Outcome::Tie);
    }
}

#[test]
fn long_lines_are_a_tie_on_any_board_with_hardly_any_search() {
    for (length, rules) in [(9, Rules::Classic), (10, Rules::Classic), (5, Rules::Super)] {
        for size in [10, 20, 33, 64] {
            let empty = empty_game(size, length, rules);
            let opened = after(&empty, Cell::new(size / 2 * (size + 1)));
            for game in [empty, opened] {
                let mut solver = Solver::new(&game).keep_going_while(|positions| positions < 100);
                let outcome = solver.solve().map(|solution| solution.outcome());
                assert_eq!(outcome, Some(Outcome::Tie), "{size} {length} {rules}");
            }
        }
    }
}

/// Hsu, Ko, Hsueh and Wu proved this tie in 2020.
#[test]
#[ignore = "takes a quarter of a minute with --release"]
fn five_in_a_row_on_8x8_is_a_tie() {
    let solution = Solver::new(&empty_game(8, 5, Rules::Classic)).solve();
    assert_eq!(solution.unwrap().outcome(), Outcome::Tie);
}

#[test]
fn a_solver_that_is_stopped_does_not_guess() {
    let game = empty_game(15, 5, Rules::Classic);
    let mut solver = Solver::new(&game).keep_going_while(|positions| positions < 500);
    assert_eq!(solver.solve(), None);
    let moves = solver.solve_moves();
    assert!(moves.len() == 225 && moves.iter().all(|(_, outcome)| outcome.is_none()));
}

#[test]
fn a_solver_can_move_to_another_thread() {
    let mut solver = Solver::new(&empty_game(3, 3, Rules::Classic)).keep_going_while(|_| true);
    let solution = thread::spawn(move || solver.solve()).join().unwrap();
    assert_eq!(solution.unwrap().outcome(), Outcome::Tie);
}
