//! A member's name from the cells of a row. It is read whole, or not at all.

use labday::Name;

use super::header::Header;
use super::table::{Row, quote};
use super::titles::{self, Role};
use crate::cli::{spreadsheet, wording};

/// A name that has only these words is the label of a figure, and not a member.
const SUMMARY_WORDS: &str = "total totals subtotal grand sum count number of average avg mean median \
    oldest youngest age ages member members rowers crew club all i alt gennemsnit summe gesamt \
    durchschnitt";

/// How the words for a name end: `Zweitname`, `Otro apellido`, `Deuxième prénom`.
const NAME_ENDINGS: &str = "name namen navn namn naam nom nome nombre apellido";

/// A title with one of these in it is about somebody else's name, or about no part of the member's.
const OTHER_NAMES: &str = "nick preferred maiden user parent guardian contact emergency \
    nextofkin coach doctor boat club team crew school event kontakt eltern verein klub";

/// Refuses a file in which a column with an unknown title may hold a part of the names.
pub fn check_columns(header: &Header) -> Result<(), String> {
    let titles = &header.titles;
    let suspects = suspects(header);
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
    let line = titles.line;
    let names = header.name_titles();
    Err(format!(
        "line {line}: the column {suspect} may hold a part of the names in {names}; if it does, \
         call it Last name, Second last name or Middle name, and otherwise delete it"
    ))
}

/// For each column, whether it may hold a part of the names.
fn suspects(header: &Header) -> Vec<bool> {
    let roles = &header.roles;
    let is_alone = |role| roles.iter().filter(|role| role.is_name()).eq([&role]);
    let lacks_a_half = is_alone(Role::FirstName)
        || is_alone(Role::LastName)
        || (is_alone(Role::Name) && header.has(Role::Unknown) && are_single_words(header));
    let is_part = |column: usize| roles.get(column).is_some_and(|role| role.is_in_name());
    let is_suspect = |(column, title): (usize, &str)| {
        // A title that was merged over two columns is saved over the first of them only.
        let goes_on = is_part(column + 1) || title.is_empty();
        let is_inside = column > 0 && is_part(column - 1) && goes_on;
        let is_a_name = !header.has(Role::FullName) && mentions_a_name(title);
        let key = titles::key(title);
        roles[column] == Role::Unknown
            && !OTHER_NAMES.split(' ').any(|word| key.contains(word))
            && (lacks_a_half || is_inside || is_a_name)
    };
    header.titles.cells().enumerate().map(is_suspect).collect()
}

fn mentions_a_name(title: &str) -> bool {
    let mut words = title.split(|c: char| !c.is_alphabetic()).map(titles::key);
    words.any(|word| {
        let singular = word.trim_end_matches('s');
        NAME_ENDINGS.split(' ').any(|end| singular.ends_with(end))
    })
}

/// Whether most cells under `Name` have a single word.
fn are_single_words(header: &Header) -> bool {
    let is_single = |row: &Row| words(header.cell(row, Role::Name)).len() == 1;
    2 * header.rows().filter(is_single).count() > header.rows().count()
}

/// The name, and whether the row has only a first or only a last name.
pub fn read(row: &Row, header: &Header) -> Result<(Name, bool), String> {
    let cell = |role| header.cell(row, role);
    let full = cell(Role::FullName);
    let display = cell(Role::DisplayName);
    let name = cell(Role::Name);
    let first = cell(Role::FirstName);
    let middle = cell(Role::MiddleName);
    let last = [Role::LastName, Role::SecondLastName].map(cell).join(" ");
    let last = last.trim();
    let filled = [name, first, last]
        .into_iter()
        .filter(|part| !part.is_empty());
    let is_in_parts = filled.count() >= 2;
    let has_both_columns = header.has(Role::FirstName) && header.has(Role::LastName);
    let (text, is_half) = if !full.is_empty() {
        (full.to_owned(), false)
    } else if !display.is_empty() && !is_in_parts {
        (display.to_owned(), false)
    } else if name.is_empty() {
        ([first, middle, last].join(" "), !is_in_parts)
    } else {
        (join(name, [first, middle, last], has_both_columns)?, false)
    };
    Ok((from_cell(&text)?, is_half))
}

/// Beside only a first or only a last name, the column `Name` is the other half of the name,
/// unless it holds that half too.
fn join(name: &str, parts: [&str; 3], has_both_columns: bool) -> Result<String, String> {
    let [first, middle, last] = parts;
    let joined = single_spaced(&parts.join(" "));
    let name_words = words(name);
    let holds = |part| words(part).iter().all(|word| name_words.contains(word));
    // In Ali Ali the two halves are equal.
    let is_other_half =
        |half| !holds(half) || (!has_both_columns && words(half).len() >= name_words.len());
    let adds_nothing = (holds(first) || holds(last)) && name_words.len() <= words(&joined).len();
    let has_first = !first.is_empty();
    let has_last = !last.is_empty();
    if has_first && !has_last && is_other_half(first) {
        Ok([first, middle, name].join(" "))
    } else if has_last && !has_first && is_other_half(last) {
        Ok([name, middle, last].join(" "))
    } else if has_first && has_last && adds_nothing {
        Ok(joined)
    } else if holds(&joined) {
        Ok(name.to_owned())
    } else {
        let both = format!("{} and {}", quote(name), quote(&joined));
        Err(format!(
            "the name is given as both {both}; rename the columns that are not the member's"
        ))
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

fn from_cell(cell: &str) -> Result<Name, String> {
    let cell = single_spaced(cell);
    let text = match check(&cell) {
        Ok(()) => spreadsheet::unguard(&cell),
        Err(error) => {
            let (start, rest) = split_at_semicolon(cell.strip_prefix('\'').ok_or(error)?);
            format!("{start}{}", spreadsheet::unguard(rest))
        }
    };
    Name::new(&text).map_err(|error| error.to_string())
}

fn split_at_semicolon(text: &str) -> (&str, &str) {
    text.split_at(text.find(';').unwrap_or(text.len()))
}

/// Refuses what spreadsheets put in a column of names, but is not a name.
fn check(cell: &str) -> Result<(), String> {
    let text = cell.trim_start_matches('\'');
    let is_summary_word = |word: &str| {
        let word = word.trim_end_matches(['.', ':']).to_ascii_lowercase();
        SUMMARY_WORDS.split(' ').any(|summary| summary == word)
    };
    if text.is_empty() {
        Err("the name is missing".to_owned())
    } else if !text.contains(char::is_alphabetic) || text.starts_with(['#', '=']) {
        Err(quote(text) + " is not a name")
    } else if text.len() > 1 && text.split(' ').all(is_summary_word) {
        Err(quote(text) + " looks like a summary and not a member; delete the row")
    } else if text.contains(['?', char::REPLACEMENT_CHARACTER]) {
        // A program writes these in place of a letter that it cannot encode or decode.
        Err(quote(text) + " has garbled letters; check the name, and save the sheet as CSV UTF-8")
    } else {
        Ok(())
    }
}
