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

fn occupants(club: &Club, boat: &str) -> Vec<String> {
    let seats = club.boat(&name(boat)).unwrap().1.seats();
    seats
        .map(|(_, occupant)| {
            occupant.map_or("-".to_owned(), |member| {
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
    let ida = member("Ida", 44);
    let mut boat = Boat::new(3).unwrap();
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
    let crews = Class::ALL
        .iter()
        .map(|&class| Boat::of_class(class).seats().len());
    assert!(crews.eq([1, 2, 2, 3, 4, 5, 4, 5, 9, 9]));
    for seat in [Seat::Cox, Seat::Number(0), Seat::Number(5)] {
        assert!(matches!(
            crew("4-", &[]).assign_to(seat, member("Ida", 44)),
            Err(Error::NoSuchSeat { .. })
        ));
    }
    assert_eq!("8".parse(), Boat::new(8));
    assert_eq!("0".parse::<Boat>(), Err(Error::SeatCount(0)));
    assert_eq!("101".parse::<Boat>(), Err(Error::SeatCount(101)));
    assert!(matches!("3x".parse::<Boat>(), Err(Error::Unreadable(_))));
    assert_eq!("4X-".parse(), Ok(Class::Quad));
    assert_eq!("8x+".parse(), Ok(Class::Octuple));
}

#[test]
fn each_category_starts_at_its_age_without_rounding_up() {
    let category = |ages: &[u32]| crew("2x", ages).category().unwrap().to_string();
    let letters = "ABCDEFGHIJKLM";
    let starts = [27, 36, 43, 50, 55, 60, 65, 70, 75, 80, 83, 86, 89];
    for (index, start) in starts.into_iter().enumerate() {
        assert_eq!(category(&[start, start]), letters[index..=index]);
        assert!(index == 0 || category(&[start - 1, start]) == letters[index - 1..index]);
    }
    assert_eq!(category(&[130, 130]), "M");
}

#[test]
fn only_a_whole_crew_of_masters_has_a_category_and_the_cox_does_not_count() {
    for ages in [&[54, 55][..], &[54, 55, 12]] {
        assert_eq!(crew("2+", ages).average_age(), Some(54.5));
        assert_eq!(
            crew("2+", ages).category().unwrap().to_string(),
            "D".to_owned()
        );
    }
    assert_eq!(crew("2x", &[50]).average_age(), None);
    assert_eq!(crew("2x", &[50]).category(), Err(NoCategory::EmptySeat));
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
    assert_eq!(occupants(&moved, "Freja"), ["Ida 48", "Bo 4", "-"]);
    assert_eq!(
        moved.find_member(&name("ida"), None),
        Ok(&member("Ida", 48))
    );
}

#[test]
fn no_swap_seats_anyone_twice() {
    let freja = name("freja");
    let saga = name("saga");
    let mut swapped = club();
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
        [occupants(&swapped, "Freja"), occupants(&swapped, "Saga")],
        [["Ida 44", "-", "-"], ["Bo 0", "-", "Ida 44"]]
    );
}

#[test]
fn leaving_the_roster_leaves_the_boats_but_not_the_other_way_round() {
    let mut club = club();
    club.remove_member(&member("Ida", 44)).unwrap();
    assert_eq!(
        [occupants(&club, "Freja"), occupants(&club, "Saga")],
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

#[test]
fn an_edit_keeps_the_seats_and_the_order_and_makes_no_equal_members() {
    let ida = member("Ida", 44);
    let mut edited = club();
    assert_eq!(
        edited.edit_member(&ida, member("BO", 0)),
        Err(Error::MemberExists(member("Bo", 0)))
    );
    assert_eq!(edited, club());
    edited.edit_member(&ida, member("IDA", 44)).unwrap();
    assert_eq!(occupants(&edited, "Saga"), ["IDA 44", "-", "-"]);
    edited.edit_member(&ida, member("Eva", 45)).unwrap();
    assert_eq!(occupants(&edited, "Freja"), ["Eva 45", "Bo 0", "-"]);
    assert!(edited.members().eq(&[member("Eva", 45), member("Bo", 0)]));
}

#[test]
fn another_apostrophe_is_the_same_person_but_not_an_equal_member() {
    let straight = member("O'Neil", 44);
    let curly = member("O’Neil", 44);
    assert_ne!(straight, curly);
    let mut club = club();
    club.add_member(straight.clone()).unwrap();
    assert_eq!(club.find_member(curly.name(), None), Ok(&straight));
    let exists = Err(Error::MemberExists(straight.clone()));
    assert_eq!(club.add_member(curly.clone()), exists);
    assert_eq!(club.edit_member(&member("Ida", 44), curly.clone()), exists);
    let size = club.members().len();
    club.assign(&name("Freja"), curly.clone(), None).unwrap();
    assert_eq!(club.members().len(), size);
    assert_eq!(club.seats_of(&straight).len(), 1);

    let club = Club::with_roster(2026, vec![straight.clone(), curly.clone()]).unwrap();
    assert_eq!(club.find_member(curly.name(), None), Ok(&curly));
    assert_eq!(club.find_member(straight.name(), None), Ok(&straight));
}

#[test]
fn merging_skips_known_persons_and_names_the_namesakes() {
    let mut club = club();
    club.add_member(member("Jo-Ann", 30)).unwrap();
    let merged = club.merge([member("Jo–Ann", 30), member("Jo–Ann", 31), member("Cy", 9)]);
    assert_eq!(merged.known, 1);
    assert_eq!(merged.added, [member("Jo–Ann", 31), member("Cy", 9)]);
    assert_eq!(merged.namesakes, [member("Jo–Ann", 31)]);
}

#[test]
fn similar_names_come_nearest_first() {
    let mut club = Club::new(2026).unwrap();
    club.merge(["Zoe Berg", "Joe", "Zoë", "Søren Müller", "Cy"].map(|text| member(text, 30)));
    let similar = |text| -> Vec<&str> {
        let members = club.similar_members(&name(text));
        members
            .iter()
            .map(|member| member.name().as_str())
            .collect()
    };
    assert_eq!(similar("Zoe"), ["Zoë", "Joe", "Zoe Berg"]);
    assert_eq!(similar("Soren Mulelr"), ["Søren Müller"]);
    assert_eq!(similar("Müller Søren"), ["Søren Müller"]);
    assert_eq!(similar("Soren"), ["Søren Müller"]);
    assert!(similar("Bo").is_empty());
}
