//! `labday tictactoe check`

use labday::tictactoe::{Board, Cell, Labels, Mark, Rules};
use serde_json::json;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::play::legend::Legend;
use crate::cli::play::tictactoe::describe_rules;
use crate::cli::wording;

pub fn run(board: &Board, labels: Option<Labels>, console: &mut Console) -> Result<Status> {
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
    let legend = Legend::new(board, labels);
    for (mark, line) in &lines {
        let mut note = format!("{mark} has a line");
        if legend.shows_places() {
            note += &format!(" {}", locate(line, board, &legend));
        }
        if legend.shows_numbers() {
            let numbers = line.iter().map(|&cell| legend.number(cell));
            note += &format!(": cells {}", wording::join(numbers, ", "));
        }
        console.note_unless_json(note);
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

fn locate(line: &[Cell], board: &Board, legend: &Legend) -> String {
    let start = line[0];
    let end = line[line.len() - 1];
    let from = legend.place(start);
    let to = legend.place(end);
    let first = board.place_of(start);
    let last = board.place_of(end);
    if legend.has_edges() {
        format!("from {from} to {to}")
    } else if first.row == last.row {
        format!("in row {}", first.row)
    } else if first.column == last.column {
        format!("in column {}", first.column)
    } else {
        format!("on the diagonal from {from} to {to}")
    }
}
