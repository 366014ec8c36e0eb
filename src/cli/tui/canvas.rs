//! A grid of styled characters, on which the views draw.

use std::fmt::Display;

use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::geometry::{Rect, Size};
use crate::cli::wording::wrap;

pub struct Canvas {
    /// A character that is two cells wide leaves the text of its second cell empty.
    rows: Vec<Vec<(String, Style)>>,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        let row = vec![(" ".to_owned(), Style::new()); size.width.into()];
        Self {
            rows: vec![row; size.height.into()],
        }
    }

    /// Writes text from a position. Whatever does not fit is left out.
    pub fn put(&mut self, x: u16, y: u16, text: impl Display, style: Style) {
        let Some(row) = self.rows.get_mut(usize::from(y)) else {
            return;
        };
        let mut x = usize::from(x);
        for c in text.to_string().chars() {
            let width = c.width().unwrap_or(0);
            match row.get_mut(x..x + width) {
                None => return,
                // An accent joins the letter before it.
                Some([]) => row[x.saturating_sub(1)].0.push(c),
                Some(cells) => {
                    cells.fill((String::new(), style));
                    cells[0].0.push(c);
                }
            }
            x += width;
        }
    }

    /// Writes text in the middle of one row of an area.
    pub fn centre(&mut self, area: Rect, row: u16, text: impl Display, style: Style) {
        let text = text.to_string();
        let margin = usize::from(area.width).saturating_sub(text.width()) / 2;
        self.put(area.x + margin as u16, area.y + row, text, style);
    }

    /// Writes centred text, and breaks it between words where it is wider than the area.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        for (row, line) in (0..area.height).zip(wrap(text, area.width.into()).lines()) {
            self.centre(area, row, line, style);
        }
    }

    /// Each row as text, with the escape codes of its styles.
    pub fn render(&self, has_colour: bool) -> Vec<String> {
        let render_row = |row: &Vec<(String, Style)>| {
            let mut line = String::new();
            for run in row.chunk_by(|(_, left), (_, right)| left == right) {
                let text: String = run.iter().map(|(text, _)| text.as_str()).collect();
                let (_, style) = run[0];
                let style = if has_colour {
                    style
                } else {
                    style.fg_color(None)
                };
                line += &format!("{style}{text}{style:#}");
            }
            line
        };
        self.rows.iter().map(render_row).collect()
    }
}
