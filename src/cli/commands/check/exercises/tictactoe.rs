//! `TTTEngine`.

use labday::tictactoe::{Board, Cell, Mark};

use super::{Check, Exercise, Need};
use crate::cli::commands::check::details::indent;
use crate::cli::commands::check::dice::{Dice, every_list};
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Outcome, Stop};
use crate::cli::commands::check::script::{Case, Script, array};
use crate::cli::commands::check::shrink::{towards, with_one_simpler, without_parts};

const NEW: Need = Need("TTTEngine", "TTTEngine()");
const GET_BOARD: Need = Need("TTTEngine", "char[] getBoard()");
const VALID_MOVE: Need = Need("TTTEngine", "boolean validMove(int position, char player)");

pub const EXERCISE: Exercise = Exercise {
    name: "tictactoe",
    files: &["TTTEngine"],
    other_classes: &[],
    supplied: None,
    skeleton: include_str!("java/TTTEngine.java"),
    checks: &[
        Check {
            name: "the field board",
            needs: &[],
            run: field,
        },
        Check {
            name: "getBoard",
            needs: &[NEW, GET_BOARD],
            run: |exam| exam.try_cases([Game::new(Method::GetBoard, Vec::new())]),
        },
        Check {
            name: "validMove",
            needs: &[NEW, VALID_MOVE, GET_BOARD],
            run: valid_move,
        },
        Check {
            name: "fillBoard",
            needs: &[NEW, Need("TTTEngine", "void fillBoard()"), GET_BOARD],
            run: fill_board,
        },
        Check {
            name: "start",
            needs: &[
                NEW,
                Need("TTTEngine", "void start()"),
                VALID_MOVE,
                GET_BOARD,
            ],
            run: start,
        },
        Check {
            name: "printBoard",
            needs: &[NEW, Need("TTTEngine", "void printBoard()"), VALID_MOVE],
            run: print_board,
        },
        Check {
            name: "tie",
            needs: &[NEW, Need("TTTEngine", "boolean tie()"), VALID_MOVE],
            run: |exam| ending(Method::Tie, Vec::new(), exam),
        },
        Check {
            name: "win",
            needs: &[NEW, Need("TTTEngine", "boolean win()"), VALID_MOVE],
            run: |exam| ending(Method::Win, three_marks(), exam),
        },
    ],
};

fn field(exam: &mut Exam) -> Outcome {
    let mut fields = exam.class("TTTEngine")?.fields.iter();
    if fields.any(|field| field.declaration.ends_with("char[] board")) {
        return Ok(());
    }
    let rule = "The homework asks for the state to be in a field of this name and type.";
    Err(Stop::fail("the field char[] board", "no such field", rule).only_warn())
}

fn valid_move(exam: &mut Exam) -> Outcome {
    let positions = (0..=10).chain([-1, -2, 48, 100]);
    let pairs = positions.flat_map(|position| {
        every_list(
            &[Mark::X, Mark::O].map(|mark| Action::Move(position, mark)),
            2,
        )
    });
    let two_engines = vec![Action::Move(0, Mark::X), Action::NewEngine];
    let random = (0..40).map(|_| with_refusals(&mut exam.dice));
    let games: Vec<_> = pairs.chain([two_engines]).chain(random).collect();
    Method::ValidMove.try_games(games, exam)
}

fn fill_board(exam: &mut Exam) -> Outcome {
    Method::FillBoard.try_games([vec![Action::Fill]], exam)?;
    if !exam.has_passed("validMove") {
        return Ok(());
    }
    let then_move = |position| vec![Action::Fill, Action::Move(position, Mark::O)];
    Method::FillBoard.try_games((0..9).map(then_move), exam)?;
    // The homework fills only a new board.
    let after_a_move = vec![Action::Move(0, Mark::O), Action::Fill];
    Method::FillBoard
        .try_games([after_a_move], exam)
        .map_err(Stop::only_warn)
}

fn start(exam: &mut Exam) -> Outcome {
    let games = restarted(exam);
    Method::Start.try_games([vec![Action::Start]].into_iter().chain(games), exam)
}

fn print_board(exam: &mut Exam) -> Outcome {
    let mut games = vec![Vec::new()];
    games.extend((0..6).map(|_| full_game(&mut exam.dice)));
    if exam.has_passed("start") {
        games.push(vec![Action::Move(4, Mark::X), Action::Start]);
    }
    Method::PrintCells.try_games(games.clone(), exam)?;
    Method::PrintLayout
        .try_games(games, exam)
        .map_err(Stop::only_warn)
}

fn ending(method: Method, mut games: Vec<Vec<Action>>, exam: &mut Exam) -> Outcome {
    games.insert(0, Vec::new());
    games.extend([Mark::X, Mark::O].map(|mark| (0..9).map(|at| Action::Move(at, mark)).collect()));
    games.extend((0..150).map(|_| full_game(&mut exam.dice)));
    games.extend((0..20).map(|_| with_refusals(&mut exam.dice)));
    if exam.has_passed("fillBoard") {
        games.push(vec![Action::Fill]);
    }
    if exam.has_passed("start") {
        games.extend(restarted(exam));
    }
    method.try_games(games, exam)
}

/// Every three cells, with one mark on all of them, and with the other mark on the last.
fn three_marks() -> Vec<Vec<Action>> {
    let mut triples = every_list(&[0, 1, 2, 3, 4, 5, 6, 7, 8], 3);
    triples.retain(|cells| cells[0] < cells[1] && cells[1] < cells[2]);
    let (x, o) = (Mark::X, Mark::O);
    let games = [[x, x, x], [o, o, o], [x, x, o], [o, x, x]].map(|marks| {
        let game =
            move |cells: &Vec<i32>| (0..3).map(|i| Action::Move(cells[i], marks[i])).collect();
        triples.iter().map(game)
    });
    games.into_iter().flatten().collect()
}

/// Nine moves that fill the board. The engine knows no turns, and goes on after a win.
fn full_game(dice: &mut Dice) -> Vec<Action> {
    let mut free: Vec<i32> = (0..9).collect();
    let mut next = |_| {
        Action::Move(
            free.remove(dice.roll(0..=free.len() - 1)),
            dice.pick(Mark::ALL),
        )
    };
    (0..9).map(&mut next).collect()
}

fn with_refusals(dice: &mut Dice) -> Vec<Action> {
    dice.list(9..=20, |dice| {
        Action::Move(dice.roll(0..=10) as i32 - 1, dice.pick(Mark::ALL))
    })
}

/// Games that are followed by `start` and another game.
fn restarted(exam: &mut Exam) -> Vec<Vec<Action>> {
    let mut firsts: Vec<_> = (0..8).map(|_| full_game(&mut exam.dice)).collect();
    if exam.has_passed("fillBoard") {
        firsts.push(vec![Action::Fill]);
    }
    let restart = |first| [first, vec![Action::Start], full_game(&mut exam.dice)].concat();
    firsts.into_iter().map(restart).collect()
}

/// Some actions on a new engine. The method is tested after each.
#[derive(Clone)]
struct Game {
    method: Method,
    actions: Vec<Action>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    GetBoard,
    ValidMove,
    FillBoard,
    Start,
    PrintCells,
    PrintLayout,
    Tie,
    Win,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Move(i32, Mark),
    Fill,
    Start,
    NewEngine,
}

const NEW_BOARD: &str = "A new board holds the characters '0' to '8'.";

impl Method {
    fn try_games(self, games: impl IntoIterator<Item = Vec<Action>>, exam: &mut Exam) -> Outcome {
        exam.try_cases(games.into_iter().map(|actions| Game::new(self, actions)))
    }

    fn looks_at_the_array(self) -> bool {
        matches!(
            self,
            Self::GetBoard | Self::ValidMove | Self::FillBoard | Self::Start
        )
    }

    /// `rule` is that of the last action.
    fn ask(self, script: &mut Script, state: &State, rule: &'static str) {
        let board = &state.board;
        match self {
            Self::Tie => {
                let rule =
                    "tie is true exactly when no position is free, even if a player has won.";
                script.ask("e.tie()", board.is_full(), rule);
            }
            Self::Win => {
                let rule =
                    "win is true exactly when a row, a column or a diagonal is all x or all o.";
                script.ask("e.win()", board.has_winner(), rule);
            }
            Self::PrintCells => {
                let rule = "printBoard prints the nine positions in order, three to a line.";
                let cells = state.cells();
                script
                    .ask_output("e.printBoard()", &board.to_string(), rule)
                    .accepting(move |got| {
                        let mut printed = got.chars().map(|c| c.to_ascii_lowercase());
                        cells.iter().all(|&cell| printed.any(|c| c == cell))
                    });
            }
            Self::PrintLayout => {
                let rule = "The positions are right, but the homework shows this layout.";
                script.ask_output("e.printBoard()", &board.to_string(), rule);
            }
            _ if state.is_filled => {
                let expected = "'x' at 0, 1 and 2, and 'x' or 'o' at 3 to 8";
                script.ask("e.getBoard()", expected, rule).accepting(|got| {
                    got.starts_with("['x', 'x', 'x'") && got.replace('o', "x") == array(["'x'"; 9])
                });
            }
            _ => {
                let cells = state.cells().into_iter().map(|cell| format!("'{cell}'"));
                script.ask("e.getBoard()", array(cells), rule);
            }
        }
    }
}

struct State {
    board: Board,
    /// After `fillBoard`, the marks below the top row are the solution's own choice.
    is_filled: bool,
}

impl State {
    fn new() -> Self {
        Self {
            board: Board::new(3).expect("3 is a size"),
            is_filled: false,
        }
    }

    /// Takes an action. Returns the call, its result if it has one, and the rule that it follows.
    fn act(&mut self, action: Action) -> (String, Option<bool>, &'static str) {
        let (java, rule) = match action {
            Action::Move(position, mark) => {
                let cell = Cell::new(position.try_into().unwrap_or(usize::MAX));
                let is_valid = self.board.put(cell, mark).is_ok();
                let rule = match self.board.mark(cell) {
                    _ if is_valid => {
                        "A move to a free position puts the player there, and returns true."
                    }
                    Some(_) => "A move to a taken position returns false, and changes nothing.",
                    None => "A move outside 0 to 8 returns false, and changes nothing.",
                };
                return (
                    format!("e.validMove({position}, '{mark}')"),
                    Some(is_valid),
                    rule,
                );
            }
            Action::Fill => {
                self.board = "xxx/oox/xoo".parse().expect("this is a board");
                self.is_filled = true;
                (
                    "e.fillBoard()",
                    "fillBoard fills the whole board, with x along the top row.",
                )
            }
            Action::Start => {
                *self = Self::new();
                (
                    "e.start()",
                    "start puts the characters '0' to '8' back on the board.",
                )
            }
            Action::NewEngine => ("new TTTEngine()", "Each engine has a board of its own."),
        };
        (java.to_owned(), None, rule)
    }

    fn cells(&self) -> Vec<char> {
        let drawing = self.board.to_string();
        drawing
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .collect()
    }
}

impl Game {
    fn new(method: Method, actions: Vec<Action>) -> Self {
        Self { method, actions }
    }
}

impl Case for Game {
    fn script(&self) -> Script {
        let (mut script, mut state) = (Script::default(), State::new());
        script.act("var e = new TTTEngine()", NEW_BOARD);
        for &action in &self.actions {
            let (java, result, rule) = state.act(action);
            let step = script.act(java, rule);
            if let Some(result) = result.filter(|_| self.method.looks_at_the_array()) {
                step.returns(result);
            }
            self.method.ask(&mut script, &state, rule);
        }
        if self.actions.is_empty() {
            self.method.ask(&mut script, &state, NEW_BOARD);
        }
        script
    }

    fn smaller(&self) -> Vec<Self> {
        let simpler = |&action: &Action| match action {
            Action::Move(position, mark) => {
                let positions = towards(0, position).into_iter();
                let as_x = (mark == Mark::O).then_some(Action::Move(position, Mark::X));
                positions
                    .map(|at| Action::Move(at, mark))
                    .chain(as_x)
                    .collect()
            }
            _ => Vec::new(),
        };
        without_parts(&self.actions)
            .chain(with_one_simpler(&self.actions, simpler))
            .map(|actions| Self::new(self.method, actions))
            .collect()
    }

    /// The board must be right up to the first action that this check is about.
    fn premise(&self) -> Option<Script> {
        let is_earlier = |action: &Action| match self.method {
            Method::GetBoard | Method::ValidMove => false,
            Method::FillBoard => *action != Action::Fill,
            Method::Start => *action != Action::Start,
            _ => true,
        };
        let earlier: Vec<_> = self
            .actions
            .iter()
            .copied()
            .take_while(is_earlier)
            .collect();
        let mut script = Self::new(Method::GetBoard, Vec::new()).script();
        script
            .steps
            .extend(Self::new(Method::GetBoard, earlier).script().steps);
        Some(script)
    }

    fn picture(&self) -> String {
        let mut state = State::new();
        self.actions
            .iter()
            .for_each(|&action| drop(state.act(action)));
        if !matches!(self.method, Method::Tie | Method::Win) || state.is_filled {
            return String::new();
        }
        format!("The board:\n{}", indent(&state.board.to_string(), 2))
    }

    fn has_two_objects(&self) -> bool {
        self.actions.contains(&Action::NewEngine)
    }
}
