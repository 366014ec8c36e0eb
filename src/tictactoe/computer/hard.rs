//! The move of the `hard` computer: a proved one if a fixed amount of work finds it, and
//! otherwise the engine's.

use crate::Place;
use crate::game::TwoPlayerGame;
use crate::random::Random;
use crate::tictactoe::engine::{Engine, TUNED};
use crate::tictactoe::solver::{ONE, Proofs, Search, Weight};
use crate::tictactoe::{Cell, Game, Mark};

/// The work for one move, by the solver and the engine together. It takes up to a second in the
/// slower build of `cargo run`.
const REPLY_WORK: u64 = 45_000_000;
/// The work for proving a win, and again for proving that the opponent has none.
const PROOF_WORK: u64 = 14_000_000;
const SHORT_PROOF_WORK: u64 = 2_000_000;
/// About the potential of an empty 9 × 9 board with five in a row.
const WIDE_OPEN: Weight = 5 * ONE;
/// The work for each alternative to a move that is proved already, and their number.
const ALTERNATIVE_WORK: u64 = 1_000_000;
const ALTERNATIVES: usize = 8;

/// What is proved about a chosen move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveVerdict {
    /// It wins with best play.
    Wins,
    /// It keeps the tie, and no move wins.
    Ties,
    /// The opponent cannot win after it. Whether some move wins is not known.
    Holds,
    /// Every move loses.
    Lost,
    /// Nothing is proved.
    Unproved,
}

/// Chooses a move in a game where the player to move has no win in one.
///
/// With `random` the choice varies among moves that are proved equally good.
pub fn choose(
    game: &Game,
    proofs: &mut Proofs,
    random: Option<&mut Random>,
) -> Option<(Cell, MoveVerdict)> {
    let mover = game.turn();
    let mut search = Search::new(game);
    let ranking = search.ranking();
    let (by_worth, alternatives) = match random {
        Some(random) => (ranking.blurred(5, random), ranking.blurred(200, random)),
        None => (ranking.cells(), Vec::new()),
    };
    let mut alternatives = alternatives.into_iter().take(ALTERNATIVES);

    let is_proved = |cell: &&Cell| proofs.is_win(&search.position, cell.number());
    if let Some(&cell) = by_worth.iter().find(is_proved) {
        return Some((cell, MoveVerdict::Wins));
    }
    let work = proof_work(game, &mut search);
    search.proofs = Some(proofs);
    let attack = search.can_win(mover, work);
    if let Some(win) = attack.filter(|answer| answer.attacker_wins) {
        let other = alternatives.find(|&cell| wins_after(&mut search, cell, mover) == Some(true));
        return Some((other.or(win.best)?, MoveVerdict::Wins));
    }

    let defence = search.can_win(mover.other(), work);
    let work_left = REPLY_WORK.saturating_sub(search.work());
    let verdict = match defence {
        None => MoveVerdict::Unproved,
        Some(defence) if defence.attacker_wins => MoveVerdict::Lost,
        Some(defence) if attack.is_some() => {
            let other = first_that_holds(&mut search, alternatives, mover.other());
            return Some((other.or(defence.best)?, MoveVerdict::Ties));
        }
        Some(defence) => {
            // There may still be a win, so the engine's move is checked first.
            let first = strongest(game, &by_worth, work_left);
            let moves = first.into_iter().chain(alternatives);
            let other = first_that_holds(&mut search, moves, mover.other());
            return Some((other.or(defence.best)?, MoveVerdict::Holds));
        }
    };
    Some((strongest(game, &by_worth, work_left)?, verdict))
}

/// The first of the moves after which it is proved that `opponent` cannot win.
fn first_that_holds(
    search: &mut Search<'_>,
    mut moves: impl Iterator<Item = Cell>,
    opponent: Mark,
) -> Option<Cell> {
    // Once the Erdős–Selfridge potential proves that the opponent cannot win, every move must keep
    // that proof. This is why `hard` never loses where only full lines win.
    let keeps_the_proof = |search: &mut Search| search.potential(opponent).holds_moving_second();
    if search.potential(opponent).holds_moving_first() {
        moves.find(|&cell| search.after(cell, keeps_the_proof))
    } else {
        moves.find(|&cell| wins_after(search, cell, opponent) == Some(false))
    }
}

fn wins_after(search: &mut Search<'_>, cell: Cell, attacker: Mark) -> Option<bool> {
    let answer = search.after(cell, |search| search.can_win(attacker, ALTERNATIVE_WORK));
    answer.map(|answer| answer.attacker_wins)
}

/// The engine's move, or else the first of `by_worth`. A game opens in the centre.
pub fn strongest(game: &Game, by_worth: &[Cell], work: u64) -> Option<Cell> {
    if by_worth.len() == game.board().cells().len() {
        let middle = game.board().size() / 2;
        return game.board().cell_at(Place::new(middle, middle)).ok();
    }
    let best = Engine::new(game, by_worth, &TUNED, work).best_move();
    best.map(|(cell, _)| cell).or(by_worth.first().copied())
}

/// The work for each of the two proofs. With five to eight in a row and many open lines, only a
/// short win can be proved in time, so most of the work is left to the engine.
fn proof_work(game: &Game, search: &mut Search<'_>) -> u64 {
    let is_wide_open = search.potential(game.turn().other()).total() > WIDE_OPEN;
    if is_wide_open && (5..=8).contains(&game.board().win_length()) {
        SHORT_PROOF_WORK
    } else {
        PROOF_WORK
    }
}
