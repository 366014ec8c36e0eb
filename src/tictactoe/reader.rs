//! Reading a board in the forms that labday, courses and data sets write.

use std::str::FromStr;

use super::{Board, Cell, Error, Mark};
use crate::ParseError;

/// The ways to write a free cell, apart from its number.
const FREE: [&str; 6] = [".", "_", "-", "·", "b", ""];

/// Reads rows that are joined by `/` or line breaks, or all the cells in one row.
///
/// Cells may be separated by `|`, commas, spaces or nothing. A free cell is `.`, `_`, `-`, `b`, a
/// blank between `|` or commas, or its own number, counted from 0 or from 1. Frames, separator
/// lines and the labels of rows and columns are skipped.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |advice| Err(ParseError::new(text, "a clear board", advice).into());
        // Parentheses mark the last move in a drawing, and a spreadsheet may put cells in quotes.
        let plain = text.to_lowercase().replace(['(', ')', '"'], " ");
        let plain = plain.replace('│', "|").replace(';', ",");
        let has_bars = plain.contains('|');
        let mut lines: Vec<&str> = plain.split(['/', '\n', '\r']).collect();
        lines.retain(|line| !line.is_empty());
        if spaces_could_be_cells(&lines) {
            return refuse("its spaces may or may not be cells, so write . for each free cell");
        }
        lines.retain(|line| !(line.trim().is_empty() || has_bars && is_separator_line(line)));

        let lines = without_labels(&lines).unwrap_or(lines);
        let (size, entries) = match lines[..] {
            [] => return refuse("write it like oox/.x./..."),
            [line] => {
                let entries = split_row(without_class(line), 1);
                if entries.len().isqrt().pow(2) != entries.len() {
                    return refuse("a board in one row has a square number of cells, such as 9");
                }
                (entries.len().isqrt(), entries)
            }
            _ => (lines.len(), split_rows(&lines)?),
        };
        let is_number = |entry: &&str| entry.parse::<usize>().is_ok();
        if size > 1 && !has_bars && entries.iter().copied().filter(is_number).eq(["0"]) {
            return refuse("its 0 may be an o or a free cell, so write o or .");
        }
        fill(Self::new(size)?, &entries)
    }
}

/// Whether the text could be a board with its spaces as free cells, as `xo /xo /   ` is.
fn spaces_could_be_cells(lines: &[&str]) -> bool {
    let is_board = match lines {
        [line] => {
            // The spaces at its end may have been cut off. In a long row, spaces that come at
            // equal distances are taken to separate the cells or the rows.
            let groups: Vec<_> = line.split_whitespace().map(str::len).collect();
            let is_regular = line.len() > 9 && groups.windows(2).all(|pair| pair[0] == pair[1]);
            line.len().isqrt().pow(2) == line.len() || groups.len() > 1 && !is_regular
        }
        _ => lines.iter().all(|line| line.len() == lines.len()),
    };
    let text = lines.concat();
    is_board && text.contains(' ') && text.chars().all(|c| " ox".contains(c))
}

/// Whether a line is like `------` or `+-+-+`. The line `-|-|-` is a row of free cells.
fn is_separator_line(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | '=' | '+' | '|' | ' ' | '─'..='╿');
    line.chars().all(is_stroke)
        && (line.contains("--") || line.contains(['=', '+', '─']) || line.trim() == "-")
}

/// The rows of a drawing with labelled rows and columns, or `None` if it is not such a drawing.
fn without_labels<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let (header, rows) = lines.split_first()?;
    let labels: Vec<&str> = header.split_whitespace().collect();
    let first_row = match labels.first() {
        Some(&"0") => 0,
        Some(&"1" | &"a") => 1,
        _ => return None,
    };
    if labels.len() != rows.len() {
        return None;
    }
    let numbered = |number_of: &dyn Fn(usize) -> usize| -> Option<Vec<_>> {
        let rows = rows.iter().map(|row| row.trim_start()).enumerate();
        rows.map(|(index, row)| row.strip_prefix(&number_of(index).to_string()))
            .collect()
    };
    // Gomoku players count the rows from the bottom.
    numbered(&|index| first_row + index).or_else(|| numbered(&|index| rows.len() - index))
}

/// Drops the verdict with which the UCI tic-tac-toe data set ends each board.
fn without_class(line: &str) -> &str {
    let is_class = |word: &str| matches!(word.trim(), "positive" | "negative" | "true" | "false");
    match line.rsplit_once([',', '\t']) {
        Some((cells, last)) if is_class(last) => cells,
        _ => line,
    }
}

/// The cells of all the rows, which must form a square.
fn split_rows<'a>(lines: &[&'a str]) -> Result<Vec<&'a str>, Error> {
    let size = lines.len();
    let mut entries = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        let found = split_row(line, size);
        let cells = found.len();
        if cells != size {
            return Err(Error::NotSquare { row, cells, size });
        }
        entries.extend(found);
    }
    Ok(entries)
}

/// The cells of one row. The board's `size` tells a frame from blank cells at the ends.
fn split_row(line: &str, size: usize) -> Vec<&str> {
    let parts: Vec<&str> = line.split(['|', ',']).map(str::trim).collect();
    match parts[..] {
        // A frame around a row that has no other bars, as in `| x o _ |`.
        ["", row, ""] if row.contains(' ') => split_row(row, size),
        ["", ref cells @ .., ""] if cells.len() == size => cells.to_vec(),
        [row] if size > 1 && row.split_whitespace().count() == size => {
            row.split_whitespace().collect()
        }
        [row] => row.matches(|c: char| !c.is_whitespace()).collect(),
        _ => parts,
    }
}

fn fill(mut board: Board, entries: &[&str]) -> Result<Board, Error> {
    let mut numbered = (0..).zip(entries);
    let first_number = numbered.find_map(|(index, entry)| Some((index, entry.parse().ok()?)));
    let counts_from_one =
        first_number.is_some_and(|(index, number): (usize, usize)| number == index + 1);
    for (index, entry) in entries.iter().enumerate() {
        let own_number = index + usize::from(counts_from_one);
        if FREE.contains(entry) || entry.parse() == Ok(own_number) {
            continue;
        }
        let mark: Mark = entry.parse().map_err(|_| {
            let advice = format!(
                "write the letter o or x, or for a free cell . or its own number, {own_number}"
            );
            ParseError::new(entry, "a cell of a board", advice)
        })?;
        board.put(Cell::new(index), mark)?;
    }
    Ok(board)
}
