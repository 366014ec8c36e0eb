use labday::rowing::{Boat, Class, Club, Error, Member, NoCategory, Seat};

use crate::name;

fn member(text: &str, age: u32) -> Member {
    Member::new(name(text), age).unwrap()
}

fn crew(kind: &str, ages: &[u32]) -> Boat {
    let mut boat: Boat = kind.parse().unwrap();
    for (index, &age) in ages.iter().enumerate() {
        boat.assign(member(&format!("Rower {index}"), age)).unwrap();
    }
    boat
}

/// Ida sits in both boats, and Bo in Freja.
fn club() -> Club {
    let mut club = Club::new(2026).unwrap();
    for (boat, crew) in [
        ("Freja", vec![member("Ida", 44), member("Bo", 0)]),
        ("Saga", vec![member("Ida", 44)]),
    ] {
        club.add_boat(name(boat), "2+".parse().unwrap()).unwrap();
        for rower in crew {
            club.assign(&name(boat), rower, None).unwrap();
        }
    }
    club
}

fn sitters(club: &Club, boat: &str) -> Vec<String> {
    let seats = club.boat(&name(boat)).unwrap().1.seats();
    seats
        .map(|(_, sitter)| {
            sitter.map_or("-".to_owned(), |member| {
                format!("{} {}", member.name(), member.age())
            })
        })
        .collect()
}

#[test]
fn members_are_equal_by_name_and_age() {
    assert_eq!(member("Ida Holm", 44).to_string(), "Ida Holm (age: 44)");
    assert_eq!(member("Ida Holm", 44), member("ida  holm", 44));
    assert_ne!(member("Ida Holm", 44), member("Ida Holm", 45));
    assert_eq!(Member::new(name("Ida"), 131), Err(Error::Age(131)));
    assert_eq!(
        Member::born_in(name("Ida"), 2027, 2026),
        Err(Error::Age(-1))
    );
}

#[test]
fn a_member_takes_the_first_empty_seat_unless_aboard_anywhere() {
    let (ida, mut boat) = (member("Ida", 44), Boat::new(3).unwrap());
    boat.assign_to(Seat::Number(3), ida.clone()).unwrap();
    assert_eq!(
        boat.assign(ida.clone()),
        Err(Error::AlreadyAboard(ida, Seat::Number(3)))
    );
    assert_eq!(boat.assign(member("Ida", 45)), Ok(Seat::Number(1)));
    assert_eq!(
        boat.to_string(),
        "Ida (age: 45)\n<Empty seat>\nIda (age: 44)\n"
    );
    assert!(!boat.is_full());
    boat.assign(member("Bo", 1)).unwrap();
    assert!(boat.is_full());
    assert_eq!(boat.assign(member("Cy", 1)), Err(Error::BoatFull));
}

#[test]
fn seats_are_named_by_the_class() {
    let names = |kind| {
        crew(kind, &[])
            .seats()
            .map(|(seat, _)| seat.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        ["1X", "2-", "4x+", "3"].map(names),
        ["bow", "bow stroke", "bow 2 3 stroke cox", "1 2 3"]
    );
    for &class in Class::ALL {
        let written = class.to_string();
        assert_eq!(
            (class.rowers().to_string(), class.has_cox()),
            (written[..1].to_owned(), written.contains('+'))
        );
    }
    for seat in [Seat::Cox, Seat::Number(0), Seat::Number(5)] {
        assert!(matches!(
            crew("4-", &[]).assign_to(seat, member("Ida", 44)),
            Err(Error::NoSuchSeat { .. })
        ));
    }
    assert!(
        ["0", "101", "3x", "8"].map(|kind| kind.parse::<Boat>().is_ok())
            == [false, false, false, true]
    );
}

#[test]
fn each_category_starts_at_its_age_without_rounding_up() {
    let category = |ages: &[u32]| crew("2x", ages).category().unwrap().to_string();
    let (letters, starts) = (
        "ABCDEFGHIJKLM",
        [27, 36, 43, 50, 55, 60, 65, 70, 75, 80, 83, 86, 89],
    );
    for (index, start) in starts.into_iter().enumerate() {
        assert_eq!(category(&[start, start]), letters[index..=index]);
        assert!(index == 0 || category(&[start - 1, start]) == letters[index - 1..index]);
    }
    assert_eq!(category(&[130, 130]), "M");
}

#[test]
fn only_a_whole_crew_of_masters_has_a_category_and_the_cox_does_not_count() {
    for ages in [&[54, 55][..], &[54, 55, 12]] {
        assert_eq!(
            (
                crew("2+", ages).average_age(),
                crew("2+", ages).category().unwrap().to_string()
            ),
            (Some(54.5), "D".to_owned())
        );
    }
    assert_eq!(
        (
            crew("2x", &[50]).average_age(),
            crew("2x", &[50]).category()
        ),
        (None, Err(NoCategory::EmptySeat))
    );
    assert_eq!(
        crew("2x", &[26, 80]).category(),
        Err(NoCategory::TooYoung(member("Rower 0", 26)))
    );
}

#[test]
fn a_new_season_moves_every_age_or_none() {
    let mut moved = club();
    assert!(matches!(
        moved.set_season(2025),
        Err(Error::AgeInSeason { .. })
    ));
    assert_eq!(moved, club());
    moved.set_season(2030).unwrap();
    assert_eq!(sitters(&moved, "Freja"), ["Ida 48", "Bo 4", "-"]);
    assert_eq!(moved.member(&name("ida"), None), Ok(&member("Ida", 48)));
}

#[test]
fn no_swap_seats_anyone_twice() {
    let (freja, saga, mut swapped) = (name("freja"), name("saga"), club());
    assert!(matches!(
        swapped.swap((&freja, Seat::Bow), (&saga, Seat::Cox)),
        Err(Error::AlreadyAboard(..))
    ));
    swapped
        .swap((&freja, Seat::Bow), (&saga, Seat::Bow))
        .unwrap();
    swapped
        .swap((&freja, Seat::Bow), (&freja, Seat::Number(1)))
        .unwrap();
    assert_eq!(swapped, club());

    swapped
        .swap((&freja, Seat::Stroke), (&saga, Seat::Cox))
        .unwrap();
    swapped
        .swap((&saga, Seat::Bow), (&saga, Seat::Cox))
        .unwrap();
    assert_eq!(
        [sitters(&swapped, "Freja"), sitters(&swapped, "Saga")],
        [["Ida 44", "-", "-"], ["Bo 0", "-", "Ida 44"]]
    );
}

#[test]
fn leaving_the_roster_leaves_the_boats_but_not_the_other_way_round() {
    let mut club = club();
    club.remove_member(&member("Ida", 44)).unwrap();
    assert_eq!(
        [sitters(&club, "Freja"), sitters(&club, "Saga")],
        [["-", "Bo 0", "-"], ["-", "-", "-"]]
    );
    assert_eq!(club.ashore().count(), 0);
    club.remove_boat(&name("Freja")).unwrap();
    assert_eq!(club.ashore().collect::<Vec<_>>(), [&member("Bo", 0)]);
}

#[test]
fn a_refused_assignment_adds_nobody_to_the_roster() {
    let mut refused = club();
    assert!(matches!(
        refused.assign(&name("Saga"), member("Cy", 30), Some(Seat::Bow)),
        Err(Error::SeatTaken(..))
    ));
    assert_eq!(refused, club());
}
