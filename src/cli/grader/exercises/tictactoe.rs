//! `TTTEngine`.

use labday::tictactoe::{Board, Cell, Mark};

use crate::cli::grader::case::Model;
use crate::cli::grader::dice::Dice;
use crate::cli::grader::exam::Exam;
use crate::cli::grader::exercise::{Check, Exercise};
use crate::cli::grader::finding::{Finding, Grade};
use crate::cli::grader::java::{Method, Result, Value};
use crate::cli::grader::script::Script;

const NEW: Method = Method::constructor("TTTEngine");
const GET_BOARD: Method = NEW.sibling("getBoard");
const VALID_MOVE: Method = NEW.sibling("validMove");
const FILL_BOARD: Method = NEW.sibling("fillBoard");
const START: Method = NEW.sibling("start");
const PRINT_BOARD: Method = NEW.sibling("printBoard");
const TIE: Method = NEW.sibling("tie");
const WIN: Method = NEW.sibling("win");

const THE_BOARD: &[Method] = &[NEW, GET_BOARD, VALID_MOVE, FILL_BOARD, START];

pub const EXERCISE: Exercise = Exercise {
    name: "tictactoe",
    files: &[java_file!("TTTEngine")],
    supplied: None,
    checks: &[
        Check::advice("the field board", field),
        Check::condition("constructor", &[NEW]),
        Check::task(&[GET_BOARD]).resting_on(&[NEW, VALID_MOVE, FILL_BOARD, START]),
        Check::task(&[VALID_MOVE]).resting_on(&[NEW]),
        Check::task(&[FILL_BOARD]).resting_on(&[NEW, VALID_MOVE]),
        Check::task(&[START]).resting_on(&[NEW, VALID_MOVE, FILL_BOARD]),
        Check::task(&[PRINT_BOARD]).resting_on(THE_BOARD),
        Check::task(&[TIE]).resting_on(THE_BOARD),
        Check::task(&[WIN]).resting_on(THE_BOARD),
    ],
    test: |exam| exam.test(&Engines::default()),
};

const VARIABLES: [&str; 2] = ["e", "other"];
const MARKS: [Mark; 2] = [Mark::X, Mark::O];

fn field(exam: &mut Exam) -> Result<Grade> {
    let mut fields = exam.program.fields(NEW.class);
    if fields.any(|field| field.declaration.ends_with("char[] board")) {
        return Ok(Grade::Pass);
    }
    let rule = "The homework asks for the state to be in a field of this name and type.";
    Ok(Finding::new("the field char[] board", "no such field", rule).warn())
}

#[derive(Clone, Default)]
struct Engines(Vec<Engine>);

#[derive(Clone)]
struct Engine {
    board: Board,
    /// After `fillBoard`, the marks below the top row are the solution's own choice.
    is_filled: bool,
}

/// The number is that of an engine.
enum Operation {
    New,
    Move(usize, i32, Mark),
    Fill(usize),
    Start(usize),
}

impl Model for Engines {
    type Operation = Operation;

    const LONGEST: u32 = 18;

    fn draw(&self, dice: &mut Dice) -> Operation {
        if dice.one_in(40) && self.0.len() < VARIABLES.len() || self.0.is_empty() {
            return Operation::New;
        }
        let number = dice.roll(0..=self.0.len() - 1);
        let board = &self.0[number].board;
        let free: Vec<_> = board
            .free_cells()
            .map(|cell| cell.number() as i32)
            .collect();
        if dice.one_in(if free.is_empty() { 2 } else { 30 }) {
            return Operation::Start(number);
        }
        if dice.one_in(if free.len() == 9 { 6 } else { 80 }) {
            return Operation::Fill(number);
        }
        let position = if dice.one_in(6) || free.is_empty() {
            dice.pick(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, 9, -1, 10, 48])
        } else {
            dice.pick(&free)
        };
        // The engine knows no turns, and goes on after a win.
        Operation::Move(number, position, dice.pick(&MARKS))
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        match operation {
            Operation::New => {
                let rule = "The constructor makes a new board, which no other engine shares.";
                script.create(VARIABLES[self.0.len()], NEW.call(), rule);
                self.0.push(Engine::new());
            }
            Operation::Move(number, position, mark) => {
                let (board, cell) = (
                    &mut self.0[number].board,
                    position.try_into().unwrap_or(usize::MAX),
                );
                let is_valid = board.put(Cell::new(cell), mark).is_ok();
                let rule = match position {
                    _ if is_valid => {
                        "A move to a free position puts the player there, and returns true."
                    }
                    0..=8 => "A move to a taken position returns false, and changes nothing.",
                    _ => "A move outside 0 to 8 returns false, and changes nothing.",
                };
                let player = if mark == Mark::X { 'x' } else { 'o' };
                let call = VALID_MOVE.on(VARIABLES[number]).with(position).with(player);
                script.change(call, rule).returns(is_valid);
            }
            Operation::Fill(number) => {
                if self.0[number].board.cells().iter().any(Option::is_some) {
                    script
                        .only_warn("The homework fills only a new board, but a test may fill any.");
                }
                let (board, is_filled) = ("xxx/oox/xoo".parse().expect("this is a board"), true);
                self.0[number] = Engine { board, is_filled };
                let rule =
                    "fillBoard puts x on the whole top row, and x or o on every other position.";
                script.change(FILL_BOARD.on(VARIABLES[number]), rule);
            }
            Operation::Start(number) => {
                self.0[number] = Engine::new();
                let rule = "start puts the characters '0' to '8' back, and leaves nothing of the last game.";
                script.change(START.on(VARIABLES[number]), rule);
            }
        }
        for (engine, variable) in self.0.iter().zip(VARIABLES) {
            engine.look(variable, script);
        }
    }

    fn picture(&self) -> String {
        match &self.0[..] {
            [engine] if !engine.is_filled && engine.board.free_cells().count() <= 6 => {
                format!(
                    "The board:\n{}",
                    textwrap::indent(&engine.board.to_string(), "  ")
                )
            }
            _ => String::new(),
        }
    }
}

impl Engine {
    fn new() -> Self {
        let (board, is_filled) = (Board::new(3).expect("3 is a size"), false);
        Self { board, is_filled }
    }

    fn look(&self, e: &str, script: &mut Script) {
        let drawing = self.board.to_string();
        let cells: Vec<_> = drawing
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .collect();
        // Two filled boards may differ, so they are never compared.
        let moment = if self.is_filled {
            script.steps.len()
        } else {
            0
        };
        script.look_at(e, &format!("{drawing}{moment}"));

        let rule = "The board holds 'x' or 'o' where a player has moved, and '0' to '8' elsewhere.";
        let array = script
            .witness(GET_BOARD.on(e), rule)
            .returns(Value::from_iter(cells.clone()));
        if self.is_filled {
            array.or(|got| {
                let letters = got.elements().iter().map(|element| match element {
                    Value::Char(letter) => *letter,
                    _ => '?',
                });
                is_filled(&letters.collect::<String>())
            });
        }
        let rule = "printBoard prints the nine positions in order, three to a line.";
        let printed = script.witness(PRINT_BOARD.on(e), rule).prints(drawing);
        if self.is_filled {
            printed.or(|got| got.text().to_lowercase().matches(['x', 'o']).count() >= 9);
        } else {
            let rule = "The positions are right, but the homework shows this layout.";
            printed.or_warn(rule, move |got| {
                let mut letters = got.text().chars().map(|c| c.to_ascii_lowercase());
                cells.iter().all(|&cell| letters.any(|c| c == cell))
            });
        }
        let rule = "tie is true exactly when no position is free, even if a player has won.";
        script.ask(TIE.on(e), rule).returns(self.board.is_full());
        let rule = "win is true exactly when a row, a column or a diagonal is all x or all o.";
        script.ask(WIN.on(e), rule).returns(self.board.has_winner());
    }
}

fn is_filled(cells: &str) -> bool {
    cells.starts_with("xxx") && cells.replace('o', "x") == "x".repeat(9)
}
