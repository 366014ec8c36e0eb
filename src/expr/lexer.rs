//! Splits text into tokens.

use std::borrow::Cow;
use std::f64::consts::{E, PI};

use super::characters::{self, is_digit, is_line_break, leading_word};
use super::error::{Error, Fault};
use super::{Function, Operator};

#[derive(Clone, Copy, Debug)]
pub enum Token {
    Number(f64),
    Ans,
    /// The name of a function. The next token is always `Open`.
    Function(Function),
    Operator(Operator),
    Open,
    Close,
    /// Never correct, but only the parser can tell what it was meant for.
    Comma,
    End,
}

pub struct Lexer<'a> {
    original: &'a str,
    /// The original with plain characters in place of pasted ones. Offsets count its bytes.
    text: Cow<'a, str>,
    /// Where the latest token starts and ends.
    start: usize,
    end: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(original: &'a str) -> Self {
        let text = characters::normalize(original);
        let start = text.len() - text.trim_start().len();
        Self {
            original,
            text,
            start,
            end: start,
        }
    }

    /// Whether the whole text has no tokens.
    pub fn is_blank(&self) -> bool {
        skip_blanks(self.text.trim_start()).is_empty()
    }

    pub fn next_token(&mut self) -> Result<Token, Error> {
        let rest = skip_blanks(&self.text[self.end..]);
        self.start = self.text.len() - rest.len();
        let before = &self.text[..self.start];
        let (token, length) = token(before, rest).map_err(|fault| self.error(fault))?;
        self.end = self.start + length;
        Ok(token)
    }

    /// Where the latest token starts.
    pub fn offset(&self) -> usize {
        self.start
    }

    /// An error that points at the latest token.
    pub fn error(&self, fault: Fault) -> Error {
        self.error_at(self.start, fault)
    }

    pub fn error_at(&self, offset: usize, fault: Fault) -> Error {
        let (before, rest) = self.text.split_at(offset);
        Error::new(fault, self.original, before, rest)
    }
}

/// Skips spaces and a comment. A line break is skipped only at the end of the text, because two
/// lines must not be read as one expression.
fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = match text.as_bytes().first() {
            Some(b' ' | b'\t') => &text[1..],
            Some(b'#') => text.trim_start_matches(|c| !is_line_break(c)),
            Some(&byte) if is_line_break(byte.into()) && text.trim_start().is_empty() => "",
            _ => return text,
        };
    }
}

/// The token at the start of `rest`, and its length.
fn token(before: &str, rest: &str) -> Result<(Token, usize), Fault> {
    let Some(first) = rest.chars().next() else {
        return Ok((Token::End, 0));
    };
    let after = &rest[first.len_utf8()..];
    let token = match first {
        '0'..='9' | '.' => return number(rest),
        'a'..='z' | 'A'..='Z' => return word(rest),
        '%' if is_percentage(before, after) => return Err(Fault::Percentage),
        // In some countries, `2·5` means 2.5.
        '·' if before.ends_with(is_digit) && after.starts_with(is_digit) => {
            return Err(Fault::Character);
        }
        '+' => Token::Operator(Operator::Add),
        '-' => Token::Operator(Operator::Subtract),
        '*' | '·' => Token::Operator(Operator::Multiply),
        '/' => Token::Operator(Operator::Divide),
        '%' => Token::Operator(Operator::Remainder),
        '^' => Token::Operator(Operator::Power),
        '(' => Token::Open,
        ')' => Token::Close,
        ',' => Token::Comma,
        _ => return Err(Fault::Character),
    };
    Ok((token, first.len_utf8()))
}

fn number(text: &str) -> Result<(Token, usize), Fault> {
    let mut length = 0;
    loop {
        length += match text.as_bytes()[length..] {
            [b'0'..=b'9' | b'.', ..] => 1,
            // A word begins here, as in `2exp(1)`.
            [b'e' | b'E', b'a'..=b'z' | b'A'..=b'Z', ..] => break,
            [b'e' | b'E', b'+' | b'-', ..] => 2,
            [b'e' | b'E', ..] => 1,
            _ => break,
        };
    }
    let (number, after) = text.split_at(length);
    if has_base(number, after) {
        return Err(Fault::Base);
    }
    let value = number.parse().map_err(|_| Fault::BadNumber { length })?;
    Ok((Token::Number(value), length))
}

fn word(text: &str) -> Result<(Token, usize), Fault> {
    let word = leading_word(text);
    let is_word = |name: &str| word.eq_ignore_ascii_case(name);
    let token = match word {
        "Infinity" => Token::Number(f64::INFINITY),
        "NaN" => Token::Number(f64::NAN),
        _ if is_word("pi") => Token::Number(PI),
        _ if is_word("e") => Token::Number(E),
        _ if is_word("ans") => Token::Ans,
        _ if is_word("log") => return Err(Fault::AmbiguousLog),
        _ => {
            let known = Function::ALL.iter().find(|known| is_word(known.name()));
            let &function = known.ok_or(Fault::Word)?;
            if !skip_blanks(&text[word.len()..]).starts_with('(') {
                return Err(Fault::MissingArgument(function));
            }
            Token::Function(function)
        }
    };
    Ok((token, word.len()))
}

/// Whether a `%` is written like the one in `10% + 5`, which is not the remainder of 10 and +5.
fn is_percentage(before: &str, after: &str) -> bool {
    before.ends_with(is_digit)
        && after.starts_with([' ', '\t'])
        && after.trim_start().starts_with(['+', '-'])
}

/// Whether this is a number in another base: `16#ff` as in a shell, or `0xff` as in Java.
fn has_base(number: &str, after: &str) -> bool {
    let base = match (number, after.as_bytes().first()) {
        (_, Some(b'#')) => number.parse().unwrap_or(0),
        ("0", Some(b'x' | b'X')) => 16,
        ("0", Some(b'b' | b'B')) => 2,
        _ => return false,
    };
    let digits = leading_word(&after[1..]);
    // 0 to 9 count in every base, since `2#102` is a mistyped number rather than a comment.
    let is_digit_of_base = |c: char| is_digit(c) || c.is_digit(base);
    (2..=36).contains(&base) && !digits.is_empty() && digits.chars().all(is_digit_of_base)
}
