//! The check of new strips.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::position::{COUNT, NEW, Position, SQUARE, read};
use crate::cli::grader::explain;
use crate::cli::grader::finding::Shown;
use crate::cli::grader::prelude::*;
use crate::cli::grader::run::Run;

const DEALS: usize = 20_000;
const BATCH: usize = 500;
/// After so many deals that throw, the share of them is clear.
const MAX_CRASHES: usize = 30;

/// What some deals have shown.
#[derive(Default)]
struct Deals {
    count: usize,
    positions: Vec<Position>,
    /// The rule that each illegal deal has broken, and the finding for the simplest such deal.
    broken_rules: Vec<&'static str>,
    simplest_illegal: Option<(Position, Finding)>,
    crashes: Vec<Finding>,
}

pub fn new_strips(runner: &mut Runner) -> Result<CheckStatus> {
    // Tracing is slow, and one deal that goes wrong is enough for it.
    let is_traced = !runner.traced.is_empty();
    let batch_size = if is_traced { 1 } else { BATCH };
    let batch = dealing(batch_size);
    let mut deals = Deals::default();
    while deals.count < DEALS && deals.crashes.len() < MAX_CRASHES {
        if !runner.has_time() || runner.has_stopped_a_call() || is_traced && deals.have_failed() {
            break;
        }
        let left = DEALS - deals.count;
        let case = if left < batch_size {
            dealing(left)
        } else {
            Arc::clone(&batch)
        };
        if !deals.deal(case, runner)? {
            break;
        }
    }
    if let Some(finding) = deals.finding(is_traced) {
        return Ok(finding.fail());
    }
    // A few deals may well be alike by chance.
    if deals.count == DEALS
        && let Some(finding) = wait_for_variety(deals, runner)?
    {
        return Ok(finding.fail());
    }
    let finding = try_some(runner, |position, case| {
        let rule = "Each strip has coins of its own, so look for a static field.";
        case.create("other", NEW.call(), rule);
        case.verify(COUNT, read(), position.value(), rule);
    })?;
    Ok(finding.map_or(CheckStatus::Pass, Finding::fail))
}

/// Runs a case on each of a few new strips, until one goes wrong.
pub fn try_some(runner: &mut Runner, write: fn(&Position, &mut Case)) -> Result<Option<Finding>> {
    for _ in 0..20 {
        if let (_, Some(position)) = deal_one(runner)? {
            let mut case = Case {
                setting: position.setting(),
                is_random: true,
                ..Case::default()
            };
            write(&position, &mut case);
            let run = runner.run(case)?;
            if let Some(finding) = first_wrong_answer(&run, runner) {
                return Ok(Some(finding));
            }
        }
    }
    Ok(None)
}

/// Deals a strip into `s`. There is no position unless the deal is legal.
pub fn deal_one(runner: &mut Runner) -> Result<(Run, Option<Position>)> {
    let run = runner.run(dealing(1))?;
    let position = run
        .value(1)
        .filter(|_| run.is_accepted(1))
        .map(Position::from);
    Ok((run, position))
}

/// Each deal is two steps: the constructor, and the reading of the squares.
fn dealing(strips: usize) -> Arc<Case> {
    let mut case = Case {
        is_random: true,
        ..Case::default()
    };
    for _ in 0..strips {
        case.create("s", NEW.call(), "The constructor deals a random strip.");
        let rule = "getNumCoins returns the number of coins, and getCoinPosition the square of \
                    each. The first coin is number 0.";
        let squares = case.add(StepKind::Query, SQUARE, read(), rule);
        squares.returns(Value::variable("a legal deal"));
        squares.or(|got| broken_rule(&Position::from(got)).is_none());
    }
    Arc::new(case)
}

impl Deals {
    /// Runs the deals of a case, and returns whether there was any.
    fn deal(&mut self, case: Arc<Case>, runner: &mut Runner) -> Result<bool> {
        let run = runner.run(case)?;
        let before = self.count;
        for new in (0..run.steps().len()).step_by(2) {
            let read = new + 1;
            let last = if run.is_wrong(new) { new } else { read };
            if run.answer(last).is_none() || self.crashes.len() == MAX_CRASHES {
                break;
            }
            self.count += 1;
            let finding = |rule| {
                let shown: Vec<usize> = (new..=last).collect();
                explain::wrong_answer(&run, &shown, rule, runner)
            };
            let Some(position) = run.value(last).map(Position::from) else {
                self.crashes.push(finding(run.steps()[last].rule));
                continue;
            };
            if run.is_wrong(read)
                && let Some((expected, rule)) = broken_rule(&position)
            {
                self.broken_rules.push(rule);
                let simplest = self.simplest_illegal.as_ref();
                if simplest.is_none_or(|(other, _)| position.size() < other.size()) {
                    let mut finding = finding(rule);
                    finding.expected = Shown::Words(expected.to_owned());
                    self.simplest_illegal = Some((position.clone(), finding));
                }
            }
            self.positions.push(position);
        }
        Ok(self.count > before)
    }

    fn have_failed(&self) -> bool {
        !self.crashes.is_empty() || !self.broken_rules.is_empty()
    }

    fn finding(&self, is_traced: bool) -> Option<Finding> {
        let (mut finding, times) = match (self.crashes.first(), &self.simplest_illegal) {
            (Some(crash), _) => (crash.clone(), self.crashes.len()),
            (None, Some((_, finding))) => {
                let alike = self
                    .broken_rules
                    .iter()
                    .filter(|&&rule| rule == finding.rule);
                (finding.clone(), alike.count())
            }
            (None, None) => return None,
        };
        if times < self.count && !is_traced {
            let [times, deals] = [times, self.count].map(grouped);
            finding.hint(format!("This happened in {times} of {deals} deals."));
        }
        Some(finding)
    }
}

/// What a new strip should have and this one has not, and the rule for it.
fn broken_rule(position: &Position) -> Option<(&'static str, Rule)> {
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
fn wait_for_variety(mut deals: Deals, runner: &mut Runner) -> Result<Option<Finding>> {
    const PAUSES_PER_SECOND: u32 = 50;
    let clocks = ["currentTimeMillis", "now", "getTime", "getTimeInMillis"];
    let uses_clock = runner.program.sources.iter().any(|it| it.mentions(&clocks));
    let seconds = if uses_clock { 15 } else { 2 };
    for _ in 0..seconds * PAUSES_PER_SECOND {
        if monotony(&deals.positions).is_none() {
            break;
        }
        thread::sleep(Duration::from_secs(1) / PAUSES_PER_SECOND);
        deals.deal(dealing(1), runner)?;
    }
    Ok(monotony(&deals.positions))
}

/// What never varies among the deals, if anything.
fn monotony(deals: &[Position]) -> Option<Finding> {
    // The first deal with each number of coins.
    let mut firsts = BTreeMap::new();
    let mut squares_vary = false;
    for position in deals {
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
