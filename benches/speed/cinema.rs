//! Booking in a saved hall.

use serde_json::json;

use crate::commands::{Bench, LABDAY};
use crate::{median, time};

/// Half-full halls: in every row, named bookings of four seats alternate with gaps of four.
pub fn run() {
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
