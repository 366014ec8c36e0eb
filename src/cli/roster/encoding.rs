//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::error::Error;
use crate::cli::input;

/// Returns the text, in which every line ends in LF, and its encoding if that had to be guessed.
pub fn decode(
    bytes: &[u8],
    given: Option<&'static Encoding>,
) -> Result<(String, Option<&'static Encoding>), Error> {
    const ZIP: &[u8] = b"PK\x03\x04";
    const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";
    if bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE) {
        return Err(Error::Workbook);
    }
    let known = given.or_else(|| unicode_encoding(bytes));
    // A byte order mark wins over the encoding that is asked for.
    let (text, encoding, is_damaged) = known.unwrap_or_else(|| guess(bytes)).decode(bytes);
    // DOS ends a file with Ctrl-Z.
    let text = input::with_lf(text.trim_end_matches('\x1A').to_owned()) + "\n";
    let line_of = |c| Some(1 + text.lines().position(|line| line.contains(c))?);
    if let Some(line) = line_of('\0') {
        return Err(Error::NotText(line));
    }
    if is_damaged && let Some(line) = line_of(char::REPLACEMENT_CHARACTER) {
        return Err(Error::WrongEncoding(line, encoding.name()));
    }
    let guessed = known.is_none().then_some(encoding);
    // A byte that the guessed encoding has no letter for becomes one of these control characters.
    let stray = text.chars().find(|c| ('\u{80}'..='\u{9F}').contains(c));
    if let Some(line) = guessed.and(stray).and_then(line_of) {
        return Err(Error::WrongEncoding(line, encoding.name()));
    }
    Ok((text, guessed))
}

fn unicode_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    // One good line shows that the others are damaged. Any other encoding would garble that line.
    let is_utf_8 = |line: &[u8]| !line.is_ascii() && str::from_utf8(line).is_ok();
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte));
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => Some(marked),
        // In UTF-16, one of the two bytes of an ASCII letter is zero.
        (None, [1..=0x7F, 0, _, 0, ..]) => Some(UTF_16LE),
        (None, [0, 1..=0x7F, 0, _, ..]) => Some(UTF_16BE),
        (None, _) => (bytes.is_ascii() || lines.any(is_utf_8)).then_some(UTF_8),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}
