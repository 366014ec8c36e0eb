//! The shapes of every free cell and the evaluation, updated move by move.
//!
//! A move changes only the cells that share a line with it, and each of them in one direction. The
//! shapes there depend on the *stretch*: the cells along that direction that share a line with the
//! cell. The same stretches come up all the time, so their shapes are cached by a Zobrist key.

use super::evaluation::{Pattern, Threat, WORTHS, Worth};
use super::shape::Shape;
use crate::Place;
use crate::game::TwoPlayerGame;
use crate::random::Random;
use crate::tictactoe::{Board, Cell, Game, Mark};

const CACHED_STRETCHES: u64 = 1 << 14;

#[derive(Clone, Copy, Debug, Default)]
struct Stretch {
    /// The Zobrist key of its two ends and its marks.
    key: u64,
    /// How many of its cells come before its own cell, and how many after.
    before: u8,
    after: u8,
}

/// What a move changed in one stretch, so that it can be put back.
struct Change {
    cell: u16,
    direction: u8,
    key: u64,
    patterns: [Pattern; 2],
}

/// What is needed to take a move back.
struct Undo {
    cell: usize,
    standings: [[i32; 2]; 2],
    change_count: usize,
    threat_counts: [usize; 2],
}

/// The position that the search plays its moves on. Arrays of two are indexed by the mark.
pub struct Position {
    board: Board,
    turn: Mark,
    marks: Vec<Option<Mark>>,
    /// For each direction, the difference between the numbers of neighbouring cells.
    steps: Vec<usize>,
    /// These two are up to date for the free cells only.
    stretches: Vec<[Stretch; 4]>,
    patterns: Vec<[Pattern; 2]>,
    /// The sums of the two numbers of [`Worth::value`] over the free cells.
    standings: [[i32; 2]; 2],
    /// The cells where a mark has a double three or better, and some where it no longer has.
    threats: [Vec<usize>; 2],
    key: u64,
    /// A random number for each mark in each cell. The keys of stretches use the first few.
    zobrist: Vec<[u64; 2]>,
    cache: Vec<(u64, [Shape; 2])>,
    worths: &'static [Worth],
    changes: Vec<Change>,
    history: Vec<Undo>,
    /// The work so far, in the solver's units. Every part of the engine adds to it.
    pub work: u64,
}

impl Position {
    pub fn new(game: &Game) -> Self {
        let board = game.board();
        let (cell_count, directions) = (board.cells().len(), board.rules().directions());
        let step =
            |&(down, right): &(isize, isize)| (down * board.size() as isize + right).unsigned_abs();
        let mut random = Random::new(0);
        let mut number = || random.bits() as u64;
        let mut position = Self {
            board: board.clone(),
            turn: game.turn(),
            marks: board.cells().to_vec(),
            steps: directions.iter().map(step).collect(),
            stretches: vec![Default::default(); cell_count],
            patterns: vec![Default::default(); cell_count],
            standings: Default::default(),
            threats: Default::default(),
            key: 0,
            zobrist: (0..2 * cell_count).map(|_| [number(), number()]).collect(),
            cache: vec![(0, [Shape::Dead; 2]); CACHED_STRETCHES as usize],
            worths: &WORTHS,
            changes: Vec::new(),
            history: Vec::new(),
            work: 0,
        };
        let end_keys: Vec<_> = (0..board.size()).map(|_| [number(), number()]).collect();
        for cell in board.free_cells() {
            for (direction, &(down, right)) in directions.iter().enumerate() {
                let reach = |way| board.ray(cell, way).take(board.win_length()).count() - 1;
                let (before, after) = (reach((-down, -right)), reach((down, right)));
                let (cell, step) = (cell.number(), position.steps[direction]);
                let mut key = end_keys[before][0] ^ end_keys[after][1];
                for other in (cell - before * step..=cell + after * step).step_by(step) {
                    if let Some(mark) = position.marks[other] {
                        let offset = (other as isize - cell as isize) / step as isize;
                        key ^= position.offset_key(offset, mark);
                    }
                }
                let (before, after) = (before as u8, after as u8);
                position.stretches[cell][direction] = Stretch { key, before, after };
                position.work += 10 * u64::from(before + after);
                position.update(cell, direction);
            }
        }
        position
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// The Zobrist key of the moves made so far, in any order.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The number of moves made so far.
    pub fn ply(&self) -> usize {
        self.history.len()
    }

    pub fn is_free(&self, cell: usize) -> bool {
        self.marks[cell].is_none()
    }

    pub fn place_of(&self, cell: usize) -> Place {
        self.board.place_of(Cell::new(cell))
    }

    pub fn win_length(&self) -> usize {
        self.board.win_length()
    }

    pub fn pattern(&self, cell: usize, mark: Mark) -> Pattern {
        self.patterns[cell][mark as usize]
    }

    pub fn worth(&self, cell: usize, mark: Mark) -> &Worth {
        &self.worths[self.pattern(cell, mark).index()]
    }

    /// How far the player to move is ahead.
    pub fn evaluate(&self) -> i32 {
        self.standings[self.turn as usize][0] - self.standings[self.turn.other() as usize][1]
    }

    /// The cells where `mark` can make a double three or better.
    pub fn threats(&self, mark: Mark) -> impl Iterator<Item = (Threat, usize)> {
        let cells = self.threats[mark as usize].iter();
        cells
            .map(move |&cell| (self.worth(cell, mark).threat, cell))
            .filter(|&(threat, cell)| threat >= Threat::DoubleThree && self.is_free(cell))
    }

    /// The strongest of the [`threats`](Self::threats), with its cell.
    pub fn strongest(&mut self, mark: Mark) -> (Threat, usize) {
        self.work += self.threats[mark as usize].len() as u64;
        self.threats(mark).max().unwrap_or_default()
    }

    pub fn play(&mut self, cell: usize) {
        self.history.push(Undo {
            cell,
            standings: self.standings,
            change_count: self.changes.len(),
            threat_counts: [self.threats[0].len(), self.threats[1].len()],
        });
        self.marks[cell] = Some(self.turn);
        self.key ^= self.zobrist[cell][self.turn as usize];
        for &mark in Mark::ALL {
            self.recount(cell, mark, self.pattern(cell, mark), Pattern::default());
        }
        for direction in 0..self.steps.len() {
            let Stretch { before, after, .. } = self.stretches[cell][direction];
            for offset in -isize::from(before)..isize::from(after) + 1 {
                let other = cell.wrapping_add_signed(offset * self.steps[direction] as isize);
                if self.is_free(other) {
                    let key = self.stretches[other][direction].key;
                    self.changes.push(Change {
                        cell: other as u16,
                        direction: direction as u8,
                        key,
                        patterns: self.patterns[other],
                    });
                    self.stretches[other][direction].key =
                        key ^ self.offset_key(-offset, self.turn);
                    self.update(other, direction);
                }
            }
            self.work += 8 * u64::from(before + after);
        }
        self.turn = self.turn.other();
    }

    pub fn take_back(&mut self) {
        let Some(undo) = self.history.pop() else {
            return;
        };
        self.turn = self.turn.other();
        self.marks[undo.cell] = None;
        self.key ^= self.zobrist[undo.cell][self.turn as usize];
        self.standings = undo.standings;
        for (cells, count) in self.threats.iter_mut().zip(undo.threat_counts) {
            cells.truncate(count);
        }
        for change in self.changes.drain(undo.change_count..) {
            let cell = usize::from(change.cell);
            self.stretches[cell][usize::from(change.direction)].key = change.key;
            self.patterns[cell] = change.patterns;
        }
    }

    /// The part of a stretch's key for a mark that is `offset` cells after the stretch's own cell.
    fn offset_key(&self, offset: isize, mark: Mark) -> u64 {
        self.zobrist[self.board.size().wrapping_add_signed(offset)][mark as usize]
    }

    /// Brings a cell's patterns up to date with the key of one of its stretches.
    fn update(&mut self, cell: usize, direction: usize) {
        let key = self.stretches[cell][direction].key;
        let slot = (key % CACHED_STRETCHES) as usize;
        if self.cache[slot].0 != key {
            self.cache[slot] = (key, self.find_shapes(cell, direction));
        }
        let (old, shapes) = (self.patterns[cell], self.cache[slot].1);
        let new = [
            old[0].with(direction, shapes[0]),
            old[1].with(direction, shapes[1]),
        ];
        self.patterns[cell] = new;
        self.recount(cell, Mark::O, old[0], new[0]);
        self.recount(cell, Mark::X, old[1], new[1]);
    }

    fn find_shapes(&mut self, cell: usize, direction: usize) -> [Shape; 2] {
        let Stretch { before, after, .. } = self.stretches[cell][direction];
        let (before, after, step) = (
            usize::from(before),
            usize::from(after),
            self.steps[direction],
        );
        let cells = &self.marks[cell - before * step..=cell + after * step];
        let stretch: Vec<_> = cells.iter().step_by(step).copied().collect();
        self.work += 30 + 4 * stretch.len() as u64;
        [Mark::O, Mark::X].map(|mark| Shape::new(&stretch, before, mark, self.win_length()))
    }

    /// Corrects a mark's standing and threats for a change of its pattern in a cell.
    fn recount(&mut self, cell: usize, mark: Mark, old: Pattern, new: Pattern) {
        let (old, new) = (&self.worths[old.index()], &self.worths[new.index()]);
        let standing = &mut self.standings[mark as usize];
        standing[0] += i32::from(new.value[0] - old.value[0]);
        standing[1] += i32::from(new.value[1] - old.value[1]);
        if new.threat >= Threat::DoubleThree && !self.threats[mark as usize].contains(&cell) {
            self.threats[mark as usize].push(cell);
        }
    }
}
