//! A report as JSON.

use serde::Serialize;

use super::details::harmless;
use crate::cli::console::printable;
use crate::cli::grader::{Finding, Grade, Graded, Report, TracedCall, Verdict};

#[derive(Serialize)]
pub struct ReportJson<'a> {
    path: &'a str,
    exercise: &'a str,
    verdict: Verdict,
    score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    checks: Vec<CheckJson<'a>>,
}

#[derive(Serialize)]
struct CheckJson<'a> {
    name: &'a str,
    status: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(flatten)]
    finding: Option<FindingJson<'a>>,
}

#[derive(Serialize)]
struct FindingJson<'a> {
    calls: Vec<String>,
    expected: String,
    got: String,
    rule: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trace: Vec<StepJson<'a>>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    call: &'a str,
    file: &'a str,
    line: usize,
    code: &'a str,
    depth: usize,
    changes: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    returns: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    omitted: Option<&'a str>,
}

impl<'a> From<&'a Report> for ReportJson<'a> {
    fn from(report: &'a Report) -> Self {
        Self {
            path: &report.path,
            exercise: report.exercise.name,
            verdict: report.verdict(),
            score: report.score(),
            message: report.message().map(harmless),
            checks: report.checks.iter().map(CheckJson::from).collect(),
        }
    }
}

impl<'a> From<&'a Graded> for CheckJson<'a> {
    fn from(Graded { name, grade, .. }: &'a Graded) -> Self {
        Self {
            name,
            status: status(grade),
            reason: match grade {
                Grade::Skipped(reason) => Some(reason),
                _ => None,
            },
            finding: grade.finding().map(FindingJson::from),
        }
    }
}

impl<'a> From<&'a Finding> for FindingJson<'a> {
    fn from(finding: &'a Finding) -> Self {
        let place = finding
            .place
            .iter()
            .map(|place| format!(", at {}", printable(place)));
        Self {
            calls: finding.calls(),
            expected: harmless(&finding.expected),
            got: harmless(&finding.got) + &place.collect::<String>(),
            rule: &finding.rule,
            trace: finding.trace.iter().flat_map(steps).collect(),
        }
    }
}

fn steps(call: &TracedCall) -> impl Iterator<Item = StepJson<'_>> {
    call.steps.iter().map(|step| StepJson {
        call: &call.code,
        file: &step.line.file,
        line: step.line.number,
        code: &step.code,
        depth: step.depth,
        changes: &step.changes,
        returns: step.returns.as_deref(),
        omitted: step.omitted.as_deref(),
    })
}

pub fn status(grade: &Grade) -> &'static str {
    match grade {
        Grade::Pass => "pass",
        Grade::Warn(_) => "warn",
        Grade::Fail(_) => "fail",
        Grade::Skipped(_) => "skipped",
    }
}
