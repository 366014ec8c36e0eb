//! `TTTEngine`.

use labday::tictactoe::{Board, Cell, Mark};

use crate::cli::grader::prelude::*;

const NEW: Method = Method::constructor("TTTEngine");
const GET_BOARD: Method = NEW.sibling("getBoard");
const VALID_MOVE: Method = NEW.sibling("validMove");
const FILL_BOARD: Method = NEW.sibling("fillBoard");
const START: Method = NEW.sibling("start");
const PRINT_BOARD: Method = NEW.sibling("printBoard").printing();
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

fn field(exam: &mut Exam) -> Result<Option<Grade>> {
    let mut fields = exam.program.fields(NEW.class);
    let is_there = fields.any(|field| field.declaration.ends_with("char[] board"));
    let rule = "The homework asks for the state to be in a field of this name and type.";
    Ok((!is_there).then(|| Finding::new("the field char[] board", "no such field", rule).warn()))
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
        let number = dice.below(self.0.len());
        let free = self.0[number].board.free_cells();
        let free = Vec::from_iter(free.map(|cell| cell.number() as i32));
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
        Operation::Move(number, position, dice.pick(&[Mark::X, Mark::O]))
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        match operation {
            Operation::New => {
                let rule = "The constructor makes a new board, which no other engine shares.";
                script.create(VARIABLES[self.0.len()], NEW.call(), rule);
                self.0.push(Engine::new());
            }
            Operation::Move(number, position, mark) => {
                let cell = Cell::new(position.try_into().unwrap_or(usize::MAX));
                let is_valid = self.0[number].board.put(cell, mark).is_ok();
                let put = "A move to a free position puts the player there, and returns true.";
                let rule = match position {
                    _ if is_valid => put,
                    0..=8 => "A move to a taken position returns false, and changes nothing.",
                    _ => "A move outside 0 to 8 returns false, and changes nothing.",
                };
                let player = if mark == Mark::X { 'x' } else { 'o' };
                let call = VALID_MOVE.on(VARIABLES[number]).with(position).with(player);
                script.change(call, rule).returns(is_valid);
            }
            Operation::Fill(number) => {
                if self.0[number].board.cells().iter().any(Option::is_some) {
                    let rule = "The homework fills only a new board, but a test may fill any.";
                    script.caution = Some(rule);
                }
                let (board, is_filled) = ("xxx/oox/xoo".parse().expect("this is a board"), true);
                self.0[number] = Engine { board, is_filled };
                let rule =
                    "fillBoard puts x on the whole top row, and x or o on every other position.";
                script.change(FILL_BOARD.on(VARIABLES[number]), rule);
            }
            Operation::Start(number) => {
                self.0[number] = Engine::new();
                let rule = "start puts the characters '0' to '8' back, and leaves nothing of the \
                            last game.";
                script.change(START.on(VARIABLES[number]), rule);
            }
        }
        for (engine, variable) in self.0.iter().zip(VARIABLES) {
            engine.look(variable, script);
        }
    }

    fn picture(&self) -> Option<String> {
        let [Engine { board, is_filled }] = &self.0[..] else {
            return None;
        };
        let drawing = || format!("The board:\n{}", textwrap::indent(&board.to_string(), "  "));
        (!is_filled && board.free_cells().count() <= 6).then(drawing)
    }
}

impl Engine {
    fn new() -> Self {
        let (board, is_filled) = (Board::new(3).expect("3 is a size"), false);
        Self { board, is_filled }
    }

    fn look(&self, e: &str, script: &mut Script) {
        let drawing = self.board.to_string();
        let cells = drawing.replace(['|', '-', '\n'], "");
        // Two filled boards may differ, so they are never compared.
        let moment = self.is_filled.then_some(script.steps.len());
        script.view = Some(format!("{e} {cells} {moment:?}").into());

        let rule = "The board holds 'x' or 'o' where a player has moved, and '0' to '8' elsewhere.";
        let array = script.witness(GET_BOARD.on(e), Value::from_iter(cells.chars()), rule);
        if self.is_filled {
            array.or(|got| is_filled(got.elements()));
        }
        let rule = "printBoard prints the nine positions in order, three to a line.";
        let printed = script.witness(PRINT_BOARD.on(e), drawing, rule);
        if self.is_filled {
            printed.or(|got| got.text().to_lowercase().matches(['x', 'o']).count() >= 9);
        } else {
            let rule = "The positions are right, but the homework shows this layout.";
            printed.or_warn(rule, move |got| {
                let mut letters = got.text().chars().map(|c| c.to_ascii_lowercase());
                cells.chars().all(|cell| letters.any(|c| c == cell))
            });
        }
        let rule = "tie is true exactly when no position is free, even if a player has won.";
        script.ask(TIE.on(e), self.board.is_full(), rule);
        let rule = "win is true exactly when a row, a column or a diagonal is all x or all o.";
        script.ask(WIN.on(e), self.board.has_winner(), rule);
    }
}

fn is_filled(cells: &[Value]) -> bool {
    let is_mark = |cell: &Value| matches!(cell, Value::Char('x' | 'o'));
    cells.len() == 9 && cells.starts_with(&['x'; 3].map(Value::Char)) && cells.iter().all(is_mark)
}
