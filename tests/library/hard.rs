//! The `medium` and `hard` tic-tac-toe players, and the hints.

use std::collections::HashSet;

use labday::game::{Level, Match, Outcome, TwoPlayerGame};
use labday::tictactoe::{Cell, Game, Mark, Rules};

use crate::minimax::Minimax;
use crate::tictactoe::positions;
use crate::{after, computer_move, empty_game};

fn hard_move(game: &Game, seed: u64) -> Cell {
    computer_move(game, Level::Hard, seed).unwrap()
}

fn against_hard(start: &Game, first: Mark, seed: u64) -> Match<Game> {
    let game = Game::new(start.board().clone(), first).unwrap();
    let mut contest = Match::new(game, seed).with_computer(Mark::X, Level::Hard);
    contest.play_computer();
    contest
}

/// Plays `o` at a level against the computer.
fn play_out(mut contest: Match<Game>, level: Level) -> Outcome<Mark> {
    for seed in 1000 * contest.seed().. {
        let Some(cell) = computer_move(contest.game(), level, seed) else {
            break;
        };
        contest.play(cell).unwrap();
        contest.play_computer();
    }
    contest.outcome().unwrap()
}

#[test]
fn no_sequence_of_moves_beats_it_on_3x3() {
    fn try_every_move(contest: &Match<Game>) {
        assert_ne!(contest.outcome(), Some(Outcome::Win(Mark::O)));
        for cell in contest.game().legal_moves() {
            let mut next = contest.clone();
            next.play(cell).unwrap();
            next.play_computer();
            try_every_move(&next);
        }
    }
    for &rules in Rules::ALL {
        for (seed, &first) in (0..).zip(Mark::ALL.iter().cycle()).take(6) {
            try_every_move(&against_hard(&empty_game(3, 3, rules), first, seed));
        }
    }
}

#[test]
fn its_moves_and_hints_keep_the_outcome_of_every_3x3_position() {
    let start = empty_game(3, 3, Rules::Classic);
    let mut reference = Minimax::new(start.board());
    for game in positions(&start).keys().filter(|game| !game.is_game_over()) {
        let hint = Match::new(game.clone(), 0).hint().unwrap();
        let outcome = reference.outcome(game);
        assert_eq!(
            hint.reason().contains("wins"),
            outcome == Outcome::Win(game.turn()),
            "{hint}"
        );
        for cell in [hard_move(game, 1), hint.suggestion()] {
            assert_eq!(
                reference.outcome(&after(game, cell)),
                outcome,
                "{cell} on\n{}",
                game.board()
            );
        }
    }
}

#[test]
fn it_does_not_lose_on_boards_that_are_a_tie() {
    for (size, length, games) in [(4, 4, 40), (5, 4, 24), (5, 5, 12), (8, 8, 12), (21, 21, 4)] {
        for seed in 0..games {
            let rules = if size == length && seed % 3 == 0 {
                Rules::Super
            } else {
                Rules::Classic
            };
            let contest = against_hard(
                &empty_game(size, length, rules),
                Mark::ALL[seed as usize % 2],
                seed,
            );
            let level = if seed % 4 < 2 {
                Level::Hard
            } else {
                Level::Medium
            };
            assert_ne!(
                play_out(contest, level),
                Outcome::Win(Mark::O),
                "{size} {length} {seed}"
            );
        }
    }
}

#[test]
fn it_converts_a_won_game_against_its_own_defence() {
    for (size, length) in [(4, 3), (6, 4), (9, 4)] {
        let contest = against_hard(&empty_game(size, length, Rules::Classic), Mark::X, 1);
        assert_eq!(play_out(contest, Level::Hard), Outcome::Win(Mark::X));
    }
}

#[test]
fn it_varies_its_opening_by_the_seed() {
    let start = empty_game(3, 3, Rules::Classic);
    let openings: HashSet<_> = (0..100).map(|seed| hard_move(&start, seed)).collect();
    assert!(openings.len() >= 5, "{openings:?}");
    assert_eq!(hard_move(&start, 7), hard_move(&start, 7));
}

#[test]
fn on_a_large_board_it_answers_an_open_three_and_says_that_its_hint_is_not_proved() {
    let mut game = empty_game(15, 5, Rules::Classic);
    let hint = Match::new(game.clone(), 0).hint().unwrap();
    assert_eq!(hint.to_string(), "112 (looks strongest, but is not proved)");
    for cell in [111, 0, 112, 14, 113] {
        game.make_move(Cell::new(cell)).unwrap();
    }
    assert!([110, 114].contains(&hard_move(&game, 1).number()));
}

#[test]
fn medium_builds_a_line_near_the_marks() {
    for seed in 0..10 {
        // `o` scatters its marks, so `x` is free to build.
        let game = empty_game(15, 5, Rules::Classic);
        let mut contest = Match::new(game, seed).with_computer(Mark::X, Level::Medium);
        for number in [112, 0, 14, 210, 224, 7, 217, 105, 119] {
            let board = contest.game().board();
            let cell = board.free_cells().find(|cell| cell.number() >= number);
            if contest.play(cell.unwrap()).is_err() {
                break;
            }
            let board = contest.game().board().clone();
            let reply = board.place_of(contest.play_computer().unwrap());
            let mut near = (0..225).map(Cell::new).filter(|&cell| {
                let place = board.place_of(cell);
                place.row.abs_diff(reply.row) <= 2 && place.column.abs_diff(reply.column) <= 2
            });
            assert!(near.any(|cell| board.mark(cell).is_some()), "{reply}");
        }
        assert_eq!(contest.outcome(), Some(Outcome::Win(Mark::X)), "{seed}");
    }
}

#[test]
fn medium_often_loses_to_a_player_as_simple_as_itself() {
    for (size, length, games) in [(3, 3, 100), (15, 5, 10)] {
        let first_player_wins = |&seed: &u64| {
            let game = empty_game(size, length, Rules::Classic);
            let contest = Match::new(game, seed).with_computer(Mark::X, Level::Medium);
            play_out(contest, Level::Medium) == Outcome::Win(Mark::O)
        };
        let wins = (1..=games).filter(first_player_wins).count();
        assert!(10 * wins as u64 >= games, "{wins} wins on {size}x{size}");
    }
}
