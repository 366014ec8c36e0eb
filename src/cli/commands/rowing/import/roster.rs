//! Rows to members: all of them, or every reason why not.

use std::ops::RangeInclusive;

use indexmap::IndexSet;
use labday::rowing::Member;

use super::encoding::{self, Text};
use super::header::{Header, NameColumns};
use super::table::{self, Row};
use super::years::{self, Year};
use super::{a_few, names, quoted};
use crate::cli::wording::{self, count};

pub struct Roster {
    pub members: IndexSet<Member>,
    /// What was assumed on the way.
    pub notes: Vec<String>,
}

impl Roster {
    pub fn read(bytes: &[u8], season: i32) -> Result<Self, String> {
        let text = encoding::decode(bytes)?;
        let header = Header::find(&text.content, season)?;
        // A header that is repeated, as on every printed page, is no member.
        let rows = || {
            table::rows(&text.content, header.separator)
                .filter(|row| row.line > header.row.line && !row.cells().eq(header.row.cells()))
        };
        let puts_year_first = |row: Row| {
            header
                .births
                .iter()
                .any(|&column| matches!(years::year(row.cell(column)), Ok(Year::First(_))))
        };
        let mut reader = Reader {
            text: &text,
            header: &header,
            season,
            has_year_first_dates: !header.births.is_empty() && rows().any(puts_year_first),
            short_years: Vec::new(),
            half_names: Vec::new(),
            odd_years: Vec::new(),
            took_an_age: false,
        };

        let (mut members, mut repeats, mut faults) = (IndexSet::new(), Vec::new(), Vec::new());
        for row in rows() {
            match reader.member(&row).map(|member| members.insert(member)) {
                Ok(true) => {}
                Ok(false) => repeats.push(row.line),
                Err(fault) => faults.push(format!("  line {}: {fault}", row.line)),
            }
        }
        if header.row.has_stray_quote {
            faults.insert(0, format!("  line {}: {STRAY_QUOTE}", header.row.line));
        }
        if !faults.is_empty() {
            return Err(format!(
                "{} to mend\n{}",
                count(faults.len(), "row"),
                wording::join(faults, "\n")
            ));
        }
        Ok(Self {
            members,
            notes: reader.notes(&repeats),
        })
    }
}

const STRAY_QUOTE: &str = "a quote opens a cell here and does not close it";

/// Outside these, a year of birth may be a spreadsheet's default: 1900, or the present year.
const LIKELY_AGES: RangeInclusive<u32> = 3..=110;

/// Reads rows, and keeps track of what it had to assume.
struct Reader<'a> {
    text: &'a Text,
    header: &'a Header,
    season: i32,
    has_year_first_dates: bool,
    short_years: Vec<String>,
    half_names: Vec<usize>,
    odd_years: Vec<String>,
    took_an_age: bool,
}

impl Reader<'_> {
    fn member(&mut self, row: &Row) -> Result<Member, String> {
        if row.has_stray_quote {
            return Err(STRAY_QUOTE.to_owned());
        }
        if let Some(extra) = row
            .cells()
            .skip(self.header.row.cells().len())
            .find(|cell| !cell.is_empty())
        {
            let separator = char::from(self.header.separator);
            return Err(format!(
                "{} is under no header; put a cell that holds {separator:?} in quotes",
                quoted(extra)
            ));
        }
        let name = names::read(row, self.header, self.text.is_guessed)?;
        if names::is_half(row, self.header) {
            self.half_names.push(row.line);
        }
        let age = self
            .header
            .age
            .map(|column| row.cell(column))
            .filter(|cell| !cell.is_empty())
            .map(years::age);
        if let Some(year) = self.year_of_birth(row)? {
            let member = Member::born_in(name, year, self.season).map_err(|error| {
                format!("born in {year}, with the season {}: {error}", self.season)
            })?;
            // An age column may lag by a birthday that is still to come, but by no more.
            let is_contradicted = matches!(age, Some(Ok(age)) if age.abs_diff(member.age()) > 1);
            if is_contradicted || !LIKELY_AGES.contains(&member.age()) {
                self.odd_years.push(format!("{year} on line {}", row.line));
            }
            return Ok(member);
        }
        let age = age.ok_or_else(|| format!("{name} has no age or date of birth"))??;
        self.took_an_age = true;
        Member::new(name, age).map_err(|error| error.to_string())
    }

    fn year_of_birth(&mut self, row: &Row) -> Result<Option<i32>, String> {
        let mut found = None;
        for cell in self
            .header
            .births
            .iter()
            .map(|&column| row.cell(column))
            .filter(|cell| !cell.is_empty())
        {
            let year = match years::year(cell)? {
                Year::Full(year) => year,
                Year::Either(_) if self.has_year_first_dates => {
                    return Err(format!(
                        "the year of {} could be first or last; write it with four digits",
                        quoted(cell)
                    ));
                }
                Year::First(digits) | Year::Last(digits) | Year::Either(digits) => {
                    let year = years::with_century(digits, self.season);
                    self.short_years
                        .push(format!("{year} on line {}", row.line));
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

    fn notes(&self, repeats: &[usize]) -> Vec<String> {
        let mut notes = Vec::new();
        if self.text.is_guessed {
            notes.push("the file is not UTF-8, so its encoding was taken for Windows-1252".into());
        }
        let NameColumns {
            whole, first, last, ..
        } = self.header.name;
        if let (Some(whole), Some(half)) = (whole, first.xor(last)) {
            let [whole, half] = [whole, half].map(|column| quoted(self.header.row.cell(column)));
            notes.push(format!(
                "{half} was joined to {whole}, wherever that did not hold it already"
            ));
        }
        if !self.half_names.is_empty() {
            notes.push(format!(
                "only a first or a last name was found on line {}",
                a_few(&self.half_names)
            ));
        }
        if !self.short_years.is_empty() {
            notes.push(format!(
                "two-digit years were read as {}",
                a_few(&self.short_years)
            ));
        }
        if !self.odd_years.is_empty() {
            let doubt = "check these years of birth, which are unlikely or disagree with the age";
            notes.push(format!("{doubt}: {}", a_few(&self.odd_years)));
        }
        if self.took_an_age {
            notes.push(format!(
                "ages were taken as those reached in {}; masters ages go by year of birth, so a \
                 column for that is safer",
                self.season
            ));
        }
        if !repeats.is_empty() {
            notes.push(format!(
                "the name and age of an earlier row count as the same member: line {}",
                a_few(repeats)
            ));
        }
        notes
    }
}
