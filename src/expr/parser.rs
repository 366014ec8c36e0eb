//! Dijkstra's shunting yard algorithm, which puts tokens into postfix order.
//!
//! A number goes straight to the output. An operation waits on a stack until its last operand is
//! complete, so the stack does the work that recursion does in other parsers.

use std::f64::consts::{E, PI};

use super::Operator::{Add, Divide, Multiply, Power, Remainder, Subtract};
use super::characters::normalize;
use super::fault::Fault;
use super::lexer::{Lexer, Token};
use super::node::{Node, Operation};
use super::{Error, Function};

/// An operation with a higher precedence takes its operands first.
fn precedence(operation: Operation) -> u8 {
    match operation {
        Operation::Binary(Add | Subtract) => 1,
        Operation::Binary(Multiply | Divide | Remainder) => 2,
        Operation::Negate => 3,
        Operation::Binary(Power) => 4,
        Operation::Call(_) => 5,
    }
}

#[derive(Clone, Copy, Debug)]
enum Waiting {
    Operation(Operation),
    Parenthesis,
}

#[derive(Clone, Debug, Default)]
pub struct Parser {
    /// The value of the word `ans`.
    pub ans: Option<f64>,
    stack: Vec<Waiting>,
    /// Where in the text each parenthesis on the stack is.
    parentheses: Vec<usize>,
}

impl Parser {
    /// Gives the nodes of the text's tree to `output`, in postfix order.
    pub fn parse(&mut self, original: &str, mut output: impl FnMut(Node)) -> Result<(), Error> {
        self.stack.clear();
        self.parentheses.clear();
        let text = normalize(original);
        let mut lexer = Lexer::new(&text);
        let parsed = self.expression(&mut lexer, &mut output);
        let (fault, offset) = match (parsed, self.parentheses.last()) {
            (Ok(()), None) => return Ok(()),
            (Ok(()), Some(&offset)) => (Fault::Unclosed, offset),
            (Err(fault), _) => (self.explain(fault, lexer), lexer.offset()),
        };
        Err(Error::new(fault, original, &text, offset))
    }

    /// Reads operands with operators between them. After a fault, the lexer is at its place.
    fn expression(
        &mut self,
        lexer: &mut Lexer<'_>,
        output: &mut impl FnMut(Node),
    ) -> Result<(), Fault> {
        loop {
            self.operand(lexer, output)?;
            let mut token = lexer.peek();
            while token == Token::Close {
                self.release(0, output);
                self.parentheses.pop().ok_or(Fault::Unopened)?;
                self.stack.pop();
                lexer.skip(1);
                token = lexer.peek();
            }
            let operator = match token {
                Token::Operator(Remainder) if lexer.is_percentage() => {
                    return Err(Fault::Percentage);
                }
                Token::Operator(operator) => operator,
                Token::End => break,
                _ => return Err(Fault::MissingOperator),
            };
            let operation = Operation::Binary(operator);
            // `^` groups to the right, so an earlier `^` must go on waiting.
            let lowest = precedence(operation) + u8::from(operator == Power);
            self.release(lowest, output);
            self.stack.push(Waiting::Operation(operation));
            lexer.skip(1);
        }
        self.release(0, output);
        Ok(())
    }

    /// Outputs the next constant. The signs, functions and parentheses before it go on the stack.
    #[inline]
    fn operand(
        &mut self,
        lexer: &mut Lexer<'_>,
        output: &mut impl FnMut(Node),
    ) -> Result<(), Fault> {
        let (value, length) = loop {
            match lexer.peek() {
                Token::Number => break lexer.number().ok_or(Fault::BadNumber)?,
                Token::Word => {
                    let word = lexer.word();
                    let Some(function) = Function::named(word) else {
                        break (self.constant(word)?, word.len());
                    };
                    if lexer.peek_after(word.len()) != Token::Open {
                        return Err(Fault::MissingArgument);
                    }
                    self.stack
                        .push(Waiting::Operation(Operation::Call(function)));
                    lexer.skip(word.len());
                }
                Token::Open => {
                    self.stack.push(Waiting::Parenthesis);
                    self.parentheses.push(lexer.offset());
                    lexer.skip(1);
                }
                Token::Operator(Subtract) => {
                    self.stack.push(Waiting::Operation(Operation::Negate));
                    lexer.skip(1);
                }
                Token::Operator(Add) => lexer.skip(1),
                _ => return Err(Fault::MissingOperand),
            }
        };
        output(Node::Constant(value));
        lexer.skip(length);
        Ok(())
    }

    /// Outputs the waiting operations down to a precedence, but not past a parenthesis.
    #[inline]
    fn release(&mut self, lowest: u8, output: &mut impl FnMut(Node)) {
        while let Some(&Waiting::Operation(operation)) = self.stack.last()
            && precedence(operation) >= lowest
        {
            self.stack.pop();
            output(Node::Operation(operation));
        }
    }

    fn constant(&self, word: &str) -> Result<f64, Fault> {
        match (word, word.to_ascii_lowercase().as_str()) {
            ("Infinity", _) => Ok(f64::INFINITY),
            ("NaN", _) => Ok(f64::NAN),
            (_, "pi") => Ok(PI),
            (_, "e") => Ok(E),
            (_, "ans") => self.ans.ok_or(Fault::NoAnswer),
            (_, "log") => Err(Fault::AmbiguousLog),
            _ => Err(Fault::Word),
        }
    }

    /// Where something is missing, what stands there instead often shows the real fault.
    fn explain(&self, fault: Fault, mut lexer: Lexer<'_>) -> Fault {
        use Fault::{MissingOperand, MissingOperator};
        use Waiting::{Operation as Op, Parenthesis};
        let is_call = |pair: &[_]| matches!(pair, [Op(Operation::Call(_)), Parenthesis]);
        match (fault, lexer.peek(), self.stack.last()) {
            (_, Token::Comma, _) if self.stack.windows(2).any(is_call) => Fault::Arguments,
            (_, Token::Comma, _) => Fault::Comma,
            (_, Token::Unknown, _) => Fault::Character,
            (MissingOperator, Token::Word, _) if Function::named(lexer.word()).is_none() => {
                self.constant(lexer.word()).err().unwrap_or(fault)
            }
            (MissingOperand, _, Some(Op(Operation::Binary(Remainder)))) => Fault::Percentage,
            (MissingOperand, ..) if lexer.is_blank() => Fault::Empty,
            _ => fault,
        }
    }
}
