use super::{Board, Cell, Error, Mark};
use crate::game::{Outcome, TwoPlayerGame};

/// A board on which the marks take turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    turn: Mark,
    outcome: Option<Outcome<Mark>>,
}

impl Game {
    /// A game from any board, with `turn` to move. It may be over already.
    ///
    /// # Errors
    ///
    /// [`Error::BothHaveLines`] if the board has two winners.
    pub fn new(board: Board, turn: Mark) -> Result<Self, Error> {
        let outcome = match board.winners()[..] {
            [] => board.is_full().then_some(Outcome::Tie),
            [winner] => Some(Outcome::Win(winner)),
            _ => return Err(Error::BothHaveLines),
        };
        Ok(Self {
            board,
            turn,
            outcome,
        })
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the game is sure to end in a tie, because neither player could complete a line
    /// even with the other's help.
    pub fn is_dead_position(&self) -> bool {
        let free = self.board.free_cells().count();
        let moves_left = [(self.turn, free.div_ceil(2)), (self.turn.other(), free / 2)];
        let can_be_completed = |line: Vec<Cell>| {
            let marks: Vec<_> = line
                .iter()
                .filter_map(|&cell| self.board.mark(cell))
                .collect();
            let is_open = |&(mark, moves): &(Mark, usize)| {
                !marks.contains(&mark.other()) && line.len() - marks.len() <= moves
            };
            moves_left.iter().any(is_open)
        };
        !self.board.lines().any(can_be_completed)
    }
}

impl TwoPlayerGame for Game {
    type Player = Mark;
    type Move = Cell;
    type Error = Error;

    fn turn(&self) -> Mark {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome<Mark>> {
        self.outcome
    }

    fn legal_moves(&self) -> Vec<Cell> {
        if self.is_game_over() {
            Vec::new()
        } else {
            self.board.free_cells().collect()
        }
    }

    fn check_move(&self, cell: Cell) -> Result<(), Error> {
        if self.is_game_over() {
            Err(Error::GameOver)
        } else {
            self.board.check_free(cell)
        }
    }

    fn make_move(&mut self, cell: Cell) -> Result<(), Error> {
        self.check_move(cell)?;
        self.board.put(cell, self.turn)?;
        if self.board.makes_line(cell, self.turn) {
            self.outcome = Some(Outcome::Win(self.turn));
        } else if self.board.is_full() {
            self.outcome = Some(Outcome::Tie);
        }
        self.turn = self.turn.other();
        Ok(())
    }
}
