//! `CoinStrip`.
//!
//! A strip deals itself and cannot be set up, so there is nothing to shrink. These checks play
//! whole games, read each position back, and report the simplest one in which something was wrong.

use std::collections::HashMap;
use std::thread;
use std::time::{Duration, Instant};

use labday::coinstrip::{Game, Move, Rules, Strip};
use labday::game::TwoPlayerGame;

use super::{Check, Exercise, Need};
use crate::cli::commands::check::dice::Dice;
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Finding, Outcome, Stop};
use crate::cli::commands::check::script::{Miss, Script, array};
use crate::cli::commands::check::shrink::is_slow;
use crate::cli::failure::Result;

const NEW: Need = Need("CoinStrip", "CoinStrip()");
const COUNT: Need = Need("CoinStrip", "int getNumCoins()");
const POSITION: Need = Need("CoinStrip", "int getCoinPosition(int coinNum)");
const MAKE_MOVE: Need = Need("CoinStrip", "void makeMove(int resource, int units)");

pub const EXERCISE: Exercise = Exercise {
    name: "coinstrip",
    files: &["CoinStrip"],
    other_classes: &["TwoPlayerGame"],
    supplied: Some(("TwoPlayerGame", include_str!("java/TwoPlayerGame.java"))),
    skeleton: include_str!("java/CoinStrip.java"),
    checks: &[
        Check {
            name: "implements TwoPlayerGame",
            needs: &[],
            run: interface,
        },
        Check {
            name: "new strips",
            needs: &[NEW, COUNT, POSITION],
            run: new_strips,
        },
        Check {
            name: "isValidMove",
            needs: &[
                Need("CoinStrip", "boolean isValidMove(int resource, int units)"),
                NEW,
                COUNT,
                POSITION,
            ],
            run: |exam| {
                play(Subject::Validity, exam)?;
                play(Subject::NoSuchCoin, exam)
            },
        },
        Check {
            name: "makeMove",
            needs: &[MAKE_MOVE, NEW, COUNT, POSITION],
            run: |exam| play(Subject::Effect, exam),
        },
        Check {
            name: "isGameOver",
            needs: &[
                Need("CoinStrip", "boolean isGameOver()"),
                MAKE_MOVE,
                NEW,
                COUNT,
                POSITION,
            ],
            run: |exam| play(Subject::Ending, exam),
        },
    ],
};

const DEAL: &str = "var s = new CoinStrip()";
const READ: &str = "for (int i = 0; i < s.getNumCoins(); i++) s.getCoinPosition(i)";
const READ_RULE: &str = "The getters return the number of coins, and the square of each.";

fn interface(exam: &mut Exam) -> Outcome {
    if exam.class("CoinStrip")?.is_a("TwoPlayerGame") {
        return Ok(());
    }
    let rule = "The course's tests may use a strip as a TwoPlayerGame.";
    Err(Stop::fail(
        "class CoinStrip implements TwoPlayerGame",
        "class CoinStrip",
        rule,
    )
    .only_warn())
}

fn new_strips(exam: &mut Exam) -> Outcome {
    const DEALS: usize = 20_000;
    const AT_ONCE: usize = 500;
    // A generator that is seeded by the clock can give the same first number for many seconds.
    let clocks = ["currentTimeMillis", "now", "getTime", "getTimeInMillis"];
    let uses_clock = exam.sources.iter().any(|source| source.mentions(&clocks));
    let patience = Duration::from_secs(if uses_clock { 15 } else { 2 });

    exam.load()?;
    let (mut simplest, mut first_by_count) = (Simplest::default(), HashMap::new());
    let (mut dealt, mut squares_vary, started) = (0, false, Instant::now());
    let many = [repeated_deals(AT_ONCE)];
    while dealt < DEALS
        || simplest.0.is_none()
            && !(squares_vary && first_by_count.len() > 1)
            && started.elapsed() < patience
    {
        if dealt >= DEALS {
            thread::sleep(Duration::from_millis(50));
        }
        let reply = &exam.run(&many)?[0];
        for position in reply.answers().skip(1).step_by(2).map(Position::parse) {
            if let Some((expected, rule)) = position.flaw() {
                let mut finding = Finding::new(expected, array(&position.0), rule);
                finding.calls = vec![format!("{DEAL};"), format!("{READ};")];
                simplest.offer(&position, finding);
            }
            let first = first_by_count
                .entry(position.0.len())
                .or_insert_with(|| position.sorted());
            squares_vary = squares_vary || *first != position.sorted();
        }
        if let Some((step, got)) = many[0].judge(reply) {
            let miss = Miss {
                script: 0,
                step: step % 2,
                got,
            };
            return Err(exam.finding(&many, &miss).into());
        }
        dealt += AT_ONCE;
    }
    simplest.outcome()?;

    let (count, first) = first_by_count.iter().min().expect("there have been deals");
    if first_by_count.len() == 1 {
        let got = format!("{count} coins in all of {DEALS} strips and more");
        return Err(Stop::fail(
            "a varying number of coins",
            got,
            "The number of coins is random.",
        ));
    }
    if !squares_vary {
        let got = format!("always {} when there are {count} coins", array(first));
        return Err(Stop::fail(
            "varying squares",
            got,
            "The squares of the coins are random.",
        ));
    }
    two_strips(exam)
}

fn repeated_deals(count: usize) -> Script {
    let mut script = Script::default();
    for _ in 0..count {
        script.act(DEAL, "The constructor deals a random strip.");
        read(&mut script);
    }
    script
}

fn read(script: &mut Script) {
    script
        .ask(READ, "the squares", READ_RULE)
        .accepting(|_| true);
}

fn two_strips(exam: &mut Exam) -> Outcome {
    for _ in 0..20 {
        let Some(position) = deal(exam)? else {
            continue;
        };
        let rule = "Each strip has coins of its own, so look for a static field.";
        let mut script = Script::default();
        script.act("new CoinStrip()", rule);
        script.ask(READ, array(&position.0), rule);
        let scripts = [script];
        if let Some(miss) = exam.first_miss(&scripts)? {
            return Err(position.finding(&scripts, &miss, exam).into());
        }
    }
    Ok(())
}

/// Deals a strip into `s`, and returns its position if a game can be played from it.
fn deal(exam: &mut Exam) -> Result<Option<Position>> {
    let reply = &exam.run(&[repeated_deals(1)])?[0];
    Ok(reply
        .answers()
        .nth(1)
        .map(Position::parse)
        .filter(|position| position.flaw().is_none()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Validity,
    NoSuchCoin,
    Effect,
    Ending,
}

fn play(subject: Subject, exam: &mut Exam) -> Outcome {
    const MAX_POSITIONS: usize = 2000;
    let (games, wanted_positions) = match subject {
        Subject::NoSuchCoin => (5, 0),
        _ => (20, 200),
    };
    let can_move = exam.require(&[MAKE_MOVE]).is_ok();
    let (mut simplest, mut positions) = (Simplest::default(), 0);
    exam.load()?;
    for game in 0..100 {
        if game >= games && positions >= wanted_positions {
            break;
        }
        let mut next = deal(exam)?;
        for turn in 0.. {
            let Some(position) = next.take().filter(|_| positions < MAX_POSITIONS) else {
                break;
            };
            positions += 1;
            let mut scripts = vec![position.questions(subject, &mut exam.dice)];
            let chosen = position.choose(turn, &mut exam.dice).filter(|_| can_move);
            scripts.extend(chosen.map(|chosen| position.move_script(chosen)));

            for (script, reply) in exam.run(&scripts)?.iter().enumerate() {
                let Some((step, got)) = scripts[script].judge(reply) else {
                    next = (script == 1)
                        .then(|| Position::parse(reply.answers().last().unwrap_or_default()));
                    continue;
                };
                let miss = Miss {
                    script: 0,
                    step,
                    got,
                };
                if (script == 1) == (subject == Subject::Effect) {
                    let finding = position.finding(&scripts[script..], &miss, exam);
                    if subject == Subject::NoSuchCoin && miss.got.is_err() {
                        return Err(Stop::from(finding).only_warn());
                    }
                    simplest.offer(&position, finding);
                }
                // After a slow failure, to play on would only lose more JVMs.
                if is_slow(&miss) {
                    return simplest.outcome();
                }
            }
        }
    }
    if positions == 0 {
        return Err(Stop::already_told());
    }
    simplest.outcome()
}

/// The finding in the position with the fewest coins, and then the lowest squares.
#[derive(Default)]
struct Simplest(Option<((usize, i64), Box<Finding>)>);

impl Simplest {
    fn offer(&mut self, position: &Position, finding: Box<Finding>) {
        let size = (
            position.0.len(),
            position.0.iter().map(|square| square.abs()).sum(),
        );
        if self.0.as_ref().is_none_or(|(least, _)| size < *least) {
            self.0 = Some((size, finding));
        }
    }

    fn outcome(self) -> Outcome {
        self.0.map_or(Ok(()), |(_, finding)| Err(finding.into()))
    }
}

/// The square of each coin, in the solution's own numbering, which may have any order.
struct Position(Vec<i64>);

impl Position {
    fn parse(answer: &str) -> Self {
        let squares = answer.trim_matches(['[', ']']).split(", ");
        Self(squares.filter_map(|square| square.parse().ok()).collect())
    }

    fn sorted(&self) -> Vec<i64> {
        let mut squares = self.0.clone();
        squares.sort_unstable();
        squares
    }

    /// What a new strip should be and this one is not, and the rule for it.
    fn flaw(&self) -> Option<(&'static str, &'static str)> {
        let squares = self.sorted();
        Some(if squares.len() < 3 {
            ("3 coins or more", "A strip has at least three coins.")
        } else if squares[0] < 0 {
            ("no negative square", "The squares are numbered from 0.")
        } else if squares.windows(2).any(|pair| pair[0] == pair[1]) {
            ("different squares", "No two coins are on one square.")
        } else if self.is_over() {
            (
                "a coin that can move",
                "A new game must not be over already.",
            )
        } else {
            return None;
        })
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

    fn is_legal(&self, coin: usize, spaces: i64) -> bool {
        let game = self.around(coin);
        let last = game.strip().coins() - 1;
        usize::try_from(spaces).is_ok_and(|spaces| game.is_valid_move(Move::new(last, spaces)))
    }

    /// How far a coin can move.
    fn room(&self, coin: usize) -> i64 {
        let game = self.around(coin);
        let last = game.strip().coins() - 1;
        game.legal_moves()
            .iter()
            .filter(|legal| legal.coin == last)
            .count() as i64
    }

    fn is_over(&self) -> bool {
        !(0..self.0.len()).any(|coin| self.is_legal(coin, 1))
    }

    /// A legal move. Late in a game the leftmost coin goes as far as it can, to bring the end.
    fn choose(&self, turn: usize, dice: &mut Dice) -> Option<(usize, i64)> {
        let free: Vec<_> = (0..self.0.len())
            .filter(|&coin| self.is_legal(coin, 1))
            .collect();
        let leftmost = *free.iter().min_by_key(|&&coin| self.0[coin])?;
        if turn > 30 {
            return Some((leftmost, self.room(leftmost)));
        }
        let coin = dice.pick(&free);
        let room = self.room(coin);
        let any = dice.roll(1..=room as usize) as i64;
        Some((coin, dice.pick(&[room, room, (room - 1).max(1), any])))
    }

    fn move_script(&self, (coin, spaces): (usize, i64)) -> Script {
        let mut after = Self(self.0.clone());
        after.0[coin] -= spaces;
        let rule = "makeMove moves that coin so many squares to the left, and no other coin.";
        let mut script = Script::default();
        script.act(format!("s.makeMove({coin}, {spaces})"), rule);
        (script.ask(READ, array(&after.0), rule))
            .accepting(move |got| Self::parse(got).sorted() == after.sorted());
        script
    }

    fn questions(&self, subject: Subject, dice: &mut Dice) -> Script {
        let (mut script, coins) = (Script::default(), self.0.len());
        match subject {
            Subject::Effect => return script,
            Subject::Ending => {
                let rule = "The game is over exactly when no coin can move.";
                script.ask("s.isGameOver()", self.is_over(), rule);
            }
            Subject::NoSuchCoin => {
                for coin in [coins as i64, -1, coins as i64 + 1] {
                    let rule = "A move of a coin that does not exist is not valid. A player can \
                                type such a number.";
                    script.ask(format!("s.isValidMove({coin}, 1)"), false, rule);
                }
            }
            Subject::Validity => {
                for coin in 0..coins {
                    if coins <= 8 || dice.one_in(coins / 8) {
                        self.ask_moves(coin, &mut script, dice);
                    }
                }
            }
        }
        script.ask(
            READ,
            array(&self.0),
            "Asking a question must not move a coin.",
        );
        script
    }

    /// Asks about the distances at which the answer changes, and about one more.
    fn ask_moves(&self, coin: usize, script: &mut Script, dice: &mut Dice) {
        let (room, square) = (self.room(coin), self.0[coin]);
        let any = dice.roll(0..=square as usize) as i64;
        let mut distances = vec![-1, 0, 1, room, room + 1, room + 2, any, square, square + 1];
        distances.retain(|&spaces| spaces <= Strip::LAST_SQUARE as i64);
        distances.sort_unstable();
        distances.dedup();
        for spaces in distances {
            let is_legal = self.is_legal(coin, spaces);
            let rule = match spaces {
                _ if is_legal => "A coin may move left by any number of empty squares.",
                ..=0 => "A coin must move at least one square, and only to the left.",
                _ if spaces > square => "A coin cannot leave the strip, which starts at square 0.",
                _ => "A coin cannot land on another coin, or pass one.",
            };
            script.ask(format!("s.isValidMove({coin}, {spaces})"), is_legal, rule);
        }
    }

    /// A miss in this position, without the questions that came before it.
    fn finding(&self, scripts: &[Script], miss: &Miss, exam: &Exam) -> Box<Finding> {
        let mut finding = exam.finding(scripts, miss);
        let steps = &scripts[0].steps;
        if steps[miss.step].java != READ {
            finding.calls.drain(..miss.step);
        }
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
}
