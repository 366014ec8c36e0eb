//! Dijkstra's shunting yard algorithm, which puts tokens into postfix order.
//!
//! A number goes straight to the output. An operation waits on a stack until its last operand is
//! complete, so the stack does the work that recursion does in other parsers.

use super::Operator::{Add, Divide, Multiply, Power, Remainder, Subtract};
use super::error::{Error, Fault};
use super::lexer::{Lexer, Token};
use super::node::{Node, Operation};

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
    Parenthesis { offset: usize },
}

#[derive(Clone, Debug, Default)]
pub struct Parser {
    /// The value of the word `ans`.
    pub ans: Option<f64>,
    stack: Vec<Waiting>,
}

impl Parser {
    /// Gives the nodes of the text's tree to `output`, in postfix order.
    pub fn parse(&mut self, text: &str, mut output: impl FnMut(Node)) -> Result<(), Error> {
        let mut lexer = Lexer::new(text);
        self.stack.clear();
        output(self.operand(&mut lexer)?);
        loop {
            match lexer.next_token()? {
                Token::Operator(operator) => {
                    let operation = Operation::Binary(operator);
                    // `^` groups to the right, so an earlier `^` must go on waiting.
                    let lowest = precedence(operation) + u8::from(operator == Power);
                    self.release(lowest, &mut output);
                    self.stack.push(Waiting::Operation(operation));
                    output(self.operand(&mut lexer)?);
                }
                Token::Close => {
                    self.release(0, &mut output);
                    if self.stack.pop().is_none() {
                        return Err(lexer.error(Fault::Unopened));
                    }
                }
                Token::End => break,
                Token::Comma if self.is_in_call() => return Err(lexer.error(Fault::Arguments)),
                Token::Comma => return Err(lexer.error(Fault::Comma)),
                _ => return Err(lexer.error(Fault::MissingOperator)),
            }
        }
        self.release(0, &mut output);
        match self.stack.pop() {
            Some(Waiting::Parenthesis { offset }) => Err(lexer.error_at(offset, Fault::Unclosed)),
            _ => Ok(()),
        }
    }

    /// Reads the next number. The signs, functions and parentheses before it go on the stack.
    fn operand(&mut self, lexer: &mut Lexer<'_>) -> Result<Node, Error> {
        loop {
            let waiting = match lexer.next_token()? {
                Token::Number(value) => return Ok(Node::Constant(value)),
                Token::Ans => {
                    let value = self.ans.ok_or_else(|| lexer.error(Fault::NoAnswer))?;
                    return Ok(Node::Constant(value));
                }
                Token::Operator(Add) => continue,
                Token::Operator(Subtract) => Waiting::Operation(Operation::Negate),
                Token::Function(function) => Waiting::Operation(Operation::Call(function)),
                Token::Open => Waiting::Parenthesis {
                    offset: lexer.offset(),
                },
                Token::Comma => return Err(lexer.error(Fault::Comma)),
                _ => return Err(lexer.error(self.missing_operand(lexer))),
            };
            self.stack.push(waiting);
        }
    }

    /// Outputs the waiting operations down to a precedence, but not past a parenthesis.
    fn release(&mut self, lowest: u8, output: &mut impl FnMut(Node)) {
        while let Some(&Waiting::Operation(operation)) = self.stack.last()
            && precedence(operation) >= lowest
        {
            self.stack.pop();
            output(Node::Operation(operation));
        }
    }

    fn missing_operand(&self, lexer: &Lexer<'_>) -> Fault {
        match self.stack.last() {
            None if lexer.is_blank() => Fault::Empty,
            Some(Waiting::Operation(Operation::Binary(Remainder))) => Fault::Percentage,
            _ => Fault::MissingOperand,
        }
    }

    /// Whether the parenthesis of some function is still open.
    fn is_in_call(&self) -> bool {
        use Waiting::Parenthesis;
        self.stack.windows(2).any(|pair| {
            matches!(
                pair,
                [Waiting::Operation(Operation::Call(_)), Parenthesis { .. }]
            )
        })
    }
}
