//! The marks as JSON and as CSV.

use serde_json::{Value, json};

use super::mark::{Mark, score_of};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::grader::hand_in::{HandIn, without_dot};
use crate::cli::grader::{Exercise, Report, Verdict};
use crate::cli::reports::json;
use crate::cli::spreadsheet::{self, guard};
use crate::cli::wording::one_line;

/// The report on a single exercise stands in the student's object itself.
pub fn to_json(mark: &Mark) -> Value {
    let mut object = json!({"student": mark.student.name, "id": mark.student.id});
    let parts = mark.reports.iter().zip(mark.hand_ins);
    let exercises: Vec<Value> = parts
        .map(|(report, hand_in)| exercise_json(report, hand_in))
        .collect();
    if let [Value::Object(only)] = &exercises[..] {
        for (key, value) in only {
            object[key] = value.clone();
        }
    } else {
        object["verdict"] = json!(mark.verdict().word());
        object["score"] = mark.score().map_or(json!(0), |score| score.to_json());
        object["exercises"] = json!(exercises);
    }
    object["late"] = json!(mark.student.is_late);
    let review = mark.review();
    object["review"] = json!(review.is_some());
    if let Some(reason) = review {
        object["review_reason"] = json!(reason);
    }
    object
}

fn exercise_json(report: &Report, hand_in: &HandIn) -> Value {
    let mut object = json::report(report);
    let unused = hand_in.unused.iter().map(|path| without_dot(path));
    object["unused"] = unused.map(|path| path.to_string_lossy()).collect();
    object
}

pub fn print_csv(marks: &[Mark], exercises: &[&Exercise], console: &mut Console) -> Result<()> {
    let mut header = Vec::from(["student", "id", "verdict", "score"].map(String::from));
    if let [only] = exercises {
        header.push("compiles".to_owned());
        for check in only.checks.iter() {
            header.push(guard(check.name));
        }
        for check in only.checks.iter() {
            header.push(guard(format!("{} points", check.name)));
        }
    } else {
        header.extend(exercises.iter().map(|exercise| guard(exercise.name)));
    }
    header.extend(["late", "review", "review_reason"].map(String::from));
    spreadsheet::print(console, header, marks.iter().map(cells))?;
    Ok(())
}

fn cells(mark: &Mark) -> Vec<String> {
    let mut cells = vec![
        guard(one_line(&mark.student.name)),
        id_cell(&mark.student.id),
        mark.verdict().word().to_owned(),
        cell_or_empty(mark.score()),
    ];
    if let [only] = &mark.reports[..] {
        cells.extend(check_cells(only));
    } else {
        cells.extend(mark.reports.iter().map(score_of).map(cell_or_empty));
    }
    let review = mark.review();
    cells.push(mark.student.is_late.to_string());
    cells.push(review.is_some().to_string());
    cells.push(cell_or_empty(review.map(guard)));
    cells
}

/// A server's number stays as it is, since a spreadsheet leaves that alone.
fn id_cell(id: &str) -> String {
    if id
        .parse::<u32>()
        .is_ok_and(|number| number.to_string() == id)
    {
        id.to_owned()
    } else {
        guard(one_line(id))
    }
}

/// Whether it compiles, the status of each of the exercise's checks, and then the points of each.
fn check_cells(report: &Report) -> Vec<String> {
    let compiles = match report.verdict() {
        Verdict::Pass | Verdict::Fail => "pass",
        Verdict::NoCompile => "fail",
        Verdict::NoSolution | Verdict::Error => "skipped",
    };
    let mut statuses = vec![compiles.to_owned()];
    let mut points = Vec::new();
    let checks = report.checks();
    for wanted in report.exercise.checks.iter() {
        let check = checks.iter().find(|check| check.name == wanted.name);
        let status = check.map_or("skipped", |check| json::status(&check.status));
        statuses.push(status.to_owned());
        let earned = check.map_or(0, |check| check.points);
        points.push(cell_or_empty(score_of(report).and(Some(earned))));
    }
    [statuses, points].concat()
}

fn cell_or_empty(value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}
