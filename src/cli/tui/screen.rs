//! What every view has around it: a title, a status, buttons, and a way out.

use super::canvas::Canvas;
use super::geometry::{Rect, Size};
use super::theme::{FAINT, PLAIN, STRONG};
use super::view::{Button, Flow, Input, View};
use crate::cli::failure::Result;

const MIN_SIZE: Size = Size::new(40, 16);
const QUIT: Button = Button("Quit", Input::Key('q'));

pub struct Screen<V> {
    view: V,
    /// Where each button was last drawn. There are none while the window is too small.
    buttons: Vec<(Rect, Button)>,
}

impl<V: View> Screen<V> {
    pub fn new(view: V) -> Self {
        Self {
            view,
            buttons: Vec::new(),
        }
    }

    pub fn draw(&mut self, size: Size) -> Canvas {
        let (mut canvas, Size { width, height }) = (Canvas::new(size), size);
        self.buttons.clear();
        if width < MIN_SIZE.width || height < MIN_SIZE.height {
            let needed = format!("{}x{}", MIN_SIZE.width, MIN_SIZE.height);
            let text = format!("Too small: this needs a window of {needed}. Press q to leave.");
            canvas.paragraph(Rect::new(0, 0, width, height), &text, PLAIN);
            return canvas;
        }

        let all_buttons = [V::BUTTONS, &[QUIT]].concat();
        let button_rows = if row_width(&all_buttons) <= width {
            1
        } else {
            2
        };
        // In a narrow window, each text gets a further row to wrap into.
        let text_rows = if width < 80 { 2 } else { 1 };
        let above = |below: u16, rows: u16| Rect::new(0, below - rows, width, rows);
        let keys = above(height, text_rows);
        let buttons = above(keys.y, button_rows);
        // The last line has a row to itself, so that nothing before it can push it out of sight.
        let last_line = above(buttons.y, 1);
        let message = above(last_line.y, text_rows + 1);
        let body = above(message.y, message.y - text_rows);

        canvas.paragraph(above(body.y, text_rows), &self.view.title(), STRONG);
        self.view.draw(body, &mut canvas);
        let mut status = self.view.status();
        canvas.centre(last_line, 0, &status.pop().unwrap_or_default(), STRONG);
        canvas.paragraph(message, &status.join("\n"), PLAIN);
        let rows = all_buttons.chunks(all_buttons.len().div_ceil(button_rows.into()));
        for (y, row) in (buttons.y..).zip(rows) {
            let mut x = width.saturating_sub(row_width(row)) / 2;
            for &button in row {
                let text = caption(button);
                canvas.put(x, y, &text, PLAIN.invert());
                self.buttons
                    .push((Rect::new(x, y, text.len() as u16, 1), button));
                x += text.len() as u16 + 1;
            }
        }
        canvas.paragraph(keys, self.view.keys(), FAINT);
        canvas
    }

    pub fn think(&mut self) -> bool {
        self.view.think()
    }

    pub fn handle(&mut self, input: Input) -> Result<Flow> {
        let is_clicked = |area: Rect| matches!(input, Input::Click(x, y) if area.contains(x, y));
        let clicked = self.buttons.iter().find(|&&(area, _)| is_clicked(area));
        match clicked.map_or(input, |&(_, Button(_, key))| key) {
            input if input == QUIT.1 => Ok(Flow::Leave),
            input if !self.buttons.is_empty() => self.view.handle(input),
            _ => Ok(Flow::Stay),
        }
    }
}

fn caption(Button(label, input): Button) -> String {
    match input {
        Input::Key(key) => format!("[{key} {label}]"),
        _ => format!("[{input:?} {label}]"),
    }
}

fn row_width(row: &[Button]) -> u16 {
    row.iter()
        .map(|&button| caption(button).len() as u16 + 1)
        .sum::<u16>()
        - 1
}
