//! `check --format`: one student's result, as the autograder of a course server gives it.

use serde_json::{Value, json};

use crate::cli::commands::marking;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::grader::hand_in::{Found, HandIn};
use crate::cli::grader::{Exercise, Grade, Graded, Report, Settings};
use crate::cli::reports::{details, text};
use crate::cli::wording::lines;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Server {
    Autolab,
    Gradescope,
}

impl Server {
    /// Whatever was found is one hand-in. The status is `Done` for any score, since `make` would
    /// otherwise add a line of its own after the one that Autolab reads.
    pub fn run(
        self,
        found: Found,
        wanted: Option<&Exercise>,
        settings: &Settings,
        console: &mut Console,
    ) -> Result<Status> {
        let (solutions, mut remarks) = choose(found.hand_ins, wanted);
        remarks += &lines(found.notes);
        let mut reports = Vec::new();
        marking::run(&solutions, settings, |_, report| {
            reports.push(report);
            Ok(())
        })?;
        // A server that gets no result tells the staff. It would record a result of 0.
        if let Some(error) = reports.iter().find_map(|report| report.absence.as_ref()) {
            return Err(Failure::no("not_judged", error.message()));
        }
        let report = reports.iter().min_by_key(|report| report.score());
        if reports.len() > 1 {
            remarks += "There are solutions to several exercises, and the lowest score counts.\n";
        }
        let exercise = wanted.map_or("any exercise", |wanted| wanted.name);
        let nothing = format!("There is no solution to {exercise}. The score is 0 of 100.\n");
        let text = report.map_or(nothing, |report| text::in_full(report, false));
        let (text, score) = (remarks + &text, report.map_or(0, Report::score));
        console.print_line(match self {
            // Autolab refuses a problem that the teacher has not defined, so there is only one.
            Self::Autolab => format!("{text}{{\"scores\": {{\"Correctness\": {score}}}}}"),
            Self::Gradescope => {
                let nothing = json!({"name": "hand-in", "score": 0, "max_score": 100});
                let tests = |report: &Report| report.checks.iter().map(test).collect();
                let tests = report.map_or(vec![nothing], tests);
                // The default format would take `<` in the student's code for HTML.
                let result =
                    json!({"score": score, "output": text, "output_format": "text", "tests": tests});
                result.to_string()
            }
        })?;
        Ok(Status::Done)
    }
}

/// The solution that counts for each exercise, and a line on each of the others.
fn choose(mut found: Vec<HandIn>, wanted: Option<&Exercise>) -> (Vec<HandIn>, String) {
    found.sort_by_key(HandIn::rank);
    let (mut chosen, mut remarks) = (Vec::<HandIn>::new(), String::new());
    for solution in found {
        let name = solution.exercise.name;
        if wanted.is_some_and(|wanted| wanted.name != name) {
            remarks += &format!("The solution to {name} does not count.\n");
        } else if chosen.iter().any(|other| other.exercise.name == name) {
            remarks += &text::unused([solution.path]);
        } else {
            remarks += &text::unused(&solution.unused);
            chosen.push(solution);
        }
    }
    (chosen, remarks)
}

fn test(check: &Graded) -> Value {
    let output = match &check.grade {
        Grade::Pass => String::new(),
        Grade::Skipped(reason) => format!("Skipped, because {reason}."),
        Grade::Warn(finding) | Grade::Fail(finding) => {
            textwrap::dedent(&details::describe(finding, check.name == "compiles"))
        }
    };
    json!({
        "name": check.name,
        "score": check.points,
        "max_score": check.max_points,
        "status": if check.grade.is_pass() { "passed" } else { "failed" },
        "output": output,
    })
}
