//! Text to rows of cells.

use std::iter;

use csv::StringRecord;

pub const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

pub struct Row {
    /// The line on which the row starts, from 1.
    pub line: usize,
    /// Whether a quote opens a cell and never properly closes it, which swallows later rows.
    pub has_stray_quote: bool,
    record: StringRecord,
}

impl Row {
    /// A cell without its padding. Rows may lack trailing cells, which count as empty.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.record.get(column).unwrap_or_default().trim();
        // Quotes survive behind a space, and in Excel's ="44".
        let mut wrappers = [("=\"", '"'), ("\"", '"'), ("'", '\'')].into_iter();
        let inner = wrappers.find_map(|(open, close)| cell.strip_prefix(open)?.strip_suffix(close));
        inner
            .filter(|inner| !inner.contains('"'))
            .map_or(cell, str::trim)
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.record.len()).map(|column| self.cell(column))
    }
}

/// The rows that are not empty.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut offset, mut next_line) = (0, 1);
    let rows = iter::from_fn(move || {
        let mut record = StringRecord::new();
        // A flexible reader of text in memory has no way to fail.
        reader
            .read_record(&mut record)
            .ok()
            .filter(|&has_record| has_record)?;
        let end = reader.position().byte() as usize;
        let source = &text[offset..end];
        let line = next_line + source.bytes().take_while(|&byte| byte == b'\n').count();
        (offset, next_line) = (end, next_line + source.matches('\n').count());
        Some(Row {
            line,
            has_stray_quote: has_stray_quote(&record, source),
            record,
        })
    });
    rows.filter(|row| row.cells().any(|cell| !cell.is_empty()))
}

/// The CSV reader forgives any quoting. So a cell of several lines is believed only if it stands
/// in the source as a writer would have put it.
fn has_stray_quote(record: &StringRecord, source: &str) -> bool {
    let mut rest = source;
    record
        .iter()
        .filter(|cell| cell.contains('\n'))
        .any(|cell| {
            let written = format!("\"{}\"", cell.replace('"', "\"\""));
            rest.split_once(&written)
                .map(|(_, after)| rest = after)
                .is_none()
        })
}
