//! What the reader had to assume, and the user should check.

use std::collections::BTreeMap;

use super::few::Few;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    JoinedLines,
    HalfName,
    ShortYear,
    OddYear,
    Repeat,
}

#[derive(Default)]
pub struct Notes {
    /// Sentences about the whole file.
    pub general: Vec<String>,
    places: BTreeMap<Doubt, Few<String>>,
}

impl Notes {
    /// Records one more place, such as `line 3`, where there is this doubt.
    pub fn add(&mut self, doubt: Doubt, place: String) {
        self.places.entry(doubt).or_default().push(place);
    }

    pub fn sentences(self) -> impl Iterator<Item = String> {
        let doubts = self.places.into_iter().map(|(doubt, places)| {
            let start = match doubt {
                Doubt::JoinedLines => "check that no member is lost where quotes make one row of",
                Doubt::HalfName => "only a first or a last name was found on",
                Doubt::ShortYear => "two-digit years were read as",
                Doubt::OddYear => {
                    "check these years of birth, which are unlikely or disagree with the age:"
                }
                Doubt::Repeat => "the name and age of an earlier row count as the same member:",
            };
            format!("{start} {places}")
        });
        self.general.into_iter().chain(doubts)
    }
}
