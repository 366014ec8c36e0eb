use std::fmt;

/// An operation on two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Operator {
    /// `+`
    Add = 0,
    /// `-`
    Subtract = 1,
    /// `*`
    Multiply = 2,
    /// `/`
    Divide = 3,
    /// `%`, whose result has the sign of the left operand.
    Remainder,
    /// `^`
    Power,
}

impl Operator {
    /// The result in IEEE double arithmetic.
    pub fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            // Doing all four, and picking one by its discriminant, costs less than a branch.
            Self::Add | Self::Subtract | Self::Multiply | Self::Divide => {
                [left + right, left - right, left * right, left / right][self as usize]
            }
            Self::Remainder => left % right,
            Self::Power => left.powf(right),
        }
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::Power => "^",
        })
    }
}
