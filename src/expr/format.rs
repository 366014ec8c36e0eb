//! An expression on one line, and drawn as a tree.

use std::fmt::{self, Display};

use super::node::{Node, Operation};
use super::{Expression, Notation, Number, Operator};

/// A part of an expression as it is written. `(1.0 + 2.0)` has five pieces.
#[derive(Clone, Copy)]
enum Piece {
    Open(Operation),
    /// The next of the tree's constants. Without its value, a piece takes only two bytes.
    Constant,
    Operator(Operator),
    Close,
}

impl Expression {
    /// The expression on one line, with every operation in parentheses.
    ///
    /// `Display` prints the same in Java's notation.
    /// [The exercise's answer](Self#the-exercises-answer) does the same by recursion.
    pub fn format(&self, notation: Notation) -> impl Display {
        Format(self, notation)
    }

    /// The tree with one line per node, and each operation above its operands.
    ///
    /// Lines are indented by their depth, so the drawing can grow with the square of the
    /// expression's length.
    ///
    /// ```
    /// use labday::expr::{Expression, Notation};
    ///
    /// let sum: Expression = "1 + 2 * 3".parse()?;
    /// assert_eq!(sum.tree_in(Notation::Plain), "+\n├── 1\n└── *\n    ├── 2\n    └── 3\n");
    /// # Ok::<(), labday::expr::Error>(())
    /// ```
    pub fn tree_in(&self, notation: Notation) -> String {
        // For each open operation: what its current operand's first line and other lines start with.
        const LEFT: (&str, &str) = ("├── ", "│   ");
        const LAST: (&str, &str) = ("└── ", "    ");

        let mut drawing = String::new();
        let mut margins = Vec::new();
        let mut draw = |margins: &[(&str, &str)], label: &dyn Display| {
            if let Some((&(branch, _), outer)) = margins.split_last() {
                drawing.extend(outer.iter().map(|&(_, trunk)| trunk).chain([branch]));
            }
            drawing += &format!("{label}\n");
        };
        let mut next_constant = self.constants();
        for piece in self.pieces() {
            match piece {
                Piece::Constant => draw(&margins, &Number(next_constant()).format(notation)),
                Piece::Open(operation) => {
                    let (label, margin): (&dyn Display, _) = match &operation {
                        Operation::Negate => (&"negate", LAST),
                        Operation::Call(function) => (function, LAST),
                        Operation::Binary(operator) => (operator, LEFT),
                    };
                    draw(&margins, label);
                    margins.push(margin);
                }
                Piece::Operator(_) => {
                    margins.pop();
                    margins.push(LAST);
                }
                Piece::Close => {
                    margins.pop();
                }
            }
        }
        drawing
    }

    /// The pieces from left to right.
    ///
    /// Read backwards, postfix order meets an operation, then its right operand and then its left
    /// one. So the pieces are collected from right to left, and reversed at the end.
    fn pieces(&self) -> impl Iterator<Item = Piece> {
        // A piece waits until the operand on its right is complete.
        let mut pieces = Vec::new();
        let mut waiting = Vec::new();
        for &node in self.nodes.iter().rev() {
            if let Node::Operation(operation) = node {
                pieces.push(Piece::Close);
                waiting.push(Piece::Open(operation));
                if let Operation::Binary(operator) = operation {
                    waiting.push(Piece::Operator(operator));
                }
            } else {
                pieces.push(Piece::Constant);
                while let Some(open) = waiting.pop_if(|piece| matches!(piece, Piece::Open(_))) {
                    pieces.push(open);
                }
                pieces.extend(waiting.pop());
            }
        }
        pieces.into_iter().rev()
    }

    /// Gives one constant per call. Postfix order keeps them in the order in which they are written.
    fn constants(&self) -> impl FnMut() -> f64 {
        let mut values = self.nodes.iter().filter_map(|node| match node {
            Node::Constant(value) => Some(*value),
            Node::Operation(_) => None,
        });
        move || values.next().expect("each constant has one piece")
    }
}

impl Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.format(Notation::Java).fmt(f)
    }
}

struct Format<'a>(&'a Expression, Notation);

impl Display for Format<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(expression, notation) = *self;
        let mut next_constant = expression.constants();
        let mut pieces = expression.pieces().peekable();
        while let Some(piece) = pieces.next() {
            match piece {
                Piece::Open(Operation::Negate) => f.write_str("(-")?,
                Piece::Open(Operation::Call(function)) => write!(f, "{function}(")?,
                Piece::Open(Operation::Binary(_)) => f.write_str("(")?,
                Piece::Operator(operator) => write!(f, " {operator} ")?,
                Piece::Close => f.write_str(")")?,
                Piece::Constant => {
                    let value = next_constant();
                    let number = Number(value).format(notation);
                    // Without parentheses, -2.0 ^ 2.0 would be read back as -(2.0 ^ 2.0).
                    let is_base = matches!(pieces.peek(), Some(Piece::Operator(Operator::Power)));
                    if is_base && value.is_sign_negative() && !value.is_nan() {
                        write!(f, "({number})")?;
                    } else {
                        number.fmt(f)?;
                    }
                }
            }
        }
        Ok(())
    }
}
