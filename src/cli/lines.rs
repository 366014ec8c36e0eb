//! Reading input a line at a time, whatever its encoding, line ends or length.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;

use super::failure::{Failure, Result};

const BUFFER_SIZE: usize = 1 << 16;

#[derive(Debug, PartialEq)]
pub enum Line<'a> {
    /// Without its line end. Bytes that are not text have become U+FFFD.
    Text(Cow<'a, str>),
    TooLong,
}

/// Lines of UTF-8, or of UTF-16 with a byte order mark, that end in LF, CRLF or CR.
pub struct Lines {
    reader: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    limit: usize,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unread,
    AtLineStart,
    /// An LF now belongs to the line before.
    AfterCr,
    /// The rest of a line that was too long is still to be skipped.
    InLongLine,
}

impl Lines {
    /// Lines of at most `limit` bytes.
    pub fn new(reader: impl Read + 'static, limit: usize) -> Self {
        let reader = BufReader::with_capacity(BUFFER_SIZE, Box::new(reader) as Box<dyn Read>);
        Self {
            reader,
            line: Vec::new(),
            limit,
            state: State::Unread,
        }
    }

    /// The next line. `output` is flushed before each wait for input, and only then, so that a
    /// dialogue never stalls and a batch is written in large pieces.
    pub fn next(&mut self, output: &mut impl Write) -> Result<Option<Line<'_>>> {
        self.line.clear();
        loop {
            if self.reader.buffer().is_empty() {
                output.flush()?;
                if !self.refill().map_err(unreadable)? {
                    return Ok((!self.line.is_empty()).then(|| self.text()));
                }
            }
            let buffer = self.reader.buffer();
            let end = buffer
                .iter()
                .position(|&byte| byte == b'\n' || byte == b'\r');
            let is_skipped = self.state == State::InLongLine
                || (self.state == State::AfterCr && buffer[0] == b'\n');
            if !is_skipped {
                self.line
                    .extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            }
            let is_too_long = self.line.len() > self.limit;
            self.state = match end {
                Some(end) if buffer[end] == b'\r' => State::AfterCr,
                None if is_skipped || is_too_long => State::InLongLine,
                _ => State::AtLineStart,
            };
            self.reader.consume(end.map_or(buffer.len(), |end| end + 1));
            if is_too_long {
                return Ok(Some(Line::TooLong));
            }
            if end.is_some() && !is_skipped {
                return Ok(Some(self.text()));
            }
        }
    }

    fn text(&self) -> Line<'_> {
        let line = self
            .line
            .strip_prefix("\u{FEFF}".as_bytes())
            .unwrap_or(&self.line);
        // The strict check is several times as fast as the lossy one.
        Line::Text(
            str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Cow::Borrowed),
        )
    }

    /// Waits for input. Returns false at its end.
    fn refill(&mut self) -> io::Result<bool> {
        let first = self.reader.fill_buf()?.first().copied();
        if self.state == State::Unread {
            self.state = State::AtLineStart;
            // The decoder waits for three bytes, which would stall a dialogue that opens with "1\n".
            // So it gets only input whose first byte can start a UTF-16 byte order mark.
            if let Some(0xFE | 0xFF) = first {
                let bytes = mem::replace(&mut self.reader, BufReader::new(Box::new(io::empty())));
                self.reader = BufReader::new(Box::new(DecodeReaderBytes::new(bytes)));
                return self.refill();
            }
        }
        Ok(first.is_some())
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
    struct Trickle(std::vec::IntoIter<u8>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(self.0.next().map(|byte| buffer[0] = byte).map_or(0, |()| 1))
        }
    }

    #[track_caller]
    fn assert_lines(input: &[u8], expected: &[&str]) {
        let bytes = input.to_vec();
        for mut lines in [
            Lines::new(io::Cursor::new(bytes.clone()), 5),
            Lines::new(Trickle(bytes.into_iter()), 5),
        ] {
            let mut found = Vec::new();
            while let Some(line) = lines.next(&mut io::sink()).unwrap() {
                found.push(match line {
                    Line::Text(text) => text.into_owned(),
                    Line::TooLong => "too long".to_owned(),
                });
            }
            assert_eq!(found, expected);
        }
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
