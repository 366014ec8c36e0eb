use crate::words::words;

/// How coins move, and who wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// No coin may pass another, and whoever moves last wins.
    #[default]
    Standard,
    /// No coin may pass another, and whoever moves last loses.
    Misere,
    /// A coin may pass others, and whoever moves last wins.
    Welter,
}

words!(Rules, "a set of rules", {
    Standard => "standard",
    Misere => "misere" | "misère",
    Welter => "welter",
});
