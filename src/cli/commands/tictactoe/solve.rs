//! `labday tictactoe solve`

use std::collections::HashMap;
use std::time::Duration;

use labday::game::{Outcome, Solution, TwoPlayerGame};
use labday::tictactoe::{Board, Cell, Game, Mark, Solver};
use serde::Serialize;

use super::clock::Clock;
use super::{RulesArgs, USUAL_SIZE, read_board};
use crate::cli::commands::arguments::{OneOf, parse_count, parse_seconds};
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::play::tictactoe::{describe_rules, diagram, is_large, paint};
use crate::cli::wording;

#[derive(Debug, clap::Args)]
#[command(after_help = examples!(
    "labday tictactoe solve o../.x./..o --all",
    "labday tictactoe solve --size 6 --win 4 --json",
))]
pub struct Args {
    /// A board such as oox/.x./x.., XO_XO_X__ or a drawing; - reads stdin
    board: Option<String>,

    /// Solve the empty board of this size, from 1 to 64
    #[arg(long, value_name = "N", conflicts_with = "board", default_value_t = USUAL_SIZE, value_parser = parse_count(Board::MAX_SIZE))]
    size: usize,

    #[command(flatten)]
    rules: RulesArgs,

    /// Who is to move [default: o with equal counts, else the mark with one fewer]
    #[arg(long, value_name = "MARK", value_parser = OneOf(Mark::ALL))]
    turn: Option<Mark>,

    /// Show the outcome of every move
    #[arg(long)]
    all: bool,

    /// Give up after this long, with the outcome unknown and exit code 1
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    time_limit: Duration,
}

/// The outcome of a move, or `None` if it is unknown.
type MoveOutcome = (Cell, Option<Outcome<Mark>>);

pub fn run(args: &Args, console: &mut Console) -> Result<Status> {
    let board = match &args.board {
        Some(text) => read_board(text)?,
        None => Board::new(args.size)?,
    };
    let turn = args.turn.or(board.implied_turn());
    let game = Game::new(args.rules.apply(board)?, turn.unwrap_or(Mark::O))?;
    if turn.is_none() {
        let failure = Failure::invalid("the counts of o and x differ by more than one");
        return Err(failure.advise("say who is to move with --turn o or --turn x"));
    }

    let mut clock = Clock::start(args.time_limit);
    let mut solver = Solver::new(&game).keep_going_while(move |positions| clock.tick(positions));
    let solution = solver.solve();
    let moves = args.all.then(|| solver.solve_moves());
    // Dropping the solver drops the clock, which wipes its line of progress.
    drop(solver);

    let (solution, moves) = (solution.as_ref(), moves.as_deref());
    console.report(describe(&game, solution, moves), || {
        Json::new(&game, solution, moves)
    })?;
    if solution.is_some()
        && moves
            .unwrap_or_default()
            .iter()
            .all(|(_, outcome)| outcome.is_some())
    {
        return Ok(Status::Done);
    }
    console.note(format_args!(
        "out of time after {:?}; --time-limit allows more",
        args.time_limit
    ));
    Ok(Status::No)
}

fn describe(
    game: &Game,
    solution: Option<&Solution<Game>>,
    moves: Option<&[MoveOutcome]>,
) -> String {
    let (board, turn) = (game.board(), game.turn());
    let outcome = match solution.map(Solution::outcome) {
        Some(Outcome::Win(mark)) => format!("{mark} wins"),
        Some(Outcome::Tie) => "tie".to_owned(),
        None => "unknown".to_owned(),
    };
    let mut text = format!("{}.\n", describe_rules(board));
    if game.is_game_over() {
        return text + &format!("The game is over: {outcome}.\n");
    }
    text += &format!("With {turn} to move and best play: {outcome}.\n");
    let best = solution.and_then(Solution::best);
    if let Some(best) = best {
        text += &format!("Best move: {best}, at {}.\n", board.place_of(best));
    }
    if let Some(moves) = moves {
        text += &format!("\n{}\n", paint(draw_outcomes(game, best, moves)));
        text += &format!("After each move {turn} wins (W), ties (T) or loses (L).");
        let has_unknown = moves.iter().any(|(_, outcome)| outcome.is_none());
        text += if has_unknown {
            " ? is unknown.\n"
        } else {
            "\n"
        };
    }
    text
}

/// The board, with the outcome of each move in its cell.
fn draw_outcomes(game: &Game, best: Option<Cell>, moves: &[MoveOutcome]) -> String {
    let board = game.board();
    let outcomes: HashMap<_, _> = moves.iter().copied().collect();
    let letter = |cell| match outcomes.get(&cell).copied().flatten() {
        Some(Outcome::Win(mark)) if mark == game.turn() => 'W',
        Some(Outcome::Win(_)) => 'L',
        Some(Outcome::Tie) => 'T',
        None => '?',
    };
    if is_large(board) {
        return diagram(board, best, letter);
    }
    let label = |cell| match board.mark(cell) {
        Some(mark) => mark.to_string(),
        None => format!("{cell} {}", letter(cell)),
    };
    let labels: Vec<_> = (0..board.cells().len()).map(Cell::new).map(label).collect();
    let width = labels.iter().map(String::len).max().unwrap_or(0);
    let row = |row: &[String]| {
        wording::join(row.iter().map(|label| format!("{label:>width$}")), "|") + "\n"
    };
    let separator = "-".repeat(board.size() * (width + 1)) + "\n";
    wording::join(labels.chunks(board.size()).map(row), &separator)
}

#[derive(Serialize)]
struct Json {
    turn: String,
    outcome: String,
    best: Option<usize>,
    rules: String,
    win: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<MoveJson>>,
}

#[derive(Serialize)]
struct MoveJson {
    cell: usize,
    outcome: String,
}

impl Json {
    fn new(game: &Game, solution: Option<&Solution<Game>>, moves: Option<&[MoveOutcome]>) -> Self {
        let word = |outcome: Option<Outcome<Mark>>| match outcome {
            Some(Outcome::Win(mark)) => mark.to_string(),
            Some(Outcome::Tie) => "tie".to_owned(),
            None => "unknown".to_owned(),
        };
        let entry = |&(cell, outcome): &MoveOutcome| MoveJson {
            cell: cell.number(),
            outcome: word(outcome),
        };
        Self {
            turn: game.turn().to_string(),
            outcome: word(solution.map(Solution::outcome)),
            best: solution.and_then(Solution::best).map(Cell::number),
            rules: game.board().rules().to_string(),
            win: game.board().win_length(),
            moves: moves.map(|moves| moves.iter().map(entry).collect()),
        }
    }
}
