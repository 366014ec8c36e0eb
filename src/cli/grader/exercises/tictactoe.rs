//! `TTTEngine`.

use labday::tictactoe::{Board, Cell, Mark};

use crate::cli::grader::prelude::*;

const CLASS: &str = "TTTEngine";
const NEW: Method = Method::constructor(CLASS, &[]);
const GET_BOARD: Method = Method::new(CLASS, "char[]", "getBoard", &[]);
const VALID_MOVE: Method = Method::new(CLASS, "boolean", "validMove", &["int", "char"]);
const FILL_BOARD: Method = Method::new(CLASS, "void", "fillBoard", &[]);
const START: Method = Method::new(CLASS, "void", "start", &[]);
const PRINT_BOARD: Method = Method::new(CLASS, "void", "printBoard", &[]).printing();
const TIE: Method = Method::new(CLASS, "boolean", "tie", &[]);
const WIN: Method = Method::new(CLASS, "boolean", "win", &[]);

pub const EXERCISE: Exercise = Exercise {
    name: "tictactoe",
    files: &[java_file!("TTTEngine")],
    supplied: None,
    checks: &[
        Check::advice("the field board", field),
        Check::condition("constructor", &[NEW]),
        Check::task(&[GET_BOARD]),
        Check::task(&[VALID_MOVE]).resting_on(&[GET_BOARD]),
        Check::task(&[FILL_BOARD]),
        Check::task(&[START]).resting_on(&[GET_BOARD]),
        Check::task(&[PRINT_BOARD]).resting_on(&[GET_BOARD]),
        Check::task(&[TIE]).resting_on(&[GET_BOARD]),
        Check::task(&[WIN]).resting_on(&[GET_BOARD]),
    ],
    optional_methods: &[],
    cases: Cases::Drawn(generate::<Engines>),
};

const VARIABLES: [&str; 2] = ["e", "other"];
const FILLED: &str = "xxx/oox/xoo";

fn field(runner: &mut Runner) -> Result<CheckStatus> {
    let mut fields = runner.program.fields(CLASS).iter();
    if fields.any(|field| field.type_name == "char[]" && field.name == "board") {
        return Ok(CheckStatus::Pass);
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
        let number = dice.below(self.0.len());
        let free = self.0[number].board.free_cells();
        let free: Vec<i32> = free.map(|cell| cell.number() as i32).collect();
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

    fn apply(&mut self, operation: Operation, case: &mut Case) {
        match operation {
            Operation::New => {
                let rule = "The constructor makes a new board, which no other engine shares.";
                case.create(VARIABLES[self.0.len()], NEW.call(), rule);
                self.0.push(Engine::new());
            }
            Operation::Move(number, position, mark) => {
                let cell = Cell::new(position.try_into().unwrap_or(usize::MAX));
                let is_valid = self.0[number].board.put(cell, mark).is_ok();
                let odd_input = match position {
                    ..0 => Some("a negative position"),
                    9.. => Some("a position above 8"),
                    _ => None,
                };
                let rule = if is_valid {
                    "A move to a free position puts the player there, and returns true."
                } else if odd_input.is_none() {
                    "A move to a taken position returns false, and changes nothing."
                } else {
                    "A move outside 0 to 8 returns false, and changes nothing."
                };
                let player = if mark == Mark::X { 'x' } else { 'o' };
                let call = VALID_MOVE.on(VARIABLES[number]).with(position).with(player);
                let step = case.change(call, rule).returns(is_valid);
                step.is_idle = !is_valid;
                step.odd_input = odd_input;
            }
            Operation::Fill(number) => {
                if !self.0[number].is_new() {
                    let rule = "The homework fills only a new board, but a test may fill any.";
                    case.warning = Some(rule);
                }
                self.0[number] = Engine {
                    board: FILLED.parse().expect("this is a board"),
                    is_filled: true,
                };
                let rule =
                    "fillBoard puts x on the whole top row, and x or o on every other position.";
                case.change(FILL_BOARD.on(VARIABLES[number]), rule);
            }
            Operation::Start(number) => {
                let rule = "start puts the characters '0' to '8' back, and leaves nothing of the \
                            last game.";
                case.change(START.on(VARIABLES[number]), rule).is_idle = self.0[number].is_new();
                self.0[number] = Engine::new();
            }
        }
        for (engine, variable) in self.0.iter().zip(VARIABLES) {
            engine.ask_everything(variable, case);
        }
    }

    /// Each player takes every three positions that are evenly spaced. Only some are a line.
    fn fixed_cases() -> Vec<Vec<Operation>> {
        let mut cases = Vec::new();
        for first in 0..9 {
            for step in 1..=(8 - first) / 2 {
                for mark in [Mark::X, Mark::O] {
                    let moves = (0..3).map(|i| Operation::Move(0, first + i * step, mark));
                    cases.push([Operation::New].into_iter().chain(moves).collect());
                }
            }
        }
        cases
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
        Self {
            board: Board::new(3).expect("3 is a size"),
            is_filled: false,
        }
    }

    fn is_new(&self) -> bool {
        self.board.cells().iter().all(Option::is_none)
    }

    fn ask_everything(&self, e: &str, case: &mut Case) {
        let drawing = self.board.to_string();
        let cells = drawing.replace(['|', '-', '\n'], "");
        // Two filled boards may differ, so they are never compared.
        let moment = self.is_filled.then_some(case.steps.len());
        case.state = Some(format!("{e} {cells} {moment:?}").into());

        let rule = "The board holds 'x' or 'o' where a player has moved, and '0' to '8' elsewhere.";
        let characters: Value = cells.chars().collect();
        let array = case.witness(GET_BOARD.on(e), characters, rule);
        if self.is_filled {
            array.or(|got| is_filled(got.elements()));
        }
        let rule = "printBoard prints the nine positions in order, three to a line.";
        let printed = case.witness(PRINT_BOARD.on(e), drawing, rule);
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
        case.ask(TIE.on(e), self.board.is_full(), rule);
        let rule = "win is true exactly when a row, a column or a diagonal is all x or all o.";
        case.ask(WIN.on(e), self.board.has_winner(), rule);
    }
}

fn is_filled(cells: &[Value]) -> bool {
    let is_mark = |cell: &Value| matches!(cell, Value::Char('x' | 'o'));
    cells.len() == 9 && cells.starts_with(&['x'; 3].map(Value::Char)) && cells.iter().all(is_mark)
}
