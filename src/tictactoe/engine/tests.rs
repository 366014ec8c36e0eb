//! The engine alone, with far less work than `hard` gives it.

use std::collections::BTreeSet;

use super::position::Position;
use super::quiescence::wins_by_fours;
use super::shape::Shape;
use super::{Engine, cells_near_marks};
use crate::game::{Level, Match, Outcome, TwoPlayerGame};
use crate::random::Random;
use crate::tictactoe::{Board, Game, Mark, Rules};

fn game(board: Board, length: usize, rules: Rules) -> Game {
    Game::new(board.with_win_length(length, rules).unwrap(), Mark::O).unwrap()
}

fn assert_same(position: &Position, game: &Game) {
    let fresh = Position::new(game);
    assert_eq!(position.evaluate(), fresh.evaluate());
    for &mark in Mark::ALL {
        let threats = |position: &Position| position.threats(mark).collect::<BTreeSet<_>>();
        assert_eq!(threats(position), threats(&fresh));
        for cell in game.board().free_cells() {
            let [updated, expected] = [position, &fresh].map(|p| p.pattern(cell.number(), mark));
            assert_eq!(updated, expected);
            assert_eq!(
                updated.shapes().contains(&Shape::Five),
                game.board().makes_line(cell, mark)
            );
        }
    }
}

#[test]
fn playing_and_taking_back_give_the_same_position_as_setting_it_up() {
    let mut random = Random::new(1);
    for (size, length) in [(2, 2), (4, 3), (5, 5), (8, 5), (9, 7)] {
        for &rules in Rules::ALL {
            let mut game = game(Board::new(size).unwrap(), length, rules);
            let (mut position, mut earlier) = (Position::new(&game), Vec::new());
            while let Some(cell) = random.choose(&game.legal_moves()) {
                earlier.push(game.clone());
                game.make_move(cell).unwrap();
                position.play(cell.number());
                assert_same(&position, &game);
            }
            while let Some(game) = earlier.pop() {
                position.take_back();
                assert_same(&position, &game);
            }
        }
    }
}

#[test]
fn a_four_and_a_three_win_unless_the_block_makes_a_four() {
    // `o` plays 1:4, and `x` must block at 1:5.
    let wins = |x: char| {
        let rows = format!(
            "........./xooo...../....o{x}.../....o{x}.../.....{x}.../........./........./........./........."
        );
        wins_by_fours(&mut Position::new(&game(
            rows.parse().unwrap(),
            5,
            Rules::Classic,
        )))
    };
    assert!(wins('.'));
    assert!(!wins('x'));
}

#[test]
fn it_beats_medium_as_the_second_player_at_any_win_length() {
    for (size, length, rules) in [
        (15, 5, Rules::Classic),
        (20, 6, Rules::Classic),
        (12, 4, Rules::Super),
    ] {
        for seed in 0..3 {
            let start = game(Board::new(size).unwrap(), length, rules);
            let mut contest = Match::new(start, seed).with_computer(Mark::O, Level::Medium);
            while contest.play_computer().is_some() && contest.outcome().is_none() {
                let game = contest.game();
                let best = Engine::new(game, &game.legal_moves()).best_move(500_000);
                let near = cells_near_marks(game.board(), 1)[0];
                contest.play(best.unwrap_or(near)).unwrap();
            }
            assert_eq!(
                contest.outcome(),
                Some(Outcome::Win(Mark::X)),
                "{size} {seed}"
            );
        }
    }
}
