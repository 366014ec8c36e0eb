//! Text to tokens.

use super::error::{Error, Fault};
use super::{Operator, pasted};

/// The most characters of the input that an error quotes.
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(f64),
    Operator(Operator),
    Open,
    Close,
    End,
}

#[derive(Clone, Debug)]
pub struct Lexer<'a> {
    text: &'a str,
    /// The byte offset of the latest token, and that of the first byte after it.
    start: usize,
    end: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            start: 0,
            end: 0,
        }
    }

    /// The byte offset of the latest token.
    pub fn offset(&self) -> usize {
        self.start
    }

    #[inline]
    pub fn next_token(&mut self) -> Result<Token, Error> {
        loop {
            self.start = self.end;
            let Some((c, length)) = self.character_at(self.start) else {
                return Ok(Token::End);
            };
            self.end += length;
            return Ok(match c {
                ' ' => continue,
                '0'..='9' | '.' => Token::Number(self.number()?),
                '+' => Token::Operator(Operator::Add),
                '-' => Token::Operator(Operator::Subtract),
                '*' if length == 1 || !self.is_at_decimal_dot() => {
                    Token::Operator(Operator::Multiply)
                }
                '/' => Token::Operator(Operator::Divide),
                '%' => Token::Operator(Operator::Remainder),
                '^' => Token::Operator(Operator::Power),
                '(' => Token::Open,
                ')' => Token::Close,
                _ => match self.rare_token(c)? {
                    Some(token) => token,
                    None => continue,
                },
            });
        }
    }

    /// The plain twin of the character at a byte offset, and the character's length in bytes.
    #[inline]
    fn character_at(&self, offset: usize) -> Option<(char, usize)> {
        match *self.text.as_bytes().get(offset)? {
            byte if byte.is_ascii() => Some((char::from(byte), 1)),
            _ => self.text[offset..]
                .chars()
                .next()
                .map(|c| (pasted::plain(c), c.len_utf8())),
        }
    }

    /// Reads on from a number's first character.
    #[inline]
    fn number(&mut self) -> Result<f64, Error> {
        let rest = &self.text.as_bytes()[self.end..];
        self.end += rest
            .iter()
            .take_while(|&&byte| byte.is_ascii_digit() || byte == b'.')
            .count();
        let may_go_on = |byte: &u8| matches!(byte, b'e' | b'E' | b',' | 0x80..);
        if !self.text.as_bytes().get(self.end).is_some_and(may_go_on)
            && let Ok(value) = self.text[self.start..self.end].parse()
        {
            return Ok(value);
        }
        self.unusual_number()
    }

    /// Reads a number again from its start, with its exponent and any pasted characters.
    fn unusual_number(&mut self) -> Result<f64, Error> {
        let mut number = String::new();
        self.end = self.start;
        while let Some((c, length)) = self.character_at(self.end) {
            match c {
                '0'..='9' | '.' | 'e' | 'E' => {}
                '+' | '-' if number.ends_with(['e', 'E']) => {}
                ',' => {
                    let digits = self.excerpt(|c| matches!(c, '0'..='9' | '.' | ','));
                    return Err(Error::new(self.end, Fault::Comma(digits)));
                }
                _ => break,
            }
            number.push(c);
            self.end += length;
        }
        number.parse().map_err(|_| {
            Error::new(
                self.start,
                Fault::BadNumber(number.chars().take(QUOTED_CHARACTERS).collect()),
            )
        })
    }

    /// Handles whatever is not everyday arithmetic. `None` is white space.
    #[cold]
    fn rare_token(&mut self, c: char) -> Result<Option<Token>, Error> {
        let (before, rest) = self.text.split_at(self.start);
        let is_blank = |c| matches!(pasted::plain(c), ' ' | '\n');
        let fault = match pasted::plain(c) {
            ' ' => return Ok(None),
            '#' => {
                self.end = self.start
                    + rest
                        .find(|c| pasted::plain(c) == '\n')
                        .unwrap_or(rest.len());
                return Ok(None);
            }
            '\n' if before.chars().all(is_blank) || rest.chars().all(is_blank) => {
                self.end = self.text.len() - rest.trim_start_matches(is_blank).len();
                return Ok(None);
            }
            'a'..='z' | 'A'..='Z' => {
                let word = self.excerpt(|c| c.is_ascii_alphanumeric());
                self.end = self.start + word.len();
                match word.as_str() {
                    "Infinity" => return Ok(Some(Token::Number(f64::INFINITY))),
                    "NaN" => return Ok(Some(Token::Number(f64::NAN))),
                    _ if word.is_empty() => Fault::Character(rest.chars().next().unwrap_or(c)),
                    _ => Fault::Word(word),
                }
            }
            _ => Fault::Character(rest.chars().next().unwrap_or(c)),
        };
        Err(Error::new(self.start, fault))
    }

    /// Whether the latest token is a raised dot between two digits, as in `2·5`.
    #[cold]
    fn is_at_decimal_dot(&self) -> bool {
        let is_digit = |c| pasted::plain(c).is_ascii_digit();
        self.text[self.start..].starts_with(pasted::is_raised_dot)
            && self.text[..self.start].ends_with(is_digit)
            && self.text[self.end..].starts_with(is_digit)
    }

    /// The start of the latest token, for as long as its characters belong.
    fn excerpt(&self, belongs: impl Fn(char) -> bool) -> String {
        self.text[self.start..]
            .chars()
            .take_while(|&c| belongs(c))
            .take(QUOTED_CHARACTERS)
            .collect()
    }
}
