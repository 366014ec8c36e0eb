//! A rule that is slightly wrong changes an outcome only now and then. So each rule is compared
//! with its definition, in plain sets of cells.

use std::collections::{BTreeMap, BTreeSet};

use super::hales_jewett::Torus;
use super::open_lines::OpenLines;
use super::pairing::{Pairing, fewest_groups};
use super::position::Position;
use super::potential::ONE;
use super::proofs::Proofs;
use super::search::Search;
use super::symmetry::Symmetry;
use super::threats::Forks;
use super::zone::Zone;
use crate::game::TwoPlayerGame;
use crate::random::Random;
use crate::tictactoe::{Board, Cell, Game, Mark, Rules};

type CellSet = BTreeSet<usize>;

/// A position in which nobody has a threat.
struct Quiet {
    game: Game,
    position: Position,
    open_lines: OpenLines,
    /// For each mark, the free cells of each of its open lines.
    lines: [Vec<CellSet>; 2],
}

/// Sizes and win lengths.
const MIXED_BOARDS: &[(usize, usize)] = &[(3, 3), (4, 4), (4, 4), (5, 4), (6, 4), (8, 5)];

pub fn new_game(size: usize, length: usize) -> Game {
    let board = Board::new(size).and_then(|board| board.with_win_length(length, Rules::Classic));
    Game::new(board.unwrap(), Mark::O).unwrap()
}

/// A game's position, with all its open lines.
fn examined(game: &Game) -> (Position, OpenLines) {
    let position = Position::new(game);
    let mut open_lines = OpenLines::default();
    open_lines.update(&position, u32::MAX);
    (position, open_lines)
}

fn free_cells_of_open_lines(board: &Board, mark: Mark) -> Vec<CellSet> {
    let is_open = |line: &Vec<Cell>| {
        line.iter()
            .all(|&cell| board.mark(cell) != Some(mark.other()))
    };
    let free = |line: Vec<Cell>| line.into_iter().filter(|&cell| board.mark(cell).is_none());
    let open = board.lines().filter(is_open).map(free);
    open.map(|free| free.map(Cell::number).collect()).collect()
}

/// Checks the quiet positions of some random games. The rule must apply in some of them.
fn check_quiet_positions(boards: &[(usize, usize)], mut applies: impl FnMut(&Quiet) -> bool) {
    let mut random = Random::new(1);
    let mut count = 0;
    for (size, length) in boards.repeat(6) {
        let mut game = new_game(size, length);
        while let Some(cell) = random.choose(&game.legal_moves()) {
            let (position, open_lines) = examined(&game);
            let quiet = Quiet {
                game: game.clone(),
                position,
                open_lines,
                lines: [Mark::O, Mark::X].map(|mark| free_cells_of_open_lines(game.board(), mark)),
            };
            if quiet.lines.iter().flatten().all(|line| line.len() > 1) {
                count += usize::from(applies(&quiet));
            }
            game.make_move(cell).unwrap();
        }
    }
    assert!(count >= 5, "{count}");
}

#[test]
fn no_open_line_within_the_horizon_is_missed() {
    check_quiet_positions(MIXED_BOARDS, |quiet| {
        let mut near = OpenLines::default();
        let lines = &quiet.position.lines;
        near.update(&quiet.position, 3);
        for (&mark, all) in Mark::ALL.iter().zip(&quiet.lines) {
            let found = near.open_to(mark).iter();
            let found = found.map(|line| lines.numbers(line.free).collect::<CellSet>());
            let expected = all.iter().filter(|line| line.len() <= 3).cloned();
            assert_eq!(found.collect::<BTreeSet<_>>(), expected.collect());
        }
        !near.open_to(Mark::O).is_empty()
    });
}

#[test]
fn a_fork_makes_two_threats_and_a_spoiler_leaves_no_fork() {
    check_quiet_positions(MIXED_BOARDS, |quiet| {
        let forks_without = |taken: usize| -> CellSet {
            let mut pairs: BTreeSet<_> = quiet.lines[0].iter().collect();
            pairs.retain(|line| line.len() == 2 && !line.contains(&taken));
            let is_fork = |cell: &_| pairs.iter().filter(|pair| pair.contains(cell)).count() > 1;
            quiet.position.free_cells().filter(is_fork).collect()
        };
        let mut forks = Forks::default();
        forks.update(quiet.open_lines.open_to(Mark::O), &quiet.position.lines);
        assert_eq!(
            forks.cells().collect::<CellSet>(),
            forks_without(usize::MAX)
        );
        let has_fork = forks.cells().next().is_some();
        let spoils = |&cell: &usize| has_fork && forks_without(cell).is_empty();
        let spoilers = quiet.position.free_cells().filter(spoils);
        assert_eq!(forks.spoilers().collect::<CellSet>(), spoilers.collect());
        has_fork
    });
}

#[test]
fn a_fork_of_three_threats_is_spoiled_only_on_its_own_cell() {
    let board: Result<Board, _> = "...o.../..xo.../..x..../oo...../......./.....o./......o".parse();
    let board = board.unwrap().with_win_length(4, Rules::Classic).unwrap();
    let (position, open_lines) = examined(&Game::new(board, Mark::X).unwrap());
    let mut forks = Forks::default();
    forks.update(open_lines.open_to(Mark::O), &position.lines);
    assert_eq!(forks.spoilers().collect::<Vec<_>>(), [24]);
}

#[test]
fn only_winning_moves_are_kept_as_proofs() {
    for (size, is_win) in [(5, false), (6, true)] {
        let mut game = new_game(size, 4);
        let mut proofs = Proofs::default();
        // On 5 × 5 the defender is to move, and has a move that holds.
        if !is_win {
            game.make_move(Cell::new(12)).unwrap();
        }
        let mut search = Search::new(&game);
        search.proofs = Some(&mut proofs);
        let answer = search.can_win(Mark::O, u64::MAX).unwrap();
        assert_eq!(answer.attacker_wins, is_win);
        drop(search);
        let best = answer.best.unwrap().number();
        assert_eq!(proofs.is_win(&Position::new(&game), best), is_win);
    }
}

#[test]
fn the_potential_holds_only_below_one() {
    check_quiet_positions(MIXED_BOARDS, |quiet| {
        let lines = || quiet.lines[0].iter();
        let weight = |line: &CellSet| ONE >> line.len();
        let total: u64 = lines().map(weight).sum();
        let gain = |cell| {
            lines()
                .filter(|line| line.contains(&cell))
                .map(weight)
                .sum()
        };
        let most: u64 = quiet.position.free_cells().map(gain).max().unwrap();
        let mut search = Search::new(&quiet.game);
        let potential = search.potential(Mark::O);
        assert_eq!(potential.total(), total);
        assert_eq!(potential.holds_moving_first(), total < ONE);
        assert_eq!(potential.holds_moving_second(), total + most < ONE);
        assert_eq!(potential.heaviest().map(gain), (total > 0).then_some(most));
        total == ONE || total + most == ONE
    });
}

#[test]
fn every_open_line_contains_a_pair_of_a_pairing() {
    let mut pairing = Pairing::default();
    check_quiet_positions(&[(7, 5), (8, 5), (8, 5), (9, 6)], |quiet| {
        let mut was_regrouped = false;
        for &mark in Mark::ALL {
            let open = quiet.open_lines.open_to(mark);
            let lines = &quiet.position.lines;
            let Some(zone) = pairing.find(open, lines.cell_count(), lines) else {
                continue;
            };
            let mut pairs = BTreeMap::<_, CellSet>::new();
            for (cell, &owner) in pairing.matching.owners.iter().enumerate() {
                pairs.entry(owner).or_default().insert(cell);
            }
            pairs.remove(&None);
            assert!(pairs.values().all(|pair| pair.len() == 2), "{pairs:?}");
            assert_eq!(zone, Zone::EMPTY.with(pairs.values().flatten().copied()));
            for line in &quiet.lines[mark as usize] {
                let has_pair = pairs.values().any(|pair| pair.is_subset(line));
                assert!(has_pair, "{line:?} in {:?}", quiet.game);
            }
            was_regrouped |= pairs.len() > fewest_groups(open).count();
        }
        was_regrouped
    });
}

#[test]
fn a_zone_turns_with_the_board_and_back() {
    let zone = Zone::EMPTY.with([1, 7]);
    for symmetry in Symmetry::all(5) {
        let image = zone.image(&symmetry.sources);
        let expected = [1, 7].map(|cell| usize::from(symmetry.images[cell]));
        assert_eq!(image, Zone::EMPTY.with(expected));
        assert_eq!(image.image(&symmetry.images), zone);
    }
}

#[test]
fn a_mark_breaks_the_hales_jewett_pairing_until_it_is_answered_next_to_it() {
    let stops_o_after = |moves: &[usize]| {
        let mut game = new_game(30, 9);
        for &cell in moves {
            game.make_move(Cell::new(cell)).unwrap();
        }
        let (Position { lines, .. }, open_lines) = examined(&game);
        let torus = Torus::cover(&lines).unwrap();
        torus.stops(open_lines.open_to(Mark::O), &lines)
    };
    let middle = 15 * 30 + 15;
    assert!(stops_o_after(&[]));
    assert!(!stops_o_after(&[middle]));
    assert!(!stops_o_after(&[middle, 0]));
    assert!(stops_o_after(&[middle, middle + 1]));
}
