//! The grades of a solution, as text and as JSON.

use std::fmt;

use anstyle::{AnsiColor, Style};
use labday::text::is_unprintable;
use serde::Serialize;

use super::finding::{Finding, Grade};
use crate::cli::console::has_colour;
use crate::cli::wording::{count, join, lines};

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
        (self.grades.iter()).position(|(_, grade)| matches!(grade, Grade::Fail(_)))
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
                expected: join(finding.expected.lines().map(harmless), "\n"),
                got: join(finding.got.lines().map(harmless), "\n"),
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
        let mut warnings =
            (self.grades.iter()).filter(|(_, grade)| matches!(grade, Grade::Warn(_)));
        let failure = self.first_failure().map(|index| &self.grades[index]);
        let path = escape(&self.path);
        match failure.or_else(|| warnings.next()) {
            None => format!("{}  {path}", Grade::Pass.label()),
            Some((_, grade)) if self.verdict() == Verdict::NoCompile => {
                format!("{}  {path}: does not compile", grade.label())
            }
            Some((name, grade)) => format!("{}  {path}: {name}", grade.label()),
        }
    }

    pub fn in_full(&self) -> String {
        let mut text = format!("{}: {}", escape(&self.path), self.exercise);
        for file in &self.supplied {
            text += &format!(", with labday's own {file}");
        }
        text += "\n";
        for (index, (name, grade)) in self.grades.iter().enumerate() {
            text += &format!("  {}  {name}", grade.label());
            match grade {
                Grade::Skipped(reason) if !reason.is_empty() => text += &format!(" ({reason})\n"),
                _ => text += "\n",
            }
            if let Some(finding) = grade.finding() {
                let details = match index {
                    0 => finding.got.clone(),
                    _ => details(finding),
                };
                text += &lines(
                    details
                        .lines()
                        .map(|line| format!("          {}", harmless(line))),
                );
                text += &lines(
                    wrap(&finding.rule)
                        .iter()
                        .map(|line| format!("        {line}")),
                );
            }
        }
        let with = |status| {
            (self
                .grades
                .iter()
                .filter(|(_, grade)| grade.status() == status))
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

/// The calls, the two answers and the drawings. Apart from the calls, all are Java comments, so
/// that the whole can be pasted.
fn details(finding: &Finding) -> String {
    let Finding { expected, got, .. } = finding;
    let mut text = lines(&finding.calls);
    let mut remarks = Vec::new();
    let is_short = expected.len() + got.len() <= 32;
    match side_by_side(expected, got) {
        Some(drawing) => remarks.extend(drawing),
        None if is_short && text.pop().is_some() => {
            text += &format!("   // expected {expected}, got {got}\n");
        }
        None => {
            remarks.push(format!("expected {expected}"));
            remarks.push(format!("got      {}", got.replace(['\n', '\r'], " ")));
        }
    }
    remarks.extend(finding.trace.iter().take(3).cloned());
    remarks.extend(finding.picture.lines().map(str::to_owned));
    let margin = if finding.calls.is_empty() { "" } else { "// " };
    text + &lines(remarks.iter().map(|line| format!("{margin}{line}")))
}

/// Draws two texts or two grids next to each other, if either has a line break or several rows.
fn side_by_side(expected: &str, got: &str) -> Option<Vec<String>> {
    const MAX_ROWS: usize = 20;
    let (mut left, mut right) = (rows(expected)?, rows(got)?);
    if left.len().max(right.len()) < 2 && !expected.contains(r"\n") && !got.contains(r"\n") {
        return None;
    }
    let ink = |rows: &[String]| rows.concat().replace(r"\n", "").replace(' ', "");
    let is_invisible = ink(&left) == ink(&right);
    let difference = (0..).find(|&row| left.get(row) != right.get(row) || row >= left.len());
    for row in left.iter_mut().chain(&mut right) {
        *row = if is_invisible {
            row.replace(' ', "·")
        } else {
            row.replace(r"\n", "")
        };
    }
    let width = |rows: &[String]| {
        rows.iter()
            .map(|row| row.chars().count())
            .fold(8, usize::max)
    };
    let (left_width, right_width) = (width(&left), width(&right));
    let mut drawing = vec![format!("{:left_width$}   got", "expected")];
    for row in 0..left.len().max(right.len()).min(MAX_ROWS) {
        let [one, other] = [&left, &right].map(|rows| rows.get(row).map_or("", String::as_str));
        let mark = if difference == Some(row) {
            "<- first difference"
        } else {
            ""
        };
        let line = format!("{one:left_width$}   {other:right_width$}   {mark}");
        drawing.push(line.trim_end().to_owned());
    }
    if is_invisible {
        drawing.push(r"(\n is a line break, and · is a space)".to_owned());
    }
    Some(drawing)
}

/// The lines of a string literal, still escaped, or the rows of a grid.
fn rows(literal: &str) -> Option<Vec<String>> {
    let between = |start, end| literal.strip_prefix(start)?.strip_suffix(end);
    if let Some(text) = between("\"", "\"") {
        Some(text.split_inclusive(r"\n").map(str::to_owned).collect())
    } else {
        let rows = between("[[", "]]")?.split("], [");
        Some(rows.map(|row| format!("[{row}]")).collect())
    }
}

/// Breaks a paragraph into lines that fit a terminal of 80 columns.
fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 72 => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// A line that a solution had a hand in, cut short and unable to command a terminal.
fn harmless(line: &str) -> String {
    const MAX_CHARACTERS: usize = 1000;
    // One space per tab keeps javac's caret in its place.
    let line = line.replace('\t', " ");
    match line.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => escape(&line[..end]) + "...",
        None => escape(&line),
    }
}

fn escape(text: &str) -> String {
    let escape = |c| match is_unprintable(c) {
        true => c.escape_debug().to_string(),
        false => c.to_string(),
    };
    text.chars().map(escape).collect()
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
