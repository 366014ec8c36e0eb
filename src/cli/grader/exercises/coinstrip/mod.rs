//! `CoinStrip`.
//!
//! A strip deals itself and cannot be set up, so a case cannot be run again or shrunk. Instead the
//! cases are short, each starts where the last one ended, and a report shows the simplest position
//! in which something was wrong.

mod deals;
mod position;

use std::sync::Arc;

use crate::cli::grader::dice::Random;
use crate::cli::grader::exercise::Worth;
use crate::cli::grader::prelude::*;
use crate::cli::grader::run::Run;
use crate::cli::grader::{model, signatures};
use crate::cli::wording::join;
use position::{CLASS, COUNT, IS_GAME_OVER, IS_VALID_MOVE, MAKE_MOVE, NEW, Position, SQUARE};

const TO_STRING: Method = Method::new(CLASS, "String", "toString", &[]);
const MAIN: Method = Method::new(CLASS, "void", "main", &["String[]"]).made_static();

pub const EXERCISE: Exercise = Exercise {
    name: "coinstrip",
    files: &[java_file!("CoinStrip")],
    supplied: Some((java_file!("TwoPlayerGame"), "")),
    checks: &[
        Check::advice("implements TwoPlayerGame", interface),
        Check::new("new strips", Worth::Task(1), &[NEW, COUNT, SQUARE])
            .inspecting(deals::new_strips),
        Check::task(&[IS_VALID_MOVE]),
        Check::task(&[MAKE_MOVE]).resting_on(&[IS_VALID_MOVE]),
        Check::task(&[IS_GAME_OVER]).resting_on(&[IS_VALID_MOVE]),
        Check::advice("toString", to_string),
        Check::advice("main", main),
        Check::advice("fields are public or private", fields),
    ],
    optional_methods: &[TO_STRING],
    cases: Cases::Played(play),
};

const GAMES: usize = 32;
const MAX_DEALS: usize = 400;
const MAX_CASES: usize = 900;
/// A game is given up once so many of its moves have gone wrong.
const MAX_WRONG_MOVES: usize = 20;

fn play(runner: &mut Runner, random: &mut Random) -> Result<Vec<Run>> {
    let mut deals = Vec::new();
    let mut played = Vec::new();
    // The first games ask one thing each, which is all that a slow solution has time for.
    let mut lone_queries = [IS_GAME_OVER, IS_VALID_MOVE, MAKE_MOVE].into_iter();
    let mut games = 0;
    let mut ends = 0;
    while games < GAMES && deals.len() < MAX_DEALS && played.len() < MAX_CASES && runner.has_time()
    {
        let (deal, position) = deals::deal_one(runner)?;
        deals.push(deal);
        let Some(position) = position else { continue };
        games += 1;
        if let Some(method) = lone_queries.next() {
            let case = case_from(&position, random);
            let case = case.clone().with_one_query(method).unwrap_or(case);
            played.push((position.size(), runner.run(case)?));
        } else {
            // An `isValidMove` that moves coins must not keep every game from its end.
            let asks_validity = games % 4 != 0;
            if play_game(position, asks_validity, &mut played, runner, random)? {
                ends += 1;
            }
        }
        let traced = runner.traced;
        if !traced.is_empty() && played.iter().any(|(_, run)| is_wrong_in(run, traced)) {
            break;
        }
    }
    played.sort_by_key(|&(size, _)| size);
    // With a wrong move, a game may still end by luck. A score must not depend on that.
    let has_wrong_move = played.iter().any(|(_, run)| is_wrong_in(run, &[MAKE_MOVE]));
    if has_wrong_move && 4 * ends < games {
        played.retain(|(_, run)| !is_at_the_end(run));
        ends = 0;
    }
    let mut runs = deals;
    runs.extend(played.into_iter().map(|(_, run)| run));
    let has_gone_wrong =
        runner.is_cut_short || runs.iter().any(|run| run.first_wrong_step().is_some());
    if has_gone_wrong && ends == 0 {
        runs.extend(unplayed_games(random));
    }
    Ok(runs)
}

fn is_wrong_in(run: &Run, methods: &[Method]) -> bool {
    let mut steps = run.steps().iter().enumerate();
    steps.any(|(at, step)| methods.contains(&step.method) && run.is_wrong(at))
}

fn is_at_the_end(run: &Run) -> bool {
    let mut steps = run.steps().iter();
    steps.any(|step| step.method == IS_GAME_OVER && step.expected.value() == Some(&true.into()))
}

/// Plays on from a position, adds each run with the size of its position, and returns whether the
/// game has come to its end.
fn play_game(
    mut position: Position,
    asks_validity: bool,
    played: &mut Vec<((usize, i64), Run)>,
    runner: &mut Runner,
    random: &mut Random,
) -> Result<bool> {
    let mut wrong_moves = 0;
    while played.len() < MAX_CASES && wrong_moves < MAX_WRONG_MOVES {
        let mut case = case_from(&position, random);
        if !asks_validity {
            case.steps.retain(|step| step.method != IS_VALID_MOVE);
            for step in &mut case.steps {
                step.has_unseen_calls = true;
            }
        }
        let run = runner.run(case)?;
        let last = run
            .steps()
            .iter()
            .rposition(|step| step.kind == StepKind::Evidence);
        let mut squares = last
            .filter(|&at| run.is_accepted(at))
            .and_then(|at| run.value(at).cloned());
        played.push((position.size(), run));
        if position.is_over() {
            return Ok(true);
        }
        if squares.is_none() {
            wrong_moves += 1;
            squares = read_squares(runner)?;
        }
        match squares
            .as_ref()
            .map(Position::from)
            .filter(|next| position.can_lead_to(next))
        {
            Some(next) => position = next,
            None => break,
        }
    }
    Ok(false)
}

/// Where the coins are now, whatever a wrong move has done to them.
fn read_squares(runner: &mut Runner) -> Result<Option<Value>> {
    let mut case = Case::default();
    case.verify(SQUARE, position::read(), Value::Null, "");
    Ok(runner.run(case)?.value(0).cloned())
}

fn case_from(position: &Position, random: &mut Random) -> Case {
    Case {
        setting: position.setting(),
        is_random: true,
        ..model::write(position, Position::LONGEST, &mut Dice::random(random))
    }
}

/// Cases that a solution has not got to. They keep its methods from passing untested.
fn unplayed_games(random: &mut Random) -> Vec<Run> {
    let mut runs = Vec::new();
    for _ in 0..GAMES {
        for squares in [[0, 1, 2], [1, 3, 6]] {
            let case = case_from(&Position(squares.to_vec()), random);
            runs.push(Run::new(Arc::new(case), Vec::new()));
        }
    }
    runs
}

fn interface(runner: &mut Runner) -> Result<CheckStatus> {
    let finding = unimplemented("TwoPlayerGame", &[NEW], runner.program);
    Ok(finding.map_or(CheckStatus::Pass, Finding::warn))
}

fn to_string(runner: &mut Runner) -> Result<CheckStatus> {
    if runner.program.member_named(TO_STRING).is_none() {
        return Ok(CheckStatus::Pass);
    }
    if let Some(finding) = signatures::unwritten(TO_STRING, runner.program) {
        return Ok(finding.warn());
    }
    let finding = deals::try_some(runner, |_, case| {
        let rule = "The players see the strip through toString. It may draw it in any way.";
        let step = case.ask(TO_STRING.on("s"), Value::variable("a drawing"), rule);
        step.warning = Some(rule);
        step.or(|_| true);
    })?;
    Ok(finding.map_or(CheckStatus::Pass, Finding::warn))
}

fn main(runner: &mut Runner) -> Result<CheckStatus> {
    if runner.program.member_named(MAIN).is_some() {
        return Ok(CheckStatus::Pass);
    }
    let rule = "The handout asks for a main method in which two players take turns.";
    Ok(Finding::new("public static void main(String[] args)", "no main", rule).warn())
}

fn fields(runner: &mut Runner) -> Result<CheckStatus> {
    let mut open: Vec<&Field> = runner.program.fields(CLASS).iter().collect();
    open.retain(|field| field.owner == runner.program.own_name(CLASS));
    open.retain(|field| !field.is("public") && !field.is("private"));
    if open.is_empty() {
        return Ok(CheckStatus::Pass);
    }
    let rule = "The handout asks that every field is declared either public or private.";
    Ok(Finding::new("private fields", join(open, "; "), rule).warn())
}
