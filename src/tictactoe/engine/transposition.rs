//! The transposition table: what the search found in positions that it may meet again.

/// The result of one search of one position.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key: u64,
    pub depth: i32,
    /// Alpha-beta often learns only one of these two bounds of the score.
    pub at_least: i32,
    pub at_most: i32,
    pub best: Option<usize>,
}

impl Entry {
    /// The score, if this entry makes a search to `depth` within `alpha..beta` unnecessary.
    pub fn settles(&self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        if self.depth < depth {
            None
        } else if self.at_least >= beta || self.at_least == self.at_most {
            Some(self.at_least)
        } else {
            (self.at_most <= alpha).then_some(self.at_most)
        }
    }
}

/// A hash table in which a new entry replaces whatever was in its slot.
pub struct TranspositionTable(Vec<Option<Entry>>);

impl TranspositionTable {
    pub fn new(slots: usize) -> Self {
        Self(vec![None; slots])
    }

    pub fn get(&self, key: u64) -> Option<&Entry> {
        let slot = &self.0[self.slot(key)];
        slot.as_ref().filter(|entry| entry.key == key)
    }

    pub fn insert(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }

    fn slot(&self, key: u64) -> usize {
        (key as u32 % self.0.len() as u32) as usize
    }
}
