//! The coin strip in words and drawings.

use anstyle::AnsiColor;
use labday::coinstrip::{Error, Game, Move, Rules, Strip};

use super::{Duel, Guide};
use crate::cli::{console, wording};

const GAPS: &str = "\
    To win, count the empty squares just left of the last coin and of every second coin before \
    it. Move so that the XOR of these gaps is 0: each binary digit is 1 in an even number of \
    them, as in 1, 2, 3 (01, 10, 11). Any reply spoils that.";

const MISERE: &str =
    "But when your move leaves none of these gaps above 1, make their XOR 1 instead.";

const WELTER: &str = "\
    To win, take each coin's square, and a number for each pair of coins that comes from their \
    distance. Move so that the XOR of them all is 0. Any reply spoils that. \
    `labday coinstrip solve SQUARES --rules welter` shows the arithmetic.";

impl Duel for Game {
    fn guide(&self) -> Guide {
        let rules = self.rules();
        let (may, last, advice) = match rules {
            Rules::Welter => ("may", "wins", WELTER.to_owned()),
            Rules::Misere => ("may not", "loses", format!("{GAPS}\n{MISERE}")),
            _ => ("may not", "wins", GAPS.to_owned()),
        };
        let summary = format!("coins {may} pass each other; the last move {last}");
        Guide {
            title: format!("Coin strip, {rules} rules: {summary}"),
            how_to_move: "A move is COIN SPACES: 1 2 moves coin [1] two squares left, to an empty one.",
            advice: Some(advice),
        }
    }

    fn draw(&self, _last_move: Option<Move>) -> String {
        let gold = AnsiColor::Yellow.on_default().bold();
        console::paint(self.to_string(), |c| matches!(c, '[' | ']').then_some(gold))
    }

    fn read_move(&self, typed: &str) -> Result<Move, Error> {
        Ok(typed.parse()?)
    }

    fn arguments(&self) -> String {
        let strip = self.strip();
        let rules = self.rules();
        format!("coinstrip --strip {strip} --rules {rules}")
    }

    fn write_record(&self, moves: impl Iterator<Item = Move>) -> String {
        let moves = moves.map(|Move { coin, spaces }| format!("{coin}:{spaces}"));
        wording::join(moves, ",")
    }

    fn next_game(&self, seed: u64) -> Self {
        Self::new(Strip::deal(seed), self.rules())
    }
}
