//! `labday check` and `labday grade` on right solutions, beside plain `javac` on the same files.

use std::fs;
use std::io::{BufRead, BufReader, Cursor, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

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

fn zip(entries: impl Iterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A ZIP that holds a ZIP from each student.
fn autolab_download(students: u32, files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let hand_in = zip(files.iter().cloned());
    let name = |student| format!("s{student}@example.edu_1_handin.zip");
    zip((0..students).map(|student| (name(student), hand_in.clone())))
}

pub fn has_javac() -> bool {
    let is_there = Command::new("javac").arg("-version").output().is_ok();
    if !is_there {
        println!("  skipped: there is no javac on PATH");
    }
    is_there
}

pub fn run() {
    if !has_javac() {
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
        compare(watch(&bench, files[0]), javac);

        let hand_in: Vec<_> = files
            .iter()
            .map(|&file| (file.to_owned(), solution(file)))
            .collect();
        grade_classes(&bench, exercise, &hand_in, javac);
    }
}

/// The time for each student of a small class and of a large one, who all hand in these files.
pub fn grade_classes(bench: &Bench, exercise: &str, files: &[(String, Vec<u8>)], javac: Duration) {
    for students in [70, 700] {
        bench.write("export.zip", autolab_download(students, files));
        let grade = format!("grade {exercise} export.zip --csv --feedback feedback{students}");
        let each = bench.run(LABDAY, &grade) / students;
        report(
            &format!("  labday grade, each in a class of {students}"),
            each,
        );
        compare(each, javac);
    }
}

/// The time from a save to its report, once the JVM is warm.
fn watch(bench: &Bench, file: &str) -> Duration {
    let mut command = bench.command(LABDAY, "check --watch --json");
    let mut labday = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut reports = BufReader::new(labday.stdout.take().unwrap()).lines();
    reports.next().unwrap().unwrap();
    let mut code = solution(file);
    let time = median("  a save under --watch", 11, || {
        let started = Instant::now();
        code.push(b'\n');
        bench.write(file, &code);
        reports.next().unwrap().unwrap();
        started.elapsed()
    });
    // Without a reader, the next report ends it, and it cleans up.
    drop(reports);
    bench.write(file, "");
    labday.wait().unwrap();
    time
}

pub fn compare(time: Duration, javac: Duration) {
    println!("      {:.2} times javac", time.div_duration_f64(javac));
}
