//! Bytes to text.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::cli::input;

pub struct Text {
    /// Every line ends in LF.
    pub content: String,
    /// Whether it was taken for Windows-1252 only because it is nothing else.
    pub is_guessed: bool,
}

pub fn decode(bytes: &[u8]) -> Result<Text, String> {
    const ZIP: &[u8] = b"PK\x03\x04";
    const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";
    if bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE) {
        return Err("it is a workbook; open it and save it as CSV".to_owned());
    }
    let (content, is_guessed) = if let Some(utf_16) = unmarked_utf_16(bytes) {
        (
            utf_16.decode_without_bom_handling_and_without_replacement(bytes),
            false,
        )
    } else if let Some(text) = input::decode(bytes) {
        (Some(text), false)
    } else if Encoding::for_bom(bytes).is_some() {
        (None, false)
    } else if let valid = &bytes[..Encoding::utf8_valid_up_to(bytes)]
        && !valid.is_ascii()
    {
        let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
        return Err(format!(
            "line {line} is not UTF-8, though earlier lines are; save it as CSV UTF-8"
        ));
    } else {
        (
            Some(WINDOWS_1252.decode_without_bom_handling(bytes).0),
            true,
        )
    };
    match content {
        // DOS ends a file with Ctrl-Z.
        Some(text) if !text.contains('\0') => Ok(Text {
            content: text
                .trim_end_matches('\x1A')
                .replace("\r\n", "\n")
                .replace('\r', "\n"),
            is_guessed,
        }),
        _ => Err("it is not text, or its encoding is damaged; save it as CSV UTF-8".to_owned()),
    }
}

/// Without a byte order mark, UTF-16 still shows by the zeros of its first letters.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=0x7F, 0, _, 0, ..] => Some(UTF_16LE),
        [0, 1..=0x7F, 0, _, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether a name shows the marks of text that was decoded in the wrong encoding, now or before.
pub fn is_garbled(name: &str, is_guessed: bool) -> bool {
    // A program writes ? for a letter that its encoding lacks.
    if name.contains(['?', char::REPLACEMENT_CHARACTER]) {
        return true;
    }
    if name.is_ascii() {
        return false;
    }
    // UTF-8 that was read as Windows-1252, such as SÃ¸ren, is UTF-8 again once written back.
    let (bytes, _, is_unmappable) = WINDOWS_1252.encode(name);
    if !is_unmappable && str::from_utf8(&bytes).is_ok() {
        return true;
    }
    // The letters of other code pages come out as symbols, as capitals within a word, or as a
    // name with no plain letter at all. Ÿ is how an old Mac's ü comes out.
    let is_stray = |(before, c): (char, char)| {
        let fits = if c.is_alphabetic() {
            c != 'Ÿ' && !(c.is_uppercase() && before.is_lowercase())
        } else {
            "’‘´–“”".contains(c)
        };
        !c.is_ascii() && !fits
    };
    let mut neighbours = " ".chars().chain(name.chars()).zip(name.chars());
    is_guessed && (neighbours.any(is_stray) || !name.contains(|c: char| c.is_ascii_alphabetic()))
}
