#[cfg(unix)]
mod prompt;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Folder, feed, run};

#[test]
fn every_output_works_for_arguments_and_stdin_alike() {
    for (options, output) in [
        ("", "0.0\n"),
        ("--format", "((1.0 + 2.0) - 3.0)\n"),
        ("--plain", "0\n"),
        ("--plain --steps", "((1 + 2) - 3)\n= (3 - 3)\n= 0\n"),
        (
            "--plain --json",
            "{\"expression\":\"((1 + 2) - 3)\",\"result\":\"0\",\"value\":0.0}\n",
        ),
        ("--steps", "((1.0 + 2.0) - 3.0)\n= (3.0 - 3.0)\n= 0.0\n"),
        ("--tree", "-\n├── +\n│   ├── 1.0\n│   └── 2.0\n└── 3.0\n"),
        (
            "--json",
            "{\"expression\":\"((1.0 + 2.0) - 3.0)\",\"result\":\"0.0\",\"value\":0.0}\n",
        ),
    ] {
        run(&format!("expr 1 + 2 - 3 {options}")).prints(output);
        feed(&format!("expr {options}"), "1 + 2 - 3").prints(output);
    }
    assert_eq!(run("expr 1+2 --steps --json").json()["steps"][1], "3.0");
}

#[test]
fn an_expression_may_begin_with_a_minus() {
    for (line, output) in [
        ("-3+4", "1.0\n"),
        ("--3", "3.0\n"),
        ("-e", "-2.718281828459045\n"),
        ("-sqrt(4) --plain", "-2\n"),
        ("-(1+2) --format", "(-(1.0 + 2.0))\n"),
        ("-- -.5 -1", "-1.5\n"),
    ] {
        run(&format!("expr {line}")).prints(output);
    }
    run("--json expr -Infinity")
        .prints("{\"expression\":\"-Infinity\",\"result\":\"-Infinity\",\"value\":null}\n");
    run("expr 1 --fromat").exits(2).says("--format");
}

#[test]
fn a_file_name_from_the_shell_cannot_start_a_comment() {
    run("expr 2 #notes# 3 --json")
        .fails_with(2, "syntax")
        .says("use quotes");
    run("expr '2 * 3 # six'").prints("6.0\n");
}

#[test]
fn quotes_are_advised_only_when_a_word_looks_like_a_file() {
    let folder = Folder::new();
    folder.write("notes", "");
    folder.run("expr 2 notes 3").exits(2).says("use quotes");
    run("expr 2 Cargo.toml 3").exits(2).says("use quotes");
    for line in ["expr 2 + x", "expr sqrt(2.5) +"] {
        assert!(!run(line).exits(2).stderr.contains("quotes"), "{line}");
    }
}

#[test]
fn ans_is_the_last_good_result() {
    let input = "ans\n6 * 7\n1 +\n\nans / 2\n";
    let answers = feed("expr", input).exits(2).says("line 1: ans is the last");
    assert_eq!(answers.stdout, "error\n42.0\nerror\n21.0\n");
    assert_eq!(feed("expr --format", input).last_line(), "(42.0 / 2.0)");
    run("expr ans --json").fails_with(2, "syntax");
}

#[test]
fn an_error_has_a_caret_and_a_hint() {
    let message = "error: a comma is not part of a number, at column 7\n  10 - 2,5\n        ^\nhint: write decimals with a point: 2.5\n";
    assert_eq!(run("expr '10 - 2,5'").exits(2).stderr, message);
    run("expr '１＋\t?'").says("  １＋ ?\n       ^\n");
    run("expr 8/2(1+3) --json")
        .fails_with(2, "syntax")
        .says("an operator is missing");
    let long = feed("expr", format!("{0}?{0}", "1+".repeat(5000)))
        .exits(2)
        .says("column 10001");
    let lines: Vec<_> = long.stderr.lines().collect();
    assert!(
        lines[1].len() <= 90 && lines[1].find('?') == lines[2].find('^'),
        "{lines:?}"
    );
}

#[test]
fn answers_stay_in_step_with_bad_lines() {
    let input = b"1+1\n\n  # a comment\n1+\n2 \xD7 3\n2*3 # six\n";
    let run = feed("expr", input)
        .exits(2)
        .says("line 4: ")
        .says("line 5: ")
        .says("UTF-8");
    assert_eq!(run.stdout, "2.0\nerror\nerror\n6.0\n");
    let json = feed("expr --json", "\n1+\n").fails_with(2, "syntax").json();
    assert_eq!(json["line"], 2);
}

#[test]
fn text_from_windows_is_read() {
    let text = "\u{FEFF}6 × 7\r\n1 − 2\r\n";
    feed("expr", text).prints("42.0\n-1.0\n");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        feed(
            "expr",
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>(),
        )
        .prints("42.0\n-1.0\n");
    }
}

#[test]
fn each_answer_comes_before_the_next_line_is_read() {
    let folder = Folder::new();
    let mut child = folder
        .command("expr")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (typed, answer) in [("1\n", "1.0"), ("2\n3", "2.0"), ("+4\r\n", "7.0")] {
        input.write_all(typed.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn limits_are_named() {
    let sum = |operations| format!("0{}\n", "+1".repeat(operations));
    assert_eq!(
        feed("expr --steps", sum(1000)).exits(0).last_line(),
        "= 1000.0"
    );
    feed("expr --tree", sum(1001))
        .exits(2)
        .says("at most 1000 operations");
    let too_long = feed("expr", " ".repeat(16 << 20) + "1\n2\n")
        .exits(2)
        .says("16 MiB");
    assert_eq!(too_long.stdout, "error\n2.0\n");
}
