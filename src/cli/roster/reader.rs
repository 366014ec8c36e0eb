//! One row to one member.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use labday::rowing::Member;

use super::dates::{self, Year};
use super::error::{RowError, quote};
use super::header::{Header, Role};
use super::names;
use super::table::Row;
use crate::cli::wording;

/// Outside these, a year of birth may be a spreadsheet's default: 1900, or the present year.
const LIKELY_AGES: RangeInclusive<u32> = 3..=110;

/// A row that is a member.
pub struct Entry {
    pub line: usize,
    pub member: Member,
    /// What the row tells of the birth, apart from its year.
    pub birthday: Vec<String>,
}

/// Reads rows, and keeps track of what it had to assume.
pub struct Reader<'a> {
    header: &'a Header<'a>,
    season: i32,
    has_year_first_dates: bool,
    /// The start of each note, and the places that it is about.
    notes: BTreeMap<&'static str, Vec<String>>,
}

impl<'a> Reader<'a> {
    /// Looks through all the rows first, since one date can tell how the others are written.
    pub fn new(header: &'a Header, season: i32) -> Self {
        let puts_year_first = |row: Row| {
            births(&row, header).any(|date| matches!(dates::year(date), Ok(Year::First(_))))
        };
        let mut notes = BTreeMap::new();
        if header.has(Role::Name) && header.has(Role::FirstName) != header.has(Role::LastName) {
            let note = "unless one of them held the whole name, these columns were joined:";
            notes.insert(note, vec![header.name_titles()]);
        }
        Self {
            header,
            season,
            has_year_first_dates: header.rows().any(puts_year_first),
            notes,
        }
    }

    pub fn entry(&mut self, row: &Row) -> Result<Entry, RowError> {
        let (header, line, season) = (self.header, row.line, self.season);
        row.check_quotes()?;
        if row.could_hide_a_row() {
            let note = "check that no member is lost where quotes make one row of";
            self.note(note, format!("lines {line} to {}", row.last_line()));
        }
        let mut extra_cells = row.cells().skip(header.roles.len());
        if let Some(extra) = extra_cells.find(|cell| !cell.is_empty()) {
            return Err(RowError::ExtraCell(quote(extra), row.separator));
        }
        let (name, is_half) = names::read(row, header)?;
        if is_half {
            let note = "only a first or a last name was found on";
            self.note(note, format!("line {line}"));
        }
        let age = header.cells(row, Role::Age).next().map(dates::age);
        let member = if let Some(year) = self.year_of_birth(row)? {
            let member = Member::born_in(name, year, season)
                .map_err(|error| RowError::ImpossibleYear(year, season, error))?;
            // The age is one year less if the birthday is still to come.
            let disagrees = matches!(age, Some(Ok(age)) if age.abs_diff(member.age()) > 1);
            if disagrees || !LIKELY_AGES.contains(&member.age()) {
                let note =
                    "check these years of birth, which are unlikely or disagree with the age:";
                self.note(note, format!("{year} on line {line}"));
            }
            member
        } else {
            let age = age.ok_or_else(|| RowError::NoAge(name.clone()))??;
            let note = "a column for the year of birth is safer, since ages were taken as those in";
            self.notes.insert(note, vec![season.to_string()]);
            Member::new(name, age)?
        };
        let roles = [Role::Birth, Role::Birthday, Role::BirthMonth].into_iter();
        let cells = roles.flat_map(|role| header.cells(row, role));
        let birthday = cells.flat_map(dates::day_and_month).collect();
        Ok(Entry {
            line,
            member,
            birthday,
        })
    }

    pub fn note(&mut self, start: &'static str, place: String) {
        self.notes.entry(start).or_default().push(place);
    }

    pub fn into_notes(self) -> Vec<String> {
        let sentence = |(start, places)| format!("{start} {}", wording::few(places));
        self.notes.into_iter().map(sentence).collect()
    }

    fn year_of_birth(&mut self, row: &Row) -> Result<Option<i32>, RowError> {
        let mut found = None;
        for date in births(row, self.header) {
            let year = match dates::year(date)? {
                Year::Full(year) => year,
                Year::Either(_) if self.has_year_first_dates => {
                    return Err(RowError::AmbiguousYear(quote(date)));
                }
                Year::First(digits) | Year::Last(digits) | Year::Either(digits) => {
                    // The latest such year that is not after the season.
                    let year = self.season - (self.season - digits).rem_euclid(100);
                    let place = format!("{year} on line {}", row.line);
                    self.note("two-digit years were read as", place);
                    year
                }
            };
            if let Some(other) = found.replace(year).filter(|&other| other != year) {
                return Err(RowError::TwoYears(other, year));
            }
        }
        Ok(found)
    }
}

/// The cells of a row that should hold the year of birth.
fn births<'r>(row: &'r Row, header: &Header) -> impl Iterator<Item = &'r str> {
    let birthdays = header.cells(row, Role::Birthday);
    let with_years = birthdays.filter(|birthday| !dates::is_only_a_day(birthday));
    header.cells(row, Role::Birth).chain(with_years)
}
