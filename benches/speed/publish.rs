//! `labday publish`, and `labday grade` with the published file, beside plain `javac`.

use crate::check::{compare, grade_classes, has_javac};
use crate::commands::{Bench, LABDAY};
use crate::median;

const REFERENCES: [(&str, &str); 3] = [
    (
        "BankAccount",
        include_str!("../../docs/example/BankAccount.java"),
    ),
    (
        "Fraction",
        include_str!("../../tests/data/references/Fraction.java"),
    ),
    (
        "Cinema",
        include_str!("../../tests/data/java/plain/Cinema.java"),
    ),
];

pub fn run() {
    if !has_javac() {
        return;
    }
    for (class, code) in REFERENCES {
        let file = format!("{class}.java");
        let bench = Bench::new();
        bench.write(&file, code);
        let compile = format!("-d classes -cp . {file}");
        let javac = median(&format!("javac {file}"), 5, || bench.run("javac", &compile));
        let publish = format!("publish {file}");
        compare(
            median("  labday publish", 3, || bench.run(LABDAY, &publish)),
            javac,
        );
        let exercise = format!("{class}.labday");
        grade_classes(&bench, &exercise, &[(file, code.into())], javac);
    }
}
