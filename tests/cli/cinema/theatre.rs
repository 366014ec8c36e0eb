//! A hall with aisles, labels and blocked seats.

use super::FILE;
use crate::support::{Folder, run};

fn theatre() -> Folder {
    Folder::after(&[
        "cinema new --layout 2+2,5 --lettered --blocked A1",
        "cinema book B1-2 --name Zoë",
        "cinema book 1:4 --name =Bo",
    ])
}

/// Checks that a command succeeds with exactly these seats and these notes.
#[track_caller]
fn changes(hall: &Folder, line: &str, seats: &str, notes: &[&str]) {
    let run = hall.run(&format!("cinema {line}")).exits(0);
    let notes: String = notes.iter().map(|note| format!("note: {note}\n")).collect();
    assert_eq!(run.stdout.trim_end(), seats);
    assert_eq!(run.stderr, notes);
}

#[test]
fn the_map_gets_a_new_header_where_the_aisles_change() {
    theatre().run("cinema map").prints("#. ..\nXX..X\n");
    run("cinema map --numbers --lettered --layout 0,2+1,2+2,2,3").prints(
        "  1 2   3 4\n\
         A\n\
         B . .   .\n\
         C . .   . .\n\
         D . .\n  \
           1 2 3\n\
         E . . .\n",
    );
}

#[test]
fn blocked_seats_cannot_be_booked_until_they_are_unblocked() {
    let hall = theatre();
    hall.refuses(FILE, "cinema book A1-2", 1, "seat_blocked")
        .says("blocked: A1;");
    hall.refuses(FILE, "cinema block B2-3", 1, "seat_taken")
        .says(": B2;");
    changes(&hall, "block 0:0-1", "A1-2", &["blocked already: A1"]);
    hall.run("cinema stats --row 0")
        .prints("Row A: 4 seats, 2 vacant\n");
    let notes = [
        "vacant already: A3",
        "still booked, until you use `release`: B1",
    ];
    changes(&hall, "unblock A2-3 B1", "A2-3,B1", &notes);
    hall.run("cinema map").prints("#. ..\nXX..X\n");
}

#[test]
fn a_release_says_whose_seats_it_freed() {
    let hall = theatre();
    hall.refuses(FILE, "cinema release B2 B5 --name Zoë", 1, "not_in_booking")
        .says(": B5;");
    hall.refuses(FILE, "cinema release B2 --name Nobody", 1, "not_in_booking");
    changes(&hall, "release B1 --name zoë", "B1", &[]);
    let notes = [
        "released from Zoë: B2",
        "released from =Bo: B5",
        "vacant already: B3-4",
        "still blocked, until you use `unblock`: A1",
    ];
    changes(&hall, "release B2-5 A1", "B2-5,A1", &notes);
    hall.run("cinema map").prints("#. ..\n.....\n");
}

#[test]
fn an_exchange_is_all_or_nothing() {
    let hall = theatre();
    hall.refuses(FILE, "cinema exchange --name Zoë B4-5", 1, "seat_taken")
        .says("Zoë keeps B1-2");
    hall.refuses(FILE, "cinema exchange --name Zoë --best 5", 1, "no_block");
    hall.refuses(FILE, "cinema exchange --name Cy B3", 2, "no_such_booking");
    changes(&hall, "exchange --name Zoë --best 4", "B1-4", &[]);
    changes(
        &hall,
        "exchange --name Zoë B3 A2",
        "B3,A2",
        &["released: B1-2,B4"],
    );
}

#[test]
fn a_retry_prints_the_same_seats_until_one_has_left_the_booking() {
    let hall = theatre();
    let order = "book --best 2 --ref k";
    let repeated = "this request was carried out before, so nothing more was booked";
    changes(&hall, order, "B3-4", &[]);
    changes(&hall, order, "B3-4", &[repeated]);
    hall.refuses(FILE, "cinema book --best 1 --ref k", 2, "ref_used");
    hall.refuses(FILE, "cinema book B3-4 --ref k", 2, "ref_used");
    changes(&hall, "release B4", "B4", &[]);
    hall.refuses(FILE, &format!("cinema {order}"), 1, "booking_changed");
    hall.run("cinema map").prints("#. ..\nXXX.X\n");
}

#[test]
fn a_retry_never_prints_seats_that_were_sold_again() {
    for name in ["", "--name Ada"] {
        let order = format!("cinema book --best 2 --ref k {name}");
        for buyer in ["", "--name Ada", "--name Bo", "--ref other"] {
            let sale = format!("cinema book 0:0-1 {buyer}");
            let hall = Folder::after(&[
                "cinema new --layout 2",
                &order,
                "cinema release 0:0-1",
                &sale,
            ]);
            hall.refuses(FILE, &order, 1, "booking_changed");
            assert_eq!(hall.run(&order).stdout, "");
        }
    }
}

#[test]
fn the_door_list_holds_no_formula_and_no_time_for_a_spreadsheet() {
    let header = "\u{FEFF}\"name\",\"seats\",\"count\"\r\n";
    theatre()
        .run("cinema bookings --by-name --csv")
        .prints(&format!(
            "{header}\"'=Bo\",\"B5\",1\r\n\"Zoë\",\"B1-2\",2\r\n"
        ));
    Folder::after(&["cinema new --layout 3,3 --booked 1:2"])
        .run("cinema bookings --csv")
        .prints(&format!("{header}\"\",\"'1:2\",1\r\n"));
}
