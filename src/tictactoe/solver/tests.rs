//! A rule that is slightly wrong changes an outcome only now and then. So each rule is compared
//! with its definition, in plain sets of cells.

use std::collections::BTreeSet;

use super::candidates::Candidates;
use super::open_lines::OpenLines;
use super::pairing::{Pairing, fewest_groups};
use super::position::Position;
use super::potential::ONE;
use super::proofs::Proofs;
use super::search::Search;
use super::symmetry::Symmetry;
use super::threats::Forks;
use super::zone::{Counterattack, Zone};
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

fn open_lines(board: &Board, mark: Mark) -> Vec<CellSet> {
    let open = board.lines().filter(|line| {
        line.iter()
            .all(|&cell| board.mark(cell) != Some(mark.other()))
    });
    let free = open.map(|line| line.into_iter().filter(|&cell| board.mark(cell).is_none()));
    free.map(|cells| cells.map(|cell| cell.number()).collect())
        .collect()
}

/// Sizes and win lengths.
const MIXED_BOARDS: &[(usize, usize)] = &[(3, 3), (4, 4), (4, 4), (5, 4), (6, 4), (8, 5)];

/// Checks the quiet positions of some random games. The rule must apply in some of them.
fn check_quiet_positions(boards: &[(usize, usize)], mut applies: impl FnMut(&Quiet) -> bool) {
    let (mut random, mut count) = (Random::new(1), 0);
    for (size, length) in boards.repeat(6) {
        let board = Board::new(size)
            .unwrap()
            .with_win_length(length, Rules::Classic);
        let mut game = Game::new(board.unwrap(), Mark::O).unwrap();
        while let Some(cell) = random.choose(&game.legal_moves()) {
            let mut quiet = Quiet {
                game: game.clone(),
                position: Position::new(&game),
                open_lines: OpenLines::default(),
                lines: [Mark::O, Mark::X].map(|mark| open_lines(game.board(), mark)),
            };
            quiet.open_lines.update(&quiet.position, u32::MAX);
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
        near.update(&quiet.position, 3);
        for &mark in Mark::ALL {
            let found = near.open_to(mark).iter();
            let found = found.map(|line| quiet.position.lines().numbers(line.free).collect());
            let expected = quiet.lines[mark as usize]
                .iter()
                .filter(|line| line.len() <= 3);
            assert_eq!(
                found.collect::<BTreeSet<CellSet>>(),
                expected.cloned().collect()
            );
        }
        !near.open_to(Mark::O).is_empty()
    });
}

#[test]
fn a_dropped_move_has_a_kept_one_in_the_zone_that_lies_on_all_its_lines() {
    check_quiet_positions(MIXED_BOARDS, |quiet| {
        let Quiet {
            position,
            open_lines,
            ..
        } = quiet;
        let mut candidates = Candidates::default();
        if candidates.list(position.free_cells(), position, open_lines) {
            return false;
        }
        let zone = candidates.drop_dominated(open_lines, position.lines());
        let lines = || quiet.lines.iter().flatten();
        for cell in lines()
            .flatten()
            .filter(|cell| !candidates.cells().contains(cell))
        {
            let dominates = |kept| lines().all(|line| !line.contains(cell) || line.contains(kept));
            let mut kept = candidates.cells().iter();
            assert!(
                kept.any(|kept| dominates(kept) && zone.contains(*kept)),
                "{cell} in {:?}",
                quiet.game
            );
        }
        zone != Zone::EMPTY
    });
}

#[test]
fn a_fork_makes_two_threats_and_a_spoiler_leaves_no_fork() {
    check_quiet_positions(MIXED_BOARDS, |quiet| {
        let forks_without = |taken: usize| -> CellSet {
            let pairs = quiet.lines[0]
                .iter()
                .filter(|line| line.len() == 2 && !line.contains(&taken));
            let pairs: BTreeSet<_> = pairs.collect();
            let is_fork =
                |cell: &usize| pairs.iter().filter(|pair| pair.contains(cell)).count() > 1;
            quiet.position.free_cells().filter(is_fork).collect()
        };
        let mut forks = Forks::default();
        forks.update(quiet.open_lines.open_to(Mark::O), quiet.position.lines());
        assert_eq!(CellSet::from_iter(forks.cells()), forks_without(usize::MAX));
        let has_fork = forks.cells().next().is_some();
        let spoilers = quiet
            .position
            .free_cells()
            .filter(|&cell| has_fork && forks_without(cell).is_empty());
        assert_eq!(CellSet::from_iter(forks.spoilers()), spoilers.collect());
        has_fork
    });
}

#[test]
fn a_fork_of_three_threats_is_spoiled_only_on_its_own_cell() {
    let board: Board = "...o.../..xo.../..x..../oo...../......./.....o./......o"
        .parse()
        .unwrap();
    let board = board.with_win_length(4, Rules::Classic).unwrap();
    let position = Position::new(&Game::new(board, Mark::X).unwrap());
    let (mut open_lines, mut forks) = (OpenLines::default(), Forks::default());
    open_lines.update(&position, u32::MAX);
    forks.update(open_lines.open_to(Mark::O), position.lines());
    assert_eq!(Vec::from_iter(forks.spoilers()), [24]);
}

#[test]
fn only_winning_moves_are_kept_as_proofs() {
    for (size, is_win) in [(5, false), (6, true)] {
        let board = Board::new(size).unwrap().with_win_length(4, Rules::Classic);
        let mut game = Game::new(board.unwrap(), Mark::O).unwrap();
        // On 5 × 5 the defender is to move, and has a move that holds.
        if !is_win {
            game.make_move(Cell::new(12)).unwrap();
        }
        let mut proofs = Proofs::default();
        let mut search = Search::new(&game);
        search.keep_proofs_in(&mut proofs);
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
        let weight = |line: &CellSet| ONE >> line.len();
        let total: u64 = quiet.lines[0].iter().map(weight).sum();
        let gain = |cell| {
            quiet.lines[0]
                .iter()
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
            let (open, lines) = (quiet.open_lines.open_to(mark), quiet.position.lines());
            let Some(zone) = pairing.find(open, lines.cell_count(), lines) else {
                continue;
            };
            let mut pairs = pairing.pairs();
            pairs.retain(|cells| !cells.is_empty());
            assert!(pairs.iter().all(|pair| pair.len() == 2), "{pairs:?}");
            assert_eq!(zone, Zone::EMPTY.with(pairs.concat()));
            for line in &quiet.lines[mark as usize] {
                let is_inside = |pair: &Vec<_>| pair.iter().all(|cell| line.contains(cell));
                assert!(pairs.iter().any(is_inside), "{line:?} in {:?}", quiet.game);
            }
            was_regrouped |= pairs.len() > fewest_groups(open).count();
        }
        was_regrouped
    });
}

#[test]
fn the_attacker_cannot_block_or_outrun_a_counterattack_from_outside_its_zone() {
    check_quiet_positions(MIXED_BOARDS, |quiet| {
        for moves in [1, 2] {
            let counterattack = Counterattack {
                defender: Mark::X,
                moves,
            };
            let zone = counterattack.widen(Zone::EMPTY, &quiet.position, &quiet.open_lines);
            let inside = |line: &CellSet| line.iter().filter(|&&cell| zone.contains(cell)).count();
            let moves = moves as usize;
            let attacker_moves = moves - usize::from(quiet.game.turn() == Mark::X);
            let [attack, defence] = &quiet.lines;
            assert!(
                attack
                    .iter()
                    .all(|line| inside(line) > attacker_moves.min(line.len() - 1))
            );
            assert!(
                defence
                    .iter()
                    .all(|line| line.len() > moves || inside(line) == line.len())
            );
        }
        quiet.lines[1].iter().any(|line| line.len() == 2)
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
