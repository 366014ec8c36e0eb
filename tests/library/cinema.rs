use labday::Place;
use labday::cinema::{Error, Hall, Seats};
use rand::RngExt;

use crate::{name, rng};

fn seats(text: &str) -> Seats {
    text.parse().unwrap()
}

fn door_list(hall: &Hall) -> Vec<String> {
    let bookings = hall.bookings().into_iter();
    bookings
        .map(|booking| {
            format!(
                "{} {}",
                booking.name().map_or("-", |name| name.as_str()),
                booking.seats()
            )
        })
        .collect()
}

#[test]
fn a_hall_counts_its_rows_seats_and_vacancies() {
    let mut hall = Hall::new([3, 0, 2]).unwrap();
    assert!(hall.book(Place::new(2, 1)));
    assert_eq!((hall.rows(), hall.seats(), hall.vacancies()), (3, 5, 4));
    let rows =
        [0, 1, 2, 3, usize::MAX].map(|row| (hall.seats_in_row(row), hall.vacancies_in_row(row)));
    assert_eq!(rows, [(3, 3), (0, 0), (2, 1), (0, 0), (0, 0)]);
    assert_eq!(hall.to_string(), "...\n\n.X\n");
}

#[test]
fn impossible_and_repeated_changes_change_nothing() {
    let mut hall = Hall::new([2]).unwrap();
    for seat in [
        Place::new(0, 2),
        Place::new(1, 0),
        Place::new(usize::MAX, usize::MAX),
    ] {
        assert!(!hall.book(seat) && !hall.release(seat));
    }
    let seat = Place::new(0, 0);
    assert_eq!(
        [hall.release(seat), hall.book(seat), hall.book(seat)],
        [false, true, false]
    );
    assert_eq!(hall.to_string(), "X.\n");
    assert!(hall.release(seat));
    assert_eq!(hall.vacancies(), 2);
}

#[test]
fn a_booking_takes_all_its_seats_or_none() {
    let mut hall: Hall = "2x5".parse().unwrap();
    hall.book_all(&seats("0:1,0:3"), None).unwrap();
    assert_eq!(
        hall.book_all(&seats("1:0,0:0-4"), None),
        Err(Error::Taken(seats("0:1,0:3")))
    );
    let bad = Error::BadSeats {
        missing: seats("1:5-4000000000,7:0"),
        repeated: seats("1:2-3"),
    };
    assert_eq!(
        hall.book_all(&seats("1:0-3 1:2-4000000000 1:3 7:0"), None),
        Err(bad)
    );
    assert_eq!(hall.book_all(&Seats::default(), None), Err(Error::NoSeats));
    assert!(hall.release_all(&seats("0:1,9:9")).is_err());
    assert_eq!(hall.to_string(), ".X.X.\n.....\n");
}

#[test]
fn bookings_grow_and_shrink_by_name() {
    let mut hall: Hall = "3x5".parse().unwrap();
    for (booked, holder) in [
        ("1:0-1", Some("Ada")),
        ("0:0", None),
        ("0:4", Some("ADA")),
        ("2:0", None),
    ] {
        hall.book_all(&seats(booked), holder.map(name)).unwrap();
    }
    assert_eq!(door_list(&hall), ["Ada 0:4,1:0-1", "- 0:0", "- 2:0"]);
    assert_eq!(hall.release_all(&seats("0:0-1,1:1")), Ok(seats("0:0,1:1")));
    assert_eq!(hall.release_booking(&name("ada")), Ok(seats("0:4,1:0")));
    assert_eq!(
        hall.release_booking(&name("ada")),
        Err(Error::NoSuchBooking(name("ada")))
    );
    assert_eq!(door_list(&hall), ["- 2:0"]);
}

#[test]
fn layouts_have_limits_and_no_blanks() {
    assert_eq!(
        "1, 2X3,0".parse::<Hall>().unwrap().to_string(),
        ".\n...\n...\n\n"
    );
    assert_eq!("1000x1000".parse::<Hall>().unwrap().seats(), 1_000_000);
    for layout in [
        "",
        "9,,5",
        "0x5",
        "1001",
        "1001x1",
        "4000000000x1",
        "-1",
        "3x",
    ] {
        assert!(layout.parse::<Hall>().is_err(), "{layout}");
    }
}

#[test]
fn the_best_block_is_the_one_that_a_plain_ranking_finds() {
    let mut rng = rng(1);
    for _ in 0..2000 {
        let mut hall =
            Hall::new((0..rng.random_range(1..6)).map(|_| rng.random_range(0..12))).unwrap();
        for _ in 0..rng.random_range(0..25) {
            hall.book(Place::new(rng.random_range(0..5), rng.random_range(0..12)));
        }
        let wanted = rng.random_range(1..6);
        let vacant = |row: i32, column: i32| {
            column >= 0 && hall.is_vacant(Place::new(row as usize, column as usize))
        };
        let starts = (0..5).flat_map(|row| (0..12).map(move |first| (row, first)));
        let blocks = starts
            .filter(|&(row, first)| (first..first + wanted).all(|column| vacant(row, column)));
        let best = blocks.min_by_key(|&(row, first)| {
            let is_lone = |beside, beyond| vacant(row, beside) && !vacant(row, beyond);
            let (length, rows) = (hall.seats_in_row(row as usize) as i32, hall.rows() as i32);
            let distance = (2 * first + wanted - length).pow(2) + (2 * row + 1 - rows).pow(2);
            (
                is_lone(first - 1, first - 2) || is_lone(first + wanted, first + wanted + 1),
                distance,
            )
        });
        let expected =
            best.map(|(row, first)| seats(&format!("{row}:{first}-{}", first + wanted - 1)));
        assert_eq!(
            hall.best_block(wanted as usize).ok(),
            expected,
            "{wanted} in\n{hall}"
        );
    }
}

#[test]
fn without_a_block_the_longest_is_named() {
    let mut hall = Hall::new([9, 3]).unwrap();
    hall.book(Place::new(0, 4));
    assert_eq!(
        hall.best_block(usize::MAX),
        Err(Error::NoBlock {
            wanted: usize::MAX,
            longest: 4
        })
    );
    assert_eq!(hall.best_block(0), Err(Error::NoSeats));
}
