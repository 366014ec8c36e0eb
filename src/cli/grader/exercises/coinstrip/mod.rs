//! `CoinStrip`.
//!
//! A strip deals itself and cannot be set up, so a case cannot be run again or shrunk. Instead the
//! cases are short, each starts where the last one ended, and a report shows the simplest position
//! in which something was wrong.

mod deals;
mod position;

use crate::cli::grader::case::{self, Model};
use crate::cli::grader::dice::Dice;
use crate::cli::grader::exam::Exam;
use crate::cli::grader::exercise::{Check, Exercise, Worth};
use crate::cli::grader::finding::{Finding, Grade};
use crate::cli::grader::java::{Method, Result, Value};
use crate::cli::grader::script::Script;
use crate::cli::grader::signatures::require_interface;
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
        let dealt = deals::deal_one(exam)?;
        let (mut next, focus) = (
            dealt.filter(|position| deals::flaw(position).is_none()),
            focuses.next(),
        );
        while let Some(position) = next.take().filter(|_| trials.len() < MAX_CASES) {
            let mut script = case::write(
                &position,
                Position::LONGEST,
                &mut Dice::random(&mut exam.random),
            );
            if let Some(thin) = focus.and_then(|method| script.clone().thin(method)) {
                script = thin;
            }
            (script.setting, script.is_thin) = (position.setting(), true);
            let trial = exam.attempt(None, script)?;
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
    exam.trials
        .extend(trials.into_iter().map(|(_, trial)| trial));
    Ok(())
}

fn interface(exam: &mut Exam) -> Result<Grade> {
    Ok(
        match require_interface(&[NEW], "TwoPlayerGame", exam.program) {
            Grade::Fail(finding) => Grade::Warn(finding),
            grade => grade,
        },
    )
}

fn to_string(exam: &mut Exam) -> Result<Grade> {
    const TO_STRING: Method = NEW.sibling("toString");
    if !has_method(TO_STRING.name, exam) {
        return Ok(Grade::Pass);
    }
    let mut grade = Grade::Skipped("it rests on new strips".to_owned());
    for _ in 0..20 {
        if let Some(position) = deals::deal_one(exam)? {
            let mut script = Script::default();
            script.setting = position.setting();
            script.only_warn(
                "The players see the strip through toString. It may draw it in any way.",
            );
            let drawing = script.ask(TO_STRING.on("s"), "");
            drawing.returns(Value::variable("a drawing")).or(|_| true);
            grade = exam.grade(script)?;
            if grade.finding().is_some() {
                return Ok(grade);
            }
        }
    }
    Ok(if exam.has_time() { grade } else { Grade::Pass })
}

fn main(exam: &mut Exam) -> Result<Grade> {
    if has_method("main", exam) {
        return Ok(Grade::Pass);
    }
    let rule = "The handout asks for a main method in which two players take turns.";
    Ok(Finding::new("public static void main(String[] args)", "no main", rule).warn())
}

fn fields(exam: &mut Exam) -> Result<Grade> {
    let mut fields = exam.program.own_fields(NEW.class);
    let rule = "The handout asks that every field is declared either public or private.";
    let open = fields.find(|field| !field.is("public") && !field.is("private"));
    Ok(open.map_or(Grade::Pass, |field| {
        Finding::new("a private field", &field.declaration, rule).warn()
    }))
}

fn has_method(name: &str, exam: &Exam) -> bool {
    let class = exam.program.class(NEW.class);
    class.is_some_and(|class| class.methods().any(|method| method.name() == name))
}
