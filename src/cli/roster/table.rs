//! Bytes to rows of cells.

use std::iter;

use csv::StringRecord;
use encoding_rs::Encoding;
use labday::text::shorten;

use crate::cli::input;
use crate::cli::wording::one_line;

pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub struct Row<'a> {
    /// The line on which the row starts, from 1.
    pub line: usize,
    record: StringRecord,
    pub separator: char,
    /// The row as it is in the file.
    raw: &'a str,
}

/// Returns the text, in which every line ends in LF.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, String> {
    // The starts of .xlsx and .ods files, and of .xls files.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err("it is a workbook; open it and save it as CSV".to_owned());
    }
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    // DOS ends a file with Ctrl-Z.
    let text = input::with_lf(text.trim_end_matches('\x1A').to_owned()) + "\n";
    let is_no_text = |c| c == '\0' || (is_damaged && c == char::REPLACEMENT_CHARACTER);
    let Some(index) = text.lines().position(|line| line.contains(is_no_text)) else {
        return Ok(text);
    };
    let line = index + 1;
    let encoding = encoding.name();
    Err(format!(
        "line {line} is not {encoding} text; save the sheet as \"CSV UTF-8\", or name the file's \
         encoding with --encoding windows-1252 or the like"
    ))
}

/// The rows that are not empty.
pub fn rows(text: &str, separator: char) -> impl Iterator<Item = Row<'_>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(text.as_bytes());
    let mut start = 0;
    let mut next_line = 1;
    let rows = iter::from_fn(move || {
        let mut record = StringRecord::new();
        // A flexible reader of text in memory has no way to fail.
        if !reader.read_record(&mut record).ok()? {
            return None;
        }
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches('\n');
        let line = next_line + (end - start - raw.len());
        start = end;
        next_line = line + raw.matches('\n').count();
        Some(Row {
            line,
            record,
            separator,
            raw,
        })
    });
    rows.filter(|row| row.cells().any(|cell| !cell.is_empty()))
}

/// A cell as a message shows it: in quotes, and shortened if it is long.
pub fn quote(cell: &str) -> String {
    format!("\"{}\"", one_line(&shorten(cell)))
}

impl Row<'_> {
    /// A cell without its padding. Rows may lack trailing cells, which count as empty.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.record.get(column).unwrap_or_default();
        // The CSV reader keeps quotes that follow a space, and those of Excel's ="44".
        let marked = cell.strip_prefix([' ', '=']).unwrap_or_default();
        let marked = marked.trim().trim_start_matches('=');
        match marked
            .strip_prefix('"')
            .and_then(|rest| rest.split_once('"'))
        {
            Some((inner, "")) => inner.trim(),
            _ => cell.trim(),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.record.len()).map(|column| self.cell(column))
    }

    pub fn last_line(&self) -> usize {
        self.line + self.raw.trim_end().matches('\n').count()
    }

    /// The CSV reader forgives any quoting, so a stray quote makes one cell of many rows. A cell
    /// of several lines is accepted only if it is quoted as a CSV writer would have done it.
    pub fn check_quotes(&self) -> Result<(), String> {
        let borders = [self.separator, '\n'];
        let mut rest = self.raw;
        let could_hide_a_row = self.could_hide_a_row();
        for cell in self.record.iter().filter(|cell| cell.contains('\n')) {
            let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            let Some((_, after)) = rest.split_once(&quoted) else {
                return Err(format!(
                    "a quote opens a cell here and does not close it, which spoils everything up \
                     to the end of line {}",
                    self.last_line()
                ));
            };
            rest = after;
            if cell.starts_with(borders) && cell.ends_with(borders) && could_hide_a_row {
                let fault = format!("a quote stands alone here and on line {}", self.last_line());
                return Err(fault + ", which joins these lines; remove both");
            }
        }
        Ok(())
    }

    /// Whether a cell has a line break, and as many separators as a whole row.
    pub fn could_hide_a_row(&self) -> bool {
        let is_wide = |cell: &str| cell.split(self.separator).count() >= self.record.len();
        self.record
            .iter()
            .any(|cell| cell.contains('\n') && is_wide(cell))
    }
}
