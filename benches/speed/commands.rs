//! The binary, from its start to its exit.

use std::fmt::Write as _;
use std::fs::File;
use std::io::Write as _;
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tempfile::TempDir;

use crate::{median, time};

const LABDAY: &str = env!("CARGO_BIN_EXE_labday");

/// A folder for the files of one benchmark. It is on the disk that holds the build, since the
/// system's temporary folder may be in memory, where a sync is free.
struct Bench(TempDir);

impl Bench {
    fn new() -> Self {
        let bench = Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        bench.write("input", "");
        bench
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let mut file = File::create(self.0.path().join(name)).unwrap();
        file.write_all(content.as_ref()).unwrap();
        file.sync_all().unwrap();
    }

    /// Times a program whose stdin is the file `input`.
    fn run(&self, program: &str, arguments: &str) -> Duration {
        let mut command = Command::new(program);
        command
            .args(arguments.split(' '))
            .current_dir(self.0.path());
        command
            .stdin(File::open(self.0.path().join("input")).unwrap())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let (status, taken) = time(|| command.status().unwrap());
        assert!(status.success(), "{program} {arguments}");
        taken
    }

    /// Times `bc -l`, if it is installed.
    fn bc(&self, runs: usize) -> Option<Duration> {
        let is_installed = Command::new("bc").arg("--version").output().is_ok();
        is_installed.then(|| median("bc -l", runs, || self.run("bc", "-l")))
    }
}

pub fn start() {
    let bench = Bench::new();
    bench.write("input", "1+2\n");
    bench.bc(501);
    for arguments in [
        "expr 1+2",
        "tictactoe check oox/.x./x..",
        "cinema best 4 --layout 9,8,5",
    ] {
        median(&format!("labday {arguments}"), 501, || {
            bench.run(LABDAY, arguments)
        });
    }
}

pub fn expr() {
    const MILLION: usize = 1_000_000;
    let (bench, mut rng) = (Bench::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut lines = String::new();
    for _ in 0..MILLION {
        for left in (0..rng.random_range(6..=10)).rev() {
            let after = if left == 0 {
                "\n"
            } else {
                [" + ", " - ", " * ", " / "][rng.random_range(0..4)]
            };
            // One to four digits on either side of the point.
            let limit = f64::from(10_u32.pow(rng.random_range(1..=4)));
            let (operand, decimals) = (rng.random_range(0.1..limit), rng.random_range(1..=4));
            write!(lines, "{operand:.decimals$}{after}").unwrap();
        }
    }
    bench.write("input", lines);
    // In turns, so that both meet the same load on the machine.
    for _ in 0..3 {
        let ours = median("a million lines of 6 to 10 operands", 15, || {
            bench.run(LABDAY, "expr")
        });
        if let Some(bc) = bench.bc(1) {
            println!("  labday is {:.1} times as fast", bc.div_duration_f64(ours));
        }
    }
    for (label, line) in [
        ("terms", format!("0{}", "+1.5".repeat(MILLION))),
        (
            "parentheses",
            format!("{}1{}", "(".repeat(MILLION), ")".repeat(MILLION)),
        ),
        ("minus signs", format!("{}(1+2)", "-".repeat(MILLION))),
    ] {
        bench.write("input", line);
        median(
            &format!("a million {label}, evaluated and formatted"),
            5,
            || bench.run(LABDAY, "expr --json"),
        );
    }
}

/// Half-full halls: in every row, named bookings of four seats alternate with gaps of four.
pub fn cinema() {
    for (rows, length, runs) in [(50, 40, 51), (1000, 1000, 5)] {
        let blocks =
            (0..rows).flat_map(|row| (0..length).step_by(8).map(move |first| (row, first)));
        let booking = |(row, first)| json!({"name": format!("Guest {row} {first}"), "seats": format!("{row}:{first}-{}", first + 3)});
        let bookings: Vec<_> = blocks.map(booking).collect();
        let hall = json!({"kind": "cinema", "version": 1, "rows": vec![length; rows], "bookings": bookings});
        let (bench, hall) = (Bench::new(), serde_json::to_vec_pretty(&hall).unwrap());
        median(
            &format!("book --best 4 among {} seats", rows * length),
            runs,
            || {
                bench.write("cinema.json", &hall);
                bench.run(LABDAY, "cinema book --best 4")
            },
        );
        median("writing and syncing that file alone", runs, || {
            time(|| bench.write("copy", &hall)).1
        });
    }
}

pub fn rowing() {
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
}
