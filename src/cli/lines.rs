//! Reading input a line at a time, whatever its encoding, line ends or length.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::mem;

use encoding_rs::{Decoder, UTF_8};

use super::failure::{Failure, Result};

const BUFFER_SIZE: usize = 1 << 16;

#[derive(Clone, Copy, Debug)]
pub enum Line<'a> {
    /// Without its line end. Bytes that are not text have become U+FFFD.
    Text(&'a str),
    TooLong,
}

/// Lines of UTF-8, or of UTF-16 with a byte order mark, that end in LF, CRLF or CR.
pub struct Lines<R> {
    reader: BufReader<R>,
    /// Gone once the input has ended.
    decoder: Option<Decoder>,
    /// What has been decoded. The next line begins at `start`, and has no end before `searched`.
    text: String,
    start: usize,
    searched: usize,
    limit: usize,
    /// An LF that comes next belongs to the line before.
    is_after_cr: bool,
    /// The rest of a line that was too long is still to be skipped.
    is_skipping: bool,
}

impl<R: Read> Lines<R> {
    /// Lines of at most `limit` bytes.
    pub fn new(reader: R, limit: usize) -> Self {
        Self {
            reader: BufReader::with_capacity(BUFFER_SIZE, reader),
            decoder: Some(UTF_8.new_decoder()),
            text: String::new(),
            start: 0,
            searched: 0,
            limit,
            is_after_cr: false,
            is_skipping: false,
        }
    }

    /// The next line. `output` is flushed before each wait for input, and only then, so that a
    /// dialogue never stalls and a batch is written in large pieces.
    #[inline]
    pub fn next(&mut self, output: &mut impl Write) -> Result<Option<Line<'_>>> {
        loop {
            let bytes = self.text.as_bytes();
            if let Some(offset) = memchr::memchr2(b'\n', b'\r', &bytes[self.searched..]) {
                let line = self.start..self.searched + offset;
                let is_cr = bytes[line.end] == b'\r';
                let ends_crlf =
                    mem::replace(&mut self.is_after_cr, is_cr) && !is_cr && line.is_empty();
                (self.start, self.searched) = (line.end + 1, line.end + 1);
                if !mem::take(&mut self.is_skipping) && !ends_crlf {
                    return Ok(Some(if line.len() > self.limit {
                        Line::TooLong
                    } else {
                        Line::Text(&self.text[line])
                    }));
                }
            } else if bytes.len() - self.start > self.limit {
                // Said at once, since the line may never end.
                (self.start, self.searched) = (bytes.len(), bytes.len());
                if !mem::replace(&mut self.is_skipping, true) {
                    return Ok(Some(Line::TooLong));
                }
            } else if self.decoder.is_some() {
                output.flush()?;
                self.read_more().map_err(unreadable)?;
            } else {
                return Ok(None);
            }
        }
    }

    fn read_more(&mut self) -> io::Result<()> {
        let Some(decoder) = &mut self.decoder else {
            return Ok(());
        };
        self.text.drain(..self.start);
        (self.start, self.searched) = (0, self.text.len());

        let bytes = self.reader.fill_buf()?;
        let has_ended = bytes.is_empty();
        self.text.reserve(
            decoder
                .max_utf8_buffer_length(bytes.len())
                .unwrap_or(BUFFER_SIZE),
        );
        let (_, read, _) = decoder.decode_to_string(bytes, &mut self.text, has_ended);
        self.reader.consume(read);
        if has_ended {
            self.decoder = None;
            if !self.text.is_empty() {
                self.text.push('\n');
            }
        }
        Ok(())
    }
}

fn unreadable(error: io::Error) -> Failure {
    Failure::fault(
        "read_failed",
        format_args!("cannot read the input: {error}"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out one byte a read, so that every line end and character is split.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn read_all(reader: impl Read) -> Vec<String> {
        let (mut lines, mut found) = (Lines::new(reader, 5), Vec::new());
        while let Some(line) = lines.next(&mut io::sink()).unwrap() {
            found.push(match line {
                Line::Text(text) => text.to_owned(),
                Line::TooLong => "too long".to_owned(),
            });
        }
        found
    }

    #[track_caller]
    fn assert_lines(input: &[u8], expected: &[&str]) {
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

    #[test]
    fn byte_order_marks_are_obeyed() {
        assert_lines(b"\xEF\xBB\xBFa\n", &["a"]);
        assert_lines(b"\xFF\xFE\xF8\0\r\0\n\0b\0", &["ø", "b"]);
        assert_lines(b"\xFE\xFF\0a\0\n", &["a"]);
        assert_lines(b"\xFFa\nb\n", &["\u{FFFD}a", "b"]);
    }
}
