//! A member's name from the cells of a row.

use labday::Name;

use super::error::RowError;
use super::header::Header;
use super::table::Row;
use crate::cli::spreadsheet;

/// A name that has only these words is the label of a figure, and not a member.
const SUMMARY_WORDS: &str = "total totals subtotal grand sum count number of average avg mean median \
    oldest youngest age ages member members rowers crew club all i alt gennemsnit summe gesamt \
    durchschnitt";

/// The name, and whether the row has only a first or only a last name.
pub fn read(row: &Row, header: &Header) -> Result<(Name, bool), RowError> {
    // A title that was merged over two columns is saved over the first of them only.
    if let Some(column) = header.full_name.or(header.display_name).or(header.name)
        && header.titles.get(column + 1).is_none_or(str::is_empty)
        && row.cell(column + 1).contains(char::is_alphabetic)
    {
        return Err(RowError::BesideName(row.cell(column + 1).into()));
    }
    let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
    let [full, display] = [header.full_name, header.display_name].map(cell);
    let parts = [header.name, header.first_name, header.last_name].map(cell);
    let filled = parts.iter().filter(|part| !part.is_empty()).count();
    if !full.is_empty() {
        Ok((check(full)?, false))
    } else if !display.is_empty() && filled < 2 {
        Ok((check(display)?, false))
    } else {
        let has_both_columns = header.first_name.and(header.last_name).is_some();
        let text = join(parts, cell(header.middle_name), has_both_columns)?;
        Ok((check(&text)?, filled == 1 && parts[0].is_empty()))
    }
}

/// Beside only a first or only a last name, the column `Name` is the other half of the name,
/// unless it holds that half too.
fn join(parts: [&str; 3], middle: &str, has_both_columns: bool) -> Result<String, RowError> {
    let [name, first, last] = parts;
    let name_words = words(name);
    let holds = |half| words(half).iter().all(|word| name_words.contains(word));
    // In Ali Ali the two halves are equal.
    let is_other_half =
        |half| !holds(half) || (!has_both_columns && words(half).len() == name_words.len());
    let parts = match (first, last) {
        ("", "") => [name, "", ""],
        (_, "") if is_other_half(first) => [first, middle, name],
        ("", _) if is_other_half(last) => [name, middle, last],
        ("", _) | (_, "") => [name, "", ""],
        _ if name.is_empty() || holds(first) || holds(last) => [first, middle, last],
        _ => {
            let other = format!("{first} {last}");
            return Err(RowError::TwoNames(name.into(), other.as_str().into()));
        }
    };
    Ok(parts.join(" "))
}

/// The words of a name, for comparing. No name has more of them than it may have characters.
fn words(name: &str) -> Vec<String> {
    name.split_whitespace()
        .take(Name::MAX_LENGTH)
        .map(|word| word.trim_end_matches(',').to_lowercase())
        .collect()
}

/// Refuses what spreadsheets put in a column of names, but is not a name.
fn check(text: &str) -> Result<Name, RowError> {
    // A tab or a line break stays in its word, and `Name` refuses it.
    let words = text.split(|c: char| c.is_whitespace() && !c.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let text = words.join(" ");
    let is_summary_word = |word: &&str| {
        let word = word.trim_end_matches(['.', ':']);
        SUMMARY_WORDS
            .split(' ')
            .any(|summary| summary.eq_ignore_ascii_case(word))
    };
    if text.is_empty() {
        Err(RowError::NoName)
    } else if !text.contains(char::is_alphabetic) || text.starts_with(['#', '=']) {
        Err(RowError::NotAName(text.as_str().into()))
    } else if text.len() > 1 && words.iter().all(is_summary_word) {
        Err(RowError::Summary(text.as_str().into()))
    } else if text.contains(['?', char::REPLACEMENT_CHARACTER]) {
        // A program writes these in place of a letter that it cannot encode or decode.
        Err(RowError::LostLetters(text.as_str().into()))
    } else {
        Ok(Name::new(&spreadsheet::unguard(&text))?)
    }
}
