use crate::words::words;

words! {
    /// How coins move, and who wins.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Rules is "a set of rules" {
        /// No coin may pass another, and whoever moves last wins.
        #[default]
        Standard = "standard",
        /// No coin may pass another, and whoever moves last loses.
        Misere = "misere" | "misère",
        /// A coin may pass others, and whoever moves last wins.
        Welter = "welter",
    }
}
