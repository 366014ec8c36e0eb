//! The move of the `hard` computer: the best that a fixed amount of work can find.

use super::can_win;
use super::examine::{Question, Scope};
use super::proofs::Proofs;
use super::search::{Answer, Search};
use crate::game::TwoPlayerGame;
use crate::random::Random;
use crate::tictactoe::{Cell, Game, Mark};

/// The work for proving a win, and again for proving that the opponent has none.
const PROOF_WORK: u64 = 45_000_000;
/// The work for each alternative to a move that is proved already, and their number.
const ALTERNATIVE_WORK: u64 = 1_000_000;
const ALTERNATIVES: usize = 8;
/// Where nothing is proved: the work for the opponent's threats after one move, and after all.
const THREAT_WORK: u64 = 8_000_000;
const ALL_THREATS_WORK: u64 = 30_000_000;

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

    if let Some(&cell) = by_worth
        .iter()
        .find(|cell| proofs.is_win(search.position(), cell.number()))
    {
        return Some((cell, MoveVerdict::Wins));
    }
    search.keep_proofs_in(proofs);
    let attack = can_win(&mut search, mover, PROOF_WORK);
    if let Some(Answer {
        attacker_wins: true,
        best,
    }) = attack
    {
        let other = alternatives.find(|&cell| wins_after(&mut search, cell, mover) == Some(true));
        return Some((other.or(best)?, MoveVerdict::Wins));
    }

    match can_win(&mut search, mover.other(), PROOF_WORK) {
        Some(Answer {
            attacker_wins: false,
            best,
        }) => {
            // Once the Erdős–Selfridge potential proves that the opponent cannot win, every move
            // must keep that proof. This is why `hard` never loses where only full lines win.
            let by_potential = search.potential(mover.other()).holds_moving_first();
            let other = alternatives.find(|&cell| {
                if by_potential {
                    search.after(cell, |search| {
                        search.potential(mover.other()).holds_moving_second()
                    })
                } else {
                    wins_after(&mut search, cell, mover.other()) == Some(false)
                }
            });
            Some((
                other.or(best)?,
                if attack.is_some() {
                    MoveVerdict::Ties
                } else {
                    MoveVerdict::Holds
                },
            ))
        }
        defence => {
            let verdict = if defence.is_some() {
                MoveVerdict::Lost
            } else {
                MoveVerdict::Unproved
            };
            Some((most_stubborn(&mut search, &by_worth)?, verdict))
        }
    }
}

fn wins_after(search: &mut Search<'_>, cell: Cell, attacker: Mark) -> Option<bool> {
    let answer = search.after(cell, |search| can_win(search, attacker, ALTERNATIVE_WORK));
    answer.map(|answer| answer.attacker_wins)
}

/// The first move after which the opponent has no win by threats in sight, or else the move
/// whose refutation took the most work.
fn most_stubborn(search: &mut Search<'_>, moves: &[Cell]) -> Option<Cell> {
    let question = Question {
        attacker: search.position().turn().other(),
        scope: Scope::Threats,
    };
    let limit = search.work() + ALL_THREATS_WORK;
    let mut hardest = None;
    for &cell in moves {
        let work_before = search.work();
        let answer = search.after(cell, |search| search.ask(question, THREAT_WORK));
        if answer.is_none_or(|answer| !answer.attacker_wins) {
            return Some(cell);
        }
        hardest = hardest.max(Some((search.work() - work_before, cell)));
        if search.work() > limit {
            break;
        }
    }
    hardest.map(|(_, cell)| cell)
}
