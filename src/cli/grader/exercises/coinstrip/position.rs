//! A position that has been read back from a solution, as the model for the cases that start there.

use labday::coinstrip::{Game, Move, Rules, Strip};
use labday::game::TwoPlayerGame;

use crate::cli::grader::prelude::*;

pub const NEW: Method = Method::constructor("CoinStrip");
pub const COUNT: Method = NEW.sibling("getNumCoins");
pub const SQUARE: Method = NEW.sibling("getCoinPosition");
pub const IS_VALID_MOVE: Method = NEW.sibling("isValidMove");
pub const MAKE_MOVE: Method = NEW.sibling("makeMove");
pub const IS_GAME_OVER: Method = NEW.sibling("isGameOver");

const ONLY_ASKS: Rule = "This call only answers a question, and must not move a coin.";
const UNSORTED: &str = "The coins of this strip are not in order from left to right, and the \
    method seems to assume that they are.";
const COINS_FROM_ONE: &str =
    "The method seems to count the coins from 1, but the first coin is number 0.";
const SQUARES_FROM_ONE: &str =
    "The method seems to count the squares from 1, but the first square is number 0.";

/// The square of each coin, in the solution's own numbering, which may have any order.
#[derive(Clone)]
pub struct Position(pub Vec<i32>);

pub enum Operation {
    IsValidMove { coin: usize, spaces: i32 },
    NoSuchCoin(i32),
    MakeMove { coin: usize, spaces: i32 },
}

/// The statement that reads the position of the strip `s`.
pub fn read() -> Code {
    Code::repeat(COUNT.on("s"), SQUARE.on("s").with(Value::variable("i")))
}

impl Model for Position {
    type Operation = Operation;

    const LONGEST: u32 = 40;

    fn draw(&self, dice: &mut Dice) -> Operation {
        let coins = self.0.len();
        let movable: Vec<_> = (0..coins).filter(|&coin| self.is_legal(coin, 1)).collect();
        if !movable.is_empty() && dice.one_in(8) {
            // Favouring the last coin packs the coins together before the first one has gone home.
            let last = movable.iter().max_by_key(|&&coin| self.0[coin]);
            let any = dice.pick(&movable);
            let coin = *last.filter(|_| dice.one_in(3)).unwrap_or(&any);
            let room = self.room(coin);
            let any = 1 + dice.below(room as usize) as i32;
            let spaces = dice.pick(&[room, room, room, (room - 1).max(1), any]);
            return Operation::MakeMove { coin, spaces };
        }
        if dice.one_in(100) {
            return Operation::NoSuchCoin(dice.pick(&[coins as i32, -1]));
        }
        // These are the distances at which the answer changes, and one more.
        let coin = dice.below(coins);
        let (room, all) = (self.room(coin), self.0[coin]);
        let any = dice.below(all as usize + 1) as i32;
        let spaces = dice.pick(&[-1, 0, 1, room, room, room + 1, room + 2, any, all, all + 1]);
        let spaces = spaces.min(Strip::LAST_SQUARE as i32);
        Operation::IsValidMove { coin, spaces }
    }

    /// A move ends the case, since the solution may number its coins anew.
    fn apply(&mut self, operation: Operation, script: &mut Script) {
        if script.steps.is_empty() {
            self.ask_for_the_end(script);
        }
        match operation {
            Operation::IsValidMove { coin, spaces } => self.ask_about_move(coin, spaces, script),
            Operation::NoSuchCoin(coin) => {
                let rule = "A move of a coin that does not exist is not valid. A player can type \
                            such a number.";
                let call = IS_VALID_MOVE.on("s").with(coin).with(1);
                script.ask(call, false, rule).caution = Some(rule);
            }
            Operation::MakeMove { coin, spaces } => self.make_move(coin, spaces, script),
        }
    }
}

impl From<&Value> for Position {
    fn from(squares: &Value) -> Self {
        let square = |value: &Value| match *value {
            Value::Int(square) => square,
            _ => -1,
        };
        Self(squares.elements().iter().map(square).collect())
    }
}

impl Position {
    pub fn value(&self) -> Value {
        self.0.iter().copied().collect()
    }

    pub fn sorted(&self) -> Vec<i32> {
        let mut squares = self.0.clone();
        squares.sort_unstable();
        squares
    }

    /// Fewer coins are simpler, and then lower squares.
    pub fn size(&self) -> (usize, i64) {
        let squares = self.0.iter().map(|&square| i64::from(square).abs());
        (self.0.len(), squares.sum())
    }

    pub fn is_over(&self) -> bool {
        !(0..self.0.len()).any(|coin| self.is_legal(coin, 1))
    }

    /// An empty script, with comments that stand in for the calls that cannot set up this position.
    pub fn script(&self) -> Script {
        let (mut script, squares) = (Script::default(), self.value());
        let text = &mut script.setting;
        *text = format!("// s is a strip whose coins 0, 1, ... are on the squares {squares}.\n");
        if let Some(last @ ..20) = self.sorted().pop() {
            let coin_on = |square| self.0.iter().position(|&other| other == square);
            let cell = |square| coin_on(square).map_or("  .".into(), |coin| format!("{coin:3}"));
            let numbers: String = (0..=last).map(|square| format!("{square:3}")).collect();
            let coins: String = (0..=last).map(cell).collect();
            *text += &format!("// square{numbers}\n// coin  {coins}\n");
        }
        script
    }

    fn ask_for_the_end(&self, script: &mut Script) {
        let rule = "The game is over exactly when no coin can move.";
        let (is_over, is_unsorted) = (self.is_over(), !self.0.is_sorted());
        let suspects = &mut script.ask(IS_GAME_OVER.on("s"), is_over, rule).suspects;
        let from_one = self.sorted().into_iter().eq(1..=self.0.len() as i32);
        suspects.push((SQUARES_FROM_ONE, from_one.into()));
        suspects.extend(is_unsorted.then_some((UNSORTED, (!is_over).into())));
        script.verify(IS_GAME_OVER, (read(), self.value()), ONLY_ASKS);
    }

    fn ask_about_move(&self, coin: usize, spaces: i32, script: &mut Script) {
        let (is_legal, target) = (self.is_legal(coin, spaces), self.0[coin] - spaces);
        let rule = match spaces {
            _ if is_legal => "A coin may move left by any number of empty squares.",
            ..=0 => "A coin must move at least one square, and only to the left.",
            _ if target < 0 => "A coin cannot leave the strip, which starts at square 0.",
            _ => "A coin cannot land on another coin, or pass one.",
        };
        let before = coin.checked_sub(1);
        let if_sorted = spaces > 0 && target > before.map_or(-1, |other| self.0[other]);
        let for_the_one_before = before.is_some_and(|other| self.is_legal(other, spaces));
        let call = IS_VALID_MOVE.on("s").with(coin).with(spaces);
        script.ask(call, is_legal, rule).suspects = vec![
            (UNSORTED, if_sorted.into()),
            (SQUARES_FROM_ONE, (is_legal && target > 0).into()),
            (COINS_FROM_ONE, for_the_one_before.into()),
        ];
        script.verify(IS_VALID_MOVE, (read(), self.value()), ONLY_ASKS);
    }

    fn make_move(&self, coin: usize, spaces: i32, script: &mut Script) {
        let rule = "makeMove moves that coin so many squares to the left, and no other coin.";
        script.change(MAKE_MOVE.on("s").with(coin).with(spaces), rule);
        let after = self.after(coin, spaces);
        let step = script.verify(MAKE_MOVE, (read(), after.value()), rule);
        if coin > 0 {
            step.suspects = vec![(COINS_FROM_ONE, self.after(coin - 1, spaces).value())];
        }
        step.or(move |got| Self::from(got).sorted() == after.sorted());
        script.is_closed = true;
    }

    fn after(&self, coin: usize, spaces: i32) -> Self {
        let mut after = self.clone();
        after.0[coin] -= spaces;
        after
    }

    /// A coin's number in a game of the library that has only it and the nearest one on its left. A
    /// solution's strip may be longer than the library's, so far squares are cut off.
    fn around(&self, coin: usize) -> (usize, Game) {
        let square = self.0[coin];
        let origin = (square - Strip::LAST_SQUARE as i32).max(0);
        let left = self.0.iter().filter(|&at| (origin..square).contains(at));
        let squares = left.max().into_iter().chain([&square]);
        let strip = Strip::new(squares.map(|square| (square - origin) as usize));
        let game = Game::new(strip.expect("the squares differ"), Rules::Standard);
        (game.strip().coins() - 1, game)
    }

    fn is_legal(&self, coin: usize, spaces: i32) -> bool {
        let (coin, game) = self.around(coin);
        usize::try_from(spaces).is_ok_and(|spaces| game.is_valid_move(Move::new(coin, spaces)))
    }

    /// How far a coin can move.
    fn room(&self, coin: usize) -> i32 {
        let (coin, game) = self.around(coin);
        game.legal_moves().iter().filter(|m| m.coin == coin).count() as i32
    }
}
