//! Naming the cells of a tic-tac-toe board in the labels that its reader sees.

use labday::Place;
use labday::tictactoe::{Board, Cell, Labels};

use crate::cli::console::is_on_screen;

/// Whether the cells' numbers would be too many to read, so that free cells are drawn as dots.
pub fn is_large(board: &Board) -> bool {
    board.size() >= 8
}

/// Whether the board is drawn with letters for its columns, as in Gomoku.
pub fn is_lettered(board: &Board) -> bool {
    is_large(board) && board.gomoku_name(Place::new(0, 0)).is_some()
}

/// The labels with which labday draws a board.
fn usual_labels(board: &Board) -> Labels {
    let size = board.size();
    if is_lettered(board) {
        Labels::Edges {
            columns: ('a'..='z').take(size).map(String::from).collect(),
            rows: (1..=size).rev().collect(),
        }
    } else if is_large(board) {
        Labels::Edges {
            columns: (0..size).map(|column| column.to_string()).collect(),
            rows: (0..size).collect(),
        }
    } else {
        Labels::Numbers { first: 0 }
    }
}

/// A board with the labels in which it is talked about.
pub struct Legend<'a> {
    board: &'a Board,
    labels: Labels,
    is_usual: bool,
}

impl<'a> Legend<'a> {
    /// The labels of a user's drawing, or labday's own if it had none.
    pub fn new(board: &'a Board, drawn: Option<Labels>) -> Self {
        let usual = usual_labels(board);
        let labels = drawn.unwrap_or_else(|| usual.clone());
        Self {
            board,
            is_usual: labels == usual,
            labels,
        }
    }

    pub fn usual(board: &'a Board) -> Self {
        Self::new(board, None)
    }

    /// Whether the rows and columns are labelled, and not the cells.
    pub fn has_edges(&self) -> bool {
        matches!(self.labels, Labels::Edges { .. })
    }

    /// The number of a cell, counted as in the drawing.
    pub fn number(&self, cell: Cell) -> usize {
        match self.labels {
            Labels::Numbers { first } => first + cell.number(),
            Labels::Edges { .. } => cell.number(),
        }
    }

    /// Whether a message gives a cell's number. A person gets only what is drawn, but a program
    /// reads the number.
    pub fn shows_numbers(&self) -> bool {
        !(self.has_edges() && is_on_screen())
    }

    /// Whether a message says where a cell is. A place counts from 0, which would mislead beside
    /// cells that count from 1.
    pub fn shows_places(&self) -> bool {
        self.labels != Labels::Numbers { first: 1 }
    }

    /// The label of a column, in capitals, which cannot be taken for marks.
    pub fn column(&self, column: usize) -> String {
        match &self.labels {
            Labels::Numbers { .. } => column.to_string(),
            Labels::Edges { columns, .. } => columns[column].to_uppercase(),
        }
    }

    pub fn row(&self, row: usize) -> usize {
        match &self.labels {
            Labels::Numbers { .. } => row,
            Labels::Edges { rows, .. } => rows[row],
        }
    }

    /// Where a cell is: `h8`, `7:7` or, in a user's own numbers, `row 8, column 8`.
    pub fn place(&self, cell: Cell) -> String {
        let place = self.board.place_of(cell);
        let row = self.row(place.row);
        let column = self.column(place.column).to_lowercase();
        if column.starts_with(char::is_alphabetic) {
            format!("{column}{row}")
        } else if self.has_edges() && !self.is_usual {
            format!("row {row}, column {column}")
        } else {
            place.to_string()
        }
    }

    /// Draws the board with labelled rows and columns, and one cell in parentheses.
    pub fn diagram(&self, marked: Option<Cell>, free: impl Fn(Cell) -> char) -> String {
        let size = self.board.size();
        let mut text = "  ".to_owned();
        for column in 0..size {
            text += &format!("{:>3}", self.column(column));
        }
        for row in 0..size {
            let mut line = format!("\n{:>2} ", self.row(row));
            for column in 0..size {
                let cell = Cell::new(row * size + column);
                let symbol = match self.board.mark(cell) {
                    Some(mark) => mark.to_string(),
                    None => free(cell).to_string(),
                };
                if marked == Some(cell) {
                    line += &format!("({symbol})");
                } else {
                    line += &format!(" {symbol} ");
                }
            }
            text += line.trim_end();
        }
        text + "\n"
    }
}
