//! The transposition table: what the search knows of the positions that it has met.
//!
//! **Why it is sound.** An answer depends on the position alone and not on the moves that led
//! to it, and no position repeats within a game. Forgetting an entry only costs time.

use std::mem;

use super::proof_numbers::ProofNumbers;
use super::zobrist::Key;
use super::zone::Zone;

const FIRST_BUCKETS: usize = 64;
const MAX_BUCKETS: usize = 1 << 20;
// 144 MiB, and half as much again while it is copied to double, stay below the promised 256.
const _: () = assert!(MAX_BUCKETS * size_of::<Bucket>() <= 144 << 20);

type Bucket = [Entry; 3];

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    key: Key,
    numbers: ProofNumbers,
    zone: Zone,
    /// The work that the entry would take to find again. It is 0 in an unused entry.
    work: u64,
}

/// A hash table that starts small, doubles as it fills, and at its largest keeps the entries
/// that took the most work.
#[derive(Debug)]
pub struct TranspositionTable {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    used: usize,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self {
            buckets: vec![Bucket::default(); FIRST_BUCKETS],
            used: 0,
        }
    }

    pub fn get(&self, key: Key) -> Option<(ProofNumbers, Zone)> {
        let mut bucket = self.buckets[self.index(key)].iter();
        let entry = bucket.find(|entry| entry.key == key && entry.work > 0)?;
        Some((entry.numbers, entry.zone))
    }

    pub fn insert(&mut self, key: Key, numbers: ProofNumbers, zone: Zone, work: u64) {
        if self.used > self.buckets.len() && self.buckets.len() < MAX_BUCKETS {
            self.grow();
        }
        let index = self.index(key);
        let bucket = self.buckets[index].iter_mut();
        let cheapest = bucket.min_by_key(|entry| (entry.key != key, entry.work));
        let entry = cheapest.expect("a bucket has entries");
        self.used += usize::from(entry.work == 0);
        let earlier_work = if entry.key == key { entry.work } else { 0 };
        entry.key = key;
        entry.numbers = numbers;
        entry.zone = zone;
        entry.work = earlier_work + work.max(1);
    }

    fn index(&self, key: Key) -> usize {
        // Through u32, so that a search runs alike whatever the width of usize.
        key as u32 as usize % self.buckets.len()
    }

    /// Doubles the table in place: one more bit of its key tells whether an entry moves.
    fn grow(&mut self) {
        let old_length = self.buckets.len();
        self.buckets.resize(2 * old_length, Bucket::default());
        for old in 0..old_length {
            for (slot, entry) in mem::take(&mut self.buckets[old]).into_iter().enumerate() {
                if entry.work > 0 {
                    let new = self.index(entry.key);
                    self.buckets[new][slot] = entry;
                }
            }
        }
    }
}
