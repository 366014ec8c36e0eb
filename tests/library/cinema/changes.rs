//! Blocking, exchanging, releasing by name, and requests that are sent again.

use labday::Place;
use labday::cinema::{Choice, Error, Hall, Seats};

use super::{door_list, seats};
use crate::name;

fn exactly(text: &str) -> Choice {
    Choice::Seats(seats(text))
}

/// One row of 8, where Ada has 0:0-1 and Bo has 0:5.
fn hall() -> Hall {
    let mut hall = Hall::new([8]).unwrap();
    hall.book_all(&seats("0:0-1"), Some(name("Ada"))).unwrap();
    hall.book_all(&seats("0:5"), Some(name("Bo"))).unwrap();
    hall
}

fn submit(hall: &mut Hall, choice: Choice, holder: Option<&str>) -> Result<Seats, Error> {
    hall.submit(&choice, holder.map(name), Some("k".parse().unwrap()))
}

#[test]
fn a_blocked_seat_is_neither_vacant_nor_booked() {
    let mut hall = hall();
    assert_eq!(
        hall.block(&seats("0:4-6")),
        Err(Error::CannotBlock(seats("0:5")))
    );
    hall.block(&seats("0:6-7")).unwrap();
    assert_eq!(hall.seats(), 8);
    assert_eq!(hall.vacancies(), 3);
    assert_eq!(door_list(&hall), ["Ada 0:0-1", "Bo 0:5"]);
    assert!(!hall.book(Place::new(0, 6)) && !hall.release(Place::new(0, 6)));
    assert_eq!(
        hall.book_all(&seats("0:4-6"), None),
        Err(Error::Blocked(seats("0:6")))
    );
    hall.unblock(&seats("0:4-6")).unwrap();
    assert_eq!(hall.to_string(), "XX...X.#\n");
}

#[test]
fn releasing_by_name_frees_all_the_seats_or_none() {
    let mut hall = hall();
    assert_eq!(
        hall.release_from(&name("Ada"), &seats("0:1-2,0:5")),
        Err(Error::NotInBooking(name("Ada"), seats("0:2,0:5")))
    );
    assert_eq!(hall.release_from(&name("ADA"), &seats("0:0")), Ok(()));
    assert_eq!(door_list(&hall), ["Ada 0:1", "Bo 0:5"]);
}

#[test]
fn an_exchange_may_keep_seats_and_changes_nothing_if_it_fails() {
    let mut hall = hall();
    let ada = name("ADA");
    for choice in [
        exactly("0:4-5"),
        exactly("0:8"),
        exactly(""),
        Choice::Best(6),
    ] {
        assert!(hall.exchange(&ada, &choice).is_err());
        assert_eq!(door_list(&hall), ["Ada 0:0-1", "Bo 0:5"]);
    }
    assert_eq!(hall.exchange(&ada, &Choice::Best(5)), Ok(seats("0:0-4")));
    assert_eq!(
        hall.exchange(&ada, &exactly("0:4,0:6-7")),
        Ok(seats("0:4,0:6-7"))
    );
    assert_eq!(door_list(&hall), ["Ada 0:4,0:6-7", "Bo 0:5"]);

    // The booking lasts exactly as long as its new seats.
    hall.release_all(&seats("0:6-7")).unwrap();
    assert_eq!(door_list(&hall), ["Ada 0:4", "Bo 0:5"]);
    hall.release(Place::new(0, 4));
    assert_eq!(
        hall.exchange(&ada, &Choice::Best(1)),
        Err(Error::NoSuchBooking(ada))
    );
}

#[test]
fn a_reference_belongs_to_one_request() {
    let mut hall = hall();
    assert!(submit(&mut hall, exactly("0:5"), Some("Cy")).is_err());
    for (wanted, holder) in [("0:3,0:2", "Cy"), ("A3-4", "CY")] {
        assert_eq!(
            submit(&mut hall, exactly(wanted), Some(holder)),
            Ok(seats("0:3,0:2"))
        );
    }
    for (choice, holder) in [
        (exactly("0:2-3"), None),
        (exactly("0:2-3"), Some("Bo")),
        (exactly("0:2"), Some("Cy")),
        (exactly("0:2-4000000000"), Some("Cy")),
        (Choice::Best(2), Some("Cy")),
    ] {
        let other = submit(&mut hall, choice, holder);
        assert_eq!(other, Err(Error::ReferenceUsed("k".parse().unwrap())));
    }
    assert_eq!(hall.to_string(), "XXXX.X..\n");
}

#[test]
fn a_retry_is_refused_once_a_seat_has_left_the_booking() {
    let mut hall = hall();
    let cy = name("Cy");
    let order = |hall: &mut Hall| submit(hall, Choice::Best(2), Some("Cy"));
    assert_eq!(order(&mut hall), Ok(seats("0:6-7")));
    // Neither a failed exchange, nor one that keeps the seats, nor a release of others counts.
    assert!(hall.exchange(&cy, &exactly("0:5")).is_err());
    hall.exchange(&cy, &exactly("0:4,0:6-7")).unwrap();
    hall.release(Place::new(0, 4));
    assert_eq!(order(&mut hall), Ok(seats("0:6-7")));

    for now in ["0:6", "0:6-7"] {
        hall.exchange(&cy, &exactly(now)).unwrap();
        assert_eq!(
            order(&mut hall),
            Err(Error::BookingChanged("k".parse().unwrap()))
        );
    }
    assert_eq!(hall.to_string(), "XX...XXX\n");
}

#[test]
fn the_door_list_sorts_without_regard_to_case_and_accents() {
    let mut hall = Hall::new([7]).unwrap();
    let holders = [
        None,
        Some("Zoe"),
        Some("Ørsted"),
        Some("Émile"),
        Some("bo"),
        Some("Ann  Z"),
        Some("Ann B"),
    ];
    for (column, holder) in holders.into_iter().enumerate() {
        hall.book_all(&seats(&format!("0:{column}")), holder.map(name))
            .unwrap();
    }
    let sorted = hall.bookings_by_name();
    let names: Vec<_> = sorted
        .iter()
        .map(|booking| Some(booking.name.as_ref()?.as_str()))
        .collect();
    assert!(names.iter().eq(holders.iter().rev()), "{names:?}");
}
