use std::collections::VecDeque;
use std::str::FromStr;
use std::{iter, ops};

use super::parser::{self, Builder};
use super::{Error, Operator};

/// A constant, or an operation on expressions.
///
/// It prints in its *format*, with every operation in parentheses, and parses from that or from
/// ordinary arithmetic.
#[derive(Clone, Debug)]
pub struct Expression {
    /// In postfix order, which makes evaluating, cloning and dropping plain loops. The nodes form
    /// one whole tree, and no `Negate` has a constant for its operand.
    pub(super) nodes: VecDeque<Node>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Node {
    Constant(f64),
    Negate,
    Binary(Operator),
}

impl Expression {
    /// A constant.
    pub fn constant(value: f64) -> Self {
        Self {
            nodes: VecDeque::from([Node::Constant(value)]),
        }
    }

    /// An operation on two expressions. `+`, `-`, `*`, `/` and `%` are short for this.
    pub fn binary(mut left: Self, operator: Operator, mut right: Self) -> Self {
        // Copying the smaller side keeps a long chain linear, whichever way it leans.
        let mut whole = if left.nodes.len() >= right.nodes.len() {
            left.nodes.append(&mut right.nodes);
            left
        } else {
            for node in left.nodes.into_iter().rev() {
                right.nodes.push_front(node);
            }
            right
        };
        whole.push(Node::Binary(operator));
        whole
    }

    /// The value in IEEE double arithmetic, operation by operation as the tree says.
    pub fn result(&self) -> f64 {
        // The latest value stays in `top`, and those that wait for a right operand lie below.
        let (mut top, mut below) = (0.0, Vec::new());
        for node in &self.nodes {
            top = match *node {
                Node::Constant(value) => {
                    below.push(top);
                    value
                }
                Node::Negate => -top,
                Node::Binary(operator) => {
                    operator.apply(below.pop().expect("operands precede their operator"), top)
                }
            };
        }
        top
    }

    /// The number of operations. A negative constant is not one.
    pub fn operations(&self) -> usize {
        self.nodes
            .iter()
            .filter(|node| !matches!(node, Node::Constant(_)))
            .count()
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
        parser::is_blank(text)
    }

    fn after_one_step(&self) -> Option<Self> {
        // Only constants precede the first operation, so its operands are the two before it.
        let first = self
            .nodes
            .iter()
            .position(|node| matches!(node, Node::Binary(_)))?;
        let operation = Self {
            nodes: self.nodes.range(first - 2..=first).copied().collect(),
        };
        let mut next = Self {
            nodes: self.nodes.range(..first - 2).copied().collect(),
        };
        next.push(Node::Constant(operation.result()));
        for &node in self.nodes.range(first + 1..) {
            next.push(node);
        }
        Some(next)
    }

    /// Appends a node. A minus on a constant makes a negative constant instead.
    fn push(&mut self, node: Node) {
        if let Node::Negate = node
            && let Some(Node::Constant(value)) = self.nodes.back_mut()
        {
            *value = -*value;
        } else {
            self.nodes.push_back(node);
        }
    }
}

/// Reads arithmetic with the usual precedence, and whatever an expression prints.
///
/// `^` groups to the right and holds tighter than a sign. A `#` starts a comment.
impl FromStr for Expression {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut tree = Self {
            nodes: VecDeque::new(),
        };
        parser::parse(text, &mut tree, &mut Vec::new())?;
        Ok(tree)
    }
}

/// In postfix order an operand needs no handle: it is whatever was appended last.
impl Builder for Expression {
    type Operand = ();

    fn constant(&mut self, value: f64) {
        self.push(Node::Constant(value));
    }

    fn negate(&mut self, (): ()) {
        self.push(Node::Negate);
    }

    fn binary(&mut self, (): (), operator: Operator, (): ()) {
        self.push(Node::Binary(operator));
    }
}

impl From<f64> for Expression {
    fn from(value: f64) -> Self {
        Self::constant(value)
    }
}

impl ops::Neg for Expression {
    type Output = Self;

    fn neg(mut self) -> Self {
        self.push(Node::Negate);
        self
    }
}

macro_rules! binary_operators {
    ($($name:ident $method:ident $operator:ident),*) => {$(
        impl ops::$name for Expression {
            type Output = Self;

            fn $method(self, right: Self) -> Self {
                Self::binary(self, Operator::$operator, right)
            }
        }
    )*};
}

binary_operators!(Add add Add, Sub sub Subtract, Mul mul Multiply, Div div Divide, Rem rem Remainder);
