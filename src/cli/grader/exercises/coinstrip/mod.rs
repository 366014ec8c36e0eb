//! `CoinStrip`.
//!
//! A strip deals itself and cannot be set up, so a case cannot be run again or shrunk. Instead the
//! cases are short, each starts where the last one ended, and a report shows the simplest position
//! in which something was wrong.

mod deals;
mod position;

use crate::cli::grader::case;
use crate::cli::grader::exercise::Worth;
use crate::cli::grader::prelude::*;
use position::{COUNT, IS_GAME_OVER, IS_VALID_MOVE, MAKE_MOVE, NEW, Position, SQUARE};

pub const EXERCISE: Exercise = Exercise {
    name: "coinstrip",
    files: &[java_file!("CoinStrip")],
    supplied: Some((java_file!("TwoPlayerGame"), "")),
    checks: &[
        Check::advice("implements TwoPlayerGame", interface),
        Check::new("new strips", Worth::Task, &[NEW, COUNT, SQUARE]).inspecting(deals::new_strips),
        Check::task(&[IS_VALID_MOVE]).resting_on(&[NEW]),
        Check::task(&[MAKE_MOVE]).resting_on(&[NEW, IS_VALID_MOVE]),
        Check::task(&[IS_GAME_OVER]).resting_on(&[NEW, IS_VALID_MOVE, MAKE_MOVE]),
        Check::advice("toString", to_string),
        Check::advice("main", main),
        Check::advice("fields are public or private", fields),
    ],
    test: play,
};

fn play(exam: &mut Exam) -> Result<()> {
    const GAMES: usize = 50;
    const MAX_CASES: usize = 900;
    if exam.traced.contains(&NEW) {
        // All the time goes to the deals.
        return Ok(());
    }
    // The first games ask one thing each, which is all that a slow solution has time for.
    let mut focuses = [IS_GAME_OVER, IS_VALID_MOVE, MAKE_MOVE].into_iter();
    let mut trials = Vec::new();
    for _ in 0..GAMES {
        let mut next = deals::deal_one(exam)?.filter(|position| deals::flaw(position).is_none());
        let focus = focuses.next();
        while let Some(position) = next.take().filter(|_| trials.len() < MAX_CASES) {
            let mut dice = Dice::random(&mut exam.random);
            let full = case::write(&position, Position::LONGEST, &mut dice);
            let thin = focus.and_then(|method| full.clone().thin(method));
            let mut script = thin.unwrap_or(full);
            (script.setting, script.is_thin) = (position.script().setting, true);
            let trial = exam.attempt(script)?;
            let is_sound = trial.answers.len() == trial.script.steps.len()
                && !trial.misses.iter().any(|miss| miss.ends_the_case);
            if is_sound && focus.is_none() && !position.is_over() {
                next = Some(match trial.answers.last() {
                    Some(Ok(squares @ Value::Array(_))) => squares.into(),
                    _ => position.clone(),
                });
            }
            trials.push((position.size(), trial));
        }
    }
    trials.sort_by_key(|&(size, _)| size);
    exam.trials = trials.into_iter().map(|(_, trial)| trial).collect();
    Ok(())
}

fn interface(exam: &mut Exam) -> Result<Option<Grade>> {
    Ok(unimplemented("TwoPlayerGame", &[NEW], exam.program).map(Finding::warn))
}

fn to_string(exam: &mut Exam) -> Result<Option<Grade>> {
    const TO_STRING: Method = NEW.sibling("toString");
    if !exam.program.has(TO_STRING) {
        return Ok(None);
    }
    deals::try_some(exam, |_, script| {
        let rule = "The players see the strip through toString. It may draw it in any way.";
        script.caution = Some(rule);
        let step = script.ask(TO_STRING.on("s"), Value::variable("a drawing"), rule);
        step.or(|_| true);
    })
}

fn main(exam: &mut Exam) -> Result<Option<Grade>> {
    let rule = "The handout asks for a main method in which two players take turns.";
    let finding = Finding::new("public static void main(String[] args)", "no main", rule);
    Ok((!exam.program.has(NEW.sibling("main"))).then(|| finding.warn()))
}

fn fields(exam: &mut Exam) -> Result<Option<Grade>> {
    let is_open = |field: &Field| !field.is("public") && !field.is("private");
    let mut fields = exam.program.fields(NEW.class);
    let open = fields.find(|field| field.owner == NEW.class && is_open(field));
    let rule = "The handout asks that every field is declared either public or private.";
    Ok(open.map(|field| Finding::new("a private field", &field.declaration, rule).warn()))
}
