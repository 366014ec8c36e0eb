//! The check of new strips.

use std::collections::BTreeMap;
use std::thread;
use std::time::{Duration, Instant};

use super::position::{COUNT, NEW, Position, SQUARE, read};
use crate::cli::grader::exam::Exam;
use crate::cli::grader::finding::{Finding, Grade};
use crate::cli::grader::java::{Code, Result, Value};
use crate::cli::grader::script::Script;

const DEALS: usize = 20_000;
const BATCH: usize = 500;

pub fn new_strips(exam: &mut Exam) -> Result<Grade> {
    let (mut positions, mut size) = (Vec::new(), 1);
    while positions.len() < DEALS && exam.has_time() {
        match deal(size.min(DEALS - positions.len()), exam)? {
            Ok(dealt) => positions.extend(dealt),
            Err(grade) => return Ok(grade),
        }
        size = BATCH;
    }
    exam.is_cut_short |= positions.len() < DEALS;
    let flawed = positions
        .iter()
        .filter_map(|position| Some((position, flaw(position)?)));
    if let Some((position, (expected, rule))) =
        flawed.clone().min_by_key(|(position, _)| position.size())
    {
        let times = flawed.filter(|(_, (other, _))| *other == expected).count();
        let mut finding = Finding::new(expected, position.value(), rule);
        finding.calls = vec![
            format!("{};", Code::declare("s", NEW.call())),
            format!("{};", read()),
        ];
        if times < positions.len() {
            finding.hint(format!(
                "This happened in {} of {} deals.",
                grouped(times),
                grouped(positions.len())
            ));
        }
        return Ok(finding.fail());
    }
    // A few deals may well be alike by chance.
    if positions.len() == DEALS
        && let Some(finding) = wait_for_variety(&positions, exam)?
    {
        return Ok(finding.fail());
    }
    two_strips(exam)
}

/// Deals strips into `s`, one after another. The grade is that of a call that had trouble.
pub fn deal(strips: usize, exam: &mut Exam) -> Result<Result<Vec<Position>, Grade>> {
    let mut script = Script::default();
    for _ in 0..strips {
        script.create("s", NEW.call(), "The constructor deals a random strip.");
        let rule = "getNumCoins returns the number of coins, and getCoinPosition the square of each. \
                    The first coin is number 0.";
        script
            .verify(SQUARE, read(), rule)
            .returns(Value::variable("the squares"))
            .or(|_| true);
    }
    let mut trial = exam.attempt(None, script)?;
    if let Some(miss) = trial.misses.first() {
        // The deals before the one that went wrong are of no interest.
        let earlier = miss.step - miss.step % 2;
        trial.script.steps.drain(..earlier);
        trial.answers.drain(..earlier);
        trial.judge(false);
        let mut grade = exam.grade_of(&trial);
        if let Grade::Fail(finding) = &mut grade
            && earlier > 0
        {
            finding.hint(format!(
                "This happened in only some deals: the first was number {}.",
                earlier / 2 + 1
            ));
        }
        return Ok(Err(grade));
    }
    Ok(Ok(trial
        .answers
        .iter()
        .flatten()
        .skip(1)
        .step_by(2)
        .map(Position::from)
        .collect()))
}

/// What a new strip should have and this one has not, and the rule for it.
pub fn flaw(position: &Position) -> Option<(&'static str, &'static str)> {
    let squares = position.sorted();
    Some(if squares.len() < 3 {
        ("3 coins or more", "A strip has at least three coins.")
    } else if squares[0] < 0 {
        (
            "no negative square",
            "The coins and the squares are numbered from 0.",
        )
    } else if squares.windows(2).any(|pair| pair[0] == pair[1]) {
        ("different squares", "No two coins are on one square.")
    } else if position.is_over() {
        ("a coin that can move", "A new game must not be over.")
    } else {
        return None;
    })
}

/// A generator that is seeded by the clock can give the same first number for many seconds.
fn wait_for_variety(positions: &[Position], exam: &mut Exam) -> Result<Option<Finding>> {
    let clocks = ["currentTimeMillis", "now", "getTime", "getTimeInMillis"];
    let uses_clock = exam
        .program
        .sources
        .iter()
        .any(|source| source.mentions(&clocks));
    let patience = Duration::from_secs(if uses_clock { 15 } else { 2 });
    exam.conditions.deadline += patience;
    let (started, mut variety) = (Instant::now(), Variety::default());
    variety.add(positions);
    while variety.lack().is_some() && started.elapsed() < patience {
        thread::sleep(Duration::from_millis(20));
        variety.add(&deal(1, exam)?.unwrap_or_default());
    }
    Ok(variety.lack())
}

#[derive(Default)]
struct Variety {
    /// The first deal with each number of coins.
    firsts: BTreeMap<usize, Position>,
    squares_vary: bool,
}

impl Variety {
    fn add(&mut self, positions: &[Position]) {
        for position in positions {
            let first = self
                .firsts
                .entry(position.0.len())
                .or_insert_with(|| position.clone());
            self.squares_vary = self.squares_vary || first.sorted() != position.sorted();
        }
    }

    fn lack(&self) -> Option<Finding> {
        let (coins, first) = self.firsts.first_key_value()?;
        if self.firsts.len() == 1 {
            let rule = "The number of coins must be chosen at random.";
            return Some(Finding::new(
                "a varying number of coins",
                format!("{coins} coins in every deal"),
                rule,
            ));
        }
        let got = format!("{} in every deal of {coins} coins", first.value());
        let rule = "The squares of the coins must be chosen at random.";
        (!self.squares_vary).then(|| Finding::new("varying squares", got, rule))
    }
}

fn two_strips(exam: &mut Exam) -> Result<Grade> {
    let rule = "Each strip has coins of its own, so look for a static field.";
    for _ in 0..20 {
        if let [position] = &deal(1, exam)?.unwrap_or_default()[..] {
            let mut script = Script::default();
            script.setting = position.setting();
            script.create("other", NEW.call(), rule);
            script.verify(COUNT, read(), rule).returns(position.value());
            if let failure @ Grade::Fail(_) = exam.grade(script)? {
                return Ok(failure);
            }
        }
    }
    Ok(Grade::Pass)
}

/// `20,000`
fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", number / 1000, number % 1000),
    }
}
