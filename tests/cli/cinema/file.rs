//! The versions of the saved file. The samples stand for files that users have, and never change.

use serde_json::json;

use super::FILE;
use crate::support::{Folder, data};

fn with_file(content: impl AsRef<[u8]>) -> Folder {
    let hall = Folder::new();
    hall.write(FILE, content);
    hall
}

fn text(sample: &str) -> String {
    String::from_utf8(data(sample)).unwrap()
}

#[test]
fn a_change_saves_an_earlier_version_whole_as_the_latest() {
    for (sample, version) in [
        ("version-1/cinema.json", 1),
        ("version-2/cinema-from-version-1.json", 2),
        ("version-3/cinema.json", 3),
    ] {
        let hall = with_file(data(sample));
        hall.run("cinema release 2:2").exits(0);
        let expected = text(sample).replace(&format!("\"version\": {version}"), "\"version\": 3");
        assert_eq!(String::from_utf8(hall.read(FILE)).unwrap(), expected);
    }
}

#[test]
fn files_of_versions_2_and_3_open_whole() {
    for sample in ["version-2/cinema.json", "version-3/cinema.json"] {
        let hall = with_file(data(sample));
        hall.run("cinema map").prints("#. XXX\n\n...X\n");
        hall.run("cinema bookings")
            .prints("Åsa: A3-5 (3 seats)\n(no name): C4 (1 seat)\n");
        hall.refuses(
            FILE,
            "cinema book C1 C4 --ref order-2",
            1,
            "booking_changed",
        );
        let retry = hall.run("cinema book --best 3 --name Åsa --ref order-1");
        assert_eq!(retry.exits(0).stdout, "A3-5\n");
        assert_eq!(hall.read(FILE), data("version-3/cinema.json"));
    }
}

#[test]
fn a_receipt_of_version_2_holds_only_if_the_bookings_fit_it() {
    let booking = |name: Option<&str>, seats| json!({"name": name, "seats": seats});
    for (bookings, exit) in [
        (vec![booking(None, "0:0-1")], 0),
        (vec![booking(Some("Bo"), "0:0-1")], 1),
        (vec![booking(None, "0:0-2")], 1),
        (vec![booking(None, "0:0"), booking(None, "0:1-2")], 1),
    ] {
        let receipts = [json!({"ref": "k", "name": null, "seats": "0:0-1", "best": true})];
        let file = json!({
            "kind": "cinema", "version": 2, "rows": [3], "bookings": bookings, "receipts": receipts,
        });
        with_file(file.to_string())
            .run("cinema book --best 2 --ref k")
            .exits(exit);
    }
}

#[test]
fn names_that_version_1_kept_apart_stay_apart() {
    let names = text("version-1/cinema.json")
        .replace("Åsa", "O'Neil-Ray")
        .replace("null", "\"O’Neil‐Ray\"");
    with_file(names)
        .run("cinema bookings")
        .prints("O'Neil-Ray: 0:2-4,2:4 (4 seats)\nO’Neil‐Ray: 2:0-1 (2 seats)\n");
}

#[test]
fn an_edit_that_breaks_a_rule_of_version_2_is_refused() {
    for (old, new, words) in [
        ("      2,", "      0,", "an aisle needs"),
        ("    0,", "    -1,", "a row must be a length"),
        ("\"A1\"", "\"A9\"", "blocked seats: no such seat: A9"),
        ("\"A1\"", "\"A3\"", "booking 1: blocked: A3"),
        ("order-2", "order-1", "receipt 2: the reference"),
        ("C4,C1", "C1-4000000000", "receipt 2: no such seat"),
    ] {
        with_file(text("version-2/cinema.json").replacen(old, new, 1))
            .refuses(FILE, "cinema map", 2, "damaged_file")
            .says(words);
    }
}
