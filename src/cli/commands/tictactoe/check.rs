//! `labday tictactoe check`

use labday::tictactoe::{Board, Cell, Mark, Rules};
use serde_json::json;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::play::tictactoe::{describe_rules, is_lettered, place_name};
use crate::cli::wording;

pub fn run(board: &Board, console: &mut Console) -> Result<Status> {
    let line_of = |&mark: &Mark| Some((mark.to_string(), board.winning_line(mark)?));
    let lines: Vec<_> = Mark::ALL.iter().filter_map(line_of).collect();
    let line_json = |(mark, line): &(String, Vec<Cell>)| {
        let cells: Vec<_> = line.iter().map(|cell| cell.number()).collect();
        json!({"mark": mark, "cells": cells})
    };
    console.report_line(verdict(board), || {
        json!({
            "winners": lines.iter().map(|(mark, _)| mark).collect::<Vec<_>>(),
            "full": board.is_full(),
            "rules": board.rules().to_string(),
            "win": board.win_length(),
            "lines": lines.iter().map(line_json).collect::<Vec<_>>(),
        })
    })?;
    console.note_unless_json(describe_rules(board));
    for (mark, line) in &lines {
        let name = name_of(line, board);
        let cells = wording::join(line, ", ");
        console.note_unless_json(format_args!("{mark} has a line {name}: cells {cells}"));
    }
    let (rules, difference) = match board.rules() {
        Rules::Super => (Rules::Classic, "counts diagonals too"),
        // Both courses use 3 × 3 boards, but only one of them counts diagonals.
        Rules::Classic if board.size() == 3 => (Rules::Super, "counts no diagonals"),
        _ => return Ok(Status::Done),
    };
    let other = verdict(&board.clone().with_rules(rules));
    if other != verdict(board) {
        let note = format!("--rules {rules} {difference}, and would answer: {other}");
        console.note_unless_json(note);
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
    let ends = [line[0], line[line.len() - 1]];
    let [first, last] = ends.map(|cell| board.place_of(cell));
    let [from, to] = ends.map(|cell| place_name(board, cell));
    if is_lettered(board) {
        format!("from {from} to {to}")
    } else if first.row == last.row {
        format!("in row {}", first.row)
    } else if first.column == last.column {
        format!("in column {}", first.column)
    } else {
        format!("on the diagonal from {from} to {to}")
    }
}
