//! `labday tictactoe check`

use labday::tictactoe::{Board, Cell, Mark, Rules};
use serde::Serialize;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::play::tictactoe::describe_rules;
use crate::cli::wording;

#[derive(Serialize)]
struct Json {
    winners: Vec<String>,
    full: bool,
    rules: String,
    win: usize,
    lines: Vec<LineJson>,
}

#[derive(Serialize)]
struct LineJson {
    mark: String,
    cells: Vec<usize>,
}

pub fn run(board: &Board, console: &mut Console) -> Result<Status> {
    let lines: Vec<_> = Mark::ALL
        .iter()
        .filter_map(|&mark| Some((mark, board.winning_line(mark)?)))
        .collect();
    let line_json = |(mark, line): &(Mark, Vec<Cell>)| LineJson {
        mark: mark.to_string(),
        cells: line.iter().map(|cell| cell.number()).collect(),
    };
    console.report_line(verdict(board), || Json {
        winners: lines.iter().map(|(mark, _)| mark.to_string()).collect(),
        full: board.is_full(),
        rules: board.rules().to_string(),
        win: board.win_length(),
        lines: lines.iter().map(line_json).collect(),
    })?;
    console.note_unless_json(describe_rules(board));
    for (mark, line) in &lines {
        let (name, cells) = (name_of(line, board), wording::join(line, ", "));
        console.note_unless_json(format_args!("{mark} has a line {name}: cells {cells}"));
    }
    // Both courses use 3 × 3 boards, but only one of them counts diagonals.
    let under_super = verdict(&board.clone().with_rules(Rules::Super));
    if board.size() == 3 && under_super != verdict(board) {
        console.note_unless_json(format_args!(
            "--rules super counts no diagonals, and would answer: {under_super}"
        ));
    }
    Ok(Status::Done)
}

fn verdict(board: &Board) -> String {
    match board.winners()[..] {
        [] if board.is_full() => "tie".to_owned(),
        [] => "in progress".to_owned(),
        [winner] => format!("{winner} wins"),
        _ => "both have a line".to_owned(),
    }
}

fn name_of(line: &[Cell], board: &Board) -> String {
    let [first, last] = [line[0], line[line.len() - 1]].map(|cell| board.place_of(cell));
    if first.row == last.row {
        format!("in row {}", first.row)
    } else if first.column == last.column {
        format!("in column {}", first.column)
    } else {
        format!("on the diagonal from {first} to {last}")
    }
}
