//! Reading a hall from the text of its layout.

use std::iter;
use std::str::FromStr;

use super::{Error, Hall};
use crate::parse::{self, ParseError};

/// Reads a vacant hall from its row lengths, such as `9,8,5`. `20x30` is 20 rows of 30, and `4+4`
/// is a row with an aisle in the middle.
impl FromStr for Hall {
    type Err = Error;

    fn from_str(layout: &str) -> Result<Self, Error> {
        let unreadable = |text| {
            let advice = "list row lengths such as 9,8,5, with 20x30 for 20 rows of 30, \
                          and 4+4 for a row with an aisle";
            ParseError::new(text, "a layout", advice)
        };
        let groups = parse::items(layout)
            .map(|item| read_rows(item).ok_or_else(|| unreadable(item)))
            .collect::<Result<Vec<_>, _>>()?;
        // A row may have 0 seats, so skipping a blank between commas would renumber the rows.
        if layout.split(',').any(|item| item.trim().is_empty()) {
            return Err(unreadable(layout).into());
        }
        Self::with_aisles(groups.into_iter().flatten())
    }
}

/// Reads one item of a layout, such as `9` or `10x5+8+5`. Returns the sections of each of its rows.
fn read_rows(item: &str) -> Option<impl Iterator<Item = Vec<usize>>> {
    let (count, row) = item.split_once(['x', 'X', '×']).unwrap_or(("1", item));
    let count = count.parse().ok().filter(|&count| count > 0)?;
    // A plus in front is the sign of the number, and not an aisle.
    let sections = row.strip_prefix('+').unwrap_or(row).split('+');
    let sections: Option<_> = sections.map(|length| length.parse().ok()).collect();
    Some(iter::repeat_n(sections?, count))
}
