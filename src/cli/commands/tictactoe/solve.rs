//! `labday tictactoe solve`

use std::collections::HashMap;
use std::time::{Duration, Instant};

use labday::game::{Outcome, Solution, TwoPlayerGame};
use labday::tictactoe::{Board, Cell, Drawing, Game, Mark, Solver};
use serde_json::{Value, json};

use super::board_options::{RulesArgs, USUAL_SIZE, read_drawing};
use crate::cli::commands::arguments::{OneOf, parse_count, parse_seconds};
use crate::cli::console::{Console, show_progress};
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::play::legend::Legend;
use crate::cli::play::tictactoe::{describe_rules, paint};
use crate::cli::wording;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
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
    let Drawing { board, labels } = match &args.board {
        Some(text) => read_drawing(text)?,
        None => Drawing {
            board: Board::new(args.size)?,
            labels: None,
        },
    };
    let turn = args.turn.or(board.implied_turn());
    let game = Game::new(args.rules.apply(board, console)?, turn.unwrap_or(Mark::O))?;
    if turn.is_none() {
        let failure = Failure::invalid("the counts of o and x differ by more than one");
        return Err(failure.advise("say who is to move with --turn o or --turn x"));
    }

    let start = Instant::now();
    let mut next_progress = PROGRESS_INTERVAL;
    let mut solver = Solver::new(&game).keep_going_while(|positions| {
        let elapsed = start.elapsed();
        if elapsed >= next_progress {
            next_progress = elapsed + PROGRESS_INTERVAL;
            let seconds = elapsed.as_secs();
            show_progress(&format!("Searching: {seconds} s, {positions} positions"));
        }
        elapsed < args.time_limit
    });
    let solution = solver.solve();
    let moves = args.all.then(|| solver.solve_moves());
    if start.elapsed() >= PROGRESS_INTERVAL {
        show_progress("");
    }

    let solution = solution.as_ref();
    let moves = moves.as_deref();
    let legend = Legend::new(game.board(), labels);
    let text = describe(&game, &legend, solution, moves);
    console.report(text, || to_json(&game, solution, moves))?;
    if solution.is_some() && !moves.is_some_and(has_unknown) {
        return Ok(Status::Done);
    }
    let note = format!("out of time after {:?}", args.time_limit);
    console.note(note + "; --time-limit allows more");
    Ok(Status::No)
}

fn has_unknown(moves: &[MoveOutcome]) -> bool {
    moves.iter().any(|(_, outcome)| outcome.is_none())
}

fn describe(
    game: &Game,
    legend: &Legend,
    solution: Option<&Solution<Game>>,
    moves: Option<&[MoveOutcome]>,
) -> String {
    let board = game.board();
    let turn = game.turn();
    let outcome = match solution.map(Solution::outcome) {
        Some(Outcome::Win(mark)) => format!("{mark} wins"),
        other => word(other),
    };
    let mut text = format!("{}.\n", describe_rules(board));
    if game.is_game_over() {
        return text + &format!("The game is over: {outcome}.\n");
    }
    text += &format!("With {turn} to move and best play: {outcome}.\n");
    let best = solution.and_then(Solution::best);
    if let Some(best) = best {
        text += &format!("Best move: {}.\n", name_of(best, legend));
    }
    if let Some(moves) = moves {
        text += &format!("\n{}\n", paint(draw_outcomes(game, legend, best, moves)));
        text += &format!("After each move {turn} wins (W), ties (T) or loses (L).");
        if has_unknown(moves) {
            text += " ? is unknown.";
        }
        text += "\n";
    }
    text
}

fn name_of(cell: Cell, legend: &Legend) -> String {
    let number = legend.number(cell);
    let place = legend.place(cell);
    if !legend.shows_numbers() {
        place
    } else if !legend.shows_places() {
        number.to_string()
    } else {
        format!("{number}, at {place}")
    }
}

/// The board, with the outcome of each move in its cell.
fn draw_outcomes(
    game: &Game,
    legend: &Legend,
    best: Option<Cell>,
    moves: &[MoveOutcome],
) -> String {
    let board = game.board();
    let outcomes: HashMap<_, _> = moves.iter().copied().collect();
    let letter = |cell| match outcomes.get(&cell).copied().flatten() {
        Some(Outcome::Win(mark)) if mark == game.turn() => 'W',
        Some(Outcome::Win(_)) => 'L',
        Some(Outcome::Tie) => 'T',
        None => '?',
    };
    if legend.has_edges() {
        return legend.diagram(best, letter);
    }
    let label = |cell| match board.mark(cell) {
        Some(mark) => mark.to_string(),
        None => format!("{} {}", legend.number(cell), letter(cell)),
    };
    let labels: Vec<_> = (0..board.cells().len()).map(Cell::new).map(label).collect();
    let width = labels.iter().map(String::len).max().unwrap_or(0);
    let row = |row: &[String]| {
        wording::join(row.iter().map(|label| format!("{label:>width$}")), "|") + "\n"
    };
    let separator = "-".repeat(board.size() * (width + 1)) + "\n";
    wording::join(labels.chunks(board.size()).map(row), &separator)
}

fn to_json(game: &Game, solution: Option<&Solution<Game>>, moves: Option<&[MoveOutcome]>) -> Value {
    let mut json = json!({
        "turn": game.turn().to_string(),
        "outcome": word(solution.map(Solution::outcome)),
        "best": solution.and_then(Solution::best).map(Cell::number),
        "rules": game.board().rules().to_string(),
        "win": game.board().win_length(),
    });
    let entry = |&(cell, end): &MoveOutcome| json!({"cell": cell.number(), "outcome": word(end)});
    if let Some(moves) = moves {
        json["moves"] = moves.iter().map(entry).collect();
    }
    json
}

fn word(outcome: Option<Outcome<Mark>>) -> String {
    match outcome {
        Some(Outcome::Win(mark)) => mark.to_string(),
        Some(Outcome::Tie) => "tie".to_owned(),
        None => "unknown".to_owned(),
    }
}
