use crate::{ParseError, limits};

/// Why a strip or a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text is not a square or a move.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    /// No strip has this many coins.
    #[error("a strip has from 1 to {max} coins, not {0}", max = limits::COINS)]
    CoinCount(usize),
    /// No strip has this square.
    #[error("the squares are 0 to {max}, so there is no square {0}", max = limits::LAST_SQUARE)]
    NoSuchSquare(usize),
    /// Two coins were put on this square.
    #[error("square {0} is given twice; a square holds one coin at most")]
    SharedSquare(usize),
    /// The strip has no coin of this number.
    #[error("there is no coin {coin}; the coins are 0 to {last}")]
    NoSuchCoin {
        /// The coin that was asked for.
        coin: usize,
        /// The rightmost coin.
        last: usize,
    },
    /// A move of no spaces is no move.
    #[error("a coin must move at least 1 space")]
    NoSpaces,
    /// The move goes beyond square 0.
    #[error("coin {coin} would leave the strip: it is on square {square}, and the strip ends at 0")]
    LeavesStrip {
        /// The coin that was to move.
        coin: usize,
        /// Where it lies.
        square: usize,
    },
    /// The move ends on another coin.
    #[error("coin {coin} would land on coin {other}; it must stop on an empty square")]
    LandsOnCoin {
        /// The coin that was to move.
        coin: usize,
        /// The coin in its way.
        other: usize,
    },
    /// The move goes over another coin, which only Welter's rules allow.
    #[error("coin {coin} would pass coin {other}; it has room to move {room} at most")]
    PassesCoin {
        /// The coin that was to move.
        coin: usize,
        /// The coin in its way.
        other: usize,
        /// The empty squares between the two.
        room: usize,
    },
    /// No move can follow the end of a game.
    #[error("the game is over: the coins fill the leftmost squares")]
    GameOver,
}
