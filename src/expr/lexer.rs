//! Text to tokens.
//!
//! Plain ASCII arithmetic takes a short path, which sets the speed of a batch. Everything else
//! takes a slower one that reads a character at a time.

use super::error::{Error, Fault};
use super::{Operator, decimal, pasted};

/// The most characters of the input that an error quotes.
const QUOTED_CHARACTERS: usize = 40;

/// The operator of each byte. Which one comes next is unpredictable, so a table beats a `match`.
const OPERATORS: [Option<Operator>; 256] = {
    let mut table = [None; 256];
    table[b'+' as usize] = Some(Operator::Add);
    table[b'-' as usize] = Some(Operator::Subtract);
    table[b'*' as usize] = Some(Operator::Multiply);
    table[b'/' as usize] = Some(Operator::Divide);
    table[b'%' as usize] = Some(Operator::Remainder);
    table[b'^' as usize] = Some(Operator::Power);
    table
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(f64),
    Operator(Operator),
    Open,
    Close,
    End,
}

#[derive(Clone, Copy, Debug)]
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

    /// The text before the latest token, and the text from there on.
    pub fn split(self) -> (&'a str, &'a str) {
        self.text.split_at(self.start)
    }

    /// The byte offset of the latest token.
    pub fn offset(self) -> usize {
        self.start
    }

    /// The next token, if it is a plain number. The parser tries this before `next_token`.
    #[inline(always)]
    pub fn next_plain_number(&mut self) -> Option<f64> {
        self.skip_spaces().filter(u8::is_ascii_digit)?;
        let value;
        (value, self.end) = decimal::read(self.text, self.start)?;
        Some(value)
    }

    /// The next token, if it is a plain operator. The parser tries this before `next_token`.
    #[inline(always)]
    pub fn next_plain_operator(&mut self) -> Option<Operator> {
        let operator = OPERATORS[usize::from(self.skip_spaces()?)]?;
        self.end = self.start + 1;
        Some(operator)
    }

    #[inline(always)]
    pub fn next_token(&mut self) -> Result<Token, Error> {
        let Some(byte) = self.skip_spaces() else {
            return Ok(Token::End);
        };
        if let Some(token) = symbol(byte) {
            self.end = self.start + 1;
            return Ok(token);
        }
        // By value, so that the short paths can keep the lexer in registers.
        let token;
        (token, *self) = self.any_token()?;
        Ok(token)
    }

    /// Moves `start` to the next byte that is not a space, and returns that byte.
    #[inline(always)]
    fn skip_spaces(&mut self) -> Option<u8> {
        self.start = self.end;
        loop {
            match *self.text.as_bytes().get(self.start)? {
                b' ' => self.start += 1,
                byte => return Some(byte),
            }
        }
    }

    /// Reads a token from `start`, however it is written.
    #[cold]
    fn any_token(mut self) -> Result<(Token, Self), Error> {
        let is_blank = |c| matches!(pasted::plain(c), ' ' | '\n');
        loop {
            let (before, rest) = self.split();
            let Some(written) = rest.chars().next() else {
                return Ok((
                    Token::End,
                    Self {
                        end: self.start,
                        ..self
                    },
                ));
            };
            let (token, length) = match pasted::plain(written) {
                ' ' => (None, written.len_utf8()),
                '#' => (
                    None,
                    rest.find(|c| pasted::plain(c) == '\n')
                        .unwrap_or(rest.len()),
                ),
                '\n' if before.chars().all(is_blank) || rest.chars().all(is_blank) => {
                    (None, rest.len() - rest.trim_start_matches(is_blank).len())
                }
                '0'..='9' | '.' => self.any_number()?,
                _ if written.is_ascii_alphabetic() => self.word()?,
                plain => match u8::try_from(plain).ok().and_then(symbol) {
                    Some(token) if !pasted::may_be_decimal_point(before, rest) => {
                        (Some(token), written.len_utf8())
                    }
                    _ => return Err(Error::new(self.start, Fault::Character(written))),
                },
            };
            match token {
                Some(token) => {
                    return Ok((
                        token,
                        Self {
                            end: self.start + length,
                            ..self
                        },
                    ));
                }
                None => self.start += length,
            }
        }
    }

    /// A number of any length, with its exponent and any pasted characters, and its length.
    fn any_number(self) -> Result<(Option<Token>, usize), Error> {
        let (mut number, mut length) = (String::new(), 0);
        for written in self.split().1.chars() {
            match pasted::plain(written) {
                plain @ ('0'..='9' | '.' | 'e' | 'E') => number.push(plain),
                sign @ ('+' | '-') if number.ends_with(['e', 'E']) => number.push(sign),
                ',' => {
                    let digits = self.excerpt(|c| matches!(c, '0'..='9' | '.' | ','));
                    return Err(Error::new(self.start + length, Fault::Comma(digits)));
                }
                _ => break,
            }
            length += written.len_utf8();
        }
        if let Ok(value) = number.parse() {
            return Ok((Some(Token::Number(value)), length));
        }
        number.truncate(QUOTED_CHARACTERS);
        Err(Error::new(self.start, Fault::BadNumber(number)))
    }

    fn word(self) -> Result<(Option<Token>, usize), Error> {
        let word = self.excerpt(|c| c.is_ascii_alphanumeric());
        let value = match word.as_str() {
            "Infinity" => f64::INFINITY,
            "NaN" => f64::NAN,
            _ => return Err(Error::new(self.start, Fault::Word(word))),
        };
        Ok((Some(Token::Number(value)), word.len()))
    }

    /// The text from `start`, for as long as its characters belong.
    fn excerpt(self, belongs: impl Fn(char) -> bool) -> String {
        self.split()
            .1
            .chars()
            .take_while(|&c| belongs(c))
            .take(QUOTED_CHARACTERS)
            .collect()
    }
}

#[inline(always)]
fn symbol(byte: u8) -> Option<Token> {
    match OPERATORS[usize::from(byte)] {
        Some(operator) => Some(Token::Operator(operator)),
        None if byte == b'(' => Some(Token::Open),
        None => (byte == b')').then_some(Token::Close),
    }
}
