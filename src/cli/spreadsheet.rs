//! The one way to print CSV: it opens in a spreadsheet, and users' text stays text there.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::console::Console;
use super::failure::{Failure, Result, Status};
use super::wording;

/// Without this, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Prints a header and its rows, in which users' text has been through [`guard`].
pub fn print<const N: usize>(
    console: &mut Console,
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Result<Status> {
    if console.wants_json() {
        return Err(Failure::usage("--csv and --json cannot be used together"));
    }
    // Text is always quoted, since some spreadsheets split at semicolons as well as commas.
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(header).map_err(io::Error::from)?;
    for row in rows {
        writer.write_record(row).map_err(io::Error::from)?;
    }
    writer.flush()?;
    console.write_all(writer.get_ref())?;
    Ok(Status::Done)
}

/// Puts an apostrophe before whatever a spreadsheet could take for a formula or a number. In many
/// countries a spreadsheet splits a row at its semicolons, so a cell can also start after one.
pub fn guard(text: impl ToString) -> String {
    let text = text.to_string();
    let parts = text.split(';').map(|part| {
        let mark = if needs_guard(part) { "'" } else { "" };
        format!("{mark}{part}")
    });
    wording::join(parts, ";")
}

/// Gives back the text that [`guard`] was given.
pub fn unguard(cell: &str) -> String {
    let parts = cell.split(';').map(|part| match part.strip_prefix('\'') {
        Some(rest) if needs_guard(rest) => rest,
        _ => part,
    });
    wording::join(parts, ";")
}

/// Leading apostrophes make no difference, so that text which only looks guarded gets a guard of
/// its own, and can be told from text that was guarded.
fn needs_guard(text: &str) -> bool {
    is_formula(text) || is_figure(text)
}

/// A spreadsheet reads `007` as 7, `1/2` as a date and `1:2` as a time.
fn is_figure(text: &str) -> bool {
    text.contains(char::is_numeric) && !text.contains(char::is_alphabetic)
}

/// A spreadsheet may drop leading spaces and quotes.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'')
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_formulas_and_figures_are_guarded_and_the_guard_comes_off_again() {
        for (text, cell) in [
            ("Anne-Marie O'Neil", "Anne-Marie O'Neil"),
            ("'t Hart; Bo", "'t Hart; Bo"),
            ("7th grade", "7th grade"),
            ("007", "'007"),
            ("'1/2", "''1/2"),
            ("=1+1", "'=1+1"),
            ("'=1+1", "''=1+1"),
            ("@Bo;+1; -1", "'@Bo;'+1;' -1"),
            ("Bo;\"=1", "Bo;'\"=1"),
        ] {
            assert_eq!(guard(text), cell);
            assert_eq!(unguard(cell), text);
        }
    }
}
