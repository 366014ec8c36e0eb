use std::collections::VecDeque;
use std::{iter, ops};

use super::Operator;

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
        let (mut top, mut below) = (0.0, Vec::with_capacity(16));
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
    pub(super) fn push(&mut self, node: Node) {
        if let Node::Negate = node
            && let Some(Node::Constant(value)) = self.nodes.back_mut()
        {
            *value = -*value;
        } else {
            self.nodes.push_back(node);
        }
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
