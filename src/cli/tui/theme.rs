//! The styles of the views.
//!
//! The colours are middle tones, which read on light and dark backgrounds alike. No background is
//! ever set, and whatever a colour says, a shape says too.

use anstyle::{Ansi256Color, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Ansi256Color(244).on_default();
pub const BLUE: Style = Ansi256Color(32).on_default();
pub const RED: Style = Ansi256Color(167).on_default();
pub const GREEN: Style = Ansi256Color(34).on_default();
pub const GOLD: Style = Ansi256Color(172).on_default();

/// A label stands out where the cursor is.
pub fn label_style(has_cursor: bool) -> Style {
    if has_cursor { STRONG } else { FAINT }
}
