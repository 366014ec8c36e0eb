//! Text to rows of cells.

use std::iter;

use csv::StringRecord;

use super::error::RowError;

pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub struct Row<'a> {
    /// The line on which the row starts, from 1.
    pub line: usize,
    record: StringRecord,
    pub separator: char,
    source: &'a str,
}

/// The rows that are not empty.
pub fn rows(text: &str, separator: char) -> impl Iterator<Item = Row<'_>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(text.as_bytes());
    let (mut start, mut next_line) = (0, 1);
    let rows = iter::from_fn(move || {
        let mut record = StringRecord::new();
        // A flexible reader of text in memory has no way to fail.
        if !reader.read_record(&mut record).ok()? {
            return None;
        }
        let end = reader.position().byte() as usize;
        let source = text[start..end].trim_start_matches('\n');
        let line = next_line + (end - start - source.len());
        (start, next_line) = (end, line + source.matches('\n').count());
        Some(Row {
            line,
            record,
            separator,
            source,
        })
    });
    rows.filter(|row| row.cells().any(|cell| !cell.is_empty()))
}

impl Row<'_> {
    /// A cell without its padding. Rows may lack trailing cells, which count as empty.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.record.get(column).unwrap_or_default();
        // The CSV reader keeps quotes that follow a space, and those of Excel's ="44".
        let marked = cell.strip_prefix([' ', '=']).unwrap_or_default();
        let marked = marked.trim().trim_start_matches('=');
        let inner = marked
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        inner
            .filter(|inner| !inner.contains('"'))
            .unwrap_or(cell)
            .trim()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.record.len()).map(|column| self.cell(column))
    }

    pub fn last_line(&self) -> usize {
        self.line + self.source.trim_end().matches('\n').count()
    }

    /// The CSV reader forgives any quoting, so a stray quote makes one cell of many rows. A cell
    /// of several lines is accepted only if it is quoted as a CSV writer would have done it.
    pub fn check_quotes(&self) -> Result<(), RowError> {
        let borders = [self.separator, '\n'];
        let (mut rest, could_hide_a_row) = (self.source, self.could_hide_a_row());
        for cell in self.record.iter().filter(|cell| cell.contains('\n')) {
            let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            (_, rest) = rest
                .split_once(&quoted)
                .ok_or_else(|| RowError::OpenQuote(self.last_line()))?;
            if cell.starts_with(borders) && cell.ends_with(borders) && could_hide_a_row {
                return Err(RowError::DittoMarks(self.last_line()));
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
