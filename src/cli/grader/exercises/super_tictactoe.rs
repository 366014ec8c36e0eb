//! `SuperTicTacToe`.

use labday::tictactoe::{Board, Cell, Mark, Rules};

use crate::cli::grader::prelude::*;
use crate::cli::wording::{join, lines};

const CLASS: &str = "SuperTicTacToe";
const CREATE_GRID: Method = Method::new(CLASS, "String[][]", "createGrid", &["int"]).made_static();
const HAS_WINNER: Method =
    Method::new(CLASS, "boolean", "hasWinner", &["String[][]"]).made_static();

pub const EXERCISE: Exercise = Exercise {
    name: "super-tictactoe",
    files: &[java_file!("SuperTicTacToe")],
    supplied: None,
    checks: &[Check::task(&[CREATE_GRID]), Check::task(&[HAS_WINNER])],
    optional_methods: &[],
    cases: Cases::Drawn(generate::<Grid>),
};

const WINS: Rule = "A whole row or column of one mark wins.";
const NO_WIN: Rule = "Only a whole row or column of one mark wins, and null is no mark.";
const CREATES: Rule = "createGrid returns a new grid of n rows and n columns, all null. Every row is \
                       an array of its own.";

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
    /// Fills the top row of a grid that is larger than the library's, or else its first column.
    WinHugeGrid {
        with_row: bool,
    },
}

impl Model for Grid {
    type Operation = Operation;

    const LONGEST: u32 = 8;

    fn draw(&self, dice: &mut Dice) -> Operation {
        let size = self.rows.len();
        if dice.one_in(12) || size == 0 {
            let is_created = dice.one_in(3);
            let size = if dice.one_in(80) {
                40
            } else {
                dice.pick(&[1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 9, 12])
            };
            return Operation::New(size, is_created);
        }
        let mark = dice.pick(&[Mark::X, Mark::O]);
        let line = dice.below(size);
        let scatter = |dice: &mut Dice| (dice.below(size), dice.below(size));
        let cells = match dice.below(21) {
            0..=4 => dice.list(1..=size.min(9) as u32 * 2, scatter),
            5..=7 => return Operation::Put(dice.list(1..=2, scatter), None),
            8..=10 => return Operation::FillRow(line, mark),
            11..=13 => return Operation::FillColumn(line, mark),
            // A line with a gap.
            14..=17 => {
                let gap = dice.below(size);
                let is_row = dice.one_in(2);
                let cell = |i| if is_row { (line, i) } else { (i, line) };
                (0..size).filter(|&i| i != gap).map(cell).collect()
            }
            18 => (0..size).map(|i| (i, i)).collect(),
            19 => (0..size).map(|i| (i, size - 1 - i)).collect(),
            _ => return Operation::TypeRow,
        };
        Operation::Put(cells, Some(mark))
    }

    fn apply(&mut self, operation: Operation, case: &mut Case) {
        let size = self.rows.len();
        let grid = self.variable();
        match operation {
            Operation::New(size, is_created) => self.create(size, is_created, case),
            Operation::Put(cells, mark) => {
                for (row, column) in cells {
                    self.rows[row][column] = mark;
                    self.arrange(
                        Code::set_cell(&grid, row.into(), column.into(), value(&mark)),
                        case,
                    );
                }
            }
            Operation::FillRow(row, mark) => {
                self.rows[row].fill(Some(mark));
                self.arrange(fill_row(&grid, size, row, letter(mark).into()), case);
            }
            Operation::FillColumn(column, mark) => {
                for row in &mut self.rows {
                    row[column] = Some(mark);
                }
                self.arrange(fill_column(&grid, size, column, letter(mark).into()), case);
            }
            Operation::TypeRow => {
                let rule = "Compare strings with equals. == is false for equal strings that are \
                            two objects, such as marks that a player has typed.";
                case.warning = Some(rule);
                self.rows[0].fill(Some(Mark::X));
                self.arrange(fill_row(&grid, size, 0, Code::new_string("X")), case);
            }
            Operation::WinHugeGrid { with_row } => return win_huge_grid(with_row, case),
        }
        self.ask_for_a_winner(case);
    }

    fn fixed_cases() -> Vec<Vec<Operation>> {
        let huge = |with_row| vec![Operation::WinHugeGrid { with_row }];
        let mut cases = vec![huge(true), huge(false)];
        // The last row and the last column, in a grid of every small size.
        for size in 1..=5 {
            for mark in [Mark::X, Mark::O] {
                cases.push(vec![
                    Operation::New(size, false),
                    Operation::FillRow(size - 1, mark),
                ]);
                cases.push(vec![
                    Operation::New(size, false),
                    Operation::FillColumn(size - 1, mark),
                ]);
            }
        }
        cases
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

    fn create(&mut self, size: usize, is_created: bool, case: &mut Case) {
        self.rows = vec![vec![None; size]; size];
        self.is_created = is_created;
        self.grids_made += 1;
        if is_created {
            case.create(&self.variable(), CREATE_GRID.call().with(size), CREATES);
        } else {
            self.arrange(new_grid(&self.variable(), size), case);
        }
    }

    fn arrange(&self, code: Code, case: &mut Case) {
        let maker = if self.is_created {
            CREATE_GRID
        } else {
            HAS_WINNER
        };
        case.arrange(maker, code, CREATES);
    }

    fn ask_for_a_winner(&self, case: &mut Case) {
        if self.is_created {
            self.verify(CREATE_GRID, CREATES, case);
        }
        let board = self.in_library();
        let has_winner = board.clone().with_rules(Rules::Super).has_winner();
        let rule = if has_winner {
            WINS
        } else if board.with_rules(Rules::Classic).has_winner() {
            "Diagonals do not count in this game."
        } else {
            NO_WIN
        };
        case.ask(
            HAS_WINNER.call().with(Value::variable(self.variable())),
            has_winner,
            rule,
        );
        self.verify(HAS_WINNER, "hasWinner must not change the grid.", case);
    }

    /// Looks at what the grid holds after a call of a method.
    fn verify(&self, method: Method, rule: Rule, case: &mut Case) {
        let row = |row: &Vec<_>| row.iter().map(value).collect::<Value>();
        let rows = self.rows.iter().map(row).collect();
        case.verify(method, Code::objects_in(&self.variable()), rows, rule);
    }

    fn in_library(&self) -> Board {
        let mut board = Board::new(self.rows.len()).expect("the grids are small");
        for (cell, mark) in self.rows.iter().flatten().enumerate() {
            if let Some(mark) = *mark {
                board.put(Cell::new(cell), mark).expect("the cell is free");
            }
        }
        board
    }
}

/// Above 127, two equal `Integer`s are different objects.
fn win_huge_grid(with_row: bool, case: &mut Case) {
    const SIZE: usize = 130;
    let fill = if with_row { fill_row } else { fill_column };
    let call = HAS_WINNER.call().with(Value::variable("grid"));
    case.arrange(HAS_WINNER, new_grid("grid", SIZE), CREATES);
    case.ask(call.clone(), false, NO_WIN);
    case.arrange(HAS_WINNER, fill("grid", SIZE, 0, "X".into()), CREATES);
    case.ask(call, true, WINS);
}

fn new_grid(variable: &str, size: usize) -> Code {
    Code::declare(variable, Code::NewGrid(Type::named("String"), size, size))
}

fn fill_row(grid: &str, size: usize, row: usize, mark: Code) -> Code {
    Code::repeat(
        size,
        Code::set_cell(grid, row.into(), Value::variable("i"), mark),
    )
}

fn fill_column(grid: &str, size: usize, column: usize, mark: Code) -> Code {
    Code::repeat(
        size,
        Code::set_cell(grid, Value::variable("i"), column.into(), mark),
    )
}

fn letter(mark: Mark) -> &'static str {
    if mark == Mark::X { "X" } else { "O" }
}

fn value(mark: &Option<Mark>) -> Value {
    mark.map_or(Value::Null, |mark| letter(mark).into())
}
