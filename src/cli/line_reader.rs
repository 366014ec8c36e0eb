//! Reading input one line at a time, whatever its encoding, line ends or length.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::mem;

use encoding_rs::{Decoder, UTF_8};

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
pub struct LineReader<R> {
    reader: BufReader<R>,
    /// It obeys a byte order mark, and keeps a character that two reads have split.
    decoder: Decoder,
    limit: usize,
    /// Complete lines, each ending in LF. The next one begins at `start`. Decoding many lines at
    /// once makes a batch faster than decoding each one.
    text: String,
    start: usize,
    /// What has been read after the last line end.
    unfinished: String,
    /// An LF that comes next belongs to the line before.
    is_after_cr: bool,
    /// The rest of a line that was too long is still to be skipped.
    is_skipping: bool,
    has_ended: bool,
}

impl<R: Read> LineReader<R> {
    /// A reader of lines of at most `limit` bytes.
    pub fn new(reader: R, limit: usize) -> Self {
        Self {
            reader: BufReader::with_capacity(1 << 16, reader),
            decoder: UTF_8.new_decoder(),
            limit,
            text: String::new(),
            start: 0,
            unfinished: String::new(),
            is_after_cr: false,
            is_skipping: false,
            has_ended: false,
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
                if !self.is_skipping {
                    self.is_skipping = true;
                    return Ok(Some(InputLine::TooLong));
                }
            } else if self.has_ended {
                return Ok(None);
            } else {
                output.flush()?;
                let piece = self.read_piece().map_err(unreadable)?;
                self.add(&piece);
            }
        }
    }

    /// Waits for input, and decodes as much as has come.
    fn read_piece(&mut self) -> io::Result<String> {
        let bytes = self.reader.fill_buf()?;
        self.has_ended = bytes.is_empty();
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut piece = String::with_capacity(room.expect("the buffer is small"));
        let (_, length, _) = self
            .decoder
            .decode_to_string(bytes, &mut piece, self.has_ended);
        self.reader.consume(length);
        Ok(piece)
    }

    /// Adds a piece to the unfinished line, and moves the lines that it completes to `text`.
    fn add(&mut self, piece: &str) {
        let new = match piece.strip_prefix('\n') {
            Some(rest) if self.is_after_cr => rest,
            _ => piece,
        };
        if !piece.is_empty() {
            self.is_after_cr = piece.ends_with('\r');
        }
        let mut new = input::with_lf(new.to_owned());
        // The last line needs no line end.
        if self.has_ended && !(self.unfinished.is_empty() && new.is_empty()) {
            new.push('\n');
        }
        let end = new.rfind('\n').map_or(0, |last| last + 1);
        let (complete, rest) = new.split_at(end);
        if !complete.is_empty() {
            self.text = mem::take(&mut self.unfinished) + complete;
            self.start = 0;
        }
        self.unfinished += rest;
    }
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

    fn read_all(reader: impl Read) -> Vec<String> {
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

    #[test]
    fn a_character_that_the_input_cuts_off_is_not_lost() {
        assert_lines(b"a\n\xC3", &["a", "\u{FFFD}"]);
    }
}
