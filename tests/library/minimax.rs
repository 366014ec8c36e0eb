//! The reference for the solver: plain minimax with a memo, which shares no code with it.

use std::collections::HashMap;

use labday::game::{Outcome, TwoPlayerGame};
use labday::tictactoe::{Board, Game, Mark, Rules};

/// For boards of up to 128 cells, all with the same size, win length and rules.
pub struct Minimax {
    lines: Vec<u128>,
    cells: u128,
    memo: HashMap<(u128, u128), i8>,
}

impl Minimax {
    pub fn new(board: &Board) -> Self {
        let size = board.size() as i32;
        let length = board.win_length() as i32;
        let directions = if board.rules() == Rules::Classic {
            4
        } else {
            2
        };
        let mut lines = Vec::new();
        for (row, column) in (0..size * size).map(|cell| (cell / size, cell % size)) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)]
                .into_iter()
                .take(directions)
            {
                let places = (0..length).map(|step| (row + step * down, column + step * right));
                if places
                    .clone()
                    .all(|(row, column)| row < size && (0..size).contains(&column))
                {
                    lines.push(places.map(|(row, column)| 1 << (row * size + column)).sum());
                }
            }
        }
        Self {
            lines,
            cells: (1 << (size * size)) - 1,
            memo: HashMap::new(),
        }
    }

    pub fn outcome(&mut self, game: &Game) -> Outcome<Mark> {
        let held = |mark| {
            let cells = game.board().cells().iter().enumerate();
            cells
                .filter(|(_, held)| **held == Some(mark))
                .map(|(cell, _)| 1 << cell)
                .sum()
        };
        match self.score(held(game.turn()), held(game.turn().other())) {
            1 => Outcome::Win(game.turn()),
            0 => Outcome::Tie,
            _ => Outcome::Win(game.turn().other()),
        }
    }

    /// 1, 0 or -1 for the player to move.
    fn score(&mut self, mine: u128, theirs: u128) -> i8 {
        if self.lines.iter().any(|line| line & !theirs == 0) {
            return -1;
        }
        if let Some(&score) = self.memo.get(&(mine, theirs)) {
            return score;
        }
        let mut free = self.cells & !(mine | theirs);
        let mut best = if free == 0 { 0 } else { -1 };
        while free != 0 && best < 1 {
            let cell = 1 << free.trailing_zeros();
            free ^= cell;
            best = best.max(-self.score(theirs, mine | cell));
        }
        self.memo.insert((mine, theirs), best);
        best
    }
}
