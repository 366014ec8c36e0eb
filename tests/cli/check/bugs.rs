//! Right solutions pass, and each bug in `bugs.txt` is told once, with Java that reproduces it.

use std::fs;

use serde_json::Value;

use super::{assert_flawless, edited, findings, has_jdk, jdk, plain, put, reports, text};
use crate::support::{Folder, data, run};

#[test]
fn right_solutions_pass_in_both_styles() {
    if !has_jdk() {
        return;
    }
    let solutions = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/java");
    let reports = reports(
        &run(&format!("check '{solutions}' --json --seed 7"))
            .exits(0)
            .stdout,
    );
    assert_eq!(reports.len(), 14);
    reports.values().for_each(assert_flawless);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_bug_is_told_once_and_can_be_reproduced() {
    if !has_jdk() {
        return;
    }
    let list = String::from_utf8(data("java/bugs.txt")).unwrap();
    let bugs: Vec<_> = list.split("\n== ").skip(1).collect();
    let folder = Folder::new();
    for (number, bug) in bugs.iter().enumerate() {
        write_solution(&folder, &format!("bug{number:03}"), bug);
    }

    let reports = reports(&folder.run("check --json").exits(1).stdout);
    assert_eq!(reports.len(), bugs.len());
    let mut reproductions = Vec::new();
    for ((path, report), bug) in reports.iter().zip(bugs) {
        let findings = findings(report);
        let heading = |it: &&Value| format!("{} {}", text(&it["status"]), text(&it["name"]));
        let headings: Vec<String> = findings.iter().map(heading).collect();
        let (_, expected) = bug.lines().next().unwrap().split_once(' ').unwrap();
        assert_eq!(headings.join(", "), expected, "{bug}\n{report:#}");
        let finding = findings[0];
        let status = text(&finding["status"]);
        assert_eq!(report["verdict"] == "pass", status == "warn");
        assert_eq!(report["score"] == 100, status == "warn");

        let calls = finding["calls"].as_array().unwrap();
        let parts = ["expected", "got", "rule"].map(|key| &finding[key]);
        let words: String = calls.iter().chain(parts).map(text).collect();
        for wanted in bug.lines().filter_map(|line| line.strip_prefix("? ")) {
            assert!(words.contains(wanted), "{bug}\n{finding:#}");
        }
        for unwanted in bug.lines().filter_map(|line| line.strip_prefix("! ")) {
            assert!(!words.contains(unwanted), "{bug}\n{finding:#}");
        }
        // A strip cannot be set up.
        if !calls.is_empty() && report["exercise"] != "coinstrip" {
            reproductions.push((path.split_once('/').unwrap().0, finding));
        }
    }
    assert!(reproductions.len() > 60);
    reproduce(&folder, &reproductions);
}

/// Each solution gets a package of its own, so that one run of javac can compile them all.
fn write_solution(folder: &Folder, package: &str, bug: &str) {
    let file = bug.split(' ').next().unwrap();
    let write = |file, code: &str| {
        put(
            folder,
            &format!("{package}/{file}"),
            format!("package {package}; {code}"),
        );
    };
    match file {
        "Monster.java" => write("GameUtils.java", &plain("GameUtils.java")),
        "GameUtils.java" => write("Monster.java", &plain("Monster.java")),
        "BoatUtils.java" => write("Member.java", MEMBER),
        _ => {}
    }
    let after = |sign| bug.lines().filter_map(move |line| line.strip_prefix(sign));
    let edits = after("- ").zip(after("+"));
    write(
        file,
        &edits.fold(plain(file), |code, (from, to)| {
            edited(&code, from, to.strip_prefix(' ').unwrap_or(to))
        }),
    );
}

pub const MEMBER: &str = include_str!("../../../src/cli/grader/exercises/java/Member.java");

/// Pastes the calls of each finding into a method, and compares what happens with its `got`.
fn reproduce(folder: &Folder, findings: &[(&str, &Value)]) {
    let mut javac = jdk("javac");
    let mut java = jdk("java");
    folder.write("Reproduce.java", data("java/Reproduce.java"));
    javac.args(["-d", "classes", "Reproduce.java"]);
    java.args(["-cp", "classes", "Reproduce"]);
    for (package, finding) in findings {
        let mut calls: Vec<_> = finding["calls"]
            .as_array()
            .unwrap()
            .iter()
            .map(text)
            .collect();
        let last = calls.pop().unwrap().trim_end_matches(';');
        let is_void = last.contains(".print") || last.contains(".display");
        let got = text(&finding["got"]);
        let last = if is_void || got.contains("Exception") {
            last.to_owned()
        } else if last.starts_with("java.util.Arrays") {
            format!("System.out.print({last}.matches({}))", pattern_of(got))
        } else {
            format!("System.out.print({last})")
        };
        let body = format!("{} {last};", calls.join("\n"));
        let main = format!(
            "package {package}; public class Main {{ public static void main() {{ {body} }} }}"
        );
        put(folder, &format!("{package}/Main.java"), main);
        javac.args(
            fs::read_dir(folder.path(package))
                .unwrap()
                .map(|file| file.unwrap().path()),
        );
        java.arg(format!("{package}.Main"));
    }
    let [_, printed] = [javac, java].map(|mut command| {
        let output = command.current_dir(folder.path("")).output().unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    });

    assert_eq!(printed.lines().count(), findings.len());
    for (line, (_, finding)) in printed.lines().zip(findings) {
        let got = text(&finding["got"]);
        if finding["calls"].to_string().contains("java.util.Arrays") {
            assert_eq!(line, "true", "{finding:#}");
        } else if got.contains("Exception") {
            assert_eq!(Some(line), got.split([':', ',']).next(), "{finding:#}");
        } else {
            assert_eq!(line, as_printed(got), "{finding:#}");
        }
    }
}

/// Java for a pattern that matches what Java prints for an array. The report names an object by its
/// variable, so each element is put in as Java, and prints itself.
fn pattern_of(array: &str) -> String {
    let mut parts = Vec::new();
    for piece in array.split(", ") {
        let element = piece.trim_matches(['[', ']']);
        let (opening, closing) = piece.split_once(element).unwrap();
        let element = match element {
            "another object" => r#"".*""#.to_owned(),
            "" => r#""""#.to_owned(),
            _ => format!(r#"java.util.regex.Pattern.quote("" + {element})"#),
        };
        parts.push(format!(
            r#""\\Q{opening}\\E" + {element} + "\\Q{closing}\\E""#
        ));
    }
    parts.join(r#" + ", " + "#)
}

/// What Java prints for a literal, with `\n` for a line separator.
fn as_printed(literal: &str) -> String {
    let text = if literal.starts_with('[') {
        format!("\"{}\"", literal.replace(['[', ']', '\'', ',', ' '], ""))
    } else {
        literal.replace('\'', "\"")
    };
    serde_json::from_str(&text)
        .unwrap_or(text)
        .replace('\n', r"\n")
}
