use crate::words::words;

words! {
    /// A boat class, written as rowers write it: the digit counts the rowers, and `+` adds a cox.
    #[non_exhaustive]
    pub enum Class is "a boat class" {
        Single = "1x",
        Double = "2x",
        Pair = "2-",
        CoxedPair = "2+",
        Quad = "4x" | "4x-",
        CoxedQuad = "4x+",
        Four = "4-",
        CoxedFour = "4+",
        Eight = "8+",
        Octuple = "8x+",
    }
}

impl Class {
    /// The number of rowers, without the cox.
    pub fn rowers(self) -> usize {
        usize::from(self.word().as_bytes()[0] - b'0')
    }

    /// Whether the boat carries a cox.
    pub fn has_cox(self) -> bool {
        self.word().ends_with('+')
    }
}
