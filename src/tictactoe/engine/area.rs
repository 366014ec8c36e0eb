//! The part of a large board where the game is being played.

use crate::Place;
use crate::tictactoe::{Board, Cell};

/// The free cells that are at most `distance` rows and columns from a mark or, on an empty board,
/// from the centre. They are in ascending order.
pub fn cells_near_marks(board: &Board, distance: usize) -> Vec<Cell> {
    let marked = board.all_cells().filter(|&cell| board.mark(cell).is_some());
    let mut centres: Vec<_> = marked.map(|cell| board.place_of(cell)).collect();
    if centres.is_empty() {
        centres.push(Place::new(board.size() / 2, board.size() / 2));
    }
    board
        .free_cells()
        .filter(|&cell| {
            let place = board.place_of(cell);
            centres
                .iter()
                .any(|&centre| place.distance(centre) <= distance)
        })
        .collect()
}
