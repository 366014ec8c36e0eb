//! `SuperTicTacToe`.

use labday::tictactoe::{Board, Cell, Mark, Rules};

use crate::cli::grader::case::Model;
use crate::cli::grader::dice::Dice;
use crate::cli::grader::exercise::{Check, Exercise};
use crate::cli::grader::java::{Code, Method, Value};
use crate::cli::grader::script::Script;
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
    New {
        size: usize,
        is_created: bool,
    },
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
            return Operation::New { size, is_created };
        }
        let (mark, line) = (dice.pick(&[Mark::X, Mark::O]), dice.roll(0..=size - 1));
        let scatter = |dice: &mut Dice| (dice.roll(0..=size - 1), dice.roll(0..=size - 1));
        match dice.roll(0..=20) {
            0..=4 => Operation::Put(dice.list(1..=size.min(9) as u32 * 2, scatter), Some(mark)),
            5..=7 => Operation::Put(dice.list(1..=2, scatter), None),
            8..=10 => Operation::FillRow(line, mark),
            11..=13 => Operation::FillColumn(line, mark),
            // A line with a gap.
            14..=17 => {
                let (gap, is_row) = (dice.roll(0..=size - 1), dice.one_in(2));
                let cell = |i| if is_row { (line, i) } else { (i, line) };
                Operation::Put(
                    (0..size).filter(|&i| i != gap).map(cell).collect(),
                    Some(mark),
                )
            }
            18 => Operation::Put((0..size).map(|i| (i, i)).collect(), Some(mark)),
            19 => Operation::Put((0..size).map(|i| (i, size - 1 - i)).collect(), Some(mark)),
            _ => Operation::TypeRow,
        }
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        let (size, i) = (self.rows.len(), || Value::variable("i"));
        let store = |cell, value: Code| Code::store(&self.variable(), cell, value);
        let mut statements = Vec::new();
        match operation {
            Operation::New { size, is_created } => {
                (self.rows, self.is_created) = (vec![vec![None; size]; size], is_created);
                self.grids_made += 1;
                let grid = match is_created {
                    true => CREATE_GRID.call().with(size).into(),
                    false => Code::NewGrid("String", size, size),
                };
                statements.push(Code::declare(&self.variable(), grid));
            }
            Operation::Put(cells, mark) => {
                let put = |&(row, column): &(usize, usize)| {
                    store([row.into(), column.into()], value(mark).into())
                };
                statements.extend(cells.iter().map(put));
                cells
                    .into_iter()
                    .for_each(|(row, column)| self.rows[row][column] = mark);
            }
            Operation::FillRow(row, mark) => {
                statements.push(Code::repeat(
                    size,
                    store([row.into(), i()], value(Some(mark)).into()),
                ));
                self.rows[row].fill(Some(mark));
            }
            Operation::FillColumn(column, mark) => {
                statements.push(Code::repeat(
                    size,
                    store([i(), column.into()], value(Some(mark)).into()),
                ));
                self.rows
                    .iter_mut()
                    .for_each(|row| row[column] = Some(mark));
            }
            Operation::TypeRow => {
                script.only_warn(
                    "Compare strings with equals. == is false for equal strings that are two \
                     objects, such as marks that a player has typed.",
                );
                statements.push(Code::repeat(
                    size,
                    store([0.into(), i()], Code::NewString("X")),
                ));
                self.rows[0].fill(Some(Mark::X));
            }
        }
        self.look(statements, script);
    }

    fn picture(&self) -> String {
        if !(2..=12).contains(&self.rows.len()) || self.is_created {
            return String::new();
        }
        let symbol = |&mark: &Option<Mark>| mark.map_or(".", letter);
        let rows = self
            .rows
            .iter()
            .map(|row| format!("  {}", join(row.iter().map(symbol), " ")));
        format!("The grid:\n{}", lines(rows))
    }
}

impl Grid {
    fn variable(&self) -> String {
        match self.grids_made {
            1 => "grid".to_owned(),
            number => format!("grid{number}"),
        }
    }

    /// Runs the statements that have changed the grid, and then asks for a winner.
    fn look(&self, statements: Vec<Code>, script: &mut Script) {
        let (grid, maker) = (
            self.variable(),
            if self.is_created {
                CREATE_GRID
            } else {
                HAS_WINNER
            },
        );
        let rule = "createGrid returns a new grid of n rows and n columns, all null. Every row is an \
                    array of its own.";
        // Sending a large grid back takes long, so that is done only where it must be.
        let is_compared = self.rows.len() <= 12 || self.is_created;
        let verify = |method, rule, script: &mut Script| {
            if is_compared {
                let rows = self
                    .rows
                    .iter()
                    .map(|row| Value::from_iter(row.iter().copied().map(value)));
                script
                    .verify(method, Code::contents(&grid), rule)
                    .returns(Value::from_iter(rows));
            }
        };
        for code in statements {
            script.set_up(maker, code, rule);
        }
        if self.is_created {
            verify(CREATE_GRID, rule, script);
        }
        let has_winner = self.has_winner(Rules::Super);
        let rule = if has_winner {
            "A whole row or column of one mark wins."
        } else if self.has_winner(Rules::Classic) {
            "Diagonals do not count in this game."
        } else {
            "Only a whole row or column of one mark wins, and null is no mark."
        };
        script
            .ask(HAS_WINNER.call().with(Value::variable(&grid)), rule)
            .returns(has_winner);
        verify(HAS_WINNER, "hasWinner must not change the grid.", script);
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

fn value(mark: Option<Mark>) -> Value {
    mark.map_or(Value::Null, |mark| letter(mark).into())
}
