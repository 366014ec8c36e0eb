use std::fmt;

/// An operation on two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`
    Divide,
    /// `%`, whose result has the sign of the left operand.
    Remainder,
    /// `^`
    Power,
}

impl Operator {
    /// The result in IEEE double arithmetic.
    pub fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            // Doing all four costs less than the branch that would choose among them.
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
