//! The patterns of every cell and the sums of the network, updated move by move.
//!
//! A move changes only the cells that share a line with it, and each of them in one direction.

use super::network::{Network, Sums, Worth};
use super::pattern::{Pattern, Threat};
use super::shape::ShapeCache;
use crate::game::TwoPlayerGame;
use crate::random::Random;
use crate::tictactoe::winning_lines::WinningLines;
use crate::tictactoe::{Game, Mark};

/// What is needed to take a move back.
struct Undo {
    cell: usize,
    shares: [[Sums; 2]; 2],
    change_count: usize,
    threat_counts: [usize; 2],
}

/// The position that the search plays its moves on. Arrays of two are indexed by the mark.
pub struct Position<'a> {
    pub lines: WinningLines,
    pub turn: Mark,
    /// The Zobrist key of the marks on the board.
    pub key: u64,
    network: &'a Network,
    /// For each track, the cells that each mark holds.
    held: Vec<[u64; 2]>,
    shapes: ShapeCache,
    patterns: Vec<[Pattern; 2]>,
    /// Each mark's shares of the network's sums.
    shares: [[Sums; 2]; 2],
    /// The cells where a mark has a double three or better, and some where it no longer has.
    threats: [Vec<usize>; 2],
    /// A random number for each mark in each cell.
    zobrist: Vec<[u64; 2]>,
    /// The cells that moves have changed, with their patterns from before.
    changes: Vec<(usize, [Pattern; 2])>,
    history: Vec<Undo>,
    /// The work so far, in the solver's units. Every part of the engine adds to it.
    pub work: u64,
}

impl<'a> Position<'a> {
    pub fn new(game: &Game, network: &'a Network) -> Self {
        let lines = WinningLines::new(game.board());
        let mut random = Random::new(0);
        let mut number = || random.bits() as u64;
        let cells = 0..lines.cell_count();
        let mut position = Self {
            network,
            turn: game.turn(),
            held: vec![[0; 2]; lines.track_count()],
            shapes: ShapeCache::new(),
            patterns: vec![Default::default(); cells.len()],
            shares: Default::default(),
            threats: Default::default(),
            key: 0,
            zobrist: cells.clone().map(|_| [number(), number()]).collect(),
            changes: Vec::new(),
            history: Vec::new(),
            work: 0,
            lines,
        };
        for cell in cells.clone() {
            position.update_around(cell, 0);
        }
        // The network counts from the empty board, so that it fits boards of any size.
        position.shares = Default::default();
        for (cell, mark) in game.board().marks() {
            position.toggle(cell.number(), mark);
        }
        for cell in cells {
            position.update_around(cell, 0);
        }
        for &mark in Mark::ALL {
            let cells = position.threats(mark).map(|(_, cell)| cell);
            position.threats[mark as usize] = cells.collect();
        }
        position.changes.clear();
        position
    }

    /// The number of moves made so far.
    pub fn ply(&self) -> usize {
        self.history.len()
    }

    pub fn pattern(&self, cell: usize, mark: Mark) -> Pattern {
        self.patterns[cell][mark as usize]
    }

    pub fn worth(&self, cell: usize, mark: Mark) -> Worth {
        self.network.worth(self.pattern(cell, mark))
    }

    /// How far the player to move is ahead.
    pub fn evaluate(&self) -> i32 {
        let mover = self.turn as usize;
        let opponent = self.turn.other() as usize;
        self.network
            .evaluate(&self.shares[mover][0], &self.shares[opponent][1])
    }

    /// The cells where `mark` can make a double three or better.
    pub fn threats(&self, mark: Mark) -> impl Iterator<Item = (Threat, usize)> {
        let cells = self.threats[mark as usize].iter();
        cells
            .map(move |&cell| (self.worth(cell, mark).threat, cell))
            .filter(|&(threat, _)| threat >= Threat::DoubleThree)
    }

    /// The strongest of the [`threats`](Self::threats), with its cell.
    pub fn strongest(&mut self, mark: Mark) -> (Threat, usize) {
        self.work += self.threats[mark as usize].len() as u64;
        self.threats(mark).max().unwrap_or_default()
    }

    pub fn play(&mut self, cell: usize) {
        self.history.push(Undo {
            cell,
            shares: self.shares,
            change_count: self.changes.len(),
            threat_counts: [self.threats[0].len(), self.threats[1].len()],
        });
        self.toggle(cell, self.turn);
        self.update_around(cell, self.lines.length as usize - 1);
        self.turn = self.turn.other();
        self.work += 70 * u64::from(self.lines.length);
    }

    pub fn take_back(&mut self) {
        let undo = self.history.pop().expect("a move has been played");
        self.turn = self.turn.other();
        self.toggle(undo.cell, self.turn);
        for (cell, patterns) in self.changes.drain(undo.change_count..).rev() {
            self.patterns[cell] = patterns;
        }
        self.shares = undo.shares;
        for (cells, count) in self.threats.iter_mut().zip(undo.threat_counts) {
            cells.truncate(count);
        }
    }

    fn toggle(&mut self, cell: usize, mark: Mark) {
        for crossing in self.lines.crossings(cell) {
            self.held[crossing.track as usize][mark as usize] ^= crossing.bits;
        }
        self.key ^= self.zobrist[cell][mark as usize];
    }

    /// Brings the cells up to date that are in line with `centre`, and at most `reach` steps away.
    fn update_around(&mut self, centre: usize, reach: usize) {
        let mut shares = self.shares;
        let crossings = self.lines.crossings(centre).iter().enumerate();
        for (direction, &crossing) in crossings.filter(|(_, crossing)| crossing.bits != 0) {
            let held = self.held[crossing.track as usize];
            let shapes = self.shapes.along(crossing.track, held, &self.lines);
            for (index, cell) in self.lines.around(crossing, reach) {
                let old = self.patterns[cell];
                self.changes.push((cell, old));
                for mark in [0, 1] {
                    let new = old[mark].with(direction, shapes[index][mark]);
                    if new == old[mark] {
                        continue;
                    }
                    self.patterns[cell][mark] = new;
                    let old_worth = self.network.worth(old[mark]);
                    let new_worth = self.network.worth(new);
                    self.network.update(&mut shares[mark], old_worth, new_worth);
                    if new_worth.threat >= Threat::DoubleThree
                        && !self.threats[mark].contains(&cell)
                    {
                        self.threats[mark].push(cell);
                    }
                }
            }
        }
        self.shares = shares;
    }
}
