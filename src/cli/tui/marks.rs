//! An o or an x of any size, drawn in half blocks, two to a character.

use anstyle::Style;
use labday::tictactoe::Mark;

use super::canvas::Canvas;
use super::geometry::Rect;

/// Draws a mark `rows` high, and twice as many characters wide, in the middle of `area`.
pub fn draw(mark: Mark, rows: u16, area: Rect, canvas: &mut Canvas, style: Style) {
    let side = 2 * rows;
    let left = area.x + area.width.saturating_sub(side) / 2;
    let top = area.y + area.height.saturating_sub(rows) / 2;
    for row in 0..rows {
        let blocks =
            (0..side).map(
                |x| match [2 * row, 2 * row + 1].map(|y| is_inked(mark, side, x, y)) {
                    [true, true] => '█',
                    [true, false] => '▀',
                    [false, true] => '▄',
                    [false, false] => ' ',
                },
            );
        canvas.put(left, top + row, &blocks.collect::<String>(), style);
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
