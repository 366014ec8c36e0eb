//! One row to one member.

use std::ops::RangeInclusive;

use labday::Name;
use labday::rowing::Member;

use super::error::{Quoted, RowError};
use super::header::Header;
use super::names;
use super::notes::{Doubt, Notes};
use super::table::Row;
use super::years::{self, Year};
use crate::cli::spreadsheet;

/// Outside these, a year of birth may be a spreadsheet's default: 1900, or the present year.
const LIKELY_AGES: RangeInclusive<u32> = 3..=110;

/// Reads rows, and keeps track of what it had to assume.
pub struct Reader<'a> {
    header: &'a Header,
    season: i32,
    is_export: bool,
    has_year_first_dates: bool,
    took_an_age: bool,
    notes: Notes,
}

impl<'a> Reader<'a> {
    /// Looks through all the `rows` first, since one date can tell how the others are written.
    pub fn new(
        header: &'a Header,
        season: i32,
        is_export: bool,
        mut rows: impl Iterator<Item = Row<'a>>,
    ) -> Self {
        let has_dates = !header.births.is_empty() || !header.birthdays.is_empty();
        let puts_year_first = |row: Row| {
            births(&row, header).any(|date| matches!(years::year(date), Ok(Year::First(_))))
        };
        Self {
            header,
            season,
            is_export,
            has_year_first_dates: has_dates && rows.any(puts_year_first),
            took_an_age: false,
            notes: Notes::default(),
        }
    }

    pub fn member(&mut self, row: &Row) -> Result<Member, RowError> {
        row.check_quotes()?;
        if row.record.iter().any(|cell| row.could_hold_a_row(cell)) {
            let lines = format!("lines {} to {}", row.line, row.last_line());
            self.notes.add(Doubt::JoinedLines, lines);
        }
        let mut extra_cells = row.cells().skip(self.header.titles.len());
        if let Some(extra) = extra_cells.find(|cell| !cell.is_empty()) {
            return Err(RowError::ExtraCell(extra.into(), row.separator));
        }
        let name = self.name(row)?;
        let age = self.header.age.map(|column| row.cell(column));
        let age = age.filter(|cell| !cell.is_empty()).map(years::age);
        let Some(year) = self.year_of_birth(row)? else {
            let age = age.ok_or_else(|| RowError::NoAge(name.clone()))??;
            self.took_an_age = true;
            return Ok(Member::new(name, age)?);
        };
        let member = Member::born_in(name, year, self.season)
            .map_err(|error| RowError::ImpossibleYear(year, self.season, error))?;
        // The age is one year less if the birthday is still to come.
        let disagrees = matches!(age, Some(Ok(age)) if age.abs_diff(member.age()) > 1);
        if disagrees || !LIKELY_AGES.contains(&member.age()) {
            self.note_year(Doubt::OddYear, year, row);
        }
        Ok(member)
    }

    pub fn note(&mut self, doubt: Doubt, row: &Row) {
        self.notes.add(doubt, format!("line {}", row.line));
    }

    pub fn into_notes(mut self) -> Notes {
        let header = self.header;
        if let (Some(name), Some(half)) = (header.name, header.first_name.xor(header.last_name))
            && header.full_name.is_none()
        {
            let [name, half] = [name, half].map(|column| Quoted::from(&header.titles[column]));
            let note =
                format!("{half} was joined to {name}, wherever that did not hold it already");
            self.notes.general.push(note);
        }
        if self.took_an_age {
            self.notes.general.push(format!(
                "ages were taken as those reached in {}; masters ages go by year of birth, so a \
                 column for that is safer",
                self.season
            ));
        }
        self.notes
    }

    fn name(&mut self, row: &Row) -> Result<Name, RowError> {
        if self.is_export {
            return Ok(Name::new(&spreadsheet::unguard(&row.record[0]))?);
        }
        let (name, is_half) = names::read(row, self.header)?;
        if is_half {
            self.note(Doubt::HalfName, row);
        }
        Ok(name)
    }

    fn year_of_birth(&mut self, row: &Row) -> Result<Option<i32>, RowError> {
        let mut found = None;
        for date in births(row, self.header) {
            let year = match years::year(date)? {
                Year::Full(year) => year,
                Year::Either(_) if self.has_year_first_dates => {
                    return Err(RowError::AmbiguousYear(date.into()));
                }
                Year::First(digits) | Year::Last(digits) | Year::Either(digits) => {
                    let year = years::with_century(digits, self.season);
                    self.note_year(Doubt::ShortYear, year, row);
                    year
                }
            };
            if let Some(other) = found.replace(year).filter(|&other| other != year) {
                return Err(RowError::TwoYears(other, year));
            }
        }
        Ok(found)
    }

    fn note_year(&mut self, doubt: Doubt, year: i32, row: &Row) {
        let place = format!("{year} on line {}", row.line);
        self.notes.add(doubt, place);
    }
}

/// The cells of a row that should hold the year of birth.
fn births<'r>(row: &'r Row, header: &Header) -> impl Iterator<Item = &'r str> {
    let cell = |&column: &usize| row.cell(column);
    let birthdays = header.birthdays.iter().map(cell);
    let dates = header.births.iter().map(cell);
    dates
        .chain(birthdays.filter(|birthday| !years::is_only_a_day(birthday)))
        .filter(|date| !date.is_empty())
}
