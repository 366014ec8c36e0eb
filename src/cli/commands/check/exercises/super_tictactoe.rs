//! `SuperTicTacToe`.

use labday::tictactoe::{Board, Cell, Mark, Rules};

use super::{Check, Exercise, Need};
use crate::cli::commands::check::dice::every_list;
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Outcome, Stop};
use crate::cli::commands::check::script::{Case, Script, array};
use crate::cli::commands::check::shrink::with_one_simpler;
use crate::cli::wording::{join, lines};

pub const EXERCISE: Exercise = Exercise {
    name: "super-tictactoe",
    files: &["SuperTicTacToe"],
    other_classes: &[],
    supplied: None,
    skeleton: include_str!("java/SuperTicTacToe.java"),
    checks: &[
        Check {
            name: "createGrid",
            needs: &[Need(
                "SuperTicTacToe",
                "static String[][] createGrid(int n)",
            )],
            run: |exam| exam.try_cases([1, 1, 2, 2, 3, 4, 5, 10, 40].map(NewGrid)),
        },
        Check {
            name: "hasWinner",
            needs: &[Need(
                "SuperTicTacToe",
                "static boolean hasWinner(String[][] grid)",
            )],
            run: has_winner,
        },
    ],
};

const ENTRIES: [Option<Mark>; 3] = [None, Some(Mark::X), Some(Mark::O)];

fn has_winner(exam: &mut Exam) -> Outcome {
    let mut grids = [every_list(&ENTRIES, 1), every_list(&ENTRIES, 4)].concat();
    grids.extend(every_list(&ENTRIES[..2], 9));
    let dice = &mut exam.dice;
    // Each row, column and diagonal, whole or with one flaw, among few or many other marks.
    for size in [3, 3, 3, 3, 3, 4, 4, 5, 6, 9] {
        let rows = (0..size).map(|row| (row * size, 1));
        let columns = (0..size).map(|column| (column, size));
        for (start, step) in rows
            .chain(columns)
            .chain([(0, size + 1), (size - 1, size - 1)])
        {
            for flaw in 0..size + 2 {
                let others = dice.pick(&[&ENTRIES[..1], &ENTRIES, &ENTRIES[1..]]);
                let mut cells: Vec<_> = (0..size * size).map(|_| dice.pick(others)).collect();
                let mark = dice.pick(Mark::ALL);
                (0..size).for_each(|index| cells[start + index * step] = Some(mark));
                if flaw < size {
                    cells[start + flaw * step] = dice.pick(&[None, Some(mark.other())]);
                }
                if size < 6 || dice.one_in(4) {
                    grids.push(cells);
                }
            }
        }
    }
    // The last row of a large grid, whole and with its last cell empty.
    for filled in [40, 39] {
        let is_marked = |cell: usize| cell / 40 == 39 && cell % 40 < filled;
        grids.push(
            (0..40 * 40)
                .map(|cell| is_marked(cell).then_some(Mark::O))
                .collect(),
        );
    }
    let cases = |has_literals, count| {
        let grids = grids.iter().take(count).cloned();
        grids.map(move |cells| Grid {
            cells,
            has_literals,
        })
    };
    exam.try_cases(cases(true, usize::MAX))?;
    exam.try_cases(cases(false, 100)).map_err(Stop::only_warn)
}

/// A call of `createGrid` with this size.
#[derive(Clone)]
struct NewGrid(usize);

impl Case for NewGrid {
    fn script(&self) -> Script {
        let (Self(size), mut script) = (self, Script::default());
        let mut cells = vec![None; size * size];
        let rule = "createGrid returns a new grid of n rows and n columns, all null.";
        script.act(
            format!("var grid = SuperTicTacToe.createGrid({size})"),
            rule,
        );
        script.ask_contents("grid", contents(&cells), rule);
        let rule = "Every row must be an array of its own.";
        for row in 0..*size.min(&3) {
            cells[row * size] = Some(Mark::X);
            script.act(format!("grid[{row}][0] = \"X\""), rule);
            script.ask_contents("grid", contents(&cells), rule);
        }
        script
    }

    fn smaller(&self) -> Vec<Self> {
        (1..self.0).map(Self).collect()
    }
}

/// A call of `hasWinner`.
#[derive(Clone)]
struct Grid {
    cells: Vec<Option<Mark>>,
    /// Otherwise each mark is an object of its own, as it would be if it had been typed.
    has_literals: bool,
}

impl Case for Grid {
    fn script(&self) -> Script {
        let mut board = Board::new(self.cells.len().isqrt()).expect("the grids are small");
        for (cell, mark) in self.cells.iter().enumerate() {
            if let Some(mark) = *mark {
                board.put(Cell::new(cell), mark).expect("the cell is free");
            }
        }
        let has_winner = board.clone().with_rules(Rules::Super).has_winner();
        let rule = if !self.has_literals {
            "Compare strings with equals. == is false for equal strings that are two objects, \
             such as marks that a player has typed."
        } else if has_winner {
            "A whole row or column of one mark wins."
        } else if board.with_rules(Rules::Classic).has_winner() {
            "Diagonals do not count in this game."
        } else {
            "Only a whole row or column of one mark wins, and null is no mark."
        };
        let element = |&entry: &Option<Mark>| match entry {
            Some(_) if !self.has_literals => format!("new String({})", literal(entry)),
            _ => literal(entry).to_owned(),
        };
        let rows =
            rows(&self.cells).map(|row| format!("{{{}}}", join(row.iter().map(element), ", ")));

        let mut script = Script::default();
        script.act(
            format!("var grid = new String[][] {{{}}}", join(rows, ", ")),
            rule,
        );
        script
            .act("SuperTicTacToe.hasWinner(grid)", rule)
            .returns(has_winner);
        script.ask_contents(
            "grid",
            contents(&self.cells),
            "hasWinner must not change the grid.",
        );
        script
    }

    fn smaller(&self) -> Vec<Self> {
        let size = self.cells.len().isqrt();
        let without = |row, column| {
            let is_kept = |cell: &usize| cell / size != row && cell % size != column;
            (0..size * size)
                .filter(is_kept)
                .map(|cell| self.cells[cell])
                .collect()
        };
        let places = (0..size * size).filter(|_| size > 1);
        let all_x = self
            .cells
            .iter()
            .map(|entry| entry.and(Some(Mark::X)))
            .collect();
        let simpler =
            |entry: &Option<Mark>| ENTRIES.into_iter().take_while(|e| e != entry).collect();
        places
            .map(|cell| without(cell / size, cell % size))
            .chain(Some(all_x).filter(|cells| *cells != self.cells))
            .chain(with_one_simpler(&self.cells, simpler))
            .map(|cells| Self { cells, ..*self })
            .collect()
    }

    fn picture(&self) -> String {
        let symbol =
            |&entry: &Option<Mark>| entry.map_or(".", |_| literal(entry).trim_matches('"'));
        let rows = rows(&self.cells).map(|row| format!("  {}", join(row.iter().map(symbol), " ")));
        format!("The grid:\n{}", lines(rows))
    }
}

fn rows(cells: &[Option<Mark>]) -> impl Iterator<Item = &[Option<Mark>]> {
    cells.chunks(cells.len().isqrt())
}

fn contents(cells: &[Option<Mark>]) -> String {
    array(rows(cells).map(|row| array(row.iter().copied().map(literal))))
}

fn literal(entry: Option<Mark>) -> &'static str {
    match entry {
        None => "null",
        Some(Mark::X) => "\"X\"",
        Some(Mark::O) => "\"O\"",
    }
}
