//! Reading a board in the forms that labday, courses and data sets write.

use std::collections::HashSet;
use std::str::FromStr;

use super::{Board, Cell, Drawing, Error, Labels, Mark};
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
        Ok(text.parse::<Drawing>()?.board)
    }
}

impl FromStr for Drawing {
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

        let edges = take_labels(&mut lines);
        if let Some(Labels::Edges { columns, .. }) = &edges
            && !are_clear_labels(columns)
        {
            return refuse("label each column with a letter of its own, or each with a number");
        }
        if edges.is_none() && has_other_labels(&lines) && split_rows(&lines, None).is_err() {
            return refuse(
                "its labels cannot be read, so put the columns' on top, starting with a, 0 or 1, \
                 and number the rows on the left",
            );
        }
        let (size, entries) = match lines[..] {
            [] => return refuse("write it like oox/.x./..."),
            [line] => {
                let entries = split_row(without_class(line), 1);
                if entries.len().isqrt().pow(2) != entries.len() {
                    return refuse("a board in one row has a square number of cells, such as 9");
                }
                (entries.len().isqrt(), entries)
            }
            _ => (lines.len(), split_rows(&lines, edges.as_ref())?),
        };
        let is_number = |entry: &&str| entry.parse::<usize>().is_ok();
        if size > 1 && !has_bars && entries.iter().copied().filter(is_number).eq(["0"]) {
            return refuse("its 0 may be an o or a free cell, so write o or .");
        }
        let first = first_cell_number(&entries);
        Ok(Self {
            board: fill(Board::new(size)?, &entries, first.unwrap_or(0))?,
            labels: edges.or(first.map(|first| Labels::Numbers { first })),
        })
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

/// Takes the labels off a drawing with labelled rows and columns. Other lines stay as they are.
fn take_labels(lines: &mut Vec<&str>) -> Option<Labels> {
    let (header, labelled_rows) = lines.split_first()?;
    let columns: Vec<String> = header.split_whitespace().map(String::from).collect();
    let size = labelled_rows.len();
    if columns.len() != size || !matches!(columns.first()?.as_str(), "0" | "1" | "a") {
        return None;
    }
    let from_zero: Vec<usize> = (0..size).collect();
    let from_one = (1..=size).collect();
    let from_the_bottom = (1..=size).rev().collect();
    for rows in [from_zero, from_one, from_the_bottom] {
        if let Some(bare_rows) = without_numbers(labelled_rows, &rows) {
            *lines = bare_rows;
            return Some(Labels::Edges { columns, rows });
        }
    }
    None
}

/// Whether each row starts with a label, and one more line labels the columns.
fn has_other_labels(lines: &[&str]) -> bool {
    let width = |line: &&str| line.split_whitespace().count();
    let (rows, others): (Vec<&str>, Vec<&str>) =
        lines.iter().partition(|line| width(line) == lines.len());
    let has_label = |row: &&str| !row.trim_start().starts_with(['x', 'o', '.', '_', '-', '|']);
    rows.len() > 1 && rows.iter().all(has_label) && others.iter().map(width).eq([rows.len()])
}

/// The rows without their numbers, if each starts with its number.
fn without_numbers<'a>(rows: &[&'a str], numbers: &[usize]) -> Option<Vec<&'a str>> {
    let mut bare_rows = Vec::new();
    for (row, number) in rows.iter().zip(numbers) {
        bare_rows.push(row.trim_start().strip_prefix(&number.to_string())?);
    }
    Some(bare_rows)
}

/// Whether an answer in these labels names one column.
fn are_clear_labels(columns: &[String]) -> bool {
    let all = columns.concat();
    let is_one_kind = all.chars().all(char::is_alphabetic) || all.chars().all(char::is_numeric);
    let different: HashSet<_> = columns.iter().collect();
    is_one_kind && different.len() == columns.len()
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
fn split_rows<'a>(lines: &[&'a str], labels: Option<&Labels>) -> Result<Vec<&'a str>, Error> {
    let size = lines.len();
    let mut entries = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let found = split_row(line, size);
        let cells = found.len();
        if cells != size {
            let row = match labels {
                Some(Labels::Edges { rows, .. }) => rows[index],
                _ => index,
            };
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

/// Whether the free cells are numbered from 0 or from 1, if they are numbered.
fn first_cell_number(entries: &[&str]) -> Option<usize> {
    for (index, entry) in entries.iter().enumerate() {
        if let Ok(number) = entry.parse::<usize>() {
            return Some(if number == index + 1 { 1 } else { 0 });
        }
    }
    None
}

fn fill(mut board: Board, entries: &[&str], first_number: usize) -> Result<Board, Error> {
    for (index, entry) in entries.iter().enumerate() {
        let own_number = first_number + index;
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
