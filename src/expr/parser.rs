//! Tokens to a tree or straight to a result, with a stack of operators in place of recursion.

use super::error::{Error, Fault};
use super::lexer::{Lexer, Token};
use super::{Operator, pasted};

/// How tightly each operator holds the operand on its left, and the one on its right.
const BINDING_POWERS: [(u8, u8); 6] = {
    let mut table = [(0, 0); 6];
    table[Operator::Add as usize] = (1, 2);
    table[Operator::Subtract as usize] = (1, 2);
    table[Operator::Multiply as usize] = (3, 4);
    table[Operator::Divide as usize] = (3, 4);
    table[Operator::Remainder as usize] = (3, 4);
    table[Operator::Power as usize] = (7, 6);
    table
};

/// A sign holds tighter than `*`, but less tightly than `^`.
const SIGN_POWER: u8 = 5;

/// What the parser makes of an expression. The calls come in postfix order.
pub trait Builder {
    type Operand: Copy;

    fn constant(&mut self, value: f64) -> Self::Operand;
    fn negate(&mut self, operand: Self::Operand) -> Self::Operand;
    fn binary(
        &mut self,
        left: Self::Operand,
        operator: Operator,
        right: Self::Operand,
    ) -> Self::Operand;
}

/// Something that waits for the end of the operand on its right.
#[derive(Clone, Copy, Debug)]
pub enum Pending<T> {
    Parenthesis { offset: usize },
    Sign,
    Operator(T, Operator),
}

/// Parses `text`. The stack is passed in, so that a batch can use one for all its lines.
pub fn parse<B: Builder>(
    text: &str,
    builder: &mut B,
    stack: &mut Vec<Pending<B::Operand>>,
) -> Result<B::Operand, Error> {
    let mut lexer = Lexer::new(text);
    stack.clear();
    loop {
        // Signs and opening parentheses, and then a number.
        let mut operand = loop {
            if let Some(value) = lexer.next_plain_number() {
                break builder.constant(value);
            }
            match lexer.next_token()? {
                Token::Number(value) => break builder.constant(value),
                Token::Open => stack.push(Pending::Parenthesis {
                    offset: lexer.offset(),
                }),
                Token::Operator(Operator::Subtract) => stack.push(Pending::Sign),
                Token::Operator(Operator::Add) => {}
                found => return Err(missing_operand(lexer, stack.last(), found)),
            }
        };
        // Closing parentheses, and then an operator or the end.
        let operator = loop {
            if let Some(operator) = lexer.next_plain_operator() {
                break operator;
            }
            match lexer.next_token()? {
                Token::Operator(operator) => break operator,
                Token::Close => {
                    operand = finish(operand, 0, builder, stack);
                    stack
                        .pop()
                        .ok_or_else(|| Error::new(lexer.offset(), Fault::Unopened))?;
                }
                Token::End => {
                    let whole = finish(operand, 0, builder, stack);
                    return match stack.last() {
                        Some(&Pending::Parenthesis { offset }) => {
                            Err(Error::new(offset, Fault::Unclosed))
                        }
                        _ => Ok(whole),
                    };
                }
                Token::Number(_) | Token::Open => return Err(missing_operator(lexer)),
            }
        };
        if operator == Operator::Remainder && is_percentage(lexer) {
            return Err(Error::new(lexer.offset(), Fault::Percentage));
        }
        let left = finish(operand, BINDING_POWERS[operator as usize].0, builder, stack);
        stack.push(Pending::Operator(left, operator));
    }
}

/// Whether `text` holds nothing but white space and a comment.
pub fn is_blank(text: &str) -> bool {
    matches!(Lexer::new(text).next_token(), Ok(Token::End))
}

/// Completes the pending operations that hold `operand` tighter than `power`, as far back as a
/// parenthesis.
#[inline(always)]
fn finish<B: Builder>(
    mut operand: B::Operand,
    power: u8,
    builder: &mut B,
    stack: &mut Vec<Pending<B::Operand>>,
) -> B::Operand {
    loop {
        operand = match stack.last() {
            Some(&Pending::Operator(left, operator))
                if BINDING_POWERS[operator as usize].1 > power =>
            {
                builder.binary(left, operator, operand)
            }
            Some(Pending::Sign) if SIGN_POWER > power => builder.negate(operand),
            _ => return operand,
        };
        stack.pop();
    }
}

/// Whether the `%` just read is set like a percent sign before a further term, as in `10% + 5`.
/// Taking that for the remainder of 10 and +5 would be a silent misreading.
#[cold]
fn is_percentage(mut lexer: Lexer<'_>) -> bool {
    let (before, rest) = lexer.split();
    before.ends_with(|c| pasted::plain(c).is_ascii_digit())
        && rest.chars().nth(1).is_some_and(|c| pasted::plain(c) == ' ')
        && matches!(
            lexer.next_token(),
            Ok(Token::Operator(Operator::Add | Operator::Subtract))
        )
}

#[cold]
fn missing_operand<T>(lexer: Lexer<'_>, pending: Option<&Pending<T>>, found: Token) -> Error {
    let fault = match (pending, found) {
        (None, Token::End) if is_blank(lexer.split().0) => Fault::Empty,
        (Some(Pending::Operator(_, Operator::Remainder)), _) => Fault::Percentage,
        (Some(&Pending::Operator(_, last)), Token::Operator(next)) if last == next => {
            Fault::DoubledOperator(next)
        }
        _ => Fault::MissingOperand,
    };
    Error::new(lexer.offset(), fault)
}

#[cold]
fn missing_operator(lexer: Lexer<'_>) -> Error {
    let (before, rest) = lexer.split();
    let between_numbers = !before.trim_end().ends_with(')') && !rest.starts_with('(');
    Error::new(lexer.offset(), Fault::MissingOperator { between_numbers })
}
