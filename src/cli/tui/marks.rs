//! An o or an x of any size, drawn in half blocks, two to a character.

use anstyle::Style;
use labday::tictactoe::Mark;

use super::canvas::Canvas;
use super::geometry::Rect;

/// Draws a mark in the middle of a cell. It is twice as many characters wide as it is high.
pub fn draw(mark: Mark, cell: Rect, style: Style, canvas: &mut Canvas) {
    let rows = (cell.height - 2).max(3);
    let side = 2 * rows;
    for row in 0..rows {
        let block = |x| match [2 * row, 2 * row + 1].map(|y| is_inked(mark, side, x, y)) {
            [true, true] => '█',
            [true, false] => '▀',
            [false, true] => '▄',
            [false, false] => ' ',
        };
        let blocks: String = (0..side).map(block).collect();
        canvas.centre(cell, (cell.height - rows) / 2 + row, blocks, style);
    }
}

fn is_inked(mark: Mark, side: u16, x: u16, y: u16) -> bool {
    let radius = f32::from(side) / 2.0;
    let [across, down] = [x, y].map(|pixel| (f32::from(pixel) + 0.5 - radius).abs());
    let stroke = 0.5 + radius / 4.0;
    match mark {
        Mark::O => (radius - stroke..radius).contains(&across.hypot(down)),
        Mark::X => (across - down).abs() < stroke * 0.75,
    }
}
