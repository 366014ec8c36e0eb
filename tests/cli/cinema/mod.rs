mod file;
mod theatre;

use serde_json::json;

use crate::support::{Folder, run};

const FILE: &str = "cinema.json";

fn hall() -> Folder {
    Folder::after(&["cinema new --layout 9,8,5 --booked 0:2-4"])
}

#[test]
fn seats_are_booked_listed_and_released() {
    let hall = hall();
    hall.run("cinema book 2:0,2:1 1:7 --name ' Ada '")
        .prints("2:0-1,1:7\n");
    let added = hall.run("cinema book --best 2 --name ADA --json").exits(0);
    assert_eq!(
        added.says("added to the earlier booking of Ada").json(),
        json!({"seats": [
            {"row": 1, "column": 3, "label": "B4"},
            {"row": 1, "column": 4, "label": "B5"},
        ]})
    );
    hall.run("cinema map")
        .prints("..XXX....\n...XX..X\nXX...\n");
    hall.run("cinema bookings")
        .prints("(no name): 0:2-4 (3 seats)\nAda: 1:3-4,1:7,2:0-1 (5 seats)\n");
    hall.run("cinema release --name ada")
        .prints("1:3-4,1:7,2:0-1\n");
    assert_eq!(
        hall.run("cinema release 0:3-5")
            .exits(0)
            .says("vacant already: 0:5")
            .stdout,
        "0:3-5\n"
    );
    assert_eq!(
        hall.run("cinema bookings --json").json(),
        json!({"bookings": [{"name": null, "seats": [{"row": 0, "column": 2, "label": "A3"}]}]})
    );
}

#[test]
fn a_refusal_names_each_seat_and_changes_nothing() {
    let hall = hall();
    hall.refuses(FILE, "cinema book 1:0 0:0-2 0:4", 1, "seat_taken")
        .says("0:2,0:4");
    hall.refuses(FILE, "cinema book 0:2 3:0 2:4-5", 2, "no_such_seat")
        .says("3:0,2:5");
    hall.refuses(FILE, "cinema release 0:2 0:9", 2, "no_such_seat");
    hall.refuses(FILE, "cinema book 1:0-3 1:2", 2, "repeated_seat")
        .says("1:2");
    hall.refuses(FILE, "cinema book --best 9", 1, "no_block")
        .says("longest block is 8");
    hall.refuses(FILE, "cinema release --name Bo", 2, "no_such_booking");
    for nonsense in [
        "book 0:2-0",
        "book ,",
        "book A0",
        "book --best 0",
        "book 1:0 --ref ' '",
        "best 0",
        "book 1:0 --name ' '",
    ] {
        hall.refuses(FILE, &format!("cinema {nonsense}"), 2, "invalid_input");
    }
    for call in [
        "book",
        "book 1:0 --best 2",
        "best",
        "release",
        "exchange 1:0",
        "exchange --name Bo",
        "bookings --csv",
        "map --blocked 0:0",
        "map --booked 0:0",
        "map --layout 3 -f cinema.json",
    ] {
        hall.refuses(FILE, &format!("cinema {call}"), 2, "usage");
    }
}

#[test]
fn a_layout_stands_in_for_a_file() {
    run("cinema map --layout 3,0,2x2 --booked 0:2 2:0").prints("..X\n\nX.\n..\n");
    run("cinema map --layout 3,2 --booked 1:1 --numbers").prints("  0 1 2\n0 . . .\n1 . X\n");
    run("cinema best 4 --layout 9,8,5").prints("1:2-5\n");
    run("cinema map --layout 1001x5").exits(2).says("1000");
}

#[test]
fn stats_count_the_hall_or_one_row() {
    let by_row =
        json!([{"row": 0, "seats": 2, "vacancies": 1}, {"row": 1, "seats": 3, "vacancies": 3}]);
    let stats = run("cinema stats --layout 2,3 --booked 0:0 --json").json();
    assert_eq!(
        stats,
        json!({"rows": 2, "seats": 5, "vacancies": 4, "by_row": by_row})
    );
    hall()
        .run("cinema stats --row 0")
        .prints("Row 0: 9 seats, 6 vacant\n");
    for row in [-1, 3] {
        let stats = hall()
            .run(&format!("cinema stats --row {row} --json"))
            .exits(0)
            .says("no row")
            .json();
        assert_eq!(stats, json!({"row": row, "seats": 0, "vacancies": 0}));
    }
}
