//! The nodes of the tree, and the evaluator.

use super::{Function, Operator};

#[derive(Clone, Copy, Debug)]
pub enum Node {
    /// `2.5`, `-3` or `pi`
    Constant(f64),
    /// A node that has one or two subtrees, its operands.
    Operation(Operation),
}

#[derive(Clone, Copy, Debug)]
pub enum Operation {
    /// `-operand`
    Negate,
    /// `function(argument)`
    Call(Function),
    /// `left operator right`
    Binary(Operator),
}

/// A stack machine. It takes nodes in postfix order, where each operation follows its operands.
#[derive(Clone, Debug, Default)]
pub struct Evaluator {
    /// The values of the subtrees that no operation has used yet.
    pub values: Vec<f64>,
}

impl Evaluator {
    /// Replaces the values of the node's operands with the value of the node.
    #[inline]
    pub fn evaluate(&mut self, node: Node) {
        let value = match node {
            Node::Constant(value) => value,
            Node::Operation(operation) => self.apply(operation),
        };
        self.values.push(value);
    }

    fn apply(&mut self, operation: Operation) -> f64 {
        match operation {
            Operation::Negate => -self.pop(),
            Operation::Call(function) => function.apply(self.pop()),
            Operation::Binary(operator) => {
                let right = self.pop();
                let left = self.pop();
                operator.apply(left, right)
            }
        }
    }

    /// Takes the value of the latest subtree. After the root, that is the result.
    pub fn pop(&mut self) -> f64 {
        self.values.pop().expect("operands come before their use")
    }
}
