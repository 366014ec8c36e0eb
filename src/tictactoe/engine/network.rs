//! The evaluation, which is a very small neural network, and the priorities of moves.
//!
//! The network's inputs count each pair of shapes in the free cells, once for the player to move
//! and once for the opponent, less the counts of the empty board. Each of its neurons is a weighted
//! sum of the inputs, or 0 if that is negative. The first half of the neurons speak for the player
//! to move, and the others against. A move changes few inputs, so the sums are cheap to update.
//!
//! All weights are in `weights.txt`, which the tuner in `benches/tune` learns from self-play.

use std::sync::LazyLock;
use std::{array, iter};

use super::pattern::{Pattern, Threat};

/// The number of neurons.
pub const NEURONS: usize = 8;
/// The score at which the odds of winning are e to 1.
pub const UNIT: i32 = 4096;

/// A number for each neuron.
pub type Sums = [i32; NEURONS];

/// The network that labday plays with.
pub static TUNED: LazyLock<Network> = LazyLock::new(|| Network::new(include_str!("weights.txt")));

/// What a free cell means to one player.
#[derive(Clone, Copy, Debug)]
pub(super) struct Worth {
    pub threat: Threat,
    /// How early the search should try it when that player is to move, and when the opponent is.
    /// A move with 256 more is e times as likely to be the best.
    pub priority: [i16; 2],
    /// Where the network has its sums.
    index: u16,
}

/// The weights, added up for each pattern.
#[derive(Debug)]
pub struct Network {
    biases: Sums,
    worths: Vec<Worth>,
    /// Patterns that differ only in their directions share an entry, which keeps this small.
    sums: Vec<[Sums; 2]>,
}

impl Network {
    /// Reads rows of whole numbers, with a weight for each neuron and then a priority. There is a
    /// row for each pair of the player to move, then for each pair of the opponent, and a last one
    /// for the biases.
    pub fn new(weights: &str) -> Self {
        let numbers = weights.split_whitespace().flat_map(str::parse);
        let numbers: Vec<i32> = numbers.collect();
        let rows: Vec<_> = numbers.chunks(NEURONS + 1).collect();
        let mut network = Self {
            biases: array::from_fn(|neuron| rows[2 * Pattern::PAIRS][neuron]),
            worths: Vec::new(),
            sums: Vec::new(),
        };
        for pattern in (0..=u16::MAX).map(Pattern) {
            if pattern.sorted() != pattern {
                network.worths.push(network.worth(pattern.sorted()));
                continue;
            }
            let pairs = pattern.pairs();
            let total = |side: usize, column: usize| -> i32 {
                let weight = |pair: usize| rows[side * Pattern::PAIRS + pair][column];
                pairs.into_iter().map(weight).sum()
            };
            network.worths.push(Worth {
                threat: pattern.threat(),
                priority: [0, 1].map(|side| (total(side, NEURONS) * 256 / UNIT) as i16),
                index: network.sums.len() as u16,
            });
            let sums = [0, 1].map(|side| array::from_fn(|neuron| total(side, neuron)));
            network.sums.push(sums);
        }
        network
    }

    pub(super) fn worth(&self, pattern: Pattern) -> Worth {
        self.worths[usize::from(pattern.0)]
    }

    /// Corrects a player's share of the sums for a cell whose pattern has changed. The first share
    /// is for when that player is to move, and the second for when the opponent is.
    pub(super) fn update(&self, shares: &mut [Sums; 2], old: Worth, new: Worth) {
        let sums = |worth: Worth| self.sums[usize::from(worth.index)].as_flattened();
        let changes = iter::zip(sums(old), sums(new));
        for (share, (old, new)) in iter::zip(shares.as_flattened_mut(), changes) {
            *share += new - old;
        }
    }

    /// How far the player to move is ahead.
    pub(super) fn evaluate(&self, mover: &Sums, opponent: &Sums) -> i32 {
        let output = |at: usize| (self.biases[at] + mover[at] + opponent[at]).max(0);
        let lead = |neuron| output(neuron) - output(NEURONS / 2 + neuron);
        (0..NEURONS / 2).map(lead).sum()
    }
}
