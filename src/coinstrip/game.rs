use std::fmt;

use super::{Error, Move, Rules, Strip};
use crate::game::{Outcome, TwoPlayerGame};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Player 1, who moves first.
    One,
    /// Player 2.
    Two,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::One => "Player 1",
            Self::Two => "Player 2",
        })
    }
}

/// A strip on which two players take turns. It prints as a drawing:
///
/// ```text
/// square   0   1   2   3   4   5   6   7
/// coin     .   .  [0]  .   .  [1]  .  [2]
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "toString")]
pub struct Game {
    strip: Strip,
    rules: Rules,
    turn: Player,
    length: usize,
}

impl Game {
    /// A game from `strip`, with Player 1 to move. It may be over already.
    pub fn new(strip: Strip, rules: Rules) -> Self {
        Self {
            length: strip.length(),
            strip,
            rules,
            turn: Player::One,
        }
    }

    /// Where the coins lie.
    pub fn strip(&self) -> &Strip {
        &self.strip
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of squares in play: up to the one on which the rightmost coin began.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The position after a move that is known to be legal.
    pub(super) fn after(&self, legal: Move) -> Self {
        let mut next = self.clone();
        match self.rules {
            Rules::Standard | Rules::Misere => next.strip.slide(legal),
            Rules::Welter => next.strip.jump(legal),
        }
        next.turn = self.turn.other();
        next
    }
}

impl TwoPlayerGame for Game {
    type Player = Player;
    type Move = Move;
    type Error = Error;

    fn turn(&self) -> Player {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome<Player>> {
        let winner = match self.rules {
            Rules::Misere => self.turn,
            _ => self.turn.other(),
        };
        self.strip.is_packed().then_some(Outcome::Win(winner))
    }

    fn legal_moves(&self) -> Vec<Move> {
        let reach = |coin| match self.rules {
            Rules::Standard | Rules::Misere => self.strip.gap(coin),
            Rules::Welter => self.strip.squares()[coin],
        };
        (0..self.strip.coins())
            .flat_map(|coin| (1..=reach(coin)).map(move |spaces| Move::new(coin, spaces)))
            .filter(|&candidate| self.is_valid_move(candidate))
            .collect()
    }

    fn check_move(&self, candidate: Move) -> Result<(), Error> {
        if self.strip.can_slide(candidate) {
            return Ok(());
        }
        let Move { coin, spaces } = candidate;
        if self.is_game_over() {
            return Err(Error::GameOver);
        }
        let Some(square) = self.strip.square(coin) else {
            let last = self.strip.coins() - 1;
            return Err(Error::NoSuchCoin { coin, last });
        };
        if spaces == 0 {
            return Err(Error::NoSpaces);
        }

        let Some(target) = square.checked_sub(spaces) else {
            return Err(Error::LeavesStrip { coin, square });
        };
        if let Some(other) = self.strip.coin_on(target) {
            return Err(Error::LandsOnCoin { coin, other });
        }
        if self.rules != Rules::Welter {
            let other = coin - 1;
            let room = self.strip.gap(coin);
            return Err(Error::PassesCoin { coin, other, room });
        }
        Ok(())
    }

    fn make_move(&mut self, chosen: Move) -> Result<(), Error> {
        self.check_move(chosen)?;
        *self = self.after(chosen);
        Ok(())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // As many as fit in 80 columns.
        let width = if self.strip.coins() > 10 { 5 } else { 4 };
        let squares_per_line = (80 - "square ".len()) / width;
        for first in (0..self.length).step_by(squares_per_line) {
            let mut numbers = String::new();
            let mut coins = String::new();
            for square in first..self.length.min(first + squares_per_line) {
                let coin = self.strip.coin_on(square).map(|coin| format!("[{coin}]"));
                numbers += &format!("{:>width$}", format!("{square} "));
                coins += &format!("{:>width$}", coin.as_deref().unwrap_or(". "));
            }
            if first > 0 {
                writeln!(f)?;
            }
            writeln!(f, "square {}", numbers.trim_end())?;
            writeln!(f, "coin   {}", coins.trim_end())?;
        }
        Ok(())
    }
}
