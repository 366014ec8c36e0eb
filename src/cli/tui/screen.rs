//! What every view has around it: a title, a status, buttons, typed moves, and a way out.

use std::mem;

use super::canvas::Canvas;
use super::geometry::{Rect, Size};
use super::theme::{FAINT, PLAIN, STRONG};
use super::view::{Button, Flow, Input, View};
use crate::cli::wording::wrap;

const MIN_SIZE: Size = Size::new(40, 16);
const QUIT: Button = Button("Quit", Input::Key('q'));

pub struct Screen<'a> {
    pub view: &'a mut dyn View,
    /// Where each button was last drawn. There are none while the window is too small.
    buttons: Vec<(Rect, Button)>,
    /// The start of a move.
    typed: String,
}

impl<'a> Screen<'a> {
    pub fn new(view: &'a mut dyn View) -> Self {
        Self {
            view,
            buttons: Vec::new(),
            typed: String::new(),
        }
    }

    pub fn draw(&mut self, size: Size) -> Canvas {
        let Size { width, height } = size;
        let mut canvas = Canvas::new(size);
        self.buttons.clear();
        if width < MIN_SIZE.width || height < MIN_SIZE.height {
            let needed = format!("{}x{}", MIN_SIZE.width, MIN_SIZE.height);
            let text = format!("Too small: this needs a window of {needed}. Press q to leave.");
            canvas.paragraph(Rect::new(0, 0, width, height), &text, PLAIN);
            return canvas;
        }

        let frame = self.view.frame();
        let all_buttons = [frame.buttons, &[QUIT]].concat();
        // In a narrow window, each text gets a further row to wrap into.
        let text_rows = if width < 80 { 2 } else { 1 };
        let message_rows = wrap(&frame.message, width.into()).lines().count() as u16;
        let above = |below: u16, rows: u16| Rect::new(0, below - rows, width, rows);
        let keys = above(height, text_rows);
        let buttons = above(keys.y, row_width(&all_buttons).div_ceil(width));
        let last_line = above(buttons.y, 1);
        let message = above(last_line.y, message_rows.clamp(text_rows + 1, height / 4));
        let body = above(message.y, message.y - text_rows);

        canvas.paragraph(above(body.y, text_rows), &frame.title, STRONG);
        self.view.draw(body, &mut canvas);
        canvas.paragraph(message, &frame.message, PLAIN);
        canvas.paragraph(keys, frame.keys, FAINT);
        let rows = all_buttons.chunks(all_buttons.len().div_ceil(buttons.height.into()));
        for (y, row) in (buttons.y..).zip(rows) {
            let mut x = width.saturating_sub(row_width(row)) / 2;
            for &button in row {
                let area = Rect::new(x, y, row_width(&[button]), 1);
                canvas.put(x, y, caption(button), PLAIN.invert());
                self.buttons.push((area, button));
                x = area.right() + 1;
            }
        }
        let standing = match self.button_for(&self.typed) {
            Some(Button(label, _)) => format!("{}_  Add a row, or Enter for {label}.", self.typed),
            None if self.typed.is_empty() => frame.standing,
            None => format!("{}_  Enter plays it, and Esc drops it.", self.typed),
        };
        canvas.centre(last_line, 0, &standing, STRONG);
        canvas
    }

    pub fn handle(&mut self, input: Input) -> Flow {
        let is_too_small = self.buttons.is_empty();
        let input = if is_too_small {
            (input == QUIT.1).then_some(input)
        } else {
            self.interpret(input)
        };
        match input {
            Some(input) if input == QUIT.1 => Flow::Leave,
            Some(input) => self.view.handle(input),
            None => Flow::Stay,
        }
    }

    /// Deals with typing, and turns a click on a button into its key.
    fn interpret(&mut self, input: Input) -> Option<Input> {
        let mut typed = mem::take(&mut self.typed);
        match input {
            Input::Key(key @ ('0'..='9' | ':' | ',' | ' ')) if !typed.is_empty() => {
                self.typed = format!("{typed}{key}");
            }
            Input::Key(key) if self.view.begins_move(key) => self.typed.push(key),
            // Dropping the move at a slip of the finger would let Enter play the cursor's cell.
            Input::Key(key) if !typed.is_empty() && self.button_for(&key.to_string()).is_none() => {
                self.typed = format!("{typed}{key}");
            }
            Input::Backspace if typed.pop().is_some() => self.typed = typed,
            // On a large board, a button's letter is also that of a column.
            Input::Enter if !typed.is_empty() => match self.button_for(&typed) {
                Some(Button(_, key)) => return Some(key),
                None => self.view.enter_move(&typed),
            },
            Input::Click(x, y) => {
                let clicked = self.buttons.iter().find(|(area, _)| area.contains(x, y));
                return Some(clicked.map_or(input, |&(_, Button(_, key))| key));
            }
            _ => return Some(input),
        }
        None
    }

    fn button_for(&self, typed: &str) -> Option<Button> {
        let key = Input::Key(typed.parse().ok()?);
        let mut buttons = self.buttons.iter().map(|&(_, button)| button);
        buttons.find(|button| button.1 == key)
    }
}

fn caption(Button(label, input): Button) -> String {
    match input {
        Input::Key(key) => format!("[{key} {label}]"),
        _ => format!("[{input:?} {label}]"),
    }
}

fn row_width(row: &[Button]) -> u16 {
    let captions = row.iter().map(|&button| caption(button).len() as u16);
    captions.sum::<u16>() + row.len() as u16 - 1
}
