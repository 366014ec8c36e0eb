use std::{fmt, iter};

use super::rules::Direction;
use super::{Cell, Error, Mark, Rules};
use crate::{Place, limits};

/// A square grid of marks, and what counts as a line on it.
///
/// A board has no turns, and may hold what no game could reach. It prints as a drawing in which
/// each free cell shows its number.
///
/// ```
/// use labday::tictactoe::{Board, Mark, Rules};
///
/// let board: Board = "x../.x./..x".parse()?;
/// assert_eq!(board.winners(), [Mark::X]);
/// assert!(!board.with_rules(Rules::Super).has_winner());
/// # Ok::<(), labday::tictactoe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "printBoard")]
pub struct Board {
    size: usize,
    rules: Rules,
    win_length: usize,
    cells: Vec<Option<Mark>>,
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIZE: usize = limits::BOARD_SIZE;

    /// An empty board on which a full line wins, under the [usual](Rules::usual) rules.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if `size` is 0 or above [`MAX_SIZE`](Self::MAX_SIZE).
    #[doc(alias = "createGrid", alias = "TTTEngine", alias = "SuperTicTacToe")]
    pub fn new(size: usize) -> Result<Self, Error> {
        if !(1..=Self::MAX_SIZE).contains(&size) {
            return Err(Error::Size(size));
        }
        let rules = Rules::usual(size, size);
        Ok(Self {
            size,
            rules,
            win_length: size,
            cells: vec![None; size * size],
        })
    }

    /// The same marks under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The same marks, where `length` of them in a row win along the directions of `rules`.
    ///
    /// # Errors
    ///
    /// [`Error::WinLength`] if `length` is 0 or above the size.
    pub fn with_win_length(mut self, length: usize, rules: Rules) -> Result<Self, Error> {
        let size = self.size;
        if !(1..=size).contains(&length) {
            return Err(Error::WinLength { length, size });
        }
        self.win_length = length;
        self.rules = rules;
        Ok(self)
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Which directions count.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many marks in a row win.
    pub fn win_length(&self) -> usize {
        self.win_length
    }

    /// What each cell holds, row by row.
    #[doc(alias = "getBoard")]
    pub fn cells(&self) -> &[Option<Mark>] {
        &self.cells
    }

    /// The mark in `cell`, or `None` if it is free or off the board.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.cells.get(cell.number()).copied().flatten()
    }

    /// The free cells, in ascending order.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.all_cells().filter(|&cell| self.mark(cell).is_none())
    }

    /// The cell in a row and a column.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if the board has no such row or column.
    pub fn cell_at(&self, place: Place) -> Result<Cell, Error> {
        let last = self.size - 1;
        if place.row.max(place.column) > last {
            return Err(Error::OffBoard { place, last });
        }
        Ok(Cell::new(place.row * self.size + place.column))
    }

    /// The row and column of a cell.
    pub fn place_of(&self, cell: Cell) -> Place {
        Place::new(cell.number() / self.size, cell.number() % self.size)
    }

    pub(super) fn check_free(&self, cell: Cell) -> Result<(), Error> {
        let last = Cell::new(self.cells.len() - 1);
        match self.cells.get(cell.number()) {
            None => Err(Error::NoSuchCell { cell, last }),
            Some(&Some(mark)) => Err(Error::Taken(cell, mark)),
            Some(None) => Ok(()),
        }
    }

    /// Puts a mark in a free cell.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchCell`] or [`Error::Taken`]. The board is then unchanged.
    #[doc(alias = "validMove")]
    pub fn put(&mut self, cell: Cell, mark: Mark) -> Result<(), Error> {
        self.check_free(cell)?;
        self.cells[cell.number()] = Some(mark);
        Ok(())
    }

    /// Fills the top row with `x`, and the other cells with `o` and `x` in turn. The exercise uses
    /// such a board to test its other methods.
    ///
    /// ```
    /// let mut board = labday::tictactoe::Board::new(3)?;
    /// board.fill_for_testing();
    /// assert_eq!(board, "xxx/oxo/xox".parse()?);
    /// # Ok::<(), labday::tictactoe::Error>(())
    /// ```
    #[doc(alias = "fillBoard")]
    pub fn fill_for_testing(&mut self) {
        for (number, cell) in self.cells.iter_mut().enumerate() {
            let is_x = number < self.size || number % 2 == 0;
            *cell = Some(if is_x { Mark::X } else { Mark::O });
        }
    }

    /// Removes every mark.
    #[doc(alias = "start")]
    pub fn clear(&mut self) {
        self.cells.fill(None);
    }

    /// Whether no cell is free, whoever may have won.
    #[doc(alias = "tie")]
    pub fn is_full(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// Whether either mark has a line: one whose first cell holds a mark, and whose other cells
    /// all hold the same.
    #[doc(alias = "hasWinner", alias = "win")]
    pub fn has_winner(&self) -> bool {
        for line in self.lines() {
            let first = self.mark(line[0]);
            if first.is_some() && line.iter().all(|&cell| self.mark(cell) == first) {
                return true;
            }
        }
        false
    }

    /// Every straight run of cells that wins if one mark fills it. On 3 × 3 under classic rules,
    /// these are the three rows, the three columns and the two diagonals.
    pub fn lines(&self) -> impl Iterator<Item = Vec<Cell>> {
        let runs = self.rules.directions().iter().flat_map(move |&direction| {
            self.all_cells()
                .map(move |start| self.ray(start, direction).take(self.win_length))
        });
        runs.map(|run| run.collect::<Vec<_>>())
            .filter(|run| run.len() == self.win_length)
    }

    /// A line that `mark` has filled, if there is one.
    pub fn winning_line(&self, mark: Mark) -> Option<Vec<Cell>> {
        self.lines()
            .find(|line| line.iter().all(|&cell| self.mark(cell) == Some(mark)))
    }

    /// The marks that have a line: none, one or both.
    pub fn winners(&self) -> Vec<Mark> {
        let has_line = |&mark: &Mark| self.winning_cells(mark).next().is_some();
        Mark::ALL.iter().copied().filter(has_line).collect()
    }

    /// The cells that are part of a line of `mark`, in ascending order.
    pub fn winning_cells(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.all_cells()
            .filter(move |&cell| self.mark(cell) == Some(mark) && self.makes_line(cell, mark))
    }

    /// The mark to move: `o` when the counts are equal, and otherwise the mark with one fewer.
    /// It is `None` when the counts differ by more.
    pub fn implied_turn(&self) -> Option<Mark> {
        let count = |mark| self.marks().filter(|&(_, held)| held == mark).count() as isize;
        match count(Mark::O) - count(Mark::X) {
            -1 | 0 => Some(Mark::O),
            1 => Some(Mark::X),
            _ => None,
        }
    }

    /// Whether `mark` has a line through `cell` once it holds that cell.
    pub(super) fn makes_line(&self, cell: Cell, mark: Mark) -> bool {
        let is_held = |&other: &Cell| self.mark(other) == Some(mark);
        let run = |step| self.ray(cell, step).skip(1).take_while(is_held).count();
        let length = |&(down, right): &Direction| run((-down, -right)) + 1 + run((down, right));
        let mut directions = self.rules.directions().iter();
        directions.any(|direction| length(direction) >= self.win_length)
    }

    /// The cells from `start` to the edge of the board.
    pub(super) fn ray(&self, start: Cell, (down, right): Direction) -> impl Iterator<Item = Cell> {
        let step = move |place: &Place| Some(place.shifted(down, right));
        iter::successors(Some(self.place_of(start)), step)
            .map_while(|place| self.cell_at(place).ok())
    }

    /// The cells that are not free, each with its mark.
    pub(super) fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.all_cells()
            .filter_map(|cell| Some((cell, self.mark(cell)?)))
    }

    pub(super) fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.cells.len()).map(Cell::new)
    }
}

/// One line per row, with dashes between the rows. A free cell shows its number.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let width = (size * size - 1).to_string().len();
        let separator = "-".repeat(size * (width + 1));
        for cell in self.all_cells() {
            let place = self.place_of(cell);
            if place.row > 0 && place.column == 0 {
                writeln!(f, "{separator}")?;
            }
            match self.mark(cell) {
                Some(mark) => write!(f, "{mark:>width$}")?,
                None => write!(f, "{cell:>width$}")?,
            }
            f.write_str(if place.column + 1 < size { "|" } else { "\n" })?;
        }
        Ok(())
    }
}
