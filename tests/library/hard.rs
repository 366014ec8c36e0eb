//! The `medium` and `hard` tic-tac-toe players, and the hints.

use std::collections::HashSet;

use labday::game::{Level, Match, Outcome, TwoPlayerGame};
use labday::tictactoe::{Cell, Game, Mark, Rules, Solver};
use rand::RngExt;

use crate::minimax::Minimax;
use crate::tictactoe::positions;
use crate::{Rng, after, computer_move, empty_game, rng};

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

/// Looks no move ahead, and takes the cell on the fullest open lines.
fn greedy_move(game: &Game, lines: &[Vec<Cell>], rng: &mut Rng) -> Cell {
    let mut worths = vec![0; game.board().cells().len()];
    for line in lines {
        let count = |mark| {
            line.iter()
                .filter(|&&cell| game.board().mark(cell) == Some(mark))
                .count() as u32
        };
        let worth = match (count(game.turn()), count(game.turn().other())) {
            (own, 0) => 6 * 10_u64.pow(own),
            (0, other) => 5 * 10_u64.pow(other),
            _ => 0,
        };
        for cell in line {
            worths[cell.number()] += worth;
        }
    }
    let moves = game.legal_moves().into_iter();
    moves
        .max_by_key(|cell| (worths[cell.number()], rng.random::<u8>()))
        .unwrap()
}

/// The outcomes of games in which `medium` is `x`. The players take turns to start.
fn against_medium(
    start: &Game,
    games: u64,
    mut player: impl FnMut(&Game) -> Cell,
) -> Vec<Outcome<Mark>> {
    let play = |seed| {
        let game = Game::new(start.board().clone(), Mark::ALL[seed as usize % 2]).unwrap();
        let mut contest = Match::new(game, seed).with_computer(Mark::X, Level::Medium);
        contest.play_computer();
        while contest.outcome().is_none() {
            contest.play(player(contest.game())).unwrap();
            contest.play_computer();
        }
        contest.outcome().unwrap()
    };
    (0..games).map(play).collect()
}

#[test]
fn medium_is_an_even_match_for_a_greedy_player_on_15x15() {
    let start = empty_game(15, 5, Rules::Classic);
    let mut rng = rng(1);
    let lines: Vec<_> = start.board().lines().collect();
    let outcomes = against_medium(&start, 100, |game| greedy_move(game, &lines, &mut rng));
    let half_points = |outcome: &Outcome<Mark>| match outcome {
        Outcome::Win(Mark::X) => 2,
        Outcome::Tie => 1,
        Outcome::Win(Mark::O) => 0,
    };
    let percent = outcomes.iter().map(half_points).sum::<u32>() / 2;
    assert!((40..=70).contains(&percent), "{percent}%");
}

/// Among the moves with the best outcome, the one that leaves the most lines two marks from full.
fn forking_move(game: &Game) -> Cell {
    let lines_for_forks = |cell| {
        let board = after(game, cell).board().clone();
        let holds = |line: &[Cell], mark| {
            line.iter()
                .filter(|&&cell| board.mark(cell) == mark)
                .count()
        };
        let is_ready = |line: &Vec<_>| holds(line, None) == 2 && holds(line, Some(Mark::X)) == 0;
        board.lines().filter(is_ready).count()
    };
    let promise = |&(cell, outcome): &(Cell, _)| {
        let wins = outcome == Some(Outcome::Win(Mark::O));
        let loses = outcome == Some(Outcome::Win(Mark::X));
        (wins, !loses, lines_for_forks(cell))
    };
    let moves = Solver::new(game).solve_moves();
    moves.into_iter().max_by_key(promise).unwrap().0
}

#[test]
fn medium_can_be_beaten_on_3x3_and_4x4() {
    for (size, rules, at_least) in [(3, Rules::Classic, 20), (4, Rules::Super, 1)] {
        let outcomes = against_medium(&empty_game(size, size, rules), 100, forking_move);
        let losses = outcomes
            .iter()
            .filter(|&&outcome| outcome == Outcome::Win(Mark::O))
            .count();
        assert!(losses >= at_least, "{losses} on {size}x{size}");
    }
}
