//! A grid of styled characters, on which the views draw.

use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::geometry::{Rect, Size};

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
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        let Some(row) = self.rows.get_mut(usize::from(y)) else {
            return;
        };
        let mut x = usize::from(x);
        for c in text.chars() {
            let width = c.width().unwrap_or(0);
            match row.get_mut(x..x + width) {
                None => return,
                // An accent joins the letter before it.
                Some([]) => row[..x]
                    .last_mut()
                    .into_iter()
                    .for_each(|cell| cell.0.push(c)),
                Some(cells) => {
                    cells.fill((String::new(), style));
                    cells[0].0.push(c);
                }
            }
            x += width;
        }
    }

    /// Writes text in the middle of one row of an area.
    pub fn centre(&mut self, area: Rect, row: u16, text: &str, style: Style) {
        let margin = usize::from(area.width).saturating_sub(text.width()) / 2;
        self.put(area.x + margin as u16, area.y + row, text, style);
    }

    /// Writes centred text, and breaks it between words where it is wider than the area.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        let mut rows: Vec<String> = Vec::new();
        for line in text.lines() {
            let mut row = String::new();
            for word in line.split_inclusive(' ') {
                if !row.is_empty() && row.width() + word.trim_end().width() > area.width.into() {
                    rows.push(std::mem::take(&mut row));
                }
                row += word;
            }
            rows.push(row);
        }
        for (index, row) in (0..area.height).zip(rows) {
            self.centre(area, index, row.trim(), style);
        }
    }

    /// Each row as text, with the escape codes of its styles.
    pub fn render(&self, has_colour: bool) -> Vec<String> {
        let render_row = |row: &Vec<(String, Style)>| {
            let mut line = String::new();
            for run in row.chunk_by(|left, right| left.1 == right.1) {
                let text: String = run.iter().map(|(text, _)| text.as_str()).collect();
                let style = if has_colour {
                    run[0].1
                } else {
                    run[0].1.fg_color(None)
                };
                line += &format!("{style}{text}{style:#}");
            }
            line
        };
        self.rows.iter().map(render_row).collect()
    }
}
