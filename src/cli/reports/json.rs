//! A report as JSON.

use serde_json::{Value, json};

use super::details::harmless;
use super::trace;
use crate::cli::console::printable;
use crate::cli::grader::{CheckResult, CheckStatus, Report, TracedCall};

pub fn report(report: &Report) -> Value {
    let checks: Vec<Value> = report.checks().iter().map(check).collect();
    without_nulls(json!({
        "path": report.path,
        "exercise": report.exercise.name,
        "verdict": report.verdict().word(),
        "score": report.score(),
        "review": report.review().is_some(),
        "message": report.absence().map(|absence| harmless(absence.message())),
        "checks": checks,
    }))
}

fn check(check: &CheckResult) -> Value {
    let mut json = json!({
        "name": check.name,
        "status": status(&check.status),
        "points": check.points,
        "max_points": check.max_points,
        "reason": check.status.reason(),
    });
    if let Some(finding) = check.status.finding() {
        let mut got = harmless(&finding.got.to_string());
        if let Some(place) = &finding.place {
            got += &printable(&format!(", at {place}"));
        }
        json["calls"] = json!(finding.calls());
        json["expected"] = json!(harmless(&finding.expected.to_string()));
        json["got"] = json!(got);
        json["rule"] = json!(finding.explanation());
        if !finding.trace.is_empty() {
            let calls = trace::shortened(&finding.trace, trace::IN_A_PIPE);
            json["trace"] = calls.iter().flat_map(steps).collect();
        }
    }
    without_nulls(json)
}

fn steps(call: &TracedCall) -> impl Iterator<Item = Value> {
    call.lines.iter().map(|step| {
        without_nulls(json!({
            "call": call.code,
            "file": step.line.file,
            "line": step.line.number,
            "code": step.code,
            "depth": step.depth,
            "changes": step.changes,
            "returns": step.returns,
            "throws": step.throws,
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

pub fn status(status: &CheckStatus) -> &'static str {
    match status {
        CheckStatus::Pass => "pass",
        CheckStatus::Warn(_) => "warn",
        CheckStatus::Fail(_) => "fail",
        CheckStatus::RightSoFar(_) | CheckStatus::Skipped(_) | CheckStatus::NoClass(_) => "skipped",
    }
}
