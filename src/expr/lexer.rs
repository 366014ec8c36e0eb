//! Splits text into tokens. The parser looks at the next token, and skips it if it is correct.

use super::Operator;
use super::characters::{is_digit, is_line_break, leading_word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// `2.5E-4`, but also the incorrect `1.2.3`
    Number,
    /// `sqrt`, `log10` or `x`
    Word,
    Operator(Operator),
    Open,
    Close,
    /// Never correct, but it has errors of its own.
    Comma,
    /// Any other character.
    Unknown,
    End,
}

/// The token that each byte starts. A batch runs faster with this table than with the `match`.
const TOKENS: [Token; 256] = {
    let mut table = [Token::Unknown; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = match byte as u8 {
            b'0'..=b'9' | b'.' => Token::Number,
            b'a'..=b'z' | b'A'..=b'Z' => Token::Word,
            b'+' => Token::Operator(Operator::Add),
            b'-' => Token::Operator(Operator::Subtract),
            b'*' => Token::Operator(Operator::Multiply),
            b'/' => Token::Operator(Operator::Divide),
            b'%' => Token::Operator(Operator::Remainder),
            b'^' => Token::Operator(Operator::Power),
            b'(' => Token::Open,
            b')' => Token::Close,
            b',' => Token::Comma,
            _ => Token::Unknown,
        };
        byte += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    text: &'a str,
    /// Where the next token starts, or the blanks before it.
    offset: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        let offset = text.len() - text.trim_start().len();
        Self { text, offset }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Whether the whole text has no tokens.
    pub fn is_blank(&self) -> bool {
        Self::new(self.text).peek() == Token::End
    }

    /// Moves to the start of the next token, and says what kind it is.
    #[inline]
    pub fn peek(&mut self) -> Token {
        while let Some(b' ' | b'\t') = self.byte(self.offset) {
            self.offset += 1;
        }
        match self.token(self.offset) {
            Token::Unknown => self.skip_comment(),
            token => token,
        }
    }

    /// Moves past the token, which is `length` bytes long.
    pub fn skip(&mut self, length: usize) {
        self.offset += length;
    }

    /// The token after this one, which is `length` bytes long.
    pub fn peek_after(mut self, length: usize) -> Token {
        self.skip(length);
        self.peek()
    }

    /// The text of a `Word` token.
    pub fn word(&self) -> &'a str {
        leading_word(&self.text[self.offset..])
    }

    /// The value and the length of a `Number` token, or `None` if it is like `1.2.3` or `1e+`.
    pub fn number(&self) -> Option<(f64, usize)> {
        let (value, length) = fast_float2::parse_partial(&self.text[self.offset..]).ok()?;
        let end = self.offset + length;
        match self.byte(end) {
            Some(b'.') => None,
            // The `e` in `2exp(1)` starts a word, and not an exponent.
            Some(b'e' | b'E') if self.token(end + 1) != Token::Word => None,
            _ => Some((value, length)),
        }
    }

    /// Whether a `%` token is written like the one in `10% + 5`, which is not a remainder.
    pub fn is_percentage(self) -> bool {
        self.text[..self.offset].ends_with(is_digit)
            && matches!(self.byte(self.offset + 1), Some(b' ' | b'\t'))
            && matches!(
                self.peek_after(1),
                Token::Operator(Operator::Add | Operator::Subtract)
            )
    }

    /// Skips a comment, and line breaks at the end of the text. Any other line break is an
    /// unknown character, because two lines must not be read as one expression.
    #[cold]
    fn skip_comment(&mut self) -> Token {
        let mut rest = &self.text[self.offset..];
        if rest.starts_with('#') {
            rest = rest.trim_start_matches(|c| !is_line_break(c));
        }
        if rest.trim_start().is_empty() {
            rest = "";
        }
        self.offset = self.text.len() - rest.len();
        self.token(self.offset)
    }

    fn token(&self, offset: usize) -> Token {
        self.byte(offset)
            .map_or(Token::End, |byte| TOKENS[usize::from(byte)])
    }

    fn byte(&self, offset: usize) -> Option<u8> {
        self.text.as_bytes().get(offset).copied()
    }
}
