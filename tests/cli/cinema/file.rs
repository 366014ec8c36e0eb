//! The versions of the saved file. The samples stand for files that users have, and never change.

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
fn a_hall_has_version_2_only_while_it_needs_it() {
    let hall = with_file(data("version-1/cinema.json"));
    hall.run("cinema block 0:0").exits(0);
    assert_eq!(
        hall.read(FILE),
        data("version-2/cinema-from-version-1.json")
    );
    hall.run("cinema unblock 0:0").exits(0);
    assert_eq!(hall.read(FILE), data("version-1/cinema.json"));
}

#[test]
fn each_new_feature_needs_version_2() {
    for lines in [
        &["cinema new --layout 1+1"][..],
        &["cinema new --layout 2 --lettered"],
        &["cinema new --layout 2", "cinema book 0:0 --ref k"],
    ] {
        let saved = String::from_utf8(Folder::after(lines).read(FILE)).unwrap();
        assert!(saved.contains("\"version\": 2"), "{saved}");
    }
}

#[test]
fn a_file_of_version_2_opens_whole() {
    let hall = with_file(data("version-2/cinema.json"));
    hall.run("cinema map").prints("#. XXX\n\n...X\n");
    hall.run("cinema bookings")
        .prints("Åsa: A3-5 (3 seats)\n(no name): C4 (1 seat)\n");
    for (order, seats) in [
        ("--best 3 --name Åsa --ref order-1", "A3-5\n"),
        ("C1 C4 --ref order-2", "C4,C1\n"),
    ] {
        let retry = hall.run(&format!("cinema book {order}")).exits(0);
        assert_eq!(retry.stdout, seats);
    }
    assert_eq!(hall.read(FILE), data("version-2/cinema.json"));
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
        ("\"version\": 2", "\"version\": 1", "need version 2"),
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
