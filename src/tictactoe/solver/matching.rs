//! Bipartite matching by augmenting paths: gives each group of lines two cells of its own.

use crate::tictactoe::winning_lines::{Cells, WinningLines};

/// Groups are known by their numbers, which may have gaps.
#[derive(Debug, Default)]
pub struct Matching {
    /// For each group, the cells that it can use.
    choices: Vec<Cells>,
    /// For each cell, the group that has it.
    pub owners: Vec<Option<u16>>,
    /// The groups that lack a cell, once for each cell that they lack.
    unserved: Vec<u16>,
    /// The groups that the last search for a cell visited.
    visited: Vec<u16>,
    /// For each cell, the number of the last search that visited its owner.
    seen: Vec<u32>,
    search: u32,
    /// The number of groups visited since the last reset.
    pub steps: u64,
}

impl Matching {
    /// Starts again, with room for the groups `0..group_count`.
    pub fn reset(&mut self, group_count: usize, cell_count: usize) {
        self.choices.resize(group_count, Cells::default());
        self.owners.clear();
        self.owners.resize(cell_count, None);
        self.seen.clear();
        self.seen.resize(cell_count, 0);
        self.unserved.clear();
        self.search = 0;
        self.steps = 0;
    }

    pub fn add(&mut self, group: usize, choices: Cells) {
        self.choices[group] = choices;
        self.unserved.extend([group as u16; 2]);
    }

    pub fn remove(&mut self, group: usize, lines: &WinningLines) {
        for cell in lines.numbers(self.choices[group]) {
            self.owners[cell].take_if(|owner| usize::from(*owner) == group);
        }
        self.unserved.retain(|&other| usize::from(other) != group);
    }

    /// Serves every group, or stops at the first that cannot be served and returns false.
    pub fn complete(&mut self, lines: &WinningLines) -> bool {
        while let Some(&group) = self.unserved.last() {
            self.search += 1;
            self.visited.clear();
            if !self.find_cell(group, lines) {
                return false;
            }
            self.unserved.pop();
        }
        true
    }

    /// After a failure: groups that have too few cells to share among them.
    pub fn crowded_groups(&self) -> impl Iterator<Item = usize> {
        self.visited.iter().map(|&group| group.into())
    }

    /// After a failure: whether one of those groups can use the cell.
    pub fn is_crowded(&self, cell: usize) -> bool {
        self.seen[cell] == self.search
    }

    pub fn is_taken(&self, cell: usize) -> bool {
        self.owners[cell].is_some()
    }

    /// Gives a group one more cell, if need be by moving other groups to other cells.
    fn find_cell(&mut self, group: u16, lines: &WinningLines) -> bool {
        self.steps += 1;
        let choices = self.choices[usize::from(group)];
        for cell in lines.numbers(choices) {
            match self.owners[cell] {
                None => {
                    self.owners[cell] = Some(group);
                    return true;
                }
                // A group's own cells are no gain to it, nor to any group that it displaces.
                Some(owner) if owner == group => self.seen[cell] = self.search,
                Some(_) => {}
            }
        }
        self.visited.push(group);
        for cell in lines.numbers(choices) {
            if let Some(owner) = self.owners[cell]
                && self.seen[cell] != self.search
                && self.find_cell(owner, lines)
            {
                self.owners[cell] = Some(group);
                return true;
            }
        }
        false
    }
}
