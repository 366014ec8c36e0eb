//! `SuperTicTacToe`.

use labday::tictactoe::{Board, Cell, Mark, Rules};

use crate::cli::grader::prelude::*;
use crate::cli::wording::{join, lines};

const CREATE_GRID: Method = Method::new("SuperTicTacToe", "createGrid");
const HAS_WINNER: Method = CREATE_GRID.sibling("hasWinner");

pub const EXERCISE: Exercise = Exercise {
    name: "super-tictactoe",
    files: &[java_file!("SuperTicTacToe")],
    supplied: None,
    checks: &[Check::task(&[CREATE_GRID]), Check::task(&[HAS_WINNER])],
    test: |exam| exam.test(&Grid::default()),
};

/// The newest grid of a case.
#[derive(Clone, Default)]
struct Grid {
    rows: Vec<Vec<Option<Mark>>>,
    grids_made: usize,
    /// Whether it came from `createGrid`.
    is_created: bool,
}

enum Operation {
    /// The size, and whether it comes from `createGrid`.
    New(usize, bool),
    Put(Vec<(usize, usize)>, Option<Mark>),
    FillRow(usize, Mark),
    FillColumn(usize, Mark),
    /// Fills the top row with marks that are objects of their own, as typed ones are.
    TypeRow,
}

impl Model for Grid {
    type Operation = Operation;

    const LONGEST: u32 = 8;

    fn draw(&self, dice: &mut Dice) -> Operation {
        let size = self.rows.len();
        if dice.one_in(12) || size == 0 {
            let is_created = dice.one_in(3);
            let size = match dice.one_in(80) {
                true => dice.pick(&[40, 70, 128, 130, 140]),
                false => dice.pick(&[1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 9, 12]),
            };
            return Operation::New(size, is_created);
        }
        let (mark, line) = (dice.pick(&[Mark::X, Mark::O]), dice.below(size));
        let scatter = |dice: &mut Dice| (dice.below(size), dice.below(size));
        let cells = match dice.below(21) {
            0..=4 => dice.list(1..=size.min(9) as u32 * 2, scatter),
            5..=7 => return Operation::Put(dice.list(1..=2, scatter), None),
            8..=10 => return Operation::FillRow(line, mark),
            11..=13 => return Operation::FillColumn(line, mark),
            // A line with a gap.
            14..=17 => {
                let (gap, is_row) = (dice.below(size), dice.one_in(2));
                let cell = |i| if is_row { (line, i) } else { (i, line) };
                (0..size).filter(|&i| i != gap).map(cell).collect()
            }
            18 => (0..size).map(|i| (i, i)).collect(),
            19 => (0..size).map(|i| (i, size - 1 - i)).collect(),
            _ => return Operation::TypeRow,
        };
        Operation::Put(cells, Some(mark))
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        let (size, grid, i) = (self.rows.len(), self.variable(), Value::variable("i"));
        let fill = |cell, value: Code| vec![Code::repeat(size, Code::store(&grid, cell, value))];
        let statements = match operation {
            Operation::New(size, is_created) => {
                (self.rows, self.is_created) = (vec![vec![None; size]; size], is_created);
                self.grids_made += 1;
                let grid = match is_created {
                    true => CREATE_GRID.call().with(size).into(),
                    false => Code::NewGrid("String", size, size),
                };
                vec![Code::declare(&self.variable(), grid)]
            }
            Operation::Put(cells, mark) => {
                Vec::from_iter(cells.into_iter().map(|(row, column)| {
                    self.rows[row][column] = mark;
                    Code::store(&grid, [row.into(), column.into()], value(&mark))
                }))
            }
            Operation::FillRow(row, mark) => {
                self.rows[row].fill(Some(mark));
                fill([row.into(), i], letter(mark).into())
            }
            Operation::FillColumn(at, mark) => {
                self.rows.iter_mut().for_each(|row| row[at] = Some(mark));
                fill([i, at.into()], letter(mark).into())
            }
            Operation::TypeRow => {
                let rule = "Compare strings with equals. == is false for equal strings that are \
                            two objects, such as marks that a player has typed.";
                script.caution = Some(rule);
                self.rows[0].fill(Some(Mark::X));
                fill([0.into(), i], Code::NewString("X"))
            }
        };
        self.look(statements, script);
    }

    fn picture(&self) -> Option<String> {
        let symbol = |&mark: &Option<Mark>| mark.map_or(".", letter);
        let line = |row: &Vec<_>| format!("  {}", join(row.iter().map(symbol), " "));
        let drawing = || format!("The grid:\n{}", lines(self.rows.iter().map(line)));
        ((2..=12).contains(&self.rows.len()) && !self.is_created).then(drawing)
    }
}

impl Grid {
    fn variable(&self) -> String {
        numbered("grid", self.grids_made)
    }

    /// Runs the statements that have changed the grid, and then asks for a winner.
    fn look(&self, statements: Vec<Code>, script: &mut Script) {
        let creator = self.is_created.then_some(CREATE_GRID);
        let rule = "createGrid returns a new grid of n rows and n columns, all null. Every row is an \
                    array of its own.";
        for code in statements {
            script.set_up(creator.unwrap_or(HAS_WINNER), code, rule);
        }
        if self.is_created {
            script.verify(CREATE_GRID, self.contents(), rule);
        }
        let has_winner = self.has_winner(Rules::Super);
        let rule = match has_winner {
            true => "A whole row or column of one mark wins.",
            _ if self.has_winner(Rules::Classic) => "Diagonals do not count in this game.",
            _ => "Only a whole row or column of one mark wins, and null is no mark.",
        };
        let call = HAS_WINNER.call().with(Value::variable(self.variable()));
        script.ask(call, has_winner, rule);
        // Sending a large grid back takes long, so that is done only where it must be.
        if self.rows.len() <= 12 || self.is_created {
            let rule = "hasWinner must not change the grid.";
            script.verify(HAS_WINNER, self.contents(), rule);
        }
    }

    fn contents(&self) -> (Code, Value) {
        let row = |row: &Vec<_>| Value::from_iter(row.iter().map(value));
        let rows = self.rows.iter().map(row).collect();
        (Code::Contents(self.variable()), rows)
    }

    fn has_winner(&self, rules: Rules) -> bool {
        let size = self.rows.len();
        let Ok(mut board) = Board::new(size) else {
            // The library has no board that is this large.
            let is_won = |cell: &dyn Fn(usize) -> Option<Mark>| {
                (0..size).all(|i| cell(i).is_some() && cell(i) == cell(0))
            };
            return (0..size)
                .any(|line| is_won(&|i| self.rows[line][i]) || is_won(&|i| self.rows[i][line]));
        };
        for (cell, mark) in self.rows.iter().flatten().enumerate() {
            if let Some(mark) = *mark {
                board.put(Cell::new(cell), mark).expect("the cell is free");
            }
        }
        board.with_rules(rules).has_winner()
    }
}

fn letter(mark: Mark) -> &'static str {
    if mark == Mark::X { "X" } else { "O" }
}

fn value(mark: &Option<Mark>) -> Value {
    mark.map_or(Value::Null, |mark| letter(mark).into())
}
