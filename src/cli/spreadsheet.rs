//! The one way to print CSV: it opens in a spreadsheet, and users' text stays text there.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::console::Console;
use super::failure::{Failure, Result, Status};
use super::wording;

/// Without this, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// The months in English and its neighbours.
const MONTHS: &str = "january januari janvier janeiro enero gennaio february februari febrero \
    febbraio février march marts mars marzo março märz mrz maart aprile avril abril may maj maio \
    mayo mei maggio june junio junho juin giugno july julio julho juillet luglio augusti augustus \
    agosto août september septembre septiembre settembre october octobre octubre oktober ottobre \
    november novembre novembro noviembre december dezember dezembro desember décembre diciembre";

/// True and false, as spreadsheets in these languages write them.
const TRUTH_VALUES: &str = "true false wahr falsch vrai faux verdadero verdadeiro vero falso waar \
    onwaar sand sant sann falsk falskt usann tosi epätosi prawda fałsz pravda nepravda";

/// Prints a header and its rows, which all have the same length. Each cell that holds a user's
/// text must have been through [`guard`].
pub fn print(
    console: &mut Console,
    header: impl IntoIterator<Item: AsRef<[u8]>>,
    rows: impl IntoIterator<Item: IntoIterator<Item = String>>,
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

/// Puts an apostrophe before whatever a spreadsheet could take for a formula or a value. In many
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

/// Whether a word in small letters is a month, or at least three of its first letters.
pub fn is_month(word: &str) -> bool {
    word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word))
}

fn needs_guard(text: &str) -> bool {
    // A spreadsheet may drop spaces and quotes. Apostrophes are dropped too, so that text which
    // only looks guarded gets a guard of its own, and can be told from text that was guarded.
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'');
    let text = text.to_lowercase();
    let is_formula = text.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠']);
    // A number, a time or a date starts with no word, or with a month: `1E5`, `9 pm`, `May 5`.
    let first_word = text.split(|c: char| !c.is_alphabetic()).next();
    let is_figure = text.contains(char::is_numeric)
        && first_word.is_some_and(|word| word.is_empty() || is_month(word));
    is_formula || is_figure || TRUTH_VALUES.split(' ').any(|word| word == text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_formulas_and_values_are_guarded_and_the_guard_comes_off_again() {
        for (text, cell) in [
            ("Anne-Marie O'Neil", "Anne-Marie O'Neil"),
            ("'t Hart; Bo", "'t Hart; Bo"),
            ("Maya 2; May; E5", "Maya 2; May; E5"),
            ("1E5;9 pm;$5;May 5", "'1E5;'9 pm;'$5;'May 5"),
            ("TRUE;Falsch;#N/A", "'TRUE;'Falsch;'#N/A"),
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
