use crate::words::words;

words! {
    /// A function of one number. Angles are in radians.
    #[non_exhaustive]
    pub enum Function is "a function" {
        Sqrt = "sqrt",
        Abs = "abs",
        Floor = "floor",
        Ceil = "ceil",
        /// The nearest whole number. Halves go up, as in Java: `round(-2.5)` is -2.
        Round = "round",
        Exp = "exp",
        /// The natural logarithm.
        Ln = "ln",
        Log10 = "log10",
        Sin = "sin",
        Cos = "cos",
        Tan = "tan",
        Asin = "asin",
        Acos = "acos",
        Atan = "atan",
    }
}

impl Function {
    /// The result in IEEE double arithmetic. It is NaN where the function is not defined.
    pub fn apply(self, argument: f64) -> f64 {
        match self {
            Self::Sqrt => argument.sqrt(),
            Self::Abs => argument.abs(),
            Self::Floor => argument.floor(),
            Self::Ceil => argument.ceil(),
            Self::Round => round_half_up(argument),
            Self::Exp => argument.exp(),
            Self::Ln => argument.ln(),
            Self::Log10 => argument.log10(),
            Self::Sin => argument.sin(),
            Self::Cos => argument.cos(),
            Self::Tan => argument.tan(),
            Self::Asin => argument.asin(),
            Self::Acos => argument.acos(),
            Self::Atan => argument.atan(),
        }
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|function| word.eq_ignore_ascii_case(function.word()))
    }
}

/// `floor(value + 0.5)` would be wrong for 0.49999999999999994, because that sum is rounded to 1.
fn round_half_up(value: f64) -> f64 {
    let floor = value.floor();
    // Adding 0.0 turns -0.0 into 0.0. Java's `Math.round` gives an integer, which has one zero.
    floor + if value - floor >= 0.5 { 1.0 } else { 0.0 }
}
