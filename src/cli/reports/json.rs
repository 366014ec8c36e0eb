//! A report as JSON.

use serde_json::{Value, json};

use super::details::harmless;
use crate::cli::console::printable;
use crate::cli::grader::{Grade, Graded, Report, TracedCall};

pub fn report(report: &Report) -> Value {
    without_nulls(json!({
        "path": report.path,
        "exercise": report.exercise.name,
        "verdict": report.verdict().word(),
        "score": report.score(),
        "message": report.absence.as_ref().map(|absence| harmless(absence.message())),
        "checks": Value::from_iter(report.checks.iter().map(check)),
    }))
}

fn check(Graded { name, grade, .. }: &Graded) -> Value {
    let status = status(grade);
    let finding = match grade {
        Grade::Pass => return json!({"name": name, "status": status}),
        Grade::Skipped(reason) => return json!({"name": name, "status": status, "reason": reason}),
        Grade::Warn(finding) | Grade::Fail(finding) => finding,
    };
    let place = finding.place.iter().map(|place| format!(", at {place}"));
    let trace = Vec::from_iter(finding.trace.iter().flat_map(steps));
    without_nulls(json!({
        "name": name,
        "status": status,
        "calls": finding.calls(),
        "expected": harmless(&finding.expected),
        "got": harmless(&finding.got) + &printable(&String::from_iter(place)),
        "rule": finding.rule,
        "trace": (!trace.is_empty()).then_some(trace),
    }))
}

fn steps(call: &TracedCall) -> impl Iterator<Item = Value> {
    call.steps.iter().map(|step| {
        without_nulls(json!({
            "call": call.code,
            "file": step.line.file,
            "line": step.line.number,
            "code": step.code,
            "depth": step.depth,
            "changes": step.changes,
            "returns": step.returns,
            "omitted": step.omitted,
        }))
    })
}

fn without_nulls(mut json: Value) -> Value {
    if let Value::Object(keys) = &mut json {
        keys.retain(|_, value| !value.is_null());
    }
    json
}

pub fn status(grade: &Grade) -> &'static str {
    match grade {
        Grade::Pass => "pass",
        Grade::Warn(_) => "warn",
        Grade::Fail(_) => "fail",
        Grade::Skipped(_) => "skipped",
    }
}
