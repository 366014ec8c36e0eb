//! A roster as a spreadsheet saves it.
//!
//! Text becomes rows (`table`). One row is the `header`, and each row below it is a member
//! (`reader`, with `names` and `dates`). Whatever could be read in two ways is an `error` that names
//! its line and its cause, or is told in a note.

mod dates;
mod error;
mod header;
mod names;
mod reader;
mod table;

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use indexmap::IndexMap;
use labday::rowing::Member;

use super::input;
use error::{Error, RowError};
use header::Header;
pub use names::to_cell;
use reader::Reader;

/// Further bad rows are only counted, so that a wrong file cannot fill the memory or the screen.
const MAX_BAD_ROWS: usize = 100;

#[derive(Default)]
pub struct Roster {
    pub members: Vec<Member>,
    /// The first rows that are not members, by their lines.
    pub bad_rows: BTreeMap<usize, RowError>,
    pub bad_row_count: usize,
    /// What had to be assumed, and the user should check.
    pub notes: Vec<String>,
}

impl Roster {
    /// Reads a file in `encoding`, or in the one that its byte order mark names.
    pub fn read(bytes: &[u8], encoding: &'static Encoding, season: i32) -> Result<Self, Error> {
        let text = decode(bytes, encoding)?;
        let header = Header::find(&text, season)?;
        names::check_columns(&header)?;
        let mut reader = Reader::new(&header, season);
        let (mut roster, mut persons) = (Self::default(), IndexMap::<_, Vec<_>>::new());
        for row in header.rows() {
            match reader.entry(&row) {
                Ok(new) => persons.entry(new.member.person()).or_default().push(new),
                Err(error) => roster.add_bad_row(row.line, error),
            }
        }
        for entries in persons.into_values() {
            // Rows with one name and age are one member, unless their birthdays differ.
            let mut dated = entries.iter().filter(|entry| !entry.birthday.is_empty());
            if let Some(one) = dated.next()
                && let Some(other) = dated.find(|other| other.birthday != one.birthday)
            {
                for entry in &entries {
                    let error = RowError::TwoPeople(entry.member.clone(), one.line, other.line);
                    roster.add_bad_row(entry.line, error);
                }
                continue;
            }
            roster.members.push(entries[0].member.clone());
            for entry in &entries[1..] {
                let note = "the name and age of an earlier row count as the same member:";
                reader.note(note, format!("line {}", entry.line));
            }
        }
        roster.notes = reader.into_notes();
        Ok(roster)
    }

    fn add_bad_row(&mut self, line: usize, error: RowError) {
        self.bad_row_count += 1;
        self.bad_rows.insert(line, error);
        if self.bad_rows.len() > MAX_BAD_ROWS {
            self.bad_rows.pop_last();
        }
    }
}

/// Returns the text, in which every line ends in LF.
fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, Error> {
    // The starts of .xlsx and .ods files, and of .xls files.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(Error::Workbook);
    }
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    // DOS ends a file with Ctrl-Z.
    let text = input::with_lf(text.trim_end_matches('\x1A').to_owned()) + "\n";
    let is_no_text = |c| c == '\0' || (is_damaged && c == char::REPLACEMENT_CHARACTER);
    match text.lines().position(|line| line.contains(is_no_text)) {
        Some(index) => Err(Error::WrongEncoding(index + 1, encoding.name())),
        None => Ok(text),
    }
}
