//! Coaching: finding the move by which a player lost a win or a tie.

use super::{Outcome, Solution, Strategy, TwoPlayerGame};

/// The work for a review of one game, and the most that one position may take of it.
const WORK: u64 = 120_000_000;
const WORK_PER_POSITION: u64 = WORK / 3;

/// A move that provably gave up a better outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake<G: TwoPlayerGame> {
    number: usize,
    player: G::Player,
    played: G::Move,
    better: G::Move,
    missed: Outcome<G::Player>,
}

impl<G: Strategy> Mistake<G> {
    /// Reviews a game from its end, where the proofs are shortest.
    pub(super) fn find(
        history: &[(G, G::Move)],
        ending: Outcome<G::Player>,
        is_human: impl Fn(G::Player) -> bool,
    ) -> Option<Self> {
        let mut work = WORK;
        let mut after = Some(ending);
        for (index, (game, played)) in history.iter().enumerate().rev() {
            let mut share = work.min(WORK_PER_POSITION);
            work -= share;
            let before = game.prove(&mut share);
            work += share;

            let player = game.turn();
            if let (Some(before), Some(after)) = (&before, after)
                && is_human(player)
                && before.outcome().is_better_for(player, after)
                && before.outcome().is_better_for(player, ending)
            {
                return Some(Self {
                    number: index + 1,
                    player,
                    played: *played,
                    better: before.best()?,
                    missed: before.outcome(),
                });
            }
            if work == 0 {
                break;
            }
            after = before.as_ref().map(Solution::outcome);
        }
        None
    }
}

impl<G: TwoPlayerGame> Mistake<G> {
    /// Which move of the game it was, counting both players' moves from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Who made it.
    pub fn player(&self) -> G::Player {
        self.player
    }

    /// The move that was made.
    pub fn played(&self) -> G::Move {
        self.played
    }

    /// A move that would have kept the better outcome.
    pub fn better(&self) -> G::Move {
        self.better
    }

    /// The outcome that was given up.
    pub fn missed(&self) -> Outcome<G::Player> {
        self.missed
    }
}
