//! A hall from the text of its layout.

use std::iter;
use std::str::FromStr;

use super::{Error, Hall};
use crate::parse::{self, ParseError};

/// Reads a vacant hall from its row lengths, such as `9,8,5`. `20x30` is 20 rows of 30.
impl FromStr for Hall {
    type Err = Error;

    fn from_str(layout: &str) -> Result<Self, Error> {
        let unreadable = |text| {
            ParseError::new(
                text,
                "a layout",
                "list row lengths such as 9,8,5, or 20x30 for 20 rows of 30",
            )
        };
        let read_block = |item| match str::parse(item) {
            Ok(length) => Ok((1, length)),
            Err(_) => parse::dimensions(item)
                .filter(|&(rows, _)| rows > 0)
                .ok_or_else(|| unreadable(item)),
        };
        let blocks = parse::items(layout)
            .map(read_block)
            .collect::<Result<Vec<_>, _>>()?;
        // A row may have 0 seats, so skipping a blank between commas would renumber the rows.
        if layout.split(',').any(|item| item.trim().is_empty()) {
            return Err(unreadable(layout).into());
        }
        Self::new(
            blocks
                .into_iter()
                .flat_map(|(rows, length)| iter::repeat_n(length, rows)),
        )
    }
}
