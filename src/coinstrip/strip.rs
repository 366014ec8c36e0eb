use std::str::FromStr;
use std::{fmt, iter};

use super::{Error, Move};
use crate::limits;
use crate::parse::{self, ParseError};
use crate::random::Random;

/// The squares on which the coins lie, written `2,5,7`. Coins are numbered from the left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strip {
    /// Strictly ascending, and never empty.
    squares: Vec<usize>,
}

impl Strip {
    /// The most coins on a strip.
    pub const MAX_COINS: usize = limits::COINS;
    /// The highest square.
    pub const LAST_SQUARE: usize = limits::LAST_SQUARE;

    /// A strip with a coin on each of the squares, which may come in any order.
    ///
    /// # Errors
    ///
    /// [`Error::CoinCount`], [`Error::NoSuchSquare`] or [`Error::SharedSquare`].
    pub fn new(squares: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let mut squares: Vec<usize> = squares.into_iter().collect();
        squares.sort_unstable();
        if !(1..=Self::MAX_COINS).contains(&squares.len()) {
            return Err(Error::CoinCount(squares.len()));
        }
        if let Some(&square) = squares.iter().find(|&&square| square > Self::LAST_SQUARE) {
            return Err(Error::NoSuchSquare(square));
        }
        if let Some(pair) = squares.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::SharedSquare(pair[0]));
        }
        Ok(Self { squares })
    }

    /// A random starting strip that cannot be won in one standard move.
    ///
    /// It has 3 coins half the time, 4 a quarter of the time, and so on.
    #[doc(alias = "CoinStrip")]
    pub fn deal(seed: u64) -> Self {
        Self::deal_from(&mut Random::new(seed))
    }

    /// An endless series of starting strips. The first strip is the one that [`deal`](Self::deal) gives.
    pub fn deals(seed: u64) -> impl Iterator<Item = Self> {
        let mut random = Random::new(seed);
        iter::repeat_with(move || Self::deal_from(&mut random))
    }

    fn deal_from(random: &mut Random) -> Self {
        let mut coins = 3;
        while coins < Self::MAX_COINS && !random.coin_flip() {
            coins += 1;
        }
        // Only the squares are drawn again, or the odds of each number of coins would shift.
        loop {
            let mut squares: Vec<usize> = (0..3 * coins + 3).collect();
            random.shuffle(&mut squares);
            squares.truncate(coins);
            squares.sort_unstable();
            let two_coins_must_move = squares[coins - 2] > coins - 2;
            if two_coins_must_move {
                return Self { squares };
            }
        }
    }

    /// The number of coins.
    #[doc(alias = "getNumCoins")]
    pub fn coins(&self) -> usize {
        self.squares.len()
    }

    /// The square of a coin, if there is such a coin.
    #[doc(alias = "getCoinPosition")]
    pub fn square(&self, coin: usize) -> Option<usize> {
        self.squares.get(coin).copied()
    }

    /// The square of each coin, in ascending order.
    pub fn squares(&self) -> &[usize] {
        &self.squares
    }

    /// The coin on a square, if there is one.
    pub fn coin_on(&self, square: usize) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }

    /// Whether the coin exists, and can move that far without reaching another coin or leaving the
    /// strip.
    #[doc(alias = "isValidMove")]
    pub fn can_slide(&self, Move { coin, spaces }: Move) -> bool {
        coin < self.coins() && spaces >= 1 && spaces <= self.gap(coin)
    }

    /// Moves a coin to the left. It does nothing unless the coin [can slide](Self::can_slide).
    #[doc(alias = "makeMove")]
    pub fn slide(&mut self, chosen: Move) {
        if self.can_slide(chosen) {
            self.squares[chosen.coin] -= chosen.spaces;
        }
    }

    /// Whether the coins fill the leftmost squares, so that none can move.
    #[doc(alias = "isGameOver")]
    pub fn is_packed(&self) -> bool {
        self.length() == self.coins()
    }

    /// The number of squares up to and including that of the rightmost coin.
    pub(super) fn length(&self) -> usize {
        self.squares[self.coins() - 1] + 1
    }

    /// The number of empty squares directly left of a coin.
    pub(super) fn gap(&self, coin: usize) -> usize {
        if coin == 0 {
            self.squares[0]
        } else {
            self.squares[coin] - self.squares[coin - 1] - 1
        }
    }

    /// Makes a move that is known to be legal under Welter's rules, where a coin may pass others.
    pub(super) fn jump(&mut self, Move { coin, spaces }: Move) {
        self.squares[coin] -= spaces;
        self.squares.sort_unstable();
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares: Vec<String> = self.squares.iter().map(usize::to_string).collect();
        f.write_str(&squares.join(","))
    }
}

impl FromStr for Strip {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let last = Self::LAST_SQUARE;
        let advice = format!("list squares from 0 to {last}, such as 2,5,7");
        let unreadable = |item| ParseError::new(item, "a square", &advice);
        let squares = parse::items(text).map(|item| item.parse().map_err(|_| unreadable(item)));
        Self::new(squares.collect::<Result<Vec<_>, _>>()?)
    }
}
