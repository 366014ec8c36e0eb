//! `labday check` on right solutions, beside plain `javac` on the same files.

use std::fs;
use std::process::Command;
use std::time::Duration;

use crate::commands::{Bench, LABDAY};
use crate::{median, report};

const SOLUTIONS: [(&str, &[&str]); 7] = [
    ("super-tictactoe", &["SuperTicTacToe.java"]),
    ("tictactoe", &["TTTEngine.java"]),
    ("rowing", &["BoatUtils.java"]),
    ("expr", &["Expression.java"]),
    ("cinema", &["Cinema.java"]),
    ("monsters", &["GameUtils.java", "Monster.java"]),
    ("coinstrip", &["CoinStrip.java"]),
];

fn solution(file: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/java/plain");
    fs::read(format!("{folder}/{file}")).unwrap()
}

pub fn run() {
    if Command::new("javac").arg("-version").output().is_err() {
        println!("  skipped: there is no javac on PATH");
        return;
    }
    for (exercise, files) in SOLUTIONS {
        let bench = Bench::new();
        bench.run(LABDAY, &format!("start {exercise}"));
        for file in files {
            bench.write(file, solution(file));
        }
        let compile = format!("-d classes -cp . {}", files[0]);
        let javac = median(&format!("javac {}", files[0]), 5, || {
            bench.run("javac", &compile)
        });
        let alone = median("  labday check", 5, || bench.run(LABDAY, "check"));
        compare(alone, javac);

        for students in [70, 700] {
            let class = Bench::new();
            for student in 0..students {
                for file in files {
                    class.write(&format!("s{student}_{file}"), solution(file));
                }
            }
            let each = class.run(LABDAY, "check") / students;
            report(&format!("  each in a class of {students}"), each);
            compare(each, javac);
        }
    }
}

fn compare(time: Duration, javac: Duration) {
    println!("      {:.2} times javac", time.div_duration_f64(javac));
}
