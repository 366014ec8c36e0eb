//! A short cut for the usual line of a batch: plain numbers joined by `+`, `-`, `*` and `/`.
//!
//! The parser branches on precedence at each operator, and the processor often guesses wrong. With
//! only two levels of precedence, a running sum and a running term can take the place of its stack,
//! and indexing by the operator the place of its branches.
//!
//! The result is the parser's, bit for bit. Rounding treats both signs alike, so a term may carry
//! the minus that stands before it, and adding `-0.0` changes no number, not even a zero.

use super::Operator::{Add, Divide, Multiply, Subtract};
use super::lexer::{Lexer, Token};

/// The result, or `None` for any other kind of text, right or wrong.
#[inline]
pub fn evaluate(text: &str) -> Option<f64> {
    let mut lexer = Lexer::new(text);
    let (mut sum, mut term) = (-0.0, lexer.next_plain_number()?);
    while let Some(operator) = lexer.next_plain_operator() {
        let (Add | Subtract | Multiply | Divide) = operator else {
            return None;
        };
        let number = lexer.next_plain_number()?;
        sum += [term, term, -0.0, -0.0][operator as usize];
        term = [number, -number, term * number, term / number][operator as usize];
    }
    (lexer.next_token() == Ok(Token::End)).then_some(sum + term)
}
