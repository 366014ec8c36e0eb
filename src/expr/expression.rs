use std::collections::VecDeque;
use std::str::FromStr;
use std::{iter, ops};

use super::characters::normalize;
use super::lexer::Lexer;
use super::node::{Evaluator, Node, Operation};
use super::parser::Parser;
use super::{Error, Operator};

/// A constant, or an operation on expressions.
///
/// It prints in its *format*, with every operation in parentheses. It parses from that format and
/// from ordinary arithmetic.
///
/// # The exercise's answer
///
/// The exercise asks for a tree whose methods call themselves on the operands. In Rust that is the
/// `Tree` below. An `Expression` gives the same answers with loops, so that a very deep expression
/// cannot overflow the call stack.
///
/// ```
/// use labday::expr::{Expression, Number, Operator};
///
/// enum Tree {
///     Constant(f64),
///     Binary(Box<Tree>, Operator, Box<Tree>),
/// }
///
/// impl Tree {
///     fn result(&self) -> f64 {
///         match self {
///             Tree::Constant(value) => *value,
///             Tree::Binary(left, operator, right) => operator.apply(left.result(), right.result()),
///         }
///     }
///
///     fn format(&self) -> String {
///         match self {
///             Tree::Constant(value) => Number(*value).to_string(),
///             Tree::Binary(left, operator, right) => {
///                 format!("({} {operator} {})", left.format(), right.format())
///             }
///         }
///     }
/// }
///
/// let one = Box::new(Tree::Constant(1.0));
/// let two = Box::new(Tree::Constant(2.0));
/// let tree = Tree::Binary(one, Operator::Subtract, two);
///
/// let expression = Expression::constant(1.0) - Expression::constant(2.0);
/// assert_eq!(tree.result(), expression.result());
/// assert_eq!(tree.format(), expression.to_string());
/// ```
#[doc(alias("Constant", "Addition", "Subtraction", "Multiplication", "Division"))]
#[derive(Clone, Debug)]
pub struct Expression {
    /// The tree in postfix order: `1 + 2 * 3` is `1 2 3 * +`. A tree of boxes would be evaluated,
    /// cloned and dropped by recursion, and a long sum would then overflow the call stack.
    ///
    /// The nodes form exactly one tree, and the operand of a `Negate` is never a constant.
    pub(super) nodes: VecDeque<Node>,
}

impl Expression {
    /// A constant.
    pub fn constant(value: f64) -> Self {
        Self::from_postfix([Node::Constant(value)])
    }

    /// An operation on two expressions. `+`, `-`, `*` and `/` are short for this.
    pub fn binary(mut left: Self, operator: Operator, mut right: Self) -> Self {
        // Only the smaller side is copied, so a long chain is built in linear time.
        let mut whole = if left.nodes.len() >= right.nodes.len() {
            left.nodes.append(&mut right.nodes);
            left
        } else {
            for node in left.nodes.into_iter().rev() {
                right.nodes.push_front(node);
            }
            right
        };
        whole.push(Node::Operation(Operation::Binary(operator)));
        whole
    }

    /// The value in IEEE double arithmetic, with the operations in the order that the tree gives.
    ///
    /// [The exercise's answer](Self#the-exercises-answer) does the same by recursion.
    pub fn result(&self) -> f64 {
        let mut evaluator = Evaluator::default();
        for &node in &self.nodes {
            evaluator.evaluate(node);
        }
        evaluator.pop()
    }

    /// The number of operations. The sign of a negative constant does not count.
    pub fn operations(&self) -> usize {
        let is_operation = |node: &&Node| matches!(node, Node::Operation(_));
        self.nodes.iter().filter(is_operation).count()
    }

    /// The evaluation, one operation at a time: from the expression itself to its result.
    ///
    /// ```
    /// let sum: labday::expr::Expression = "1 + 2 - 3".parse()?;
    /// let steps: Vec<String> = sum.steps().map(|step| step.to_string()).collect();
    /// assert_eq!(steps, ["((1.0 + 2.0) - 3.0)", "(3.0 - 3.0)", "0.0"]);
    /// # Ok::<(), labday::expr::Error>(())
    /// ```
    pub fn steps(&self) -> impl Iterator<Item = Self> + use<> {
        iter::successors(Some(self.clone()), Self::after_one_step)
    }

    /// Whether `text` holds nothing but white space and a comment.
    pub fn is_blank(text: &str) -> bool {
        Lexer::new(&normalize(text)).is_blank()
    }

    /// The expression with its first operation replaced by that operation's value.
    fn after_one_step(&self) -> Option<Self> {
        let mut evaluator = Evaluator::default();
        let mut rest = self.nodes.iter().copied();
        loop {
            let node = rest.next()?;
            evaluator.evaluate(node);
            if let Node::Operation(_) = node {
                let values = evaluator.values.into_iter().map(Node::Constant);
                return Some(Self::from_postfix(values.chain(rest)));
            }
        }
    }

    pub(super) fn parse_with(parser: &mut Parser, text: &str) -> Result<Self, Error> {
        let mut tree = Self::from_postfix([]);
        parser.parse(text, |node| tree.push(node))?;
        Ok(tree)
    }

    fn from_postfix(postfix: impl IntoIterator<Item = Node>) -> Self {
        let mut tree = Self {
            nodes: VecDeque::new(),
        };
        for node in postfix {
            tree.push(node);
        }
        tree
    }

    /// Appends a node. A minus on a constant makes a negative constant instead.
    fn push(&mut self, node: Node) {
        match (node, self.nodes.back_mut()) {
            (Node::Operation(Operation::Negate), Some(Node::Constant(value))) => *value = -*value,
            _ => self.nodes.push_back(node),
        }
    }
}

impl FromStr for Expression {
    type Err = Error;

    /// Reads arithmetic with the usual precedence, the [functions](super::Function), `pi` and `e`.
    ///
    /// `^` groups to the right and comes before a sign, so `-2^2` is -4. A `#` starts a comment.
    ///
    /// # Errors
    ///
    /// Fails if the text is not an expression, or if it could be misread, as `2,5` could.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_with(&mut Parser::default(), text)
    }
}

macro_rules! impl_operator {
    ($name:ident :: $method:ident, $operator:expr) => {
        impl ops::$name for Expression {
            type Output = Self;

            fn $method(self, right: Self) -> Self {
                Self::binary(self, $operator, right)
            }
        }
    };
}

impl_operator!(Add::add, Operator::Add);
impl_operator!(Sub::sub, Operator::Subtract);
impl_operator!(Mul::mul, Operator::Multiply);
impl_operator!(Div::div, Operator::Divide);
