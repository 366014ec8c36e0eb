//! The engine alone, with far less work than `hard` gives it.

use std::collections::BTreeSet;

use super::position::Position;
use super::quiescence::wins_by_fours;
use super::shape::Shape;
use super::{Engine, TUNED};
use crate::game::{Level, Match, Outcome, TwoPlayerGame};
use crate::random::Random;
use crate::tictactoe::{Board, Game, Mark, Rules};

fn game(board: Board, length: usize, rules: Rules) -> Game {
    Game::new(board.with_win_length(length, rules).unwrap(), Mark::O).unwrap()
}

fn assert_same(position: &Position<'_>, game: &Game) {
    let fresh = Position::new(game, &TUNED);
    assert_eq!(position.evaluate(), fresh.evaluate());
    for &mark in Mark::ALL {
        let threats = |position: &Position<'_>| position.threats(mark).collect::<BTreeSet<_>>();
        assert_eq!(threats(position), threats(&fresh));
        for cell in game.board().free_cells() {
            let updated = position.pattern(cell.number(), mark);
            assert_eq!(updated, fresh.pattern(cell.number(), mark));
            let wins = game.board().makes_line(cell, mark);
            assert_eq!(updated.count(Shape::FIVE) > 0, wins);
        }
    }
}

#[test]
fn playing_and_taking_back_give_the_same_position_as_setting_it_up() {
    let mut random = Random::new(1);
    for (size, length) in [(2, 2), (4, 3), (5, 5), (8, 5), (9, 7)] {
        for &rules in Rules::ALL {
            let mut game = game(Board::new(size).unwrap(), length, rules);
            let mut position = Position::new(&game, &TUNED);
            let mut earlier = Vec::new();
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
        let game = game(rows.parse().unwrap(), 5, Rules::Classic);
        wins_by_fours(&mut Position::new(&game, &TUNED))
    };
    assert!(wins('.'));
    assert!(!wins('x'));
}

#[test]
fn it_mostly_beats_medium_as_the_second_player() {
    for (size, length, rules) in [(15, 5, Rules::Classic), (12, 4, Rules::Super)] {
        let wins = |&seed: &u64| {
            let start = game(Board::new(size).unwrap(), length, rules);
            let mut contest = Match::new(start, seed).with_computer(Mark::O, Level::Medium);
            while contest.play_computer().is_some() && contest.outcome().is_none() {
                let game = contest.game();
                let best = Engine::new(game, &game.legal_moves(), &TUNED, 500_000).best_move();
                let (cell, _) = best.unwrap();
                contest.play(cell).unwrap();
            }
            contest.outcome() == Some(Outcome::Win(Mark::X))
        };
        let count = (0..10).filter(wins).count();
        assert!(count >= 7, "{count} wins on {size}x{size}");
    }
}
