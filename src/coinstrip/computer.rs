//! The computer's three levels, and its hints.

use super::{Game, Move, Source};
use crate::game::{Hint, Level, Outcome, Solution, Thinking, TwoPlayerGame};
use crate::random::Random;

// `easy` plays any legal move, `hard` plays perfectly, and `medium` picks one of the two at random.
impl Thinking for Game {
    type Memory = ();

    fn computer_move(&self, level: Level, seed: u64, (): &mut ()) -> Option<Move> {
        let mut random = Random::new(seed);
        let moves = match level {
            Level::Hard => self.best_moves(),
            Level::Medium if random.coin_flip() => self.best_moves(),
            Level::Medium | Level::Easy => self.legal_moves(),
        };
        random.choose(&moves)
    }

    fn hint(&self, (): &mut ()) -> Option<Hint<Move>> {
        let best = *self.best_moves().first()?;
        let after = self.after(best);
        let reason = if !self.is_winning() {
            "every move loses to best play; this one makes the game last".to_owned()
        } else if after.is_game_over() {
            "makes the last move and wins".to_owned()
        } else {
            format!("wins: {}", after.why_it_is_lost())
        };
        Some(Hint::new(best, reason))
    }

    /// The formulas need no search, so this always succeeds and uses no work.
    fn prove(&self, _work: &mut u64) -> Option<Solution<Self>> {
        let loss = self.outcome().unwrap_or(Outcome::Win(self.turn().other()));
        Some(match self.winning_moves().first() {
            Some(&winning) => Solution::new(Outcome::Win(self.turn()), Some(winning)),
            None => Solution::new(loss, self.short_moves().next()),
        })
    }
}

impl Game {
    /// The arithmetic by which the player to move loses, in words.
    fn why_it_is_lost(&self) -> String {
        let mut coins = Vec::new();
        let mut gaps = Vec::new();
        for term in self.terms() {
            if let Source::Gap(coin) = term.source() {
                coins.push(coin.to_string());
                gaps.push(term.value().to_string());
            }
        }
        let strip = self.strip();
        let xor = self.xor();
        let coins = coins.join(", ");
        let list = gaps.join(", ");
        let sum = gaps.join(" XOR ");
        match gaps.len() {
            0 => format!("on {strip} the terms of Welter's game have an XOR of 0"),
            1 => format!("the only gap that counts, left of coin {coins}, becomes {xor}"),
            _ => format!("the gaps left of coins {coins} become {list}, and {sum} = {xor}"),
        }
    }

    /// The moves that `hard` chooses among.
    fn best_moves(&self) -> Vec<Move> {
        if self.is_winning() {
            let goes_on = |winning| !self.after(winning).is_game_over();
            return least_by(self.winning_moves(), goes_on);
        }
        // A game lasts while coins have far to go, so use up one space, and choose the one that
        // lets a winning reply use up the fewest.
        least_by(self.short_moves().collect(), |short| {
            let replies = self.after(short).winning_moves();
            replies.iter().map(|reply| reply.spaces).max()
        })
    }

    /// The moves of one space. There is one until the game is over.
    fn short_moves(&self) -> impl Iterator<Item = Move> {
        let moves = (0..self.strip().coins()).map(|coin| Move::new(coin, 1));
        moves.filter(|&short| self.is_valid_move(short))
    }
}

/// The moves that share the lowest cost.
fn least_by<C: Ord>(moves: Vec<Move>, cost: impl Fn(Move) -> C) -> Vec<Move> {
    let costs: Vec<C> = moves.iter().map(|&candidate| cost(candidate)).collect();
    let least = costs.iter().min();
    let cheapest = (0..moves.len()).filter(|&index| Some(&costs[index]) == least);
    cheapest.map(|index| moves[index]).collect()
}
