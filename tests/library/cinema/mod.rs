mod changes;
mod labels;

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
                booking.name.as_ref().map_or("-", |name| name.as_str()),
                booking.seats
            )
        })
        .collect()
}

#[test]
fn a_hall_counts_its_rows_seats_and_vacancies() {
    let mut hall = Hall::new([3, 0, 2]).unwrap();
    assert!(hall.book(Place::new(2, 1)));
    assert_eq!(hall.rows(), 3);
    assert_eq!(hall.seats(), 5);
    assert_eq!(hall.vacancies(), 4);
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
    assert_eq!(
        hall.book_all(&seats("1:0-3 1:2-4000000000 1:3 7:0"), None),
        Err(Error::NoSuchSeats(seats("1:5-4000000000,7:0")))
    );
    assert_eq!(
        hall.book_all(&seats("1:2-4 0:4 1:0-3"), None),
        Err(Error::RepeatedSeats(seats("1:2-3")))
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
    hall.release_all(&seats("0:0-1,1:1")).unwrap();
    assert_eq!(door_list(&hall), ["Ada 0:4,1:0", "- 2:0"]);
    hall.release_all(&seats("0:4,1:0")).unwrap();
    assert_eq!(
        hall.booking(&name("ada")),
        Err(Error::NoSuchBooking(name("ada")))
    );
    hall.book_all(&seats("0:0"), Some(name("ADA"))).unwrap();
    assert_eq!(door_list(&hall), ["- 2:0", "ADA 0:0"]);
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
        "4+",
        "4++4",
        "0+4",
        "4+4x2",
        "500+501",
        "18446744073709551615+2",
    ] {
        assert!(layout.parse::<Hall>().is_err(), "{layout}");
    }
}

#[test]
fn an_aisle_takes_no_seat_number_and_ends_a_block() {
    let mut hall: Hall = "2+3,2x1+1+1,+4".parse().unwrap();
    assert!(hall.book(Place::new(0, 2)));
    assert_eq!(hall.to_string(), ".. X..\n. . .\n. . .\n....\n");
    assert_eq!(hall.seats(), 15);
    assert_eq!(hall.sections(0), &[2, 3][..]);

    let best = |layout: &str, length| layout.parse::<Hall>().unwrap().best_block(length);
    assert_eq!(
        best("4+4", 5),
        Err(Error::NoBlock {
            wanted: 5,
            longest: 4
        })
    );
    // The middle, 0:3-4, would leave one seat on its own beside each aisle.
    assert_eq!(best("2+4+2", 2), Ok(seats("0:2-3")));
}

#[test]
fn the_best_block_is_the_one_that_a_plain_ranking_finds() {
    let mut rng = rng(1);
    for _ in 0..2000 {
        let mut layout = vec![Vec::new(); rng.random_range(1..6)];
        for row in &mut layout {
            row.extend((0..rng.random_range(0..4)).map(|_| rng.random_range(1..7)));
        }
        let mut hall = Hall::with_aisles(layout).unwrap();
        for _ in 0..rng.random_range(0..25) {
            let seat = Place::new(rng.random_range(0..5), rng.random_range(0..18));
            if rng.random() {
                hall.book(seat);
            } else if hall.is_vacant(seat) {
                hall.block(&[seat].into_iter().collect()).unwrap();
            }
        }
        let wanted = rng.random_range(1..6);

        // The ranking works on the printed map, where an aisle is a space.
        let map = hall.to_string();
        let mut ranks = Vec::new();
        for (row, line) in (0_i32..).zip(map.lines()) {
            let vacant = |x: i32| x >= 0 && line.as_bytes().get(x as usize) == Some(&b'.');
            let seats_in = |text: &str| text.replace(' ', "").len() as i32;
            for x in (0..line.len() as i32).filter(|&x| (x..x + wanted).all(vacant)) {
                let is_lone = |beside, beyond| vacant(beside) && !vacant(beyond);
                let leaves_one = is_lone(x - 1, x - 2) || is_lone(x + wanted, x + wanted + 1);
                let first = seats_in(&line[..x as usize]);
                let distance = (2 * first + wanted - seats_in(line)).pow(2)
                    + (2 * row + 1 - hall.rows() as i32).pow(2);
                ranks.push((leaves_one, distance, row, first));
            }
        }
        let best = ranks.into_iter().min();
        let expected =
            best.map(|(_, _, row, first)| seats(&format!("{row}:{first}-{}", first + wanted - 1)));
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

#[test]
fn a_seat_map_ignores_repeats_and_seats_that_do_not_exist() {
    let mut map = labday::cinema::SeatMap::new(&[3, 0, 2]);
    for (row, column) in [(0, 1), (0, 1), (2, 0), (0, 3), (1, 0), (3, 0)] {
        map.book(Place::new(row, column));
    }
    assert_eq!(map.to_string(), ".X.\n\nX.\n");
    assert_eq!(map.vacancies_in_row(0), 2);
    assert_eq!(map.vacancies_in_row(3), 0);
    for (row, column) in [(0, 1), (0, 1), (2, 2), (3, 0)] {
        map.release(Place::new(row, column));
    }
    assert_eq!(map.to_string(), "...\n\nX.\n");
    assert_eq!(map.vacancies(), 4);
}
