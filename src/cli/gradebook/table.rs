//! The cells of a sheet and their places in its text, so that some can change and all else stays.

use std::collections::BTreeMap;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

pub struct Table {
    text: String,
    delimiter: char,
    /// Without the rows that are empty.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Without their quotes and padding.
    pub cells: Vec<String>,
    /// Where each cell stands in the text. `None` if a quote is out of place, since the reader
    /// forgives that and may have joined several rows.
    places: Option<Vec<Range<usize>>>,
}

impl Table {
    pub fn new(text: &str, delimiter: char) -> Self {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter as u8)
            .from_reader(text.as_bytes());
        let mut rows = Vec::new();
        let mut line = 1;
        let mut previous_start = 0;
        for record in reader.records() {
            let record = record.expect("a flexible reader of text in memory cannot fail");
            let position = record.position().expect("a record that was read has one");
            let rest = text[position.byte() as usize..].trim_start_matches(['\r', '\n']);
            let start = text.len() - rest.len();
            line += line_breaks(&text[previous_start..start]);
            previous_start = start;

            let cells: Vec<String> = record.iter().map(|cell| cell.trim().to_owned()).collect();
            if cells.iter().any(|cell| !cell.is_empty()) {
                let places = places(text, start, &record);
                rows.push(Row {
                    line,
                    cells,
                    places,
                });
            }
        }
        Self {
            text: text.to_owned(),
            delimiter,
            rows,
        }
    }

    /// The text with new cells in one column, for the rows that have these indexes.
    pub fn with_cells(&self, column: usize, new_cells: &BTreeMap<usize, String>) -> String {
        let mut text = String::new();
        let mut copied = 0;
        for (&index, cell) in new_cells {
            let places = self.rows[index].places.as_ref();
            let places = places.expect("a sheet with a stray quote has been refused");
            // A row may lack its last cells.
            let end = places[places.len() - 1].end;
            let missing = (column + 1).saturating_sub(places.len());
            let place = places.get(column).cloned().unwrap_or(end..end);

            text += &self.text[copied..place.start];
            text += &self.delimiter.to_string().repeat(missing);
            if self.text[place.clone()].starts_with('"') || cell.contains(self.delimiter) {
                text += &quoted(cell);
            } else {
                text += cell;
            }
            copied = place.end;
        }
        text + &self.text[copied..]
    }
}

impl Row {
    /// A cell that the row lacks is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The first column that has this title, in any letter case.
    pub fn find(&self, title: &str) -> Option<usize> {
        let mut cells = self.cells.iter();
        cells.position(|cell| cell.eq_ignore_ascii_case(title))
    }

    pub fn has_stray_quote(&self) -> bool {
        self.places.is_none()
    }
}

/// Finds each cell of a record again in the text, as a writer of CSV would have put it there.
fn places(text: &str, mut start: usize, record: &csv::StringRecord) -> Option<Vec<Range<usize>>> {
    let mut places = Vec::new();
    for cell in record {
        let rest = text.get(start..)?;
        let written = if rest.starts_with('"') {
            quoted(cell)
        } else {
            cell.to_owned()
        };
        if !rest.starts_with(&written) {
            return None;
        }
        places.push(start..start + written.len());
        // The delimiter has one byte.
        start += written.len() + 1;
    }
    Some(places)
}

fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}

fn line_breaks(text: &str) -> usize {
    text.replace("\r\n", "\n").matches(['\r', '\n']).count()
}

/// The text as UTF-8, or with the byte order mark of this encoding and in it.
pub fn encode(text: &str, byte_order_mark: Option<&'static Encoding>) -> Vec<u8> {
    let Some(encoding) = byte_order_mark else {
        return text.as_bytes().to_vec();
    };
    let text = format!("\u{FEFF}{text}");
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.into_bytes()
    }
}
