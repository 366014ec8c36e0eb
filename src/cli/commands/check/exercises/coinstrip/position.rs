//! A position that has been read back from a solution, and what the library says about it.

use std::slice;

use labday::coinstrip::{Game, Move, Rules, Strip};
use labday::game::TwoPlayerGame;

use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Finding, Outcome};
use crate::cli::commands::check::script::{Miss, Script, array};

/// The statement that reads the position of the strip `s`.
pub const READ: &str = "for (int i = 0; i < s.getNumCoins(); i++) s.getCoinPosition(i)";

/// The square of each coin, in the solution's own numbering, which may have any order.
pub struct Position(pub Vec<i64>);

impl Position {
    pub fn parse(answer: &str) -> Self {
        let squares = answer.trim_matches(['[', ']']).split(", ");
        Self(squares.filter_map(|square| square.parse().ok()).collect())
    }

    pub fn sorted(&self) -> Vec<i64> {
        let mut squares = self.0.clone();
        squares.sort_unstable();
        squares
    }

    /// The library's game for one coin: it has the coin, and the nearest one on its left. A
    /// solution's strip may be longer than the library's, so far squares are cut off.
    fn around(&self, coin: usize) -> Game {
        let square = self.0[coin];
        let origin = (square - Strip::LAST_SQUARE as i64).max(0);
        let left = self
            .0
            .iter()
            .filter(|&&other| (origin..square).contains(&other))
            .max();
        let squares = left
            .into_iter()
            .chain([&square])
            .map(|square| (square - origin) as usize);
        Game::new(
            Strip::new(squares).expect("the squares differ"),
            Rules::Standard,
        )
    }

    pub fn is_legal(&self, coin: usize, spaces: i64) -> bool {
        let game = self.around(coin);
        let last = game.strip().coins() - 1;
        usize::try_from(spaces).is_ok_and(|spaces| game.is_valid_move(Move::new(last, spaces)))
    }

    /// How far a coin can move.
    pub fn room(&self, coin: usize) -> i64 {
        let game = self.around(coin);
        let last = game.strip().coins() - 1;
        game.legal_moves()
            .iter()
            .filter(|legal| legal.coin == last)
            .count() as i64
    }

    pub fn is_over(&self) -> bool {
        !(0..self.0.len()).any(|coin| self.is_legal(coin, 1))
    }

    /// A miss in this position, without the questions that came before it.
    pub fn finding(&self, script: &Script, miss: &Miss, exam: &Exam) -> Box<Finding> {
        let mut finding = exam.finding(slice::from_ref(script), miss);
        let mut steps = script.steps[..=miss.step].iter();
        let last_call = steps.rposition(|step| step.java != READ);
        finding.calls.drain(..last_call.unwrap_or_default());
        let setting = format!(
            "// s is a strip whose coins 0, 1, ... are on the squares {}.",
            array(&self.0)
        );
        finding.calls.insert(0, setting);
        let last = self.0.iter().fold(0, |last, &square| square.max(last));
        if last < 20 {
            let coin_on = |square| self.0.iter().position(|&other| other == square);
            let cell =
                |square| coin_on(square).map_or("  .".to_owned(), |coin| format!("{coin:3}"));
            let numbers: String = (0..=last).map(|square| format!("{square:3}")).collect();
            let coins: String = (0..=last).map(cell).collect();
            finding.picture = format!("square{numbers}\ncoin  {coins}");
        }
        finding
    }

    fn size(&self) -> (usize, i64) {
        (self.0.len(), self.0.iter().map(|square| square.abs()).sum())
    }
}

/// Keeps the finding of the position with the fewest coins, and then the lowest squares.
#[derive(Default)]
pub struct Simplest(Option<((usize, i64), Box<Finding>)>);

impl Simplest {
    pub fn offer(&mut self, position: &Position, finding: Box<Finding>) {
        if self
            .0
            .as_ref()
            .is_none_or(|(least, _)| position.size() < *least)
        {
            self.0 = Some((position.size(), finding));
        }
    }

    pub fn outcome(self) -> Outcome {
        self.0.map_or(Ok(()), |(_, finding)| Err(finding.into()))
    }
}
