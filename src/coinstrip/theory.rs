//! Perfect play, by formula.
//!
//! Pair the coins from the right. A move of a pair's right coin shrinks the gap inside the pair,
//! and a move of its left coin widens that gap, which the opponent can undo by following it. So
//! the gaps play as the heaps of Nim. When coins may pass, Welter's function takes their place.

use super::{Game, Move, Rules, Strip};
use crate::game::TwoPlayerGame;

/// One of the numbers whose XOR decides a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    source: Source,
    value: usize,
}

impl Term {
    /// What the term measures.
    pub fn source(self) -> Source {
        self.source
    }

    /// The number that goes into the XOR.
    pub fn value(self) -> usize {
        self.value
    }
}

/// What a [`Term`] measures. The numbers are those of coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The empty squares directly left of a coin: a Nim heap.
    Gap(usize),
    /// Under Welter's rules, a coin's square.
    Square(usize),
    /// Under Welter's rules, 2p − 1 for two coins, where p is the largest power of two that
    /// divides their distance.
    Pair(usize, usize),
}

impl Game {
    /// The numbers whose XOR decides the position, from left to right.
    pub fn terms(&self) -> Vec<Term> {
        match self.rules() {
            Rules::Standard | Rules::Misere => gap_terms(self.strip()),
            Rules::Welter => welter_terms(self.strip()),
        }
    }

    /// The XOR of the [`terms`](Self::terms).
    pub fn xor(&self) -> usize {
        self.terms().iter().fold(0, |xor, term| xor ^ term.value)
    }

    /// The XOR at which the player to move loses: 0, except that it is 1 under misère rules
    /// when no heap is above 1.
    pub fn losing_xor(&self) -> usize {
        let is_small = |term: &Term| term.value <= 1;
        usize::from(self.rules() == Rules::Misere && self.terms().iter().all(is_small))
    }

    /// Whether the player to move wins with best play.
    pub fn is_winning(&self) -> bool {
        self.xor() != self.losing_xor()
    }

    /// Every move that wins with best play, by coin and then by spaces.
    pub fn winning_moves(&self) -> Vec<Move> {
        if self.rules() == Rules::Welter {
            // Trying each move would take 90,000 sums of 5,000 terms on the largest strip.
            let strip = self.strip();
            let xor = self.xor();
            let moves = (0..strip.coins()).filter_map(|coin| zeroing_move(strip, coin, xor));
            return moves.filter(|&found| self.is_valid_move(found)).collect();
        }
        let mut moves = self.legal_moves();
        moves.retain(|&legal| !self.after(legal).is_winning());
        moves
    }
}

/// The gap of the rightmost coin, and of every second coin before it.
fn gap_terms(strip: &Strip) -> Vec<Term> {
    let first = (strip.coins() - 1) % 2;
    let term = |coin| Term {
        source: Source::Gap(coin),
        value: strip.gap(coin),
    };
    (first..strip.coins()).step_by(2).map(term).collect()
}

/// Each coin's square, and then a term for each pair of coins.
fn welter_terms(strip: &Strip) -> Vec<Term> {
    let squares = strip.squares();
    let mut terms = Vec::new();
    for (coin, &square) in squares.iter().enumerate() {
        terms.push(Term {
            source: Source::Square(coin),
            value: square,
        });
    }
    for left in 0..squares.len() {
        for right in left + 1..squares.len() {
            terms.push(Term {
                source: Source::Pair(left, right),
                value: pair_term(squares[left], squares[right]),
            });
        }
    }
    terms
}

/// The term for coins on two squares: 2p − 1, where p is the largest power of two that divides
/// their distance. Conway calls this the mating function.
fn pair_term(a: usize, b: usize) -> usize {
    match a.abs_diff(b) {
        // Every power of two divides 0, so every bit is set.
        0 => usize::MAX,
        distance => 2 * 2_usize.pow(distance.trailing_zeros()) - 1,
    }
}

/// The one move of `coin` that turns Welter's function from `xor` to 0, if it leads left.
///
/// Each bit of a coin's terms is the same bit of its square, flipped or not by the bits below
/// it alone. So the square that gives the wanted terms can be found from the lowest bit up.
fn zeroing_move(strip: &Strip, coin: usize, xor: usize) -> Option<Move> {
    let from = strip.squares()[coin];
    let others = || strip.squares().iter().filter(|&&other| other != from);
    let terms_at = |square| others().fold(square, |terms, &other| terms ^ pair_term(square, other));
    let wanted = xor ^ terms_at(from);
    let mut target = 0;
    for bit in 0..=Strip::LAST_SQUARE.ilog2() {
        target |= (terms_at(target) ^ wanted) & (1 << bit);
    }
    (target < from && terms_at(target) == wanted).then(|| Move::new(coin, from - target))
}
