//! Searching for seats, and booking in a saved hall.

use labday::cinema::Hall;
use serde_json::json;

use crate::commands::{Bench, LABDAY};
use crate::{duration_of, median};

pub fn run() {
    search();
    book();
}

/// Vacant halls are the slowest to search, since almost every seat can start a block. The time
/// grows with the hall, and not with the length of the block.
fn search() {
    for (rows, length) in [(100, 4), (1000, 4), (1000, 200)] {
        let hall: Hall = format!("{rows}x250+500+250").parse().unwrap();
        let label = format!(
            "best {length} of {} vacant seats, with aisles",
            hall.seats()
        );
        median(&label, 11, || {
            duration_of(|| hall.best_block(length).unwrap())
        });
    }
}

/// Half-full halls: in every row, named bookings of four seats alternate with gaps of four.
fn book() {
    for (rows, length, runs) in [(50, 40, 51), (1000, 1000, 5)] {
        let blocks =
            (0..rows).flat_map(|row| (0..length).step_by(8).map(move |first| (row, first)));
        let booking = |(row, first)| {
            let seats = format!("{row}:{first}-{}", first + 3);
            json!({"name": format!("Guest {row} {first}"), "seats": seats})
        };
        let bookings: Vec<_> = blocks.map(booking).collect();
        let layout = vec![length; rows];
        let hall = json!({"kind": "cinema", "version": 1, "rows": layout, "bookings": bookings});
        let bench = Bench::new();
        let hall = serde_json::to_vec_pretty(&hall).unwrap();
        median(
            &format!("book --best 4 among {} seats", rows * length),
            runs,
            || {
                bench.write("cinema.json", &hall);
                bench.run(LABDAY, "cinema book --best 4")
            },
        );
        median("writing and syncing that file alone", runs, || {
            duration_of(|| bench.write("copy", &hall))
        });
    }
}
