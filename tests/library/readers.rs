//! Every reader accepts well-formed text. Whatever else it accepts prints in a form that reads
//! back the same, and no text makes it panic.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use labday::cinema::{Hall, Seats};
use labday::coinstrip::Strip;
use labday::monsters::Playground;
use labday::tictactoe::Board;
use labday::{Name, Place};
use proptest::prelude::*;

use crate::seeded;

/// Reads `text` and prints it again. `None` if it is refused.
fn reprint<T: FromStr + Display + PartialEq + Debug>(text: &str) -> Option<String> {
    let value = text.parse::<T>().ok()?;
    let printed = value.to_string();
    assert_eq!(printed.parse().ok(), Some(value), "{text:?}");
    Some(printed)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn boards(good in r"([ox.]{3}[/\n]){3}", noise in r"[oxb_.0-3|/\n ø,+()-]{0,14}") {
        let marks = |text: &str| text.replace(|c| c != 'o' && c != 'x', "");
        prop_assert_eq!(reprint::<Board>(&good).map(|board| marks(&board)), Some(marks(&good)));
        reprint::<Board>(&noise);
    }

    #[test]
    fn playgrounds(good in r"([WOD.]{3}\n){1,3}", noise in r"[WOd./\n ø]{0,10}") {
        prop_assert_eq!(reprint::<Playground>(&good), Some(good));
        reprint::<Playground>(&noise);
    }

    #[test]
    fn places_and_strips(a in 0..500, b in 500..1000, noise in r"[0-9:, +ø-]{0,8}|[0-9]{18,21}:[0-9]") {
        prop_assert_eq!(reprint::<Place>(&format!(" {a} :{b}")), Some(format!("{a}:{b}")));
        prop_assert_eq!(reprint::<Strip>(&format!("{b}, {a}")), Some(format!("{a},{b}")));
        reprint::<Place>(&noise);
        reprint::<Strip>(&noise);
    }

    #[test]
    fn names(good in r"\p{Latin}{1,8}( \p{Greek}{1,8})?", noise in r"[ a\u{301}\u{200B}\u{200D}\t]{0,5}|.{0,8}") {
        prop_assert_eq!(reprint::<Name>(&format!(" {good}\t")), Some(good));
        reprint::<Name>(&noise);
    }

    #[test]
    fn seats(good in r"0:[0-1]-[2-3],1:[0-5]", noise in r"([0-2]:[0-5](-([0-5]|18446744073709551615))?[, ]){0,4}|[0-9:,–-]{0,8}") {
        prop_assert_eq!(reprint::<Seats>(&good.replace(',', " ")), Some(good));
        reprint::<Seats>(&noise);
let mut hall = Hall::new([4, 6]).unwrap();
let seats = noise.parse::<Seats>().unwrap_or_default();
        let booked = hall.book_all(&seats, None).map_or(0, |()| seats.places().count());
        prop_assert_eq!(hall.vacancies(), 10 - booked);
    }
}
