//! `labday check` and `labday start`. Starting a JVM is slow, so a test checks many solutions in
//! one run.

mod bugs;
mod folders;
pub mod grade;
#[cfg(unix)]
mod machines;
mod publish;
mod reports;
#[cfg(unix)]
mod runaways;
mod scores;
#[cfg(unix)]
mod screen;
mod start;
mod trace;
#[cfg(unix)]
mod watch;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use crate::support::{Folder, data, skip};

/// The body of each method that a skeleton leaves to the student.
const PLACEHOLDER: &str = r#"throw new UnsupportedOperationException("not written yet");"#;

/// A program of the JDK that labday would use.
fn jdk(program: &str) -> Command {
    let home = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
    Command::new(home.map_or(PathBuf::from(program), |bin| bin.join(program)))
}

/// Whether there is a JDK. If not, the test is to be skipped, which `.ci/run` does not allow.
pub fn has_jdk() -> bool {
    let output = jdk("javac").arg("-version").output();
    let text = output.map_or(Vec::new(), |output| output.stdout);
    let text = String::from_utf8_lossy(&text);
    let version = text.split([' ', '.', '-', '\r', '\n']).nth(1);
    let is_there = version.is_some_and(|major| major.parse().is_ok_and(|major: u32| major >= 17));
    if !is_there {
        assert!(
            env::var_os("LABDAY_REQUIRE_JDK").is_none(),
            "no JDK 17 or later"
        );
        skip("a JDK, version 17 or later");
    }
    is_there
}

/// The right solution with this name, in the plain style.
pub fn plain(file: &str) -> String {
    String::from_utf8(data(&format!("java/plain/{file}"))).unwrap()
}

#[track_caller]
fn edited(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no {from:?} in {text}");
    text.replace(from, to)
}

/// A cinema that runs `code` at the start of `vacancies`, which is on line 43.
fn cinema_with(code: &str) -> String {
    let body = format!("if (vacant >= 0) {{ {code} }} return vacant;");
    edited(&plain("Cinema.java"), "return vacant;", &body)
}

/// The cinema whose report the README and the docs show.
pub fn cinema_that_books_twice() -> String {
    edited(&plain("Cinema.java"), " && !booked[row][column]", "")
}

/// Writes a file, and the folders that it is in.
fn put(folder: &Folder, path: &str, content: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.path(path).parent().unwrap()).unwrap();
    folder.write(path, content);
}

/// The reports in the output of `check --json`, by path.
fn reports(stdout: &str) -> BTreeMap<String, Value> {
    let reports = stdout
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let by_path = reports.map(|report| (text(&report["path"]).replace('\\', "/"), report));
    by_path.collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The checks that warn or fail.
fn findings(report: &Value) -> Vec<&Value> {
    let checks = report["checks"].as_array().unwrap().iter();
    checks
        .filter(|check| matches!(text(&check["status"]), "warn" | "fail"))
        .collect()
}

#[track_caller]
fn only_finding(report: &Value) -> &Value {
    let findings = findings(report);
    assert_eq!(findings.len(), 1, "{report:#}");
    findings[0]
}

fn statuses(report: &Value) -> Vec<&str> {
    let checks = report["checks"].as_array().unwrap().iter();
    checks.map(|check| text(&check["status"])).collect()
}

#[track_caller]
fn assert_flawless(report: &Value) {
    assert!(
        statuses(report).iter().all(|&status| status == "pass"),
        "{report:#}"
    );
    assert_eq!(report["verdict"], "pass");
}
