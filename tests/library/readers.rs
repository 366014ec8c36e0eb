//! Whatever a reader accepts prints in a form that reads back the same, and no text panics one.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use labday::cinema::{Hall, Seats};
use labday::coinstrip::Strip;
use labday::tictactoe::Board;
use labday::{Name, Place};
use proptest::prelude::*;

use crate::seeded;

fn reads_back<T: FromStr + Display + PartialEq + Debug>(text: &str) -> bool {
    text.parse::<T>()
        .ok()
        .is_none_or(|value| value.to_string().parse().ok() == Some(value))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn boards(text in r"([oxX.]{2}[/\n]){2}|[ox.0-3|/\n ø-]{0,14}") {
        prop_assert!(reads_back::<Board>(&text));
    }

    #[test]
    fn places_and_strips(text in r"[0-9:, +ø-]{0,8}|[0-9]{18,21}:[0-9]") {
        prop_assert!(reads_back::<Place>(&text) && reads_back::<Strip>(&text));
    }

    #[test]
    fn names(text in r"[ a\u{301}\u{200B}\u{200D}\t]{0,5}|.{0,8}") {
        prop_assert!(reads_back::<Name>(&text));
    }

    #[test]
    fn seats(text in r"([0-2]:[0-5](-([0-5]|18446744073709551615))?[, ]){0,4}|[0-9:,–-]{0,8}") {
        prop_assert!(reads_back::<Seats>(&text));
        let (mut hall, seats) = (Hall::new([4, 6]).unwrap(), text.parse::<Seats>().unwrap_or_default());
        let booked = hall.book_all(&seats, None).map_or(0, |()| seats.places().count());
        prop_assert_eq!(hall.vacancies(), 10 - booked);
    }
}
