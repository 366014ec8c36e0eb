//! An exact solver for any position, size, win length and rules.
//!
//! The solver only ever asks one question: can this mark, the *attacker*, force a win against
//! the other, the *defender*? Asking it of both marks gives the outcome.
//!
//! | File | Job |
//! |---|---|
//! | `position`, `open_lines` | The board as bit masks, and the lines that are still open |
//! | `question` | The question, and which attacks count |
//! | `threats` | Wins in one, forced blocks and forks |
//! | `potential`, `pairing`, `hales_jewett` | Three proofs, without search, that the defender holds |
//! | `matching` | The bipartite matching that a pairing needs |
//! | `symmetry`, `zone` | Moves that need not be tried |
//! | `examine` | All of the above, applied to one position |
//! | `search`, `branches`, `proof_numbers`, `heuristics` | Depth-first proof-number search |
//! | `transposition`, `zobrist` | The transposition table and its keys |
//! | `ranking`, `proofs` | How natural each move looks, and the wins that the computer remembers |

mod branches;
mod examine;
mod hales_jewett;
mod heuristics;
mod matching;
mod open_lines;
mod pairing;
mod position;
mod potential;
mod proof_numbers;
mod proofs;
mod question;
mod ranking;
mod search;
mod symmetry;
#[cfg(test)]
mod tests;
mod threats;
mod transposition;
mod zobrist;
mod zone;

use std::fmt;

pub(super) use potential::{ONE, Weight};
pub(super) use proofs::Proofs;
pub(super) use search::Search;

use super::{Cell, Game, Mark};
use crate::game::{Outcome, Solution, TwoPlayerGame};

/// The work that each question gets in the first round. It doubles from round to round.
const FIRST_ROUND: u64 = 1 << 18;

/// Works out how a game ends with best play. It never guesses.
///
/// Its memory grows with the search, and stays below 256 MiB.
///
/// ```
/// use std::time::{Duration, Instant};
/// use labday::game::Outcome;
/// use labday::tictactoe::{Board, Game, Mark, Rules, Solver};
///
/// let board = Board::new(4)?.with_win_length(3, Rules::Classic)?;
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let solution = Solver::new(&Game::new(board, Mark::O)?)
///     .keep_going_while(|_positions| Instant::now() < deadline)
///     .solve();
/// assert_eq!(solution.unwrap().outcome(), Outcome::Win(Mark::O));
/// # Ok::<(), labday::tictactoe::Error>(())
/// ```
pub struct Solver<'a> {
    game: Game,
    search: Search<'a>,
}

impl<'a> Solver<'a> {
    /// A solver for the present position of `game`, which searches for as long as it takes.
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            search: Search::new(game),
        }
    }

    /// Makes the solver give up once `keep_going` returns false. It is called about once a
    /// millisecond, with the number of positions examined so far.
    #[must_use]
    pub fn keep_going_while(mut self, keep_going: impl FnMut(u64) -> bool + Send + 'a) -> Self {
        self.search.watch(Box::new(keep_going));
        self
    }

    /// The outcome and a move that keeps it, or `None` if the solver had to give up.
    pub fn solve(&mut self) -> Option<Solution<Game>> {
        self.solve_within(u64::MAX)
    }

    /// The outcome after each legal move, or `None` where the solver had to give up.
    pub fn solve_moves(&mut self) -> Vec<(Cell, Option<Outcome<Mark>>)> {
        // On an empty board that is a tie the opponent cannot win even by moving first, let
        // alone against an extra mark. That makes every move a tie.
        let is_tie = |solution: Solution<Game>| solution.outcome() == Outcome::Tie;
        let all_tie = self.search.position.is_empty() && self.solve().is_some_and(is_tie);
        let known = all_tie.then_some(Outcome::Tie);
        let cells = self.game.legal_moves().into_iter();
        let mut moves: Vec<_> = cells.map(|cell| (cell, known)).collect();

        let mover = self.game.turn();
        let mut work = FIRST_ROUND;
        while !self.search.is_stopped && moves.iter().any(|(_, outcome)| outcome.is_none()) {
            for (cell, outcome) in moves.iter_mut().filter(|(_, outcome)| outcome.is_none()) {
                *outcome = if self.game.board().makes_line(*cell, mover) {
                    Some(Outcome::Win(mover))
                } else {
                    let solution = self.search.after(*cell, |search| round(search, work));
                    solution.map(|solution| solution.outcome())
                };
            }
            work = work.saturating_mul(2);
        }
        moves
    }

    /// Like [`solve`](Self::solve), but gives up once all its work passes `limit`.
    pub(super) fn solve_within(&mut self, limit: u64) -> Option<Solution<Game>> {
        if let Some(outcome) = self.game.outcome() {
            return Some(Solution::new(outcome, None));
        }
        let mut work = FIRST_ROUND;
        while !self.search.is_stopped && self.work() < limit {
            let share = work.min((limit - self.work()).div_ceil(2));
            if let Some(solution) = round(&mut self.search, share) {
                return Some(solution);
            }
            work = work.saturating_mul(2);
        }
        None
    }

    /// The work done so far.
    pub(super) fn work(&self) -> u64 {
        self.search.work()
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solver").field(&self.game).finish()
    }
}

/// Asks of each mark in turn whether it wins, so that an easy question never waits for a hard
/// one. The transposition table lets the next round go on from where this one stopped.
fn round(search: &mut Search<'_>, work: u64) -> Option<Solution<Game>> {
    let mover = search.position.turn;
    let attack = search.can_win(mover, work);
    if let Some(win) = attack.filter(|answer| answer.attacker_wins) {
        return Some(Solution::new(Outcome::Win(mover), win.best));
    }
    // The second player cannot win from an empty board: the first could play anywhere and then
    // steal the strategy, since an extra mark never hurts.
    if search.position.is_empty() {
        return attack.map(|_| Solution::new(Outcome::Tie, search.ranking().best()));
    }
    let defence = search.can_win(mover.other(), work)?;
    if defence.attacker_wins {
        return Some(Solution::new(Outcome::Win(mover.other()), defence.best));
    }
    attack.map(|_| Solution::new(Outcome::Tie, defence.best))
}
