//! Tokens to a tree, with a stack of operators in place of recursion.

use std::collections::VecDeque;
use std::str::FromStr;

use super::error::{Error, Fault};
use super::expression::Node;
use super::lexer::{Lexer, Token};
use super::{Expression, Operator, pasted};

/// How tightly an operator holds the operand on its left, and the one on its right.
fn binding_powers(operator: Operator) -> (u8, u8) {
    match operator {
        Operator::Add | Operator::Subtract => (1, 2),
        Operator::Multiply | Operator::Divide | Operator::Remainder => (3, 4),
        Operator::Power => (7, 6),
    }
}

/// A sign holds tighter than `*`, but less tightly than `^`.
const SIGN_POWER: u8 = 5;

/// Something that waits for the end of its right operand.
#[derive(Clone, Copy, Debug)]
enum Pending {
    Parenthesis { offset: usize },
    Sign,
    Operator(Operator),
}

/// Reads arithmetic with the usual precedence, and whatever an expression prints.
///
/// `^` groups to the right and holds tighter than a sign. A `#` starts a comment.
impl FromStr for Expression {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parser = Parser {
            text,
            lexer: Lexer::new(text),
            pending: Vec::with_capacity(16),
            output: Expression {
                nodes: VecDeque::with_capacity(32),
            },
        };
        loop {
            parser.operand()?;
            if !parser.operator()? {
                return Ok(parser.output);
            }
        }
    }
}

impl Expression {
    /// Whether `text` holds nothing but white space and a comment.
    pub fn is_blank(text: &str) -> bool {
        matches!(Lexer::new(text).next_token(), Ok(Token::End))
    }
}

struct Parser<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    pending: Vec<Pending>,
    output: Expression,
}

impl Parser<'_> {
    /// Reads signs and opening parentheses, and then a number.
    fn operand(&mut self) -> Result<(), Error> {
        loop {
            match self.lexer.next_token()? {
                Token::Number(value) => {
                    self.output.push(Node::Constant(value));
                    return Ok(());
                }
                Token::Open => self.pending.push(Pending::Parenthesis {
                    offset: self.lexer.offset(),
                }),
                Token::Operator(Operator::Subtract) => self.pending.push(Pending::Sign),
                Token::Operator(Operator::Add) => {}
                token => return Err(self.missing_operand(token)),
            }
        }
    }

    /// Reads closing parentheses, and then an operator. Returns false at the end of the text.
    fn operator(&mut self) -> Result<bool, Error> {
        loop {
            let token = self.lexer.next_token()?;
            let offset = self.lexer.offset();
            match token {
                Token::Operator(Operator::Remainder) if self.is_percentage() => {
                    return Err(Error::new(offset, Fault::Percentage));
                }
                Token::Operator(operator) => {
                    self.finish_tighter_than(binding_powers(operator).0);
                    self.pending.push(Pending::Operator(operator));
                    return Ok(true);
                }
                Token::Close => {
                    self.finish_tighter_than(0);
                    self.pending
                        .pop()
                        .ok_or_else(|| Error::new(offset, Fault::Unopened))?;
                }
                Token::End => {
                    self.finish_tighter_than(0);
                    return match self.pending.pop() {
                        Some(Pending::Parenthesis { offset }) => {
                            Err(Error::new(offset, Fault::Unclosed))
                        }
                        _ => Ok(false),
                    };
                }
                Token::Number(_) | Token::Open => {
                    let between_numbers =
                        token != Token::Open && !self.text[..offset].trim_end().ends_with(')');
                    return Err(Error::new(
                        offset,
                        Fault::MissingOperator { between_numbers },
                    ));
                }
            }
        }
    }

    /// Outputs the pending operations that hold tighter than `power`, back to a parenthesis.
    fn finish_tighter_than(&mut self, power: u8) {
        while let Some(&pending) = self.pending.last() {
            self.output.push(match pending {
                Pending::Sign if SIGN_POWER > power => Node::Negate,
                Pending::Operator(operator) if binding_powers(operator).1 > power => {
                    Node::Binary(operator)
                }
                _ => return,
            });
            self.pending.pop();
        }
    }

    /// Whether the `%` just read is set like a percent sign before a further term, as in
    /// `10% + 5`. Taking that for the remainder of 10 and +5 would be a silent misreading.
    fn is_percentage(&self) -> bool {
        let (before, rest) = self.text.split_at(self.lexer.offset());
        let next = self.lexer.clone().next_token();
        before.ends_with(|c| pasted::plain(c).is_ascii_digit())
            && rest.chars().nth(1).is_some_and(|c| pasted::plain(c) == ' ')
            && matches!(
                next,
                Ok(Token::Operator(Operator::Add | Operator::Subtract))
            )
    }

    fn missing_operand(&self, found: Token) -> Error {
        let fault = match (self.pending.last(), found) {
            _ if Expression::is_blank(self.text) => Fault::Empty,
            (Some(&Pending::Operator(Operator::Remainder)), _) => Fault::Percentage,
            (Some(&Pending::Operator(last)), Token::Operator(next)) if last == next => {
                Fault::DoubledOperator(next)
            }
            _ => Fault::MissingOperand,
        };
        Error::new(self.lexer.offset(), fault)
    }
}
