//! The check of new strips.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

use super::position::{COUNT, NEW, Position, SQUARE, read};
use crate::cli::grader::java::Event;
use crate::cli::grader::prelude::*;
use crate::cli::grader::trace;
use crate::cli::grader::trial::Trial;

const DEALS: usize = 20_000;
const BATCH: usize = 500;
/// After so many deals that throw, the share of them is clear.
const MAX_TROUBLES: usize = 30;

/// A new strip, and what its constructor did if that was traced.
type Deal = (Position, Vec<Event>);

pub fn new_strips(exam: &mut Exam) -> Result<Option<Grade>> {
    let (mut deals, mut troubles, mut dealt) = (Vec::new(), Vec::new(), 0);
    let can_go_on = |exam: &Exam| exam.has_time() && exam.runaways.is_empty();
    let batch = dealing(BATCH);
    while dealt < DEALS && troubles.len() < MAX_TROUBLES && can_go_on(exam) {
        let rest = (DEALS - dealt < BATCH).then(|| dealing(DEALS - dealt));
        troubles.extend(deal(rest.unwrap_or(batch.clone()), &mut deals, exam)?);
        dealt = deals.len() + troubles.len();
    }
    let fault = match troubles.len() {
        0 => simplest_flaw(&deals, exam),
        times => troubles.pop().map(|finding| (finding, times)),
    };
    if let Some((mut finding, times)) = fault {
        if times < dealt {
            let [times, dealt] = [times, dealt].map(grouped);
            finding.hint(format!("This happened in {times} of {dealt} deals."));
        }
        return Ok(Some(finding.fail()));
    }
    // A few deals may well be alike by chance.
    if dealt < DEALS {
        exam.is_cut_short = true;
    } else if let Some(finding) = wait_for_variety(deals, exam)? {
        return Ok(Some(finding.fail()));
    }
    try_some(exam, |position, script| {
        let rule = "Each strip has coins of its own, so look for a static field.";
        script.create("other", NEW.call(), rule);
        script.verify(COUNT, (read(), position.value()), rule);
    })
}

/// Runs a script on each of a few new strips, until one goes wrong.
pub fn try_some(exam: &mut Exam, write: fn(&Position, &mut Script)) -> Result<Option<Grade>> {
    let mut skip = Some(Grade::Skipped("it rests on new strips".to_owned()));
    for _ in 0..20 {
        if let Some(position) = deal_one(exam)? {
            skip = None;
            let mut script = position.script();
            write(&position, &mut script);
            if let Some(grade) = exam.grade(script)? {
                return Ok(Some(grade));
            }
        }
    }
    Ok(skip.filter(|_| exam.has_time()))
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
    deal(dealing(1), &mut deals, exam)?;
    Ok(deals.pop().map(|(position, _)| position))
}

/// Deals strips into `s`, one after another, until a call has trouble.
fn deal(script: Rc<Script>, deals: &mut Vec<Deal>, exam: &mut Exam) -> Result<Option<Finding>> {
    let trial = exam.attempt(script)?;
    let outcomes = Vec::from_iter(trial.answers.into_iter().zip(trial.events));
    for both in outcomes.chunks(2) {
        let [(Ok(_), events), (Ok(squares), _)] = both else {
            let last = Trial::new(dealing(1), both.to_vec());
            let miss = last.misses.first();
            return Ok(miss.map(|miss| exam.explain(&last, miss, &[])));
        };
        deals.push((Position::from(squares), events.clone()));
    }
    Ok(None)
}

fn dealing(strips: usize) -> Rc<Script> {
    let mut script = Script::default();
    for _ in 0..strips {
        script.create("s", NEW.call(), "The constructor deals a random strip.");
        let rule = "getNumCoins returns the number of coins, and getCoinPosition the square of \
                    each. The first coin is number 0.";
        let squares = script.set_up(SQUARE, read(), rule);
        squares.returns(Value::variable("the squares")).or(|_| true);
    }
    Rc::new(script)
}

/// What a new strip should have and this one has not, and the rule for it.
pub fn flaw(position: &Position) -> Option<(&'static str, Rule)> {
    let squares = position.sorted();
    Some(if squares.len() < 3 {
        ("3 coins or more", "A strip has at least three coins.")
    } else if squares[0] < 0 {
        let rule = "The coins and the squares are numbered from 0.";
        ("no negative square", rule)
    } else if squares.windows(2).any(|pair| pair[0] == pair[1]) {
        ("different squares", "No two coins are on one square.")
    } else if position.is_over() {
        ("a coin that can move", "A new game must not be over.")
    } else {
        return None;
    })
}

/// A generator that is seeded by the clock can give the same first number for many seconds.
fn wait_for_variety(mut deals: Vec<Deal>, exam: &mut Exam) -> Result<Option<Finding>> {
    let clocks = ["currentTimeMillis", "now", "getTime", "getTimeInMillis"];
    let uses_clock = exam.program.sources.iter().any(|s| s.mentions(&clocks));
    let patience = Duration::from_secs(if uses_clock { 15 } else { 2 });
    exam.conditions.deadline += patience;
    let started = Instant::now();
    while monotony(&deals).is_some() && started.elapsed() < patience {
        thread::sleep(Duration::from_millis(20));
        deal(dealing(1), &mut deals, exam)?;
    }
    Ok(monotony(&deals))
}

/// What never varies among the deals, if anything.
fn monotony(deals: &[Deal]) -> Option<Finding> {
    // The first deal with each number of coins.
    let (mut firsts, mut squares_vary) = (BTreeMap::new(), false);
    for (position, _) in deals {
        let first = firsts.entry(position.0.len()).or_insert(position);
        squares_vary = squares_vary || first.sorted() != position.sorted();
    }
    let (coins, first) = firsts.first_key_value()?;
    if firsts.len() == 1 {
        let got = format!("{coins} coins in every deal");
        let rule = "The number of coins must be chosen at random.";
        return Some(Finding::new("a varying number of coins", got, rule));
    }
    let got = format!("{} in every deal of {coins} coins", first.value());
    let rule = "The squares of the coins must be chosen at random.";
    (!squares_vary).then(|| Finding::new("varying squares", got, rule))
}

/// `20,000`
fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", number / 1000, number % 1000),
    }
}
