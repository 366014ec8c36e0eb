//! A position that has been read back from a solution, as the model for the cases that start there.

use labday::coinstrip::{Game, Move, Rules, Strip};
use labday::game::TwoPlayerGame;

use crate::cli::grader::prelude::*;

pub const CLASS: &str = "CoinStrip";
pub const NEW: Method = Method::constructor(CLASS, &[]);
pub const COUNT: Method = Method::new(CLASS, "int", "getNumCoins", &[]);
pub const SQUARE: Method = Method::new(CLASS, "int", "getCoinPosition", &["int"]);
pub const IS_VALID_MOVE: Method = Method::new(CLASS, "boolean", "isValidMove", &["int", "int"]);
pub const MAKE_MOVE: Method = Method::new(CLASS, "void", "makeMove", &["int", "int"]);
pub const IS_GAME_OVER: Method = Method::new(CLASS, "boolean", "isGameOver", &[]);

const ONLY_ASKS: Rule = "This call only answers a question, and must not move a coin.";
const UNSORTED: &str = "The coins of this strip are not in order from left to right, and the \
    method seems to assume that they are.";
const COINS_FROM_ONE: &str =
    "The method seems to count the coins from 1, but the first coin is number 0.";
const SQUARES_FROM_ONE: &str = "Either this method or getCoinPosition seems to count the squares from 1, but the first \
    square is number 0.";

/// The square of each coin, in the solution's own numbering, which may have any order.
#[derive(Clone)]
pub struct Position(pub Vec<i32>);

pub enum Operation {
    IsValidMove {
        coin: usize,
        spaces: i32,
    },
    NoSuchCoin(i32),
    /// A solution is likely to call `isValidMove` itself for these two. If the case has asked it
    /// first, a wrong answer of that method is told from one of their own.
    IsGameOver,
    MakeMove {
        coin: usize,
        spaces: i32,
        is_asked_first: bool,
    },
}

/// The statement that reads the position of the strip `s`.
pub fn read() -> Code {
    Code::repeat(COUNT.on("s"), SQUARE.on("s").with(Value::variable("i")))
}

impl Model for Position {
    type Operation = Operation;

    const LONGEST: u32 = 30;

    fn draw(&self, dice: &mut Dice) -> Operation {
        let coins = self.0.len();
        let movable: Vec<_> = (0..coins).filter(|&coin| self.is_legal(coin, 1)).collect();
        if !movable.is_empty() && dice.one_in(6) {
            // Favouring the last coin packs the coins together before the first one has gone home.
            let last = movable.iter().max_by_key(|&&coin| self.0[coin]);
            let any = dice.pick(&movable);
            let coin = *last.filter(|_| dice.one_in(3)).unwrap_or(&any);
            let room = self.room(coin);
            let any = 1 + dice.below(room as usize) as i32;
            let spaces = dice.pick(&[room, room, room, (room - 1).max(1), any]);
            let is_asked_first = dice.one_in(2);
            return Operation::MakeMove {
                coin,
                spaces,
                is_asked_first,
            };
        }
        if coins <= 8 && dice.one_in(20) {
            return Operation::IsGameOver;
        }
        if dice.one_in(20) {
            return Operation::NoSuchCoin(dice.pick(&[coins as i32, -1]));
        }
        // These are the distances at which the answer changes, and one more.
        let coin = dice.below(coins);
        let room = self.room(coin);
        let all = self.0[coin];
        let any = dice.below(all as usize + 1) as i32;
        let spaces = dice.pick(&[-1, 0, 1, room, room, room + 1, room + 2, any, all, all + 1]);
        let spaces = spaces.min(Strip::LAST_SQUARE as i32);
        Operation::IsValidMove { coin, spaces }
    }

    /// A move ends the case, since the solution may number its coins anew.
    fn apply(&mut self, operation: Operation, case: &mut Case) {
        if case.steps.is_empty() {
            self.ask_for_the_end(true, case);
        }
        match operation {
            Operation::IsValidMove { coin, spaces } => self.ask_about_move(coin, spaces, case),
            Operation::NoSuchCoin(coin) => {
                let rule = "A move of a coin that does not exist is not valid. A player can type \
                            such a number.";
                let call = IS_VALID_MOVE.on("s").with(coin).with(1);
                case.ask(call, false, rule).warning = Some(rule);
            }
            Operation::IsGameOver => {
                for coin in 0..self.0.len() {
                    self.ask_about_move(coin, 1, case);
                }
                self.ask_for_the_end(false, case);
            }
            Operation::MakeMove {
                coin,
                spaces,
                is_asked_first,
            } => {
                if is_asked_first {
                    self.ask_about_move(coin, spaces, case);
                }
                self.make_move(coin, spaces, !is_asked_first, case);
            }
        }
    }
}

impl From<&Value> for Position {
    fn from(squares: &Value) -> Self {
        let square = |value: &Value| value.as_int().map_or(-1, |square| square as i32);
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

    /// Whether a game can go on from another position. A wrong move may have put a coin off the strip,
    /// onto another or past one, and the other methods need not cope with that.
    pub fn can_lead_to(&self, next: &Self) -> bool {
        let squares = next.sorted();
        let is_on_strip = squares.first().is_some_and(|&first| first >= 0);
        let keeps_order = next.0.is_sorted() || !self.0.is_sorted();
        is_on_strip && keeps_order && squares.is_sorted_by(|a, b| a < b)
    }

    pub fn is_over(&self) -> bool {
        !(0..self.0.len()).any(|coin| self.is_legal(coin, 1))
    }

    /// Comments that stand in for the calls that cannot set up this position.
    pub fn setting(&self) -> String {
        let squares = self.value();
        let mut text = format!("// The coins 0, 1, ... of s are on {squares}.\n");
        if let Some(last @ ..20) = self.sorted().pop() {
            let coin_on = |square| self.0.iter().position(|&other| other == square);
            let cell = |square| coin_on(square).map_or("  .".into(), |coin| format!("{coin:3}"));
            let numbers: String = (0..=last).map(|square| format!("{square:3}")).collect();
            let coins: String = (0..=last).map(cell).collect();
            text += &format!("// square{numbers}\n// coin  {coins}\n");
        }
        text
    }

    fn ask_for_the_end(&self, has_unseen_calls: bool, case: &mut Case) {
        let rule = "The game is over exactly when no coin can move.";
        let is_over = self.is_over();
        let step = case.ask(IS_GAME_OVER.on("s"), is_over, rule);
        step.has_unseen_calls = has_unseen_calls;
        let is_packed_from_one = self.sorted().into_iter().eq(1..=self.0.len() as i32);
        step.mistakes
            .push((SQUARES_FROM_ONE, is_packed_from_one.into()));
        if !self.0.is_sorted() {
            step.mistakes.push((UNSORTED, (!is_over).into()));
        }
        case.verify(IS_GAME_OVER, read(), self.value(), ONLY_ASKS);
    }

    fn ask_about_move(&self, coin: usize, spaces: i32, case: &mut Case) {
        let is_legal = self.is_legal(coin, spaces);
        let target = self.0[coin] - spaces;
        let rule = if is_legal {
            "A coin may move left by any number of empty squares."
        } else if spaces <= 0 {
            "A coin must move at least one square, and only to the left."
        } else if target < 0 {
            "A coin cannot leave the strip, which starts at square 0."
        } else {
            "A coin cannot land on another coin, or pass one."
        };
        let before = coin.checked_sub(1);
        let if_sorted = spaces > 0 && target > before.map_or(-1, |other| self.0[other]);
        let for_the_one_before = before.is_some_and(|other| self.is_legal(other, spaces));
        let call = IS_VALID_MOVE.on("s").with(coin).with(spaces);
        case.ask(call, is_legal, rule).mistakes = vec![
            (UNSORTED, if_sorted.into()),
            (SQUARES_FROM_ONE, (is_legal && target > 0).into()),
            (COINS_FROM_ONE, for_the_one_before.into()),
        ];
        case.verify(IS_VALID_MOVE, read(), self.value(), ONLY_ASKS);
    }

    fn make_move(&self, coin: usize, spaces: i32, has_unseen_calls: bool, case: &mut Case) {
        let rule = "makeMove moves that coin so many squares to the left, and no other coin.";
        let call = MAKE_MOVE.on("s").with(coin).with(spaces);
        case.change(call, rule).has_unseen_calls = has_unseen_calls;
        let after = self.after(coin, spaces);
        let step = case.verify(MAKE_MOVE, read(), after.value(), rule);
        if coin > 0 {
            step.mistakes = vec![(COINS_FROM_ONE, self.after(coin - 1, spaces).value())];
        }
        step.or(move |got| Self::from(got).sorted() == after.sorted());
        case.is_closed = true;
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
