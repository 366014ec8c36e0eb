//! A roster as a spreadsheet saves it.
//!
//! Text becomes rows (`table`). One row is the `header`, whose `titles` tell what the columns hold,
//! and each row below it is a member (`names` and `dates`). Whatever could be read in two ways is an
//! error that names its line and its cause, or is told in a note.

mod dates;
mod header;
mod names;
mod table;
mod titles;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use encoding_rs::Encoding;
use indexmap::IndexMap;
use labday::rowing::Member;

use dates::Year;
use header::Header;
pub use names::to_cell;
use table::{Row, quote};
use titles::Role;

/// Further bad rows are only counted, so that a wrong file cannot fill the memory or the screen.
const MAX_BAD_ROWS: usize = 100;
/// Outside these, a year of birth may be a spreadsheet's default: 1900, or the present year.
const LIKELY_AGES: RangeInclusive<u32> = 3..=110;

#[derive(Default)]
pub struct Roster {
    pub members: Vec<Member>,
    /// Why the first rows that are not members are none, by their lines.
    pub bad_rows: BTreeMap<usize, String>,
    pub bad_row_count: usize,
    /// What had to be assumed: the start of each note, and the places that it is about.
    pub notes: BTreeMap<&'static str, Vec<String>>,
    season: i32,
    /// One date can tell how the others are written.
    has_year_first_dates: bool,
}

impl Roster {
    /// Reads a file in `encoding`, or in the one that its byte order mark names.
    pub fn read(bytes: &[u8], encoding: &'static Encoding, season: i32) -> Result<Self, String> {
        let text = table::decode(bytes, encoding)?;
        let header = &Header::find(&text, season)?;
        names::check_columns(header)?;
        let is_first = |date: &str| matches!(dates::year(date), Ok(Year::First(_)));
        let mut roster = Self {
            season,
            has_year_first_dates: header.rows().any(|row| births(&row, header).any(is_first)),
            ..Self::default()
        };
        if header.has(Role::Name) && header.has(Role::FirstName) != header.has(Role::LastName) {
            let note = "unless one of them held the whole name, these columns were joined:";
            roster.note(note, header.name_titles());
        }
        let mut persons = IndexMap::<_, (_, Vec<_>)>::new();
        for row in header.rows() {
            match roster.member(&row, header) {
                Ok(member) => {
                    let (_, rows) = persons
                        .entry(member.person())
                        .or_insert((member, Vec::new()));
                    rows.push((row.line, birthday(&row, header)));
                }
                Err(error) => roster.add_bad_row(row.line, error),
            }
        }
        for (member, rows) in persons.into_values() {
            roster.add(member, &rows);
        }
        Ok(roster)
    }

    /// The lines with one name and age are one member, unless their birthdays differ.
    fn add(&mut self, member: Member, rows: &[(usize, Vec<String>)]) {
        let mut dated = rows.iter().filter(|(_, birthday)| !birthday.is_empty());
        if let Some((one, birthday)) = dated.next()
            && let Some((other, _)) = dated.find(|(_, other)| other != birthday)
        {
            let error = format!(
                "{member} has one birthday on line {one} and another on line {other}; to tell two \
                 people apart, add an initial or a middle name"
            );
            for &(line, _) in rows {
                self.add_bad_row(line, error.clone());
            }
            return;
        }
        self.members.push(member);
        for (line, _) in &rows[1..] {
            let note = "the name and age of an earlier row count as the same member:";
            self.note(note, format!("line {line}"));
        }
    }

    fn member(&mut self, row: &Row, header: &Header) -> Result<Member, String> {
        let line = row.line;
        let season = self.season;
        let separator = row.separator;
        row.check_quotes()?;
        if row.could_hide_a_row() {
            let note = "check that no member is lost where quotes make one row of";
            self.note(note, format!("lines {line} to {}", row.last_line()));
        }
        let mut extra_cells = row.cells().skip(header.roles.len());
        if let Some(extra) = extra_cells.find(|cell| !cell.is_empty()).map(quote) {
            let advice = format!("put a cell that holds {separator:?} in quotes");
            return Err(format!("{extra} is under no header; {advice}"));
        }
        let (name, is_half) = names::read(row, header)?;
        if is_half {
            let note = "only a first or a last name was found on";
            self.note(note, format!("line {line}"));
        }
        let age = header.cells(row, Role::Age).next().map(dates::age);
        let Some(year) = self.year_of_birth(row, header)? else {
            let age = match age {
                Some(read) => read?,
                None => return Err(format!("{name} has no age or date of birth")),
            };
            let note = "a column for the year of birth is safer, since ages were taken as those in";
            if !self.notes.contains_key(note) {
                self.note(note, season.to_string());
            }
            return Member::new(name, age).map_err(|error| error.to_string());
        };
        let member = Member::born_in(name, year, season)
            .map_err(|error| format!("born in {year}, with the season {season}: {error}"))?;
        // The age is one year less if the birthday is still to come.
        let disagrees = matches!(age, Some(Ok(age)) if age.abs_diff(member.age()) > 1);
        if disagrees || !LIKELY_AGES.contains(&member.age()) {
            let note = "check these years of birth, which are unlikely or disagree with the age:";
            self.note(note, format!("{year} on line {line}"));
        }
        Ok(member)
    }

    fn year_of_birth(&mut self, row: &Row, header: &Header) -> Result<Option<i32>, String> {
        let mut found = None;
        for date in births(row, header) {
            let year = match dates::year(date)? {
                Year::Full(year) => year,
                Year::Either(_) if self.has_year_first_dates => {
                    let fault = format!("the year of {} could be first or last", quote(date));
                    return Err(fault + "; write it with four digits");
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
                return Err(format!(
                    "the year of birth is given as both {other} and {year}"
                ));
            }
        }
        Ok(found)
    }

    fn note(&mut self, start: &'static str, place: String) {
        self.notes.entry(start).or_default().push(place);
    }

    fn add_bad_row(&mut self, line: usize, error: String) {
        self.bad_row_count += 1;
        self.bad_rows.insert(line, error);
        if self.bad_rows.len() > MAX_BAD_ROWS {
            self.bad_rows.pop_last();
        }
    }
}

/// The cells of a row that should hold the year of birth.
fn births<'r>(row: &'r Row, header: &Header) -> impl Iterator<Item = &'r str> {
    let birthdays = header.cells(row, Role::Birthday);
    let with_years = birthdays.filter(|birthday| !dates::is_only_a_day(birthday));
    header.cells(row, Role::Birth).chain(with_years)
}

/// What a row tells of the birth, apart from its year.
fn birthday(row: &Row, header: &Header) -> Vec<String> {
    let roles = [Role::Birth, Role::Birthday, Role::BirthMonth].into_iter();
    let cells = roles.flat_map(|role| header.cells(row, role));
    cells.flat_map(dates::day_and_month).collect()
}
