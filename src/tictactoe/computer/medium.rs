//! The move of the `medium` computer when there is nothing to win or block at once.
//!
//! It looks at one line at a time and never at the reply, so two threats at once beat it.

use crate::game::TwoPlayerGame;
use crate::random::Random;
use crate::tictactoe::engine::cells_near_marks;
use crate::tictactoe::{Board, Cell, Game, Mark};

/// The cells near the marks that add to the mover's fullest line. When the opponent has a fuller
/// one, a coin flip decides whether to get in its way instead.
pub fn moves(game: &Game, random: &mut Random) -> Vec<Cell> {
    let board = game.board();
    let mut cells = cells_near_marks(board, 2);
    let fullest = |mark| {
        let counts = cells.iter().map(|&cell| most_marks(board, cell, mark));
        (counts.max().flatten(), mark)
    };
    let (own, other) = (fullest(game.turn()), fullest(game.turn().other()));
    let (count, mark) = if other.0 > own.0 && random.coin_flip() {
        other
    } else {
        own
    };
    cells.retain(|&cell| most_marks(board, cell, mark) == count);
    cells
}

/// The most marks that `mark` has in a line through `cell` that it can still complete.
fn most_marks(board: &Board, cell: Cell, mark: Mark) -> Option<usize> {
    let length = board.win_length();
    let usable = |direction| {
        let held = board.ray(cell, direction).map(|cell| board.mark(cell));
        held.take(length)
            .take_while(|&held| held != Some(mark.other()))
    };
    let along = |&(down, right): &(isize, isize)| {
        let mut stretch: Vec<_> = usable((-down, -right)).skip(1).collect();
        stretch.reverse();
        stretch.extend(usable((down, right)));
        let lines = stretch.windows(length);
        lines.map(|line| line.iter().flatten().count()).max()
    };
    board.rules().directions().iter().filter_map(along).max()
}
