//! Ages, and the year in a date of birth.
//!
//! Only the year matters, so day and month may come in either order.

use super::error::RowError;

const LAST_DAY: u32 = 31;
const LAST_MONTH: u32 = 12;
/// The months in English and its neighbours. Three or more of the first letters are enough.
const MONTHS: &str = "january januari janvier janeiro february februari febrero febbraio \
    march marts mars marzo março märz mrz aprile may maj maio mayo mei june junio junho \
    july julio julho augusti augustus september septembre septiembre october octobre octubre \
    oktober november novembre novembro noviembre december dezember dezembro desember";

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

/// The latest year that ends in two digits and is not after the season.
pub fn with_century(two_digits: i32, season: i32) -> i32 {
    season - (season - two_digits).rem_euclid(100)
}

/// Reads `44`, `44.0`, `44,0` or `44 years`.
pub fn age(cell: &str) -> Result<u32, RowError> {
    const UNITS: &str = ",y,yo,yr,yrs,year,years,years old,år,jahre";
    let text = plain(cell);
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let has_unit = UNITS
        .split(',')
        .any(|known| known == unit.trim_end_matches('.'));
    match without_zero_fraction(number.trim_end()).parse() {
        Ok(age) if has_unit => Ok(age),
        _ => Err(RowError::NotAnAge(cell.into())),
    }
}

/// Whether a cell is a day without a year, such as `23`, `4/23` or `23 April`.
pub fn is_only_a_day(cell: &str) -> bool {
    let numbers = numbers(without_zero_fraction(cell));
    let is_day = |digits: &&str| {
        digits
            .parse()
            .is_ok_and(|day| (1..=LAST_DAY).contains(&day))
    };
    let most = if words(cell).is_empty() { 2 } else { 1 };
    (1..=most).contains(&numbers.len()) && numbers.iter().all(is_day)
}

pub fn year(cell: &str) -> Result<Year, RowError> {
    let text = plain(cell);
    let date = without_zero_fraction(without_time(&text));
    let (numbers, words) = (numbers(date), words(date));
    let year = match numbers[..] {
        [digits] if digits == date => match digits.len() {
            2 => digits.parse().ok().map(Year::Last),
            3 | 4 => digits.parse().ok().map(Year::Full),
            5 => return Err(RowError::DayNumber(cell.into())),
            8 => packed_year(digits),
            _ => None,
        },
        // Beside a single number, a word such as "before" or "married" changes the meaning.
        [_] if !is_month(&words) => None,
        // A year with a thousands separator.
        [thousands, rest] if (thousands.len(), rest.len()) == (1, 3) && words.is_empty() => {
            numbers.concat().parse().ok().map(Year::Full)
        }
        _ => year_among(&numbers, !words.is_empty()),
    };
    year.ok_or_else(|| RowError::NotADate(cell.into()))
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

fn is_month(words: &[&str]) -> bool {
    let [word] = words else { return false };
    word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word))
}

/// The year among the numbers of a date. The others must make sense as a day and a month.
fn year_among(numbers: &[&str], has_words: bool) -> Option<Year> {
    let values: Vec<u32> = numbers
        .iter()
        .map(|digits| digits.parse().ok())
        .collect::<Option<_>>()?;
    let fits = |index: usize, length: usize| {
        let others = || {
            values
                .iter()
                .enumerate()
                .filter(move |&(other, _)| other != index)
                .map(|(_, &value)| value)
        };
        numbers[index].len() == length
            && others().all(|value| (1..=LAST_DAY).contains(&value))
            && (others().count() < 2 || others().any(|value| value <= LAST_MONTH))
    };
    let last = numbers.len().checked_sub(1).filter(|&last| last < 3)?;
    let year = |index: usize| values[index] as i32;
    if let Some(index) = (0..=last).find(|&index| fits(index, 4)) {
        return Some(Year::Full(year(index)));
    }
    // With a part missing, as in 3 Apr or 12/24, a number that can be a day is no year.
    let is_whole = numbers.len() + usize::from(has_words) >= 3;
    match (fits(0, 2), fits(last, 2)) {
        (_, true) if values[last] > LAST_DAY => Some(Year::Last(year(last))),
        _ if !is_whole => None,
        (true, true) => Some(Year::Either(year(last))),
        (false, true) => Some(Year::Last(year(last))),
        (true, false) => Some(Year::First(year(0))),
        (false, false) => None,
    }
}

/// The year of `19820403` or `03041982`, if only one of those readings is a date.
fn packed_year(digits: &str) -> Option<Year> {
    let readings = [
        [&digits[..4], &digits[4..6], &digits[6..]],
        [&digits[4..], &digits[..2], &digits[2..4]],
    ];
    let plausible = readings
        .iter()
        .filter(|[year, ..]| year.starts_with("19") || year.starts_with("20"));
    let mut years: Vec<_> = plausible
        .filter_map(|numbers| year_among(numbers, false))
        .collect();
    years.dedup();
    years.pop().filter(|_| years.is_empty())
}

/// The cell in small letters and ASCII digits, with `5.1E+01` written out, and without the
/// apostrophe that marks a number as text.
fn plain(cell: &str) -> String {
    let narrow = |c| match c {
        '０'..='９' => char::from_digit(c as u32 - '０' as u32, 10).unwrap_or(c),
        _ => c,
    };
    let text = cell.trim_start_matches('\'').to_lowercase();
    let text: String = text.chars().map(narrow).collect();
    let written_out = text.split_once('e').and_then(|(mantissa, _)| {
        let number = text.replace(',', ".").parse::<f64>().ok()?.to_string();
        // 1.98E+03 shows too few digits to tell the year.
        (mantissa.matches(char::is_numeric).count() >= number.len()).then_some(number)
    });
    written_out.unwrap_or(text)
}

/// Cuts a time of day, such as ` 00:00` or `T12:30:00Z`, off the end.
fn without_time(cell: &str) -> &str {
    match cell.split_once(':') {
        Some((before, _)) => before
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .trim_end_matches([' ', 't', ',']),
        None => cell,
    }
}

/// Cuts `.0` or `,00` off a plain number.
fn without_zero_fraction(text: &str) -> &str {
    match text.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_gives_the_year() {
        for date in [
            "1982",
            "1982.0",
            "1.982E+03",
            "１９８２",
            "1,982",
            "1 982",
            "'1982",
            "03.04.1982",
            "4/3/1982",
            "1982-04-03",
            "19820403",
            "03041982",
            "1982-04-03T00:00:00Z",
            "4/3/1982 12:00:00 AM",
            "3 April 1982",
            "April 3rd, 1982",
            "Saturday, 3 Apr 1982",
            "3. avril 1982",
            "Apr 1982",
            "Sept. 1982",
            "marzo de 1982",
            "04/1982",
            "1982年4月3日",
        ] {
            assert_eq!(year(date).ok(), Some(Year::Full(1982)), "{date}");
        }
    }

    #[test]
    fn two_digits_tell_where_they_stand() {
        for date in ["12/24/75", "24-Dec-75", "Dec-75", "75"] {
            assert_eq!(year(date).ok(), Some(Year::Last(75)), "{date}");
        }
        assert_eq!(year("75-12-24").ok(), Some(Year::First(75)));
        assert_eq!(year("05-12-24").ok(), Some(Year::Either(24)));
        assert_eq!(year("3/4/00").ok(), Some(Year::Last(0)));
        assert_eq!(
            [75, 26, 27].map(|digits| with_century(digits, 2026)),
            [1975, 2026, 1927]
        );
    }

    #[test]
    fn what_holds_no_certain_year_is_refused() {
        for date in [
            "",
            "unknown",
            "3 Apr",
            "Apr-03",
            "12/24",
            "30044",
            "030482",
            "1980s",
            "1.98E+03",
            "before 1980",
            "married 2005",
            "married June 2005",
            "junior 2005",
            "1982?",
            "1980-1985",
            "45/45/1982",
            "13/13/1982",
            "1/2/3/1982",
            "20111201x",
            "20112012",
            "-1982",
            "44.5",
            "7",
        ] {
            assert!(year(date).is_err(), "{date}: {:?}", year(date));
        }
    }

    #[test]
    fn ages_are_whole_years() {
        for text in [
            "44", "44.0", "44,00", "044", "4.4E+01", "４４", "44 years", "44yrs.", "'44",
        ] {
            assert_eq!(age(text).ok(), Some(44), "{text}");
        }
        for text in [
            "forty",
            "44.5",
            "-44",
            "44 months",
            "40-49",
            "40+",
            "4e1",
            "4²",
            "1,000",
        ] {
            assert!(age(text).is_err(), "{text}");
        }
    }
}
