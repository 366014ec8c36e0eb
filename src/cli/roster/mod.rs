//! A roster as a spreadsheet saves it.
//!
//! Bytes become text (`encoding`), and text becomes rows (`table`). One row is the `header`, and
//! each row below it is a member (`reader`, with `names` and `years`). Whatever could be read in
//! two ways is an `error` that names its line and its cause, or is told in the `notes`.

mod encoding;
mod error;
mod export;
mod few;
mod header;
mod names;
mod notes;
mod reader;
mod table;
mod years;

use std::collections::HashSet;

use encoding_rs::{Encoding, WINDOWS_1252};
use labday::rowing::Member;

use error::{Error, Quoted, RowError};
pub use export::export;
pub use few::Few;
use header::Header;
use notes::{Doubt, Notes};
use reader::Reader;

/// Further bad rows are only counted, so that a wrong file cannot fill the memory or the screen.
const MAX_BAD_ROWS: usize = 100;

#[derive(Default)]
pub struct Roster {
    pub members: Vec<Member>,
    /// The first rows that are not members, each with its line.
    pub bad_rows: Vec<(usize, RowError)>,
    pub bad_row_count: usize,
    pub notes: Notes,
}

impl Roster {
    /// Reads a file. Without an `encoding`, a file that is not Unicode gets a guessed one.
    pub fn read(
        bytes: &[u8],
        encoding: Option<&'static Encoding>,
        season: i32,
    ) -> Result<Self, Error> {
        let (text, guessed) = encoding::decode(bytes, encoding)?;
        let header = Header::find(&text, season)?;
        // A header that is repeated, as on every printed page, is not a member.
        let rows = || {
            table::rows(&text, header.separator)
                .filter(|row| row.line > header.line && !row.cells().eq(&header.titles))
        };
        let is_export = export::is_export(&text);
        let mut reader = Reader::new(&header, season, is_export, rows());
        let (mut roster, mut persons) = (Self::default(), HashSet::new());
        for row in rows() {
            match reader.member(&row) {
                // A saved club can hold two spellings of one person, and its export keeps both.
                Ok(member) if is_export || persons.insert(member.person()) => {
                    roster.members.push(member);
                }
                Ok(_) => reader.note(Doubt::Repeat, &row),
                Err(error) => roster.add_bad_row(row.line, error),
            }
        }
        roster.notes = reader.into_notes();
        if let Some(encoding) = guessed {
            let note = roster.encoding_note(encoding, &text);
            roster.notes.general.insert(0, note);
        }
        Ok(roster)
    }

    fn add_bad_row(&mut self, line: usize, error: RowError) {
        self.bad_row_count += 1;
        if self.bad_rows.len() < MAX_BAD_ROWS {
            self.bad_rows.push((line, error));
        }
    }

    /// Shows a name, or else any word, by which the user can judge the guess.
    fn encoding_note(&self, encoding: &'static Encoding, text: &str) -> String {
        let names = self.members.iter().map(|member| member.name().as_str());
        let samples = names.chain(text.split(table::SEPARATORS).flat_map(str::lines));
        // If a Western file was taken for something else, it shows in a letter that is not Western.
        let sample = samples
            .filter(|sample| !sample.is_ascii())
            .min_by_key(|sample| !WINDOWS_1252.encode(sample).2);
        let other = if encoding == WINDOWS_1252 {
            "windows-1250"
        } else {
            "windows-1252"
        };
        format!(
            "the file is not UTF-8, so it was read as {}, which gives {}; if that is wrong, name \
             the encoding, as in --encoding {other}",
            encoding.name().replace("windows", "Windows"),
            Quoted::from(sample.unwrap_or_default()),
        )
    }
}
