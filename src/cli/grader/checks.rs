//! The result of each check, from the signatures, the inspections and the runs of a solution.

use std::cell::LazyCell;

use super::blame::{Assessment, Blame, Fault, Standing};
use super::exercise::{Check, Exercise, Worth};
use super::finding::{CheckStatus, Finding};
use super::java::{Method, Result, Value};
use super::run::Run;
use super::runner::Runner;
use super::score::{self, CheckResult, Credit, Unscored};
use super::{explain, shrink, signatures};
use crate::cli::wording::join;

/// What each check shows without the cases.
pub fn inspect(exercise: &Exercise, runner: &mut Runner) -> Result<Vec<CheckStatus>> {
    let checks = exercise.checks.iter();
    checks
        .map(|check| inspect_one(check, exercise, runner))
        .collect()
}

pub fn inspect_one(check: &Check, exercise: &Exercise, runner: &mut Runner) -> Result<CheckStatus> {
    let signatures = signatures::inspect(check, exercise, runner.program);
    if !signatures.is_pass() {
        return Ok(signatures);
    }
    Ok(match runner.with_a_third(check.inspect)? {
        CheckStatus::Pass => signatures,
        other => other,
    })
}

/// Fails the check of each query that changes its object, unless it rests on another that does.
pub fn fail_harmful_queries(
    exercise: &Exercise,
    harmful: &[(Method, Finding)],
    inspected: &mut [CheckStatus],
) {
    for (check, status) in exercise.checks.iter().zip(inspected) {
        let among = |methods: &[Method]| harmful.iter().find(|(it, _)| methods.contains(it));
        if let Some((_, finding)) = among(check.methods)
            && among(check.rests_on).is_none()
            && status.is_pass()
        {
            *status = finding.clone().fail();
        }
    }
}

/// Adds what the runs show to what the inspections have shown.
pub fn results(
    exercise: &Exercise,
    inspected: Vec<CheckStatus>,
    runs: &[Run],
    runner: &mut Runner,
) -> Result<Vec<CheckResult>> {
    // Shrinking may use up the budget, and that must not change a mark.
    let is_complete = !runner.is_cut_short;
    let is_all_right = is_complete && runs.iter().all(Run::is_all_right);
    // The cases from the seed come last. A right solution needs neither of these.
    let common_runs = &runs[..runs.partition_point(|run| !run.case.is_from_seed)];
    let common_blame = LazyCell::new(|| Blame::new(exercise.checks, common_runs));
    let whole_blame = LazyCell::new(|| Blame::new(exercise.checks, runs));

    let mut checks = Vec::new();
    for (check, inspected) in exercise.checks.iter().zip(inspected) {
        let supplied = runner.program.supplied;
        let is_supplied = check
            .methods
            .first()
            .is_some_and(|it| Some(it.class) == supplied);
        let mut result = Unscored {
            name: check.name,
            worth: if is_supplied {
                Worth::Nothing
            } else {
                check.worth
            },
            status: inspected,
            credit: Credit::Share(0.0),
        };
        if !is_all_right || !result.status.is_pass() {
            let blames = [&*common_blame, &*whole_blame];
            add_runs(&mut result, check, blames, is_complete, exercise, runner)?;
        }
        checks.push(result);
    }
    Ok(score::award_points(checks))
}

/// The points come from the common cases. Those from the seed can only add a finding.
fn add_runs(
    result: &mut Unscored,
    check: &Check,
    [common_blame, whole_blame]: [&Blame; 2],
    is_complete: bool,
    exercise: &Exercise,
    runner: &mut Runner,
) -> Result<()> {
    let common = common_blame.assess(check, is_complete);
    result.credit = Credit::Share(common.share);
    if !result.status.is_pass() {
        return Ok(());
    }
    let whole = whole_blame.assess(check, is_complete);
    let has_passed = common.standing == Standing::Passed;
    let seed_adds_a_finding = match whole.standing {
        Standing::Failed => common.standing != Standing::Failed,
        Standing::Passed => has_passed && common.faults.is_empty(),
        Standing::RightSoFar(_) | Standing::Unjudged(_) => false,
    };
    let found = if seed_adds_a_finding {
        status(check, &whole, whole_blame, exercise, runner)?
    } else {
        status(check, &common, common_blame, exercise, runner)?
    };
    if has_passed {
        result.credit = Credit::AllButOnePoint;
    }
    if !matches!(found, CheckStatus::Pass) {
        result.status = found;
    }
    Ok(())
}

pub fn status(
    check: &Check,
    assessment: &Assessment,
    blame: &Blame,
    exercise: &Exercise,
    runner: &mut Runner,
) -> Result<CheckStatus> {
    let reason = |obstacle: Option<Method>| match obstacle {
        Some(method) => format!("it rests on {}", exercise.check_of(method)),
        None => "too few cases ran".to_owned(),
    };
    Ok(match assessment.standing {
        Standing::RightSoFar(obstacle) => CheckStatus::RightSoFar(reason(obstacle)),
        Standing::Unjudged(obstacle) => CheckStatus::Skipped(reason(obstacle)),
        Standing::Failed | Standing::Passed => {
            let finding = simplest_finding(check, &assessment.faults, blame, runner)?;
            let is_warning = assessment.standing == Standing::Passed;
            finding.map_or(CheckStatus::Pass, |it| it.warn_or_fail(is_warning))
        }
    })
}

/// The finding for the simplest of a check's faults, once its case has been shrunk.
fn simplest_finding(
    check: &Check,
    faults: &[(&Run, Fault)],
    blame: &Blame,
    runner: &mut Runner,
) -> Result<Option<Finding>> {
    // A case that asks everything tells best whose fault it is. The first runs are the simplest.
    let Some(&(run, fault)) = faults.iter().min_by_key(|(run, _)| run.case.has_one_query) else {
        return Ok(None);
    };
    let find = |run: &Run| {
        let mut faults = blame.faults_in(run, check).into_iter();
        faults.find(|other| other.is_warning == fault.is_warning)
    };
    let run = shrink::shrink(run.clone(), |run| find(run).is_some(), runner)?;
    let fault = find(&run).unwrap_or(fault);
    let shown = shrink::needed_steps(&run, &fault, runner)?;
    let mut finding = explain::wrong_answer(&run, &shown, fault.rule, runner);
    if shrink::fails_with_literals(&run, &shown, runner)? {
        for code in &mut finding.case {
            code.use_string_literals();
        }
    }
    finding.hints.extend(common_mistake(faults));
    finding.hints.extend(odd_inputs(faults));
    let suspect = needed_query(&run, &shown, &fault).or(fault.other_suspect);
    if let Some(other) = suspect.filter(|other| !check.methods.contains(other)) {
        finding.other_suspect = Some(other);
        if other.is_constructor() && run.value(fault.shown_by) == Some(&Value::Null) {
            let hint = "The constructor has to set each field, and must not declare a variable \
                        of its name.";
            finding.hint(hint);
        }
        finding.hint(format!(
            "labday cannot tell whether the fault is in {} or in {}.",
            fault.method.in_words(),
            other.in_words()
        ));
    }
    Ok(Some(finding))
}

/// Another method that only answers a question, but without which the answer is not this wrong one.
fn needed_query(run: &Run, shown: &[usize], fault: &Fault) -> Option<Method> {
    let own = [fault.method, run.steps()[fault.shown_by].method];
    let mut steps = shown.iter().map(|&at| &run.steps()[at]);
    let query = steps.find(|step| step.is_query() && !own.contains(&step.method))?;
    Some(query.method)
}

/// The mistake that would give every one of these wrong answers, if there are enough to tell.
fn common_mistake(faults: &[(&Run, Fault)]) -> Option<String> {
    const ENOUGH: usize = 8;
    let mut answers = Vec::new();
    for (run, fault) in faults {
        if let Some(got) = run.value(fault.shown_by) {
            answers.push((got, &run.steps()[fault.shown_by].mistakes));
        }
    }
    let (_, candidates) = answers.get(ENOUGH)?;
    let explains_all = |mistake: &str| {
        let mut answers = answers.iter();
        answers.all(|&(got, known)| known.contains(&(mistake, got.clone())))
    };
    let (mistake, _) = candidates
        .iter()
        .find(|(mistake, _)| explains_all(mistake))?;
    Some((*mistake).to_owned())
}

/// A case shows one missing check of range. This names them all, if there are several.
fn odd_inputs(faults: &[(&Run, Fault)]) -> Option<String> {
    let inputs = faults
        .iter()
        .map(|(run, fault)| run.steps()[fault.call].odd_input);
    let mut inputs: Vec<&str> = inputs.flatten().collect();
    inputs.sort_unstable();
    inputs.dedup();
    let (last, others) = inputs
        .split_last()
        .filter(|(_, others)| !others.is_empty())?;
    Some(format!(
        "It goes wrong for {} and {last}.",
        join(others, ", ")
    ))
}
