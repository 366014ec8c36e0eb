//! `check --format`: one student's result, as the autograder of a course server gives it.

use serde_json::{Value, json};

use crate::cli::commands::marking;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::grader::hand_in::{Found, HandIn};
use crate::cli::grader::{CheckResult, Exercise, Report, Settings};
use crate::cli::reports::{details, text};
use crate::cli::score::{Score, json_number};
use crate::cli::wording::lines;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Autograder {
    Autolab,
    Gradescope,
}

/// An exercise that was set, and the report on its solution if there is one.
struct Part<'a> {
    exercise: &'a Exercise,
    report: Option<&'a Report>,
}

impl Autograder {
    /// Whatever was found is one hand-in. The status is `Done` for any score, since `make` would
    /// otherwise add a line of its own after the one that Autolab reads.
    pub fn run(
        self,
        found: Found,
        wanted: &[&'static Exercise],
        settings: &Settings,
        console: &mut Console,
    ) -> Result<Status> {
        // labday's own trouble must not pass for a mark, so it gives no result.
        if let Some(trouble) = found.trouble {
            return Err(trouble);
        }
        let (solutions, remarks) = choose(found.hand_ins, wanted);
        let mut reports = Vec::new();
        marking::run(&solutions, settings, |_, report| {
            if let Some(error) = report.absence() {
                return Err(Failure::no("not_judged", error.message()));
            }
            reports.push(report);
            Ok(())
        })?;

        let mut parts = Vec::new();
        for exercise in wanted {
            let report = reports
                .iter()
                .find(|report| report.exercise.name == exercise.name);
            parts.push(Part { exercise, report });
        }
        let scores: Vec<u32> = parts.iter().map(Part::score).collect();
        let score = Score::mean(&scores);
        let mut text = remarks + &lines(found.notes);
        text.extend(parts.iter().map(Part::text));
        if parts.len() > 1 {
            text += &format!("The mean of the scores is {score} of 100.\n");
        }
        console.print_line(match self {
            // Autolab refuses a problem that the teacher has not defined, so there is only one.
            Self::Autolab => format!("{text}{{\"scores\": {{\"Correctness\": {score}}}}}"),
            Self::Gradescope => for_gradescope(&parts, score, &text).to_string(),
        })?;
        Ok(Status::Done)
    }
}

impl Part<'_> {
    fn score(&self) -> u32 {
        self.report.map_or(0, Report::score)
    }

    fn text(&self) -> String {
        let name = &self.exercise.name;
        match self.report {
            Some(report) => text::in_full(report, false),
            None => format!("There is no solution to {name}. The score is 0 of 100.\n"),
        }
    }
}

/// The solution that counts for each wanted exercise, and a line on each of the others.
fn choose(mut found: Vec<HandIn>, wanted: &[&'static Exercise]) -> (Vec<HandIn>, String) {
    // The best comes first.
    found.sort_by(|one, other| other.rank.cmp(&one.rank));
    let mut chosen: Vec<HandIn> = Vec::new();
    let mut remarks = String::new();
    for solution in found {
        let name = &solution.exercise.name;
        if wanted.iter().all(|wanted| wanted.name != *name) {
            remarks += &format!("The solution to {name} does not count.\n");
        } else if chosen.iter().any(|other| other.exercise.name == *name) {
            remarks += &text::unused([solution.path]);
        } else {
            remarks += &text::unused(&solution.unused);
            chosen.push(solution);
        }
    }
    (chosen, remarks)
}

/// One exercise gets a test for each check. Of several, each is one test with its share of the 100.
fn for_gradescope(parts: &[Part], score: Score, text: &str) -> Value {
    let mut tests = Vec::new();
    if let [only] = parts
        && let Some(report) = only.report
    {
        tests.extend(report.checks().iter().map(test_of_check));
    } else {
        for part in parts {
            tests.push(json!({
                "name": part.exercise.name,
                "score": json_number(f64::from(part.score()) / parts.len() as f64),
                "max_score": json_number(100.0 / parts.len() as f64),
            }));
        }
    }
    // The default format would take `<` in the student's code for HTML.
    json!({"score": score.to_json(), "output": text, "output_format": "text", "tests": tests})
}

fn test_of_check(check: &CheckResult) -> Value {
    let output = match check.status.reason() {
        Some(reason) => format!("Skipped: {reason}."),
        None => check
            .status
            .finding()
            .map(details::describe)
            .unwrap_or_default(),
    };
    json!({
        "name": check.name,
        "score": check.points,
        "max_score": check.max_points,
        "status": if check.status.is_pass() { "passed" } else { "failed" },
        "output": textwrap::dedent(&output),
    })
}
