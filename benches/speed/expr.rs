//! The calculator, beside `bc`.

use std::fmt::Write;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::commands::{Bench, LABDAY};
use crate::median;

pub fn run() {
    const MILLION: usize = 1_000_000;
    let bench = Bench::new();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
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
            let operand = rng.random_range(0.1..limit);
            let decimals = rng.random_range(1..=4);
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
