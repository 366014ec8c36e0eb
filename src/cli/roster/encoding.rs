//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252, WINDOWS_1254};

use super::error::Error;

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
    let text = text.trim_end_matches('\x1A').replace("\r\n", "\n");
    let text = text.replace('\r', "\n") + "\n";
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

/// The detector needs more text than a small roster has: it reads `Bøe` as `Bře` and `Anaïs` as
/// `Anaļs`. So Windows-1252, the most common case, is kept whenever it gives Western words.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let detected = detector.guess(None, Utf8Detection::Deny);

    let text = WINDOWS_1252.decode(bytes).0.to_lowercase();
    // These symbols are how Windows-1252 shows Polish and Slovak letters.
    let mut words = text.split(|c: char| !c.is_alphanumeric() && !"£¥¯¿".contains(c));
    // Turkish has its own letters where Icelandic has ð, þ and ý, but it has other surnames.
    let is_icelandic = |word: &str| word.ends_with("son") || word.ends_with("dóttir");
    let is_turkish = detected == WINDOWS_1254 && !words.clone().any(is_icelandic);
    if !is_turkish && words.all(is_western) {
        WINDOWS_1252
    } else {
        detected
    }
}

/// Whether a word fits the alphabet of one Western European language.
fn is_western(word: &str) -> bool {
    const ALPHABETS: [&str; 6] = [
        "æøåé",           // Danish and Norwegian
        "äöüßåé",         // German, Swedish and Finnish
        "àâçéèêëîïôùûüœ", // French and Dutch
        "áéíóúñü",        // Spanish and Irish
        "áàâãçéêíóôú",    // Portuguese
        "áðéíóúýþæö",     // Icelandic
    ];
    // Italian has ì and ò only at the end of a word, and Portuguese has õ only before an e.
    let stem = word.trim_end_matches(['ì', 'ò']).replace("õe", "");
    let fits = |alphabet: &&str| stem.chars().all(|c| c.is_ascii() || alphabet.contains(c));
    // The first two are -ić and -ič as Windows-1252 shows them.
    let is_slavic = ["iæ", "iè", "ski", "ska"]
        .iter()
        .any(|end| word.ends_with(end));
    let has_accents = !word.is_ascii() && word.contains(char::is_alphabetic);
    !has_accents || (ALPHABETS.iter().any(fits) && !is_slavic)
}
