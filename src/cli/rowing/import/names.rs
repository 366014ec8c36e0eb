//! A member's name from the cells of a row.

use labday::Name;

use super::header::NameColumns;
use super::table::Row;
use super::{encoding, quoted};

/// What stands in the name column of a row that is no member.
const SUMMARIES: [&str; 8] = [
    "total",
    "totals",
    "grand total",
    "subtotal",
    "sum",
    "count",
    "average",
    "average age",
];

pub fn read(row: &Row, columns: &NameColumns, is_encoding_guessed: bool) -> Result<Name, String> {
    // A tab or a line break stays in its word, and is refused there.
    let is_space = |c: char| c.is_whitespace() && !c.is_control();
    let words = |column: Option<usize>| -> Vec<&str> {
        column
            .map_or("", |column| row.cell(column))
            .split(is_space)
            .filter(|word| !word.is_empty())
            .collect()
    };
    let [whole, first, middle, last] =
        [columns.whole, columns.first, columns.middle, columns.last].map(words);
    // Beside only a first or a last name, "Name" is the other half, unless it holds both.
    let holds =
        |half: &[&str]| whole.len() > half.len() && half.iter().all(|word| whole.contains(word));
    let parts = match (first.is_empty(), last.is_empty()) {
        (false, true) if !holds(&first) => [first, middle, whole].concat(),
        (true, false) if !holds(&last) => [whole, middle, last].concat(),
        (false, false) => [first, middle, last].concat(),
        _ => whole,
    };

    let text = parts.join(" ");
    let fault = if text.is_empty() {
        return Err("the name is missing".to_owned());
    } else if !text.contains(char::is_alphabetic) || text.starts_with(['#', '=']) {
        "is not a name"
    } else if SUMMARIES
        .iter()
        .any(|word| text.trim_end_matches(':').eq_ignore_ascii_case(word))
    {
        "looks like a summary and not a member; delete the row"
    } else if encoding::is_garbled(&text, is_encoding_guessed) {
        "has garbled letters; check the name, and save the sheet as CSV UTF-8"
    } else {
        return Name::new(&text).map_err(|error| error.to_string());
    };
    Err(format!("{} {fault}", quoted(&text)))
}

/// Whether the row has a first name and no last name, or the other way round.
pub fn is_half(row: &Row, columns: &NameColumns) -> bool {
    let has = |column: Option<usize>| column.is_some_and(|column| !row.cell(column).is_empty());
    !has(columns.whole) && has(columns.first) != has(columns.last)
}
