//! The coin strip in words and drawings.

use anstyle::AnsiColor;
use labday::coinstrip::{Error, Game, Move, Rules, Strip};

use super::Duel;
use crate::cli::console;

const GAPS: &str = "\
To win, count the empty squares just left of the last coin and of every second
coin before it. In binary, these gaps have an XOR of 0 if each column has an
even number of 1s. Always move so that it is 0: any reply must spoil that.";

const MISERE: &str =
    "But when your move leaves none of these gaps above 1, make their XOR 1 instead.";

const WELTER: &str = "\
To win, always move so that the XOR of certain terms is 0: any reply must spoil
that. The terms come from the coins' squares and the distances between them.
`labday coinstrip solve SQUARES --rules welter` shows them.";

impl Duel for Game {
    const HOW_TO_MOVE: &str =
        "A move is COIN SPACES: 1 2 moves coin [1] two squares left, to an empty one.";

    fn title(&self) -> String {
        let rules = self.rules();
        let passing = if rules == Rules::Welter {
            "may"
        } else {
            "may not"
        };
        let last = if rules == Rules::Misere {
            "loses"
        } else {
            "wins"
        };
        format!("Coin strip, {rules} rules: coins {passing} pass each other; the last move {last}")
    }

    fn draw(&self, _last_move: Option<Move>) -> String {
        let gold = AnsiColor::Yellow.on_default().bold();
        console::paint(self.to_string(), |c| matches!(c, '[' | ']').then_some(gold))
    }

    fn read_move(&self, typed: &str) -> Result<Move, Error> {
        Ok(typed.parse()?)
    }

    fn next_game(&self, seed: u64) -> Self {
        Self::new(Strip::deal(seed), self.rules())
    }

    fn advice(&self) -> Option<String> {
        Some(match self.rules() {
            Rules::Welter => WELTER.to_owned(),
            Rules::Misere => format!("{GAPS}\n{MISERE}"),
            _ => GAPS.to_owned(),
        })
    }
}
