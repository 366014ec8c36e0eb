//! Importing a roster.

use crate::commands::{Bench, LABDAY};
use crate::median;

pub fn run() {
    let bench = Bench::new();
    let rows = (0..100_000)
        .map(|number| format!("Søren;Müller {number};24.12.{}\r\n", 1940 + number % 70));
    bench.write(
        "input",
        format!("First name;Last name;Born\r\n{}", rows.collect::<String>()),
    );
    median("importing 100,000 members", 5, || {
        bench.run(LABDAY, "rowing new --season 2026 --force");
        bench.run(LABDAY, "rowing import -")
    });

    // The time must grow with the size of the file, and not with the header times the rows.
    let padding = " ".repeat(80_000);
    bench.write(
        "input",
        format!("Name{padding},Age\n{}", "x\n".repeat(1_000_000)),
    );
    median(
        "skipping 1,000,000 bad rows under a padded header",
        5,
        || bench.run(LABDAY, "rowing import - --skip-bad --dry-run"),
    );
}
