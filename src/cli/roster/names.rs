//! A member's name from the cells of a row. It is read whole, or not at all.

use labday::Name;

use super::error::{Error, RowError, quote};
use super::header::{self, Header, Role};
use super::table::Row;
use crate::cli::{spreadsheet, wording};

/// A name that has only these words is the label of a figure, and not a member.
const SUMMARY_WORDS: &str = "total totals subtotal grand sum count number of average avg mean median \
    oldest youngest age ages member members rowers crew club all i alt gennemsnit summe gesamt \
    durchschnitt";

/// Refuses a file in which a column with an unknown title may hold a part of the names.
pub fn check_columns(header: &Header) -> Result<(), Error> {
    let (roles, titles) = (&header.roles, &header.titles);
    let is_name = |column: usize| roles.get(column).is_some_and(|role| role.is_in_name());
    let names: Vec<usize> = (0..roles.len()).filter(|&column| is_name(column)).collect();
    let is_alone = |role| names.len() == 1 && header.has(role);
    let lacks_a_half = is_alone(Role::FirstName) || is_alone(Role::LastName);
    let are_single_words = is_alone(Role::Name) && header.has(Role::Unknown) && {
        let vote = |row: Row| {
            if words(row.cell(names[0])).len() > 1 {
                -1
            } else {
                1
            }
        };
        header.rows().map(vote).sum::<i32>() > 0
    };
    let is_suspect = |(column, title): (usize, &str)| {
        let (follows, precedes) = (column > 0 && is_name(column - 1), is_name(column + 1));
        let looks_like_a_part = are_single_words || header::mentions_a_name(title);
        // A title that was merged over two columns is saved over the first of them only.
        let is_inside = follows && (precedes || title.is_empty());
        roles[column] == Role::Unknown
            && (lacks_a_half || is_inside || ((follows || precedes) && looks_like_a_part))
    };
    let suspects: Vec<bool> = titles.cells().enumerate().map(is_suspect).collect();
    if !suspects.contains(&true) {
        return Ok(());
    }
    let holds_a_part = |(cell, &is_suspect): (&str, &bool)| {
        let is_code = cell.len() == 1 || cell.contains(|c: char| c.is_numeric() || c == '@');
        is_suspect && cell.contains(char::is_alphabetic) && !is_code
    };
    let mut rows = header.rows();
    let Some(column) = rows.find_map(|row| row.cells().zip(&suspects).position(holds_a_part))
    else {
        return Ok(());
    };
    let suspect = match titles.cell(column) {
        "" => format!("number {}", column + 1),
        title => quote(title),
    };
    let names = wording::few(names.iter().map(|&column| quote(titles.cell(column))));
    Err(Error::PartOfName(titles.line, suspect, names))
}

/// The name, and whether the row has only a first or only a last name.
pub fn read(row: &Row, header: &Header) -> Result<(Name, bool), RowError> {
    let cell = |role| header.cells(row, role).next().unwrap_or_default();
    let [full, display, name] = [Role::FullName, Role::DisplayName, Role::Name].map(cell);
    let [first, middle] = [Role::FirstName, Role::MiddleName].map(cell);
    let last = [Role::LastName, Role::SecondLastName].map(cell).join(" ");
    let last = last.trim();
    let filled = [name, first, last]
        .iter()
        .filter(|part| !part.is_empty())
        .count();
    if !full.is_empty() {
        Ok((from_cell(full)?, false))
    } else if !display.is_empty() && filled < 2 {
        Ok((from_cell(display)?, false))
    } else if name.is_empty() {
        Ok((from_cell(&[first, middle, last].join(" "))?, filled == 1))
    } else {
        let has_both_columns = header.has(Role::FirstName) && header.has(Role::LastName);
        Ok((
            from_cell(&join(name, [first, middle, last], has_both_columns)?)?,
            false,
        ))
    }
}

/// Beside only a first or only a last name, the column `Name` is the other half of the name,
/// unless it holds that half too.
fn join(name: &str, parts: [&str; 3], has_both_columns: bool) -> Result<String, RowError> {
    let ([first, middle, last], joined) = (parts, parts.join(" "));
    let name_words = words(name);
    let holds = |part| words(part).iter().all(|word| name_words.contains(word));
    // In Ali Ali the two halves are equal.
    let is_other_half =
        |half| !holds(half) || (!has_both_columns && words(half).len() == name_words.len());
    let adds_nothing = (holds(first) || holds(last)) && name_words.len() <= words(&joined).len();
    match (!first.is_empty(), !last.is_empty()) {
        (true, false) if is_other_half(first) => Ok([first, middle, name].join(" ")),
        (false, true) if is_other_half(last) => Ok([name, middle, last].join(" ")),
        (true, true) if adds_nothing => Ok(joined),
        _ if holds(&joined) => Ok(name.to_owned()),
        _ => Err(RowError::TwoNames(
            quote(name),
            quote(&single_spaced(&joined)),
        )),
    }
}

/// The words of a name, for comparing. No name has more of them than it may have characters.
fn words(name: &str) -> Vec<String> {
    name.split_whitespace()
        .take(Name::MAX_LENGTH)
        .map(|word| word.trim_end_matches(',').to_lowercase())
        .collect()
}

/// A tab or a line break stays in its word, and `Name` refuses it.
fn single_spaced(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() && !c.is_control());
    wording::join(words.filter(|word| !word.is_empty()), " ")
}

/// A name as a cell that [`read`] gives back. An apostrophe marks a name that does not look like one.
pub fn to_cell(name: &Name) -> String {
    match check(&single_spaced(name.as_str())) {
        Ok(()) => spreadsheet::guard(name),
        Err(_) => {
            let (start, rest) = split_at_semicolon(name.as_str());
            format!("'{start}{}", spreadsheet::guard(rest))
        }
    }
}

fn from_cell(cell: &str) -> Result<Name, RowError> {
    let cell = single_spaced(cell);
    let text = match check(&cell) {
        Ok(()) => spreadsheet::unguard(&cell),
        Err(error) => {
            let (start, rest) = split_at_semicolon(cell.strip_prefix('\'').ok_or(error)?);
            format!("{start}{}", spreadsheet::unguard(rest))
        }
    };
    Ok(Name::new(&text)?)
}

fn split_at_semicolon(text: &str) -> (&str, &str) {
    text.split_at(text.find(';').unwrap_or(text.len()))
}

/// Refuses what spreadsheets put in a column of names, but is not a name.
fn check(cell: &str) -> Result<(), RowError> {
    let text = cell.trim_start_matches('\'');
    let is_summary_word = |word: &str| {
        let word = word.trim_end_matches(['.', ':']).to_ascii_lowercase();
        SUMMARY_WORDS.split(' ').any(|summary| summary == word)
    };
    if text.is_empty() {
        Err(RowError::NoName)
    } else if !text.contains(char::is_alphabetic) || text.starts_with(['#', '=']) {
        Err(RowError::NotAName(quote(text)))
    } else if text.len() > 1 && text.split(' ').all(is_summary_word) {
        Err(RowError::Summary(quote(text)))
    } else if text.contains(['?', char::REPLACEMENT_CHARACTER]) {
        // A program writes these in place of a letter that it cannot encode or decode.
        Err(RowError::LostLetters(quote(text)))
    } else {
        Ok(())
    }
}
