//! Pairings, which can prove that the defender holds.
//!
//! A pairing is a set of disjoint pairs of free cells, such that every line that is open to the
//! attacker contains a pair.
//!
//! **Why it is sound.** Whenever the attacker takes one cell of a pair, the defender takes the
//! other. The attacker never owns a pair, and so never fills a line.
//!
//! Neighbouring lines of a track overlap, so a *group* of them can share one pair. Giving each
//! group two cells of its own is a bipartite matching. Where that gets stuck, the lines are grouped
//! in another way: a group is cut in two, or the cut between two groups is moved. This can miss a
//! pairing, which only costs time, since the search then goes a move deeper.

use std::iter;
use std::ops::Range;

use super::matching::Matching;
use super::open_lines::OpenLine;
use super::zone::Zone;
use crate::tictactoe::winning_lines::{Cells, WinningLines};

/// On a large board an attempt can take very long. After this many steps it counts as failed.
const MAX_STEPS: u64 = 100_000;

/// Neighbours among the open lines, by their indices.
type Group = Range<usize>;

/// Whether two lines can share a pair. Lines on different tracks share one cell at most.
fn overlap(a: &OpenLine, b: &OpenLine) -> bool {
    a.free.track == b.free.track && (a.free.bits & b.free.bits).count_ones() >= 2
}

/// The free cells that all lines of a group contain, which are those of its first and its last.
pub fn shared_cells(open: &[OpenLine], group: &Group) -> Cells {
    let first = open[group.start].free;
    let last = open[group.end - 1].free;
    Cells {
        track: first.track,
        bits: first.bits & last.bits,
    }
}

/// Forms as few groups as possible, by letting each grow while its lines can share a pair.
pub fn fewest_groups(open: &[OpenLine]) -> impl Iterator<Item = Group> {
    let group_from = |start: usize| {
        let (first, later) = open[start..].split_first()?;
        let others = later.iter().take_while(|line| overlap(first, line));
        Some(start..start + 1 + others.count())
    };
    iter::successors(group_from(0), move |group| group_from(group.end))
}

/// What lies between an open line and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gap {
    /// They are in one group.
    Joined,
    /// A new group starts.
    Cut,
    /// A cut was moved away from here. It never comes back, so every attempt ends.
    Rejoined,
}

/// Another way to group the lines of `span`, which are one group or two: as two, divided at `cut`.
struct Regrouping {
    span: Range<usize>,
    old_cut: Option<usize>,
    cut: usize,
}

#[derive(Debug, Default)]
pub struct Pairing {
    /// The gap before each line, and a last cut after them all.
    gaps: Vec<Gap>,
    /// A group has the number of its first line.
    pub matching: Matching,
    regroupings_tried: u64,
}

impl Pairing {
    /// The cells of a pairing, if one is found. Every line must miss at least two cells.
    ///
    /// The lines have `room` free cells in all.
    pub fn find(&mut self, open: &[OpenLine], room: usize, lines: &WinningLines) -> Option<Zone> {
        self.regroupings_tried = 0;
        self.matching.reset(open.len(), lines.cell_count());
        self.gaps.clear();
        self.gaps.resize(open.len(), Gap::Joined);
        self.gaps.push(Gap::Cut);
        let mut pairs = 0;
        for group in fewest_groups(open) {
            self.add(&group, open);
            pairs += 1;
        }
        while 2 * pairs <= room && self.steps() <= MAX_STEPS {
            if self.matching.complete(lines) {
                let paired = (0..lines.cell_count()).filter(|&cell| self.matching.is_taken(cell));
                return Some(Zone::EMPTY.with(paired));
            }
            let Regrouping { span, old_cut, cut } = self.best_regrouping(open, lines)?;
            self.matching.remove(span.start, lines);
            if let Some(old_cut) = old_cut {
                self.matching.remove(old_cut, lines);
                self.gaps[old_cut] = Gap::Rejoined;
            } else {
                pairs += 1;
            }
            self.add(&(span.start..cut), open);
            self.add(&(cut..span.end), open);
        }
        None
    }

    /// A measure of the work that the last call of [`find`](Self::find) took.
    pub fn steps(&self) -> u64 {
        self.matching.steps + self.regroupings_tried
    }

    fn add(&mut self, group: &Group, open: &[OpenLine]) {
        self.gaps[group.start] = Gap::Cut;
        self.matching.add(group.start, shared_cells(open, group));
    }

    fn next_cut(&self, after: usize) -> usize {
        let is_cut = |&index: &usize| self.gaps[index] == Gap::Cut;
        (after + 1..self.gaps.len()).find(is_cut).unwrap_or(after)
    }

    fn previous_cut(&self, before: usize) -> usize {
        let is_cut = |&index: &usize| self.gaps[index] == Gap::Cut;
        (0..before).rfind(is_cut).unwrap_or(before)
    }

    /// After the matching has failed: of the changes that take demand off the crowded cells, the one
    /// that reaches the most untaken cells.
    fn best_regrouping(&mut self, open: &[OpenLine], lines: &WinningLines) -> Option<Regrouping> {
        let matching = &self.matching;
        let cells = |group: Group| lines.numbers(shared_cells(open, &group));
        let untaken = |group| {
            cells(group)
                .filter(|&cell| !matching.is_taken(cell))
                .count()
        };
        // How many of its two cells a group can find outside the crowded ones.
        let outside = |group| {
            cells(group)
                .filter(|&cell| !matching.is_crowded(cell))
                .count()
        };
        let supply = |group| outside(group).min(2);
        let can_move = |cut| (1..open.len()).contains(&cut) && overlap(&open[cut - 1], &open[cut]);

        let mut best = None;
        let mut best_score = None;
        let mut tried = 0;
        let mut consider = |span: Range<usize>, old_cut: Option<usize>, old_supply: usize| {
            for cut in span.start + 1..span.end {
                if self.gaps[cut] == Gap::Joined
                    && overlap(&open[span.start], &open[cut - 1])
                    && overlap(&open[cut], &open[span.end - 1])
                {
                    tried += 1;
                    let new_supply = supply(span.start..cut) + supply(cut..span.end);
                    if new_supply <= old_supply {
                        continue;
                    }
                    let room = untaken(span.start..cut) + untaken(cut..span.end);
                    // All else being equal, moving a cut is better, since that adds no group.
                    let score = Some((room, new_supply - old_supply, old_cut.is_some()));
                    if score > best_score {
                        let span = span.clone();
                        best = Some(Regrouping { span, old_cut, cut });
                        best_score = score;
                    }
                }
            }
        };
        for start in matching.crowded_groups() {
            let end = self.next_cut(start);
            // One more group needs two more cells.
            consider(start..end, None, 2);
            if can_move(start) {
                let before = self.previous_cut(start);
                consider(before..end, Some(start), supply(before..start));
            }
            if can_move(end) {
                let after = self.next_cut(end);
                consider(start..after, Some(end), supply(end..after));
            }
        }
        self.regroupings_tried += tried;
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_reaches_from_one_cut_to_the_next() {
        let pairing = Pairing {
            gaps: vec![Gap::Cut, Gap::Joined, Gap::Cut, Gap::Rejoined, Gap::Cut],
            ..Pairing::default()
        };
        assert_eq!(pairing.previous_cut(4), 2);
        assert_eq!(pairing.next_cut(2), 4);
    }
}
