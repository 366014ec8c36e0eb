//! `check --trace`. The README has the text of a whole trace.

use serde_json::Value;

use super::bugs::MEMBER;
use super::{cinema_with, edited, has_jdk, only_finding, plain, put, reports, text};
use crate::support::Folder;

/// Each step of a report's trace, as `43 [changes] returns value, ... what is omitted`.
fn steps(report: &Value) -> Vec<String> {
    let step = |step: &Value| {
        let changes = step["changes"].as_array().unwrap().iter().map(text);
        let notes = ["returns", "throws", "omitted"].map(|key| step[key].as_str());
        let notes: Vec<_> = changes.chain(notes.into_iter().flatten()).collect();
        format!(
            "{}:{} {}",
            text(&step["file"]),
            step["line"],
            notes.join("; ")
        )
    };
    let trace = only_finding(report)["trace"].as_array();
    trace.into_iter().flatten().map(step).collect()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_trace_folds_loops_and_shows_only_the_students_lines() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let write = |path: &str, from, to| {
        let (_, file) = path.split_once('/').unwrap();
        put(&folder, path, edited(&plain(file), from, to));
    };
    write(
        "loop/TTTEngine.java",
        "tie() {",
        "tie() { if (board[8] == '8') return true;",
    );
    write(
        "supplied/GameUtils.java",
        ".burn(damage)",
        ".burn(damage + 2)",
    );
    write("random/CoinStrip.java", "-= units", "-= units - 1");
    put(
        &folder,
        "endless/Cinema.java",
        cinema_with("\nwhile (vacant > 0) {}"),
    );
    write(
        "getter/CoinStrip.java",
        "return coins[coinNum];",
        "return -1;",
    );
    write("throw/Cinema.java", "row >= rows()", "row > rows()");
    let lambda = "java.util.function.IntSupplier one = () -> 1;\nreturn vacant + one.getAsInt();";
    write("lambda/Cinema.java", "return vacant;", lambda);
    put(&folder, "right/Cinema.java", plain("Cinema.java"));
    write("course/BoatUtils.java", "int seat = 0", "int seat = 1");
    let (_, without_comment) = MEMBER.split_once('\n').unwrap();
    put(&folder, "course/Member.java", without_comment);
    let mut reports = reports(&folder.run("check --trace --json").exits(1).stdout);

    assert_eq!(
        steps(&reports["loop/TTTEngine.java"])[3..8],
        [
            "TTTEngine.java:10 i = 0",
            "TTTEngine.java:11 board[0] = '0'; 7 more rounds",
            "TTTEngine.java:10 i = 8",
            "TTTEngine.java:11 board[8] = '8'",
            "TTTEngine.java:10 ",
        ]
    );
    let endless = steps(&reports["endless/Cinema.java"]);
    assert_eq!(endless.last().unwrap(), "Cinema.java:44 and so on");
    assert!(endless.len() < 15, "{endless:?}");

    let random = steps(&reports["random/CoinStrip.java"]);
    assert!(random[0].starts_with("CoinStrip.java:35 "), "{random:?}");
    assert!(!reports["right/Cinema.java"].to_string().contains("trace"));

    let getter = steps(&reports["getter/CoinStrip.java"]);
    assert!(
        getter
            .iter()
            .any(|step| step.starts_with("CoinStrip.java:23 -1")),
        "{getter:?}"
    );
    let throw = steps(&reports["throw/Cinema.java"]);
    assert_eq!(
        throw.last().unwrap(),
        "Cinema.java:21 ArrayIndexOutOfBoundsException"
    );
    let lambda = steps(&reports["lambda/Cinema.java"]).concat();
    assert!(
        lambda.contains("one = a lambda") && !lambda.contains("0x"),
        "{lambda}"
    );

    let course = steps(&reports["course/BoatUtils.java"]).concat();
    assert!(
        course.contains("BoatUtils.java:") && !course.contains("Member.java:"),
        "{course}"
    );

    // The last check warns that Monster.java is missing.
    let supplied = reports.get_mut("supplied/GameUtils.java").unwrap();
    supplied["checks"].as_array_mut().unwrap().pop();
    let supplied = steps(supplied);
    assert!(
        supplied
            .iter()
            .all(|step| step.starts_with("GameUtils.java:"))
    );
    assert!(
        supplied.contains(&"GameUtils.java:40 playground[0][0].health = 8".to_owned()),
        "{supplied:?}"
    );
}

#[test]
fn a_trace_fits_a_screen_and_cannot_command_it() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let noise = "var text = \"\x1b[2J\u{202e}界\".repeat(vacant * 99);";
    let cinema = cinema_with(&format!(
        "{noise} return vacancies() + {};",
        "0 + ".repeat(99) + "0"
    ));
    folder.write("Cinema.java", cinema);
    let run = folder.run("check --trace").exits(1);
    let (_, trace) = run.stdout.split_once("How your code ran").unwrap();
    assert!(trace.lines().count() < 50, "{trace}");
    assert!(
        trace.lines().all(|row| row.chars().count() <= 80),
        "{trace}"
    );
    assert!(!trace.contains(['\x1b', '\u{202e}']));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_long_trace_keeps_the_helper_that_does_all_the_work() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let code = edited(&plain("SuperTicTacToe.java"), " || inColumn == n", "");
    folder.write("SuperTicTacToe.java", code);
    folder
        .run("check --trace")
        .exits(1)
        .shows("| if (inRow == n) {");
}
