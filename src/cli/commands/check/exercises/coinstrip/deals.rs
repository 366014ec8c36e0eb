//! The check of the constructor.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use std::{slice, thread};

use super::position::{Position, READ, Simplest};
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Finding, Outcome, Stop};
use crate::cli::commands::check::script::{Script, array};
use crate::cli::failure::Result;

const DEAL: &str = "var s = new CoinStrip()";

/// What a new strip must have. Too few may also mean that `getNumCoins` is wrong.
pub const ENOUGH_COINS: &str = "3 coins or more";

pub fn new_strips(exam: &mut Exam) -> Outcome {
    const BATCHES: usize = 40;
    let batch = deals(500);
    exam.load()?;
    let (mut simplest, mut variety) = (Simplest::default(), Variety::default());
    for _ in 0..BATCHES {
        for position in deal_all(&batch, exam)? {
            if let Some((expected, rule)) = flaw(&position) {
                let mut finding = Finding::new(expected, array(&position.0), rule);
                finding.calls = vec![format!("{DEAL};"), format!("{READ};")];
                finding.cause = Some(expected.to_owned());
                simplest.offer(&position, finding);
            }
            variety.add(&position);
        }
    }
    simplest.outcome()?;

    // A generator that is seeded by the clock can give the same first number for many seconds.
    let clocks = ["currentTimeMillis", "now", "getTime", "getTimeInMillis"];
    let uses_clock = exam.sources.iter().any(|source| source.mentions(&clocks));
    let deadline = Instant::now() + Duration::from_secs(if uses_clock { 15 } else { 2 });
    while variety.outcome().is_err() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(20));
        deal_all(&deals(1), exam)?
            .iter()
            .for_each(|position| variety.add(position));
    }
    variety.outcome()?;
    two_strips(exam)
}

/// Deals a strip into `s`, and returns its position if a game can be played from it.
pub fn deal(exam: &mut Exam) -> Result<Option<Position>> {
    let reply = exam.run_one(&deals(1))?;
    let position = reply.answers().nth(1).map(Position::parse);
    Ok(position.filter(|position| flaw(position).is_none()))
}

/// A script of two steps per deal.
fn deals(count: usize) -> Script {
    let mut script = Script::default();
    for _ in 0..count {
        script.act(DEAL, "The constructor deals a random strip.");
        let rule = "The getters return the number of coins, and the square of each.";
        script.ask(READ, "the squares", rule).accepting(|_| true);
    }
    script
}

fn deal_all(deals: &Script, exam: &mut Exam) -> Result<Vec<Position>, Stop> {
    let reply = exam.run_one(deals)?;
    if let Some(mut miss) = deals.judge(&reply) {
        miss.step %= 2;
        return Err(exam.finding(slice::from_ref(deals), &miss).into());
    }
    Ok(reply
        .answers()
        .skip(1)
        .step_by(2)
        .map(Position::parse)
        .collect())
}

/// What a new strip should have and this one has not, and the rule for it.
fn flaw(position: &Position) -> Option<(&'static str, &'static str)> {
    let squares = position.sorted();
    Some(if squares.len() < 3 {
        (ENOUGH_COINS, "A strip has at least three coins.")
    } else if squares[0] < 0 {
        ("no negative square", "The squares are numbered from 0.")
    } else if squares.windows(2).any(|pair| pair[0] == pair[1]) {
        ("different squares", "No two coins are on one square.")
    } else if position.is_over() {
        ("a coin that can move", "A new game must not be over.")
    } else {
        return None;
    })
}

#[derive(Default)]
struct Variety {
    /// The squares of the first deal with each number of coins.
    firsts: BTreeMap<usize, Vec<i64>>,
    squares_vary: bool,
}

impl Variety {
    fn add(&mut self, position: &Position) {
        let squares = position.sorted();
        let first = self.firsts.entry(squares.len());
        self.squares_vary |= *first.or_insert_with(|| squares.clone()) != squares;
    }

    fn outcome(&self) -> Outcome {
        match self.firsts.first_key_value() {
            Some((count, _)) if self.firsts.len() == 1 => {
                let got = format!("{count} coins in every deal");
                let rule = "The number of coins must be chosen at random.";
                Err(Stop::fail("a varying number of coins", got, rule))
            }
            Some((count, first)) if !self.squares_vary => {
                let got = format!("{} in every deal of {count} coins", array(first));
                let rule = "The squares of the coins must be chosen at random.";
                Err(Stop::fail("varying squares", got, rule))
            }
            _ => Ok(()),
        }
    }
}

fn two_strips(exam: &mut Exam) -> Outcome {
    let rule = "Each strip has coins of its own, so look for a static field.";
    for _ in 0..20 {
        if let Some(position) = deal(exam)? {
            let mut script = Script::default();
            script.act("new CoinStrip()", rule);
            script.ask(READ, array(&position.0), rule);
            if let Some(miss) = script.judge(&exam.run_one(&script)?) {
                return Err(position.finding(&script, &miss, exam).into());
            }
        }
    }
    Ok(())
}
