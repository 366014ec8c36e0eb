//! Reading input one line at a time, whatever its encoding, line ends or length.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;

use super::failure::{Failure, Result};

pub enum Line<'a> {
    /// Without its line end. Bytes that are not text have become U+FFFD.
    Text(Cow<'a, str>),
    TooLong,
}

impl Line<'_> {
    /// Whether the line is one of these words, in any letter case.
    pub fn is_any_of(&self, words: &[&str]) -> bool {
        let is_word = |text: &str| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        matches!(self, Self::Text(text) if is_word(text.trim()))
    }
}

/// Reads lines of UTF-8, or of UTF-16 with a byte order mark, that end in LF, CRLF or CR.
pub struct LineReader {
    reader: BufReader<Box<dyn Read>>,
    limit: usize,
    line: Vec<u8>,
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
            line: Vec::new(),
            is_first_read: true,
            is_after_cr: false,
            is_skipping: false,
        }
    }

    /// The next line. `output` is flushed before each wait for input, and only then, so that a
    /// dialogue never stalls and a batch is written in large pieces.
    pub fn next(&mut self, output: &mut impl Write) -> Result<Option<Line<'_>>> {
        self.line.clear();
        loop {
            if self.reader.buffer().is_empty() {
                output.flush()?;
            }
            let bytes = self.reader.fill_buf().map_err(unreadable)?;
            match bytes {
                [] if self.line.is_empty() => return Ok(None),
                [] => break,
                // The decoder waits for three bytes, and a move such as "4\n" has only two. So it
                // is used only if the first byte can begin a byte order mark.
                [first, ..] if mem::take(&mut self.is_first_read) && *first >= 0xEF => {
                    let encoded = mem::replace(&mut self.reader, buffered(io::empty()));
                    self.reader = buffered(DecodeReaderBytes::new(encoded));
                }
                [first, ..] if mem::take(&mut self.is_after_cr) && *first == b'\n' => {
                    self.reader.consume(1);
                }
                _ => {
                    let end = memchr::memchr2(b'\n', b'\r', bytes);
                    let length = end.unwrap_or(bytes.len());
                    if !self.is_skipping {
                        self.line.extend(&bytes[..length]);
                    }
                    self.is_after_cr = bytes.get(length) == Some(&b'\r');
                    self.reader.consume(end.map_or(length, |end| end + 1));
                    if self.line.len() > self.limit {
                        // This is reported at once, since the line may never end.
                        self.is_skipping = end.is_none();
                        return Ok(Some(Line::TooLong));
                    } else if end.is_some() && !mem::take(&mut self.is_skipping) {
                        break;
                    }
                }
            }
        }
        // For valid text, `from_utf8` is much faster than `from_utf8_lossy`.
        let text = str::from_utf8(&self.line)
            .map_or_else(|_| String::from_utf8_lossy(&self.line), Cow::Borrowed);
        Ok(Some(Line::Text(text)))
    }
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
        let (mut lines, mut found) = (LineReader::new(reader, 5), Vec::new());
        while let Some(line) = lines.next(&mut io::sink()).unwrap() {
            found.push(match line {
                Line::Text(text) => text.into_owned(),
                Line::TooLong => "too long".to_owned(),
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
            assert!(
                matches!(line, Some(Line::Text(text)) if text == "4"),
                "{input:?}"
            );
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
