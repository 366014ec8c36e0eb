//! The grades of a solution, as text and as JSON.

use std::fmt;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::details::{self, harmless};
use super::finding::{Finding, Grade};
use crate::cli::console::{has_colour, printable};
use crate::cli::wording::count;

/// The message of the exception that each method of a skeleton throws.
const UNWRITTEN: &str = "not written yet";

pub struct Report {
    pub path: String,
    pub exercise: &'static str,
    pub supplied: Vec<String>,
    /// The first is that of `compiles`.
    pub grades: Vec<(&'static str, Grade)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Pass,
    Fail,
    NoCompile,
}

#[derive(Serialize)]
pub struct Json<'a> {
    path: &'a str,
    exercise: &'a str,
    verdict: Verdict,
    checks: Vec<CheckJson<'a>>,
}

#[derive(Serialize)]
struct CheckJson<'a> {
    name: &'a str,
    status: &'a str,
    #[serde(flatten)]
    finding: Option<FindingJson<'a>>,
}

#[derive(Serialize)]
struct FindingJson<'a> {
    calls: &'a [String],
    expected: String,
    got: String,
    rule: &'a str,
}

impl Report {
    fn first_failure(&self) -> Option<usize> {
        self.grades
            .iter()
            .position(|(_, grade)| matches!(grade, Grade::Fail(_)))
    }

    fn shown_path(&self) -> String {
        printable(&self.path).replace('\n', r"\n")
    }

    fn verdict(&self) -> Verdict {
        match self.first_failure() {
            None => Verdict::Pass,
            Some(0) => Verdict::NoCompile,
            Some(_) => Verdict::Fail,
        }
    }

    pub fn json(&self) -> Json<'_> {
        let checks = self.grades.iter().map(|(name, grade)| CheckJson {
            name,
            status: grade.status(),
            finding: grade.finding().map(|finding| FindingJson {
                calls: &finding.calls,
                expected: harmless(&finding.expected),
                got: match &finding.place {
                    Some(place) => format!("{}, at {}", harmless(&finding.got), printable(place)),
                    None => harmless(&finding.got),
                },
                rule: &finding.rule,
            }),
        });
        Json {
            path: &self.path,
            exercise: self.exercise,
            verdict: self.verdict(),
            checks: checks.collect(),
        }
    }

    pub fn in_one_line(&self) -> String {
        let mut warnings = self
            .grades
            .iter()
            .filter(|(_, grade)| matches!(grade, Grade::Warn(_)));
        let failure = self.first_failure().map(|index| &self.grades[index]);
        let path = self.shown_path();
        match failure.or_else(|| warnings.next()) {
            None => format!("{}  {path}", Grade::Pass.label()),
            Some((_, grade)) if self.verdict() == Verdict::NoCompile => {
                format!("{}  {path}: does not compile", grade.label())
            }
            Some((name, grade)) => format!("{}  {path}: {name}", grade.label()),
        }
    }

    pub fn in_full(&self) -> String {
        let mut text = format!("{}: {}", self.shown_path(), self.exercise);
        for file in &self.supplied {
            text += &format!(", with labday's own {file}");
        }
        text += "\n";
        // A learner works down a skeleton, so only the next method is shown in full.
        let next = self
            .grades
            .iter()
            .position(|(_, grade)| grade.is_unwritten());
        for (index, (name, grade)) in self.grades.iter().enumerate() {
            text += &format!("  {}  {name}", grade.label());
            text += &match grade {
                Grade::Skipped(reason) if !reason.is_empty() => format!(" ({reason})\n"),
                Grade::Skipped(_) | Grade::Pass => "\n".to_owned(),
                _ if grade.is_unwritten() && next != Some(index) => format!(" ({UNWRITTEN})\n"),
                Grade::Fail(finding) | Grade::Warn(finding) => {
                    format!("\n{}", details::describe(finding, index == 0))
                }
            };
        }
        let with = |status| {
            self.grades
                .iter()
                .filter(|(_, grade)| grade.status() == status)
                .count()
        };
        let (passed, all) = (with("pass") + with("warn"), self.grades.len());
        match with("warn") {
            0 => text + &format!("{passed} of {all} checks pass.\n"),
            n => {
                text + &format!(
                    "{passed} of {all} checks pass, with {}.\n",
                    count(n, "warning")
                )
            }
        }
    }
}

impl Grade {
    fn is_unwritten(&self) -> bool {
        matches!(self, Self::Fail(finding) if finding.got.ends_with(UNWRITTEN))
    }

    fn status(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Warn(_) => "warn",
            Self::Fail(_) => "fail",
            Self::Skipped(_) => "skipped",
        }
    }

    fn label(&self) -> String {
        let (word, style) = match self {
            Self::Pass => ("ok  ", AnsiColor::Green.on_default()),
            Self::Warn(_) => ("warn", AnsiColor::Yellow.on_default()),
            Self::Fail(_) => ("FAIL", AnsiColor::Red.on_default().bold()),
            Self::Skipped(_) => ("skip", Style::new().dimmed()),
        };
        let style = if has_colour() { style } else { Style::new() };
        format!("{style}{word}{style:#}")
    }

    fn finding(&self) -> Option<&Finding> {
        match self {
            Self::Warn(finding) | Self::Fail(finding) => Some(finding),
            Self::Pass | Self::Skipped(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Totals(Vec<Verdict>);

impl Totals {
    pub fn add(&mut self, report: &Report) {
        self.0.push(report.verdict());
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn all_pass(&self) -> bool {
        self.0.iter().all(|&verdict| verdict == Verdict::Pass)
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [passed, failed, uncompiled] = [Verdict::Pass, Verdict::Fail, Verdict::NoCompile]
            .map(|wanted| self.0.iter().filter(|&&verdict| verdict == wanted).count());
        write!(
            f,
            "{} solutions: {passed} passed, {failed} failed, {uncompiled} did not compile.",
            self.count()
        )?;
        if !self.all_pass() {
            f.write_str("\nFor the details of one, run `labday check` on its file.")?;
        }
        Ok(())
    }
}
