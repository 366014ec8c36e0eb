//! Seats written as on the chairs.

use labday::Place;
use labday::cinema::{Hall, Notation, Seats};

use super::seats;

#[test]
fn labels_count_rows_from_a_and_seats_from_1() {
    for (label, row) in [
        ("A1", 0),
        ("Z1", 25),
        ("AA1", 26),
        ("ZZ1", 701),
        ("AAA1", 702),
    ] {
        assert_eq!(Notation::Letters.seat(Place::new(row, 0)), label);
        assert_eq!(seats(label), seats(&format!("{row}:0")));
    }
    for text in ["c7-9", "C7-C9", "C7–c9", "C7 2:7,c9"] {
        assert_eq!(seats(text), seats("2:6-8"));
    }
    let list = seats("2:6-8,0:0").with_notation(Notation::Letters);
    assert_eq!(list.to_string(), "C7-9,A1");
}

#[test]
fn a_wrong_label_is_refused_with_its_reason() {
    for (text, reason) in [
        ("C", "such as B1"),
        ("C0", "counted from A1"),
        ("Ø1", "such as B1"),
        ("C:7", "such as B1"),
        ("C7-", "such as B1"),
        ("ZZZZZZZZZZZZZZZ1", "such as B1"),
        ("C9-7", "as in C7-9"),
        ("C7-D9", "one row"),
    ] {
        let error = text.parse::<Seats>().unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_lettered_hall_uses_labels_in_its_results_and_errors() {
    let mut hall = Hall::new([4]).unwrap().with_notation(Notation::Letters);
    assert_eq!(hall.best_block(2).unwrap().to_string(), "A1-2");
    hall.book_all(&seats("0:1-2"), None).unwrap();
    assert_eq!(hall.bookings()[0].seats.to_string(), "A2-3");
    for (wanted, message) in [
        ("0:0-1", "already taken: A2"),
        ("0:3-5,0:3", "no such seat: A5-6"),
        ("0:2-3,0:3", "named twice: A4"),
    ] {
        let error = hall.book_all(&seats(wanted), None).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}
