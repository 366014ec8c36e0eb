//! Styles, and two helpers to write with them.
//!
//! The colours are middle tones, which read on light and dark backgrounds alike. No background is
//! ever set, and whatever a colour says, a shape says too.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().fg(Color::Indexed(244));
pub const BLUE: Style = Style::new().fg(Color::Indexed(32));
pub const RED: Style = Style::new().fg(Color::Indexed(167));
pub const GREEN: Style = Style::new().fg(Color::Indexed(34));
pub const GOLD: Style = Style::new().fg(Color::Indexed(172));

/// Writes text in the middle of one row of an area, and leaves the rest of the row alone.
pub fn centre(buffer: &mut Buffer, area: Rect, row: u16, text: &str, style: Style) {
    let row = Rect {
        y: area.y + row,
        height: 1,
        ..area
    };
    Line::from(Span::styled(text, style))
        .centered()
        .render(row, buffer);
}

/// Writes text from a position, if that is on the screen.
pub fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains((x, y).into()) {
        buffer.set_string(x, y, text, style);
    }
}
