//! Reading input one line at a time, whatever its encoding, line ends or length.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;

use super::failure::{Failure, Result};
use super::input;

#[derive(Clone, Copy)]
pub enum InputLine<'a> {
    /// Without its line end. Bytes that are not text have become U+FFFD.
    Text(&'a str),
    TooLong,
}

impl InputLine<'_> {
    /// Whether the line is one of these words, in any letter case.
    pub fn is_any_of(self, words: &[&str]) -> bool {
        let is_word = |text: &str| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        matches!(self, Self::Text(text) if is_word(text.trim()))
    }
}

/// Reads lines of UTF-8, or of UTF-16 with a byte order mark, that end in LF, CRLF or CR.
pub struct LineReader {
    reader: BufReader<Box<dyn Read>>,
    limit: usize,
    /// Complete lines, each ending in LF. The next one begins at `start`. Decoding many lines at
    /// once makes a batch faster than decoding each one.
    text: String,
    start: usize,
    /// What has been read after the last line end.
    unfinished: Vec<u8>,
    is_first_read: bool,
    /// An LF that comes next belongs to the line before.
    is_after_cr: bool,
    /// The rest of a line that was too long is still to be skipped.
    is_skipping: bool,
}

impl LineReader {
    /// A reader of lines of at most `limit` bytes.
    pub fn new(reader: impl Read + 'static, limit: usize) -> Self {
        Self {
            reader: buffered(reader),
            limit,
            text: String::new(),
            start: 0,
            unfinished: Vec::new(),
            is_first_read: true,
            is_after_cr: false,
            is_skipping: false,
        }
    }

    /// The next line. `output` is flushed before each wait for input, and only then, so that a
    /// dialogue never stalls and a batch is written in large pieces.
    pub fn next(&mut self, output: &mut impl Write) -> Result<Option<InputLine<'_>>> {
        loop {
            if let Some(length) = memchr::memchr(b'\n', &self.text.as_bytes()[self.start..]) {
                let line = self.start..self.start + length;
                self.start += length + 1;
                if mem::take(&mut self.is_skipping) {
                    continue;
                } else if length > self.limit {
                    return Ok(Some(InputLine::TooLong));
                }
                return Ok(Some(InputLine::Text(&self.text[line])));
            } else if self.unfinished.len() > self.limit {
                // This is reported at once, since the line may never end.
                self.unfinished.clear();
                if !mem::replace(&mut self.is_skipping, true) {
                    return Ok(Some(InputLine::TooLong));
                }
            } else {
                output.flush()?;
                if !self.read_more().map_err(unreadable)? {
                    return Ok(None);
                }
            }
        }
    }

    /// Waits for input, and says whether there was any left.
    fn read_more(&mut self) -> io::Result<bool> {
        let bytes = self.reader.fill_buf()?;
        // The decoder waits for three bytes, and a move such as "4\n" has only two. So it is used
        // only if the first byte can begin a byte order mark.
        if mem::take(&mut self.is_first_read) && matches!(bytes, [0xEF | 0xFE | 0xFF, ..]) {
            let encoded = mem::replace(&mut self.reader, buffered(io::empty()));
            self.reader = buffered(DecodeReaderBytes::new(encoded));
            return self.read_more();
        }
        let length = bytes.len();
        let bytes = match bytes {
            [] if self.unfinished.is_empty() => return Ok(false),
            // The last line needs no line end.
            [] => b"\n",
            [b'\n', rest @ ..] if self.is_after_cr => rest,
            _ => bytes,
        };
        self.is_after_cr = bytes.ends_with(b"\r");
        let last_end = bytes.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
        let end = last_end.map_or(0, |last| last + 1);
        if end > 0 {
            self.unfinished.extend(&bytes[..end]);
            self.text = into_text(mem::take(&mut self.unfinished));
            self.start = 0;
        }
        self.unfinished.extend(&bytes[end..]);
        self.reader.consume(length);
        Ok(true)
    }
}

/// The bytes as text in which every line end is LF.
fn into_text(bytes: Vec<u8>) -> String {
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    input::with_lf(text)
}

fn buffered(reader: impl Read + 'static) -> BufReader<Box<dyn Read>> {
    BufReader::with_capacity(1 << 16, Box::new(reader))
}

pub fn unreadable(error: impl Display) -> Failure {
    Failure::fault("read_failed", format!("cannot read the input: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out one byte a read, so that every line end and character is split.
    struct Trickle(&'static [u8]);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn read_all(reader: impl Read + 'static) -> Vec<String> {
        let mut lines = LineReader::new(reader, 5);
        let mut found = Vec::new();
        while let Some(line) = lines.next(&mut io::sink()).unwrap() {
            found.push(match line {
                InputLine::Text(text) => text.to_owned(),
                InputLine::TooLong => "too long".to_owned(),
            });
        }
        found
    }

    #[track_caller]
    fn assert_lines(input: &'static [u8], expected: &[&str]) {
        assert_eq!(read_all(input), expected);
        assert_eq!(read_all(Trickle(input)), expected);
    }

    #[test]
    fn every_line_end_ends_one_line() {
        assert_lines(b"a\nb\r\n\r\nc\rd\r\re", &["a", "b", "", "c", "d", "", "e"]);
    }

    #[test]
    fn a_long_line_is_reported_once_and_skipped() {
        assert_lines(
            b"12345\n123456789012345\r\na\n123456",
            &["12345", "too long", "a", "too long"],
        );
    }

    /// Stands for a user who types nothing more until there is an answer.
    struct Silence;

    impl Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("a complete line waited for more input");
        }
    }

    #[test]
    fn a_complete_line_never_waits_for_more() {
        for input in [&b"4\n"[..], b"4\r", b"\xEF\xBB\xBF4\n", b"\xFF\xFE4\0\n\0"] {
            let mut lines = LineReader::new(input.chain(Silence), 5);
            let line = lines.next(&mut io::sink()).unwrap();
            assert!(matches!(line, Some(InputLine::Text("4"))), "{input:?}");
        }
    }

    #[test]
    fn byte_order_marks_are_obeyed() {
        assert_lines(b"\xEF\xBB\xBFa\n", &["a"]);
        assert_lines(b"\xFF\xFE\xF8\0\r\0\n\0b\0", &["ø", "b"]);
        assert_lines(b"\xFE\xFF\0a\0\n", &["a"]);
        assert_lines(b"\xFFa\nb\n", &["\u{FFFD}a", "b"]);
    }
}
