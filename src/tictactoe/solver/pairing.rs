//! Pairings, which can prove that the defender holds.
//!
//! A pairing is a set of disjoint pairs of free cells, such that every line that is open to the
//! attacker contains a pair.
//!
//! **Why it is sound.** Whenever the attacker takes one cell of a pair, the defender takes the
//! other. The attacker never owns a pair, and so never fills a line.
//!
//! Neighbouring lines of a track overlap, so a *group* of them can share one pair. Giving each
//! group two cells of its own is a bipartite matching. Where that gets stuck, a group is split:
//! its halves need more cells, but have more to choose from. This can miss a pairing, which only
//! costs time, since the search then goes a move deeper.

use std::ops::Range;

use super::lines::{Cells, Lines};
use super::open_lines::OpenLine;

/// On a large board an attempt can drag on. After this many steps it counts as failed.
const MAX_STEPS: u64 = 100_000;

#[derive(Debug, Default)]
pub struct Pairing {
    groups: Vec<Group>,
    /// For each cell, the group whose pair it is part of.
    owners: Vec<Option<u16>>,
    /// For each cell, the number of the last attempt that tried to free it.
    tried: Vec<u32>,
    attempt: u32,
    /// The groups that the last attempt went through.
    visited: Vec<u16>,
    /// The groups that lack a cell, once for each cell that they lack.
    unserved: Vec<u16>,
    steps: u64,
}

#[derive(Clone, Debug)]
struct Group {
    /// Indices into the open lines.
    lines: Range<usize>,
    /// The free cells that all those lines contain: two or more.
    shared: Cells,
}

impl Pairing {
    /// Whether a pairing was found. Every line must miss at least two cells.
    pub fn exists(&mut self, open: &[OpenLine], lines: &Lines) -> bool {
        self.steps = 0;
        self.form_groups(open);
        if 2 * self.groups.len() > lines.cell_count() {
            return false;
        }
        self.owners.clear();
        self.owners.resize(lines.cell_count(), None);
        self.tried.clear();
        self.tried.resize(lines.cell_count(), 0);
        self.attempt = 0;
        self.unserved.clear();
        self.unserved
            .extend((0..self.groups.len() as u16).flat_map(|group| [group; 2]));

        while let Some(&group) = self.unserved.last() {
            self.attempt += 1;
            self.visited.clear();
            if self.find_cell(group, lines) {
                self.unserved.pop();
            } else if self.steps > MAX_STEPS || !self.split_a_group(open, lines) {
                return false;
            }
        }
        true
    }

    /// A measure of the work that the last call of [`exists`](Self::exists) took.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Forms as few groups as possible, by letting each grow while its lines share two cells.
    fn form_groups(&mut self, open: &[OpenLine]) {
        self.groups.clear();
        for (index, &OpenLine { free, .. }) in open.iter().enumerate() {
            match self.groups.last_mut() {
                Some(Group { lines, shared })
                    if shared.track == free.track
                        && (shared.bits & free.bits).count_ones() >= 2 =>
                {
                    lines.end += 1;
                    shared.bits &= free.bits;
                }
                _ => self.groups.push(Group {
                    lines: index..index + 1,
                    shared: free,
                }),
            }
        }
    }

    /// Gives a group one more cell, if need be by moving other groups to other cells.
    fn find_cell(&mut self, group: u16, lines: &Lines) -> bool {
        self.steps += 1;
        let shared = self.groups[usize::from(group)].shared;
        if let Some(cell) = lines
            .numbers(shared)
            .find(|&cell| self.owners[cell].is_none())
        {
            self.owners[cell] = Some(group);
            return true;
        }
        self.visited.push(group);
        // A group's own cells are no gain to it, nor to any group that it displaces.
        for cell in lines
            .numbers(shared)
            .filter(|&cell| self.owners[cell] == Some(group))
        {
            self.tried[cell] = self.attempt;
        }
        for cell in lines.numbers(shared) {
            if let Some(owner) = self.owners[cell]
                && self.tried[cell] != self.attempt
                && self.find_cell(owner, lines)
            {
                self.owners[cell] = Some(group);
                return true;
            }
        }
        false
    }

    /// After a failed attempt the visited groups have too few cells to share. This splits one
    /// of them whose halves can find three of their four cells elsewhere.
    fn split_a_group(&mut self, open: &[OpenLine], lines: &Lines) -> bool {
        let group_of = |range: Range<usize>| {
            let (first, last) = (open[range.start].free, open[range.end - 1].free);
            Group {
                lines: range,
                shared: Cells {
                    bits: first.bits & last.bits,
                    ..first
                },
            }
        };
        let elsewhere = |half: &Group| {
            lines
                .numbers(half.shared)
                .filter(|&cell| self.tried[cell] != self.attempt)
                .take(2)
                .count()
        };
        let splits = self.visited.iter().flat_map(|&group| {
            let Range { start, end } = self.groups[usize::from(group)].lines;
            (start + 1..end).map(move |cut| (group, [start..cut, cut..end].map(group_of)))
        });
        let best = splits
            .inspect(|_| self.steps += 1)
            .map(|(group, halves)| (halves.iter().map(elsewhere).sum::<usize>(), group, halves))
            .max_by_key(|&(relief, ..)| relief);
        let Some((3.., group, [left, right])) = best else {
            return false;
        };

        for cell in lines.numbers(self.groups[usize::from(group)].shared) {
            self.owners[cell].take_if(|owner| *owner == group);
        }
        let new_group = self.groups.len() as u16;
        self.unserved.retain(|&unserved| unserved != group);
        self.unserved.extend([group, group, new_group, new_group]);
        self.groups[usize::from(group)] = left;
        self.groups.push(right);
        true
    }
}
