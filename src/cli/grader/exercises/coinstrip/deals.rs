//! The check of new strips.

use std::collections::BTreeMap;
use std::thread;
use std::time::{Duration, Instant};

use super::position::{COUNT, NEW, Position, SQUARE, read};
use crate::cli::grader::exam::Exam;
use crate::cli::grader::finding::{Finding, Grade};
use crate::cli::grader::java::{Code, Event, Result, Value};
use crate::cli::grader::script::Script;
use crate::cli::grader::trace;

const DEALS: usize = 20_000;
const BATCH: usize = 500;
/// After so many deals that throw, the share of them is clear.
const MAX_TROUBLES: usize = 30;

/// A new strip, and what its constructor did if that was traced.
type Deal = (Position, Vec<Event>);

pub fn new_strips(exam: &mut Exam) -> Result<Grade> {
    let (mut deals, mut troubles) = (Vec::new(), Vec::new());
    while deals.len() + troubles.len() < DEALS
        && troubles.len() < MAX_TROUBLES
        && exam.has_time()
        && !exam.has_met_a_runaway()
    {
        let strips = BATCH.min(DEALS - deals.len() - troubles.len());
        troubles.extend(deal(strips, &mut deals, exam)?);
    }
    let dealt = deals.len() + troubles.len();
    let fault = match troubles.len() {
        0 => simplest_flaw(&deals, exam),
        times => troubles.pop().map(|finding| (finding, times)),
    };
    if let Some((mut finding, times)) = fault {
        if times < dealt {
            let [times, dealt] = [times, dealt].map(grouped);
            finding.hint(format!("This happened in {times} of {dealt} deals."));
        }
        return Ok(finding.fail());
    }
    // A few deals may well be alike by chance.
    if dealt < DEALS {
        exam.is_cut_short = true;
    } else if let Some(finding) = wait_for_variety(&deals, exam)? {
        return Ok(finding.fail());
    }
    two_strips(exam)
}

/// The simplest deal that breaks a rule, and how many break that rule.
fn simplest_flaw(deals: &[Deal], exam: &Exam) -> Option<(Finding, usize)> {
    let flawed = deals.iter().filter_map(|deal| Some((deal, flaw(&deal.0)?)));
    let ((position, events), (expected, rule)) =
        flawed.clone().min_by_key(|(deal, _)| deal.0.size())?;
    let mut finding = Finding::new(expected, position.value(), rule);
    finding.case = vec![Code::declare("s", NEW.call()), read()];
    finding.trace = trace::of(finding.case.iter().zip([events]), exam.program);
    let times = flawed.filter(|(_, flaw)| flaw.0 == expected).count();
    Some((finding, times))
}

/// Deals a strip into `s`, unless a call has trouble.
pub fn deal_one(exam: &mut Exam) -> Result<Option<Position>> {
    let mut deals = Vec::new();
    deal(1, &mut deals, exam)?;
    Ok(deals.pop().map(|(position, _)| position))
}

/// Deals strips into `s`, one after another, until a call has trouble.
fn deal(strips: usize, deals: &mut Vec<Deal>, exam: &mut Exam) -> Result<Option<Finding>> {
    let mut script = Script::default();
    for _ in 0..strips {
        script.create("s", NEW.call(), "The constructor deals a random strip.");
        let rule = "getNumCoins returns the number of coins, and getCoinPosition the square of \
                    each. The first coin is number 0.";
        let squares = script.set_up(SQUARE, read(), rule);
        squares.returns(Value::variable("the squares")).or(|_| true);
    }
    let mut trial = exam.attempt(None, script)?;
    // Each deal has two steps. The sound ones are taken out of the trial.
    let sound = trial
        .misses
        .first()
        .map_or(trial.answers.len(), |miss| miss.step)
        / 2
        * 2;
    trial.script.steps.drain(..sound);
    let positions = trial.answers.drain(..sound).flatten().skip(1);
    let both = positions.zip(trial.events.drain(..sound)).step_by(2);
    deals.extend(both.map(|(squares, events)| (Position::from(&squares), events)));
    trial.judge(false);
    Ok(trial
        .misses
        .first()
        .map(|miss| exam.explain(&trial, miss, &[])))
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
fn wait_for_variety(deals: &[Deal], exam: &mut Exam) -> Result<Option<Finding>> {
    let clocks = ["currentTimeMillis", "now", "getTime", "getTimeInMillis"];
    let uses_clock = exam
        .program
        .sources
        .iter()
        .any(|source| source.mentions(&clocks));
    let patience = Duration::from_secs(if uses_clock { 15 } else { 2 });
    exam.conditions.deadline += patience;
    let (started, mut variety) = (Instant::now(), Variety::default());
    deals.iter().for_each(|(position, _)| variety.add(position));
    while variety.lack().is_some() && started.elapsed() < patience {
        thread::sleep(Duration::from_millis(20));
        deal_one(exam)?.inspect(|position| variety.add(position));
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
    fn add(&mut self, position: &Position) {
        let first = self
            .firsts
            .entry(position.0.len())
            .or_insert_with(|| position.clone());
        self.squares_vary = self.squares_vary || first.sorted() != position.sorted();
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
        if let Some(position) = deal_one(exam)? {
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
