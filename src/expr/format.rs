//! An expression on one line, and drawn as a tree.

use std::fmt;

use super::expression::Node;
use super::{Expression, Number, Operator};

/// What is left to write of a format.
enum Piece {
    Operand(usize),
    Operator(Operator),
    Close,
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let starts = self.starts();
        let mut pieces = vec![Piece::Operand(self.nodes.len() - 1)];
        while let Some(piece) = pieces.pop() {
            let index = match piece {
                Piece::Operand(index) => index,
                Piece::Operator(operator) => {
                    write!(f, " {operator} ")?;
                    continue;
                }
                Piece::Close => {
                    f.write_str(")")?;
                    continue;
                }
            };
            match self.nodes[index] {
                Node::Constant(value) => {
                    // Without parentheses, -2.0 ^ 2.0 would read back as -(2.0 ^ 2.0).
                    let is_base = matches!(pieces.last(), Some(Piece::Operator(Operator::Power)));
                    if is_base && value.is_sign_negative() && !value.is_nan() {
                        write!(f, "({})", Number(value))?;
                    } else {
                        Number(value).fmt(f)?;
                    }
                }
                Node::Negate => {
                    f.write_str("(-")?;
                    pieces.extend([Piece::Close, Piece::Operand(index - 1)]);
                }
                Node::Binary(operator) => {
                    f.write_str("(")?;
                    let [left, right] = operands(&starts, index).map(Piece::Operand);
                    pieces.extend([Piece::Close, right, Piece::Operator(operator), left]);
                }
            }
        }
        Ok(())
    }
}

impl Expression {
    /// The tree, a node a line, with each operation above its operands.
    ///
    /// Lines are indented by their depth, so the drawing can grow with the square of the
    /// expression's length.
    ///
    /// ```
    /// let sum: labday::expr::Expression = "1 + 2 * 3".parse()?;
    /// assert_eq!(sum.tree(), "+\n├── 1.0\n└── *\n    ├── 2.0\n    └── 3.0\n");
    /// # Ok::<(), labday::expr::Error>(())
    /// ```
    pub fn tree(&self) -> String {
        // What a node's own line starts with, and what the lines of its operands start with.
        const ROOT: [&str; 2] = ["", ""];
        const FIRST: [&str; 2] = ["├── ", "│   "];
        const LAST: [&str; 2] = ["└── ", "    "];

        let starts = self.starts();
        let (mut drawing, mut margin) = (String::new(), String::new());
        let mut pending = vec![(self.nodes.len() - 1, 0, ROOT)];
        while let Some((index, margin_length, [branch, trunk])) = pending.pop() {
            margin.truncate(margin_length);
            let inner = margin_length + trunk.len();
            let label = match self.nodes[index] {
                Node::Constant(value) => Number(value).to_string(),
                Node::Negate => {
                    pending.push((index - 1, inner, LAST));
                    "negate".to_owned()
                }
                Node::Binary(operator) => {
                    let [left, right] = operands(&starts, index);
                    pending.extend([(right, inner, LAST), (left, inner, FIRST)]);
                    operator.to_string()
                }
            };
            drawing.extend([&margin, branch, &label, "\n"]);
            margin.push_str(trunk);
        }
        drawing
    }

    /// For each node, the index of the first node of its subtree.
    fn starts(&self) -> Vec<usize> {
        let mut starts = Vec::with_capacity(self.nodes.len());
        for (index, node) in self.nodes.iter().enumerate() {
            starts.push(match node {
                Node::Constant(_) => index,
                Node::Negate => starts[index - 1],
                Node::Binary(_) => starts[operands(&starts, index)[0]],
            });
        }
        starts
    }
}

/// The indices of a binary node's left and right operands.
fn operands(starts: &[usize], index: usize) -> [usize; 2] {
    [starts[index - 1] - 1, index - 1]
}
