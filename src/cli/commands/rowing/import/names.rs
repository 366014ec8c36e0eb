//! A member's name from the cells of a row.

use labday::Name;

use super::header::Header;
use super::table::Row;
use super::{encoding, quoted};

/// A name made of these words alone labels a figure, and is no member.
const SUMMARY_WORDS: &str = "total totals subtotal grand sum count number of average avg mean median \
    oldest youngest age ages member members rowers crew club all i alt gennemsnit summe gesamt \
    durchschnitt";

pub fn read(row: &Row, header: &Header, is_encoding_guessed: bool) -> Result<Name, String> {
    let text = words(row, header)?.join(" ");
    let is_summary_word = |word: &str| {
        let word = word.trim_end_matches(['.', ':']);
        SUMMARY_WORDS
            .split(' ')
            .any(|summary| summary.eq_ignore_ascii_case(word))
    };
    let fault = if text.is_empty() {
        return Err("the name is missing".to_owned());
    } else if !text.contains(char::is_alphabetic) || text.starts_with(['#', '=']) {
        "is not a name"
    } else if text.len() > 1 && text.split(' ').all(is_summary_word) {
        "looks like a summary and not a member; delete the row"
    } else if encoding::is_garbled(&text, is_encoding_guessed) {
        "has garbled letters; check the name, and save the sheet as CSV UTF-8"
    } else {
        return Name::new(&text).map_err(|error| error.to_string());
    };
    Err(format!("{} {fault}", quoted(&text)))
}

/// Whether the row has a first name and no last name, or the other way round.
pub fn is_half(row: &Row, Header { name, .. }: &Header) -> bool {
    let has = |column: Option<usize>| column.is_some_and(|column| !row.cell(column).is_empty());
    !has(name.whole) && has(name.first) != has(name.last)
}

fn words<'a>(row: &'a Row, header: &Header) -> Result<Vec<&'a str>, String> {
    // A header that was merged over two columns is saved over the first of them only.
    if let Some(next) = header.name.whole.map(|column| column + 1)
        && header.row.cell(next).is_empty()
        && row.cell(next).contains(char::is_alphabetic)
    {
        return Err(format!(
            "{} is beside the name, under no header; give its column one",
            quoted(row.cell(next))
        ));
    }

    // A tab or a line break stays in its word, and is refused there.
    let is_space = |c: char| c.is_whitespace() && !c.is_control();
    let words = |column: Option<usize>| -> Vec<&str> {
        column
            .map_or("", |column| row.cell(column))
            .split(is_space)
            .filter(|word| !word.is_empty())
            .collect()
    };
    let columns = &header.name;
    let [whole, first, middle, last] =
        [columns.whole, columns.first, columns.middle, columns.last].map(words);
    if [&whole, &first, &last]
        .iter()
        .any(|words| words.len() > Name::MAX_LENGTH)
    {
        return Err(format!(
            "a name has at most {} characters",
            Name::MAX_LENGTH
        ));
    }
    let holds = |half: &[&str]| {
        let bare = |word: &str| word.trim_end_matches(',').to_lowercase();
        half.iter()
            .all(|word| whole.iter().any(|held| bare(held) == bare(word)))
    };
    // Beside only a first or a last name, "Name" is the other half, unless it holds both.
    let is_other_half = |half: &[&str]| {
        !holds(half) || (whole.len() == half.len() && columns.first.and(columns.last).is_none())
    };
    Ok(match (first.is_empty(), last.is_empty()) {
        (false, true) if is_other_half(&first) => [first, middle, whole].concat(),
        (true, false) if is_other_half(&last) => [whole, middle, last].concat(),
        (false, false) if !(whole.is_empty() || holds(&first) || holds(&last)) => {
            let [one, other] = [whole, [first, last].concat()].map(|name| quoted(&name.join(" ")));
            return Err(format!(
                "the name is given as both {one} and {other}; rename the columns that are not the member's"
            ));
        }
        (false, false) => [first, middle, last].concat(),
        _ => whole,
    })
}
