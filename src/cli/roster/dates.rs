//! Ages, and the year in a date of birth.
//!
//! Only the year matters, so day and month may come in either order.

use super::table::quote;
use crate::cli::spreadsheet::is_month;

/// The year of a date, as far as the date itself tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Year {
    Full(i32),
    /// Two digits that can be no day, at the end of the date: `12/24/75`.
    Last(i32),
    /// The same at the start: `75-12-24`.
    First(i32),
    /// The last two digits of a date such as `05-12-24`, whose first two could be the year too.
    Either(i32),
}

/// Reads `44`, `44.0`, `44,0` or `44 years`.
pub fn age(cell: &str) -> Result<u32, String> {
    const UNITS: &str = ",y,yo,yr,yrs,year,years,years old,år,jahre";
    let text = plain(cell);
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.trim_end_matches('.');
    match without_zero_fraction(number.trim_end()).parse() {
        Ok(age) if UNITS.split(',').any(|known| known == unit) => Ok(age),
        _ => Err(format!(
            "the age {} is not a whole number of years",
            quote(cell)
        )),
    }
}

/// Whether a cell is a day without a year, such as `23`, `4/23` or `23 April`.
pub fn is_only_a_day(cell: &str) -> bool {
    let numbers = numbers(without_zero_fraction(cell));
    let most = if words(cell).is_empty() { 2 } else { 1 };
    (1..=most).contains(&numbers.len()) && fit_day_and_month(&numbers)
}

/// The parts of a date without a full year, so that `03.04.1982` and `1982-4-3` give the same.
pub fn day_and_month(cell: &str) -> Vec<String> {
    let text = plain(cell);
    let mut parts: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).collect();
    let is_year = |part: &str| part.len() == 4 && part.parse::<u32>().is_ok();
    if is_year(parts[0]) {
        parts.reverse();
    }
    parts.retain(|part| !part.is_empty() && !is_year(part));
    let without_zeros = |part: &str| part.trim_start_matches('0').to_owned();
    parts.into_iter().map(without_zeros).collect()
}

pub fn year(cell: &str) -> Result<Year, String> {
    const IS_DAY_NUMBER: &str =
        " is a spreadsheet's day number; format the column as dates and save it again";
    let date = plain(cell);
    let numbers = numbers(&date);
    let words = words(&date);
    let year = match numbers[..] {
        [digits] if digits == date => match digits.len() {
            2 => digits.parse().ok().map(Year::Last),
            3 | 4 => digits.parse().ok().map(Year::Full),
            5 => return Err(quote(cell) + IS_DAY_NUMBER),
            8 => packed_year(digits),
            _ => None,
        },
        // Beside a single number, a word such as "before" or "married" changes the meaning.
        [_] if !matches!(words[..], [word] if is_month(word)) => None,
        // A year with a thousands separator.
        [thousands, rest] if (thousands.len(), rest.len()) == (1, 3) && words.is_empty() => {
            numbers.concat().parse().ok().map(Year::Full)
        }
        _ => year_among(&numbers, !words.is_empty()),
    };
    year.ok_or_else(|| quote(cell) + " is not a date or a year; write it like 1982-04-03 or 1982")
}

fn numbers(text: &str) -> Vec<&str> {
    let parts = text.split(|c: char| !c.is_ascii_digit());
    parts.filter(|digits| !digits.is_empty()).collect()
}

/// The words of a date, without those that only join its parts.
fn words(text: &str) -> Vec<&str> {
    let parts = text.split(|c: char| !c.is_alphabetic());
    parts
        .filter(|word| !matches!(*word, "" | "born" | "in" | "of" | "de"))
        .collect()
}

/// Whether the numbers can be a day and a month, or one or none of them.
fn fit_day_and_month(numbers: &[&str]) -> bool {
    let is_up_to = |most, digits: &str| {
        digits
            .parse()
            .is_ok_and(|number| (1..=most).contains(&number))
    };
    let are_days = numbers.iter().all(|digits| is_up_to(31, digits));
    let has_month = numbers.iter().any(|digits| is_up_to(12, digits));
    are_days && (numbers.len() < 2 || (numbers.len() == 2 && has_month))
}

/// The year among the numbers of a date. The others must make sense as a day and a month.
fn year_among(numbers: &[&str], has_words: bool) -> Option<Year> {
    let year_at = |index: usize, length: usize| {
        let others = [&numbers[..index], &numbers[index + 1..]].concat();
        let fits = numbers[index].len() == length && fit_day_and_month(&others);
        if fits {
            numbers[index].parse().ok()
        } else {
            None
        }
    };
    let last = numbers.len().checked_sub(1).filter(|&last| last < 3)?;
    if let Some(year) = (0..=last).find_map(|index| year_at(index, 4)) {
        return Some(Year::Full(year));
    }
    let at_start = year_at(0, 2);
    let at_end = year_at(last, 2);
    if let Some(year @ 32..) = at_end {
        return Some(Year::Last(year));
    }
    // With a part missing, as in 3 Apr or 12/24, a number that can be a day is no year.
    if numbers.len() + usize::from(has_words) < 3 {
        return None;
    }
    match (at_start, at_end) {
        (Some(_), Some(year)) => Some(Year::Either(year)),
        (None, Some(year)) => Some(Year::Last(year)),
        (Some(year), None) => Some(Year::First(year)),
        (None, None) => None,
    }
}

/// The year of `19820403` or `03041982`, if only one of those readings is a date.
fn packed_year(digits: &str) -> Option<Year> {
    let first = year_among(&[&digits[..4], &digits[4..6], &digits[6..]], false);
    let last = year_among(&[&digits[4..], &digits[..2], &digits[2..4]], false);
    let is_likely = |year: &Year| matches!(year, Year::Full(1900..2100));
    first.filter(is_likely).xor(last.filter(is_likely))
}

/// The cell in small letters, without the apostrophe that marks a number as text, and without a
/// time of day such as ` 00:00` or `T12:30:00Z`. A number such as `5.1E+01` is written out.
fn plain(cell: &str) -> String {
    let text = cell.trim_start_matches('\'').to_lowercase();
    if let Some((digits, _)) = text.split_once('e')
        && let Ok(number) = text.replace(',', ".").parse::<f64>()
        // 1.98E+03 shows too few digits to tell the year.
        && digits.matches(char::is_numeric).count() >= number.to_string().len()
    {
        return number.to_string();
    }
    let date = text.split_once(':').map_or(&*text, |(before, _)| {
        let before_hour = before.trim_end_matches(|c: char| c.is_ascii_digit());
        before_hour.trim_end_matches([' ', 't', ','])
    });
    without_zero_fraction(date).to_owned()
}

/// Cuts `.0` or `,00` off a plain number.
fn without_zero_fraction(text: &str) -> &str {
    match text.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => text,
    }
}
