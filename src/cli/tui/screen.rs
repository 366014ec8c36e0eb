//! What every view has around it: a title, a status, buttons, and a way out.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::Color;
use ratatui::text::Text;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::theme::{self, FAINT, PLAIN, STRONG};
use super::view::{Button, Direction, Flow, Input, View};
use crate::cli::failure::Result;

const MIN_SIZE: Size = Size::new(40, 16);
const QUIT: Button = Button("Quit", Input::Key('q'));

pub struct Screen<V> {
    view: V,
    has_colour: bool,
    /// Where each button was last drawn. There are none while the window is too small.
    buttons: Vec<(Rect, Button)>,
}

impl<V: View> Screen<V> {
    pub fn new(view: V, has_colour: bool) -> Self {
        Self {
            view,
            has_colour,
            buttons: Vec::new(),
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area;
        self.buttons.clear();
        if area.width < MIN_SIZE.width || area.height < MIN_SIZE.height {
            let text = format!("Too small: this needs a window of {MIN_SIZE}. Press q to leave.");
            return Paragraph::new(text)
                .wrap(Wrap { trim: true })
                .render(area, buffer);
        }

        let all_buttons: Vec<_> = V::BUTTONS.iter().copied().chain([QUIT]).collect();
        let fits_one_row = row_width(&all_buttons) <= area.width;
        let rows: Vec<_> = all_buttons
            .chunks(all_buttons.len().div_ceil(if fits_one_row { 1 } else { 2 }))
            .collect();
        // In a narrow window, each text gets a further row to wrap into.
        let spare_row = u16::from(area.width < 80);
        let [title, body, status, buttons, keys] = area.layout(&Layout::vertical([
            Constraint::Length(1 + spare_row),
            Constraint::Fill(1),
            Constraint::Length(3 + spare_row),
            Constraint::Length(rows.len() as u16),
            Constraint::Length(1 + spare_row),
        ]));
        wrapped(self.view.title())
            .style(STRONG)
            .render(title, buffer);
        self.view.draw(body, buffer);
        self.draw_status(status, buffer);
        for (row, area) in rows.into_iter().zip(buttons.rows()) {
            self.draw_buttons(row, area, buffer);
        }
        wrapped(self.view.keys()).style(FAINT).render(keys, buffer);

        if !self.has_colour {
            buffer
                .content
                .iter_mut()
                .for_each(|cell| cell.fg = Color::Reset);
        }
    }

    pub fn think(&mut self) -> bool {
        self.view.think()
    }

    pub fn handle(&mut self, event: &Event) -> Result<Flow> {
        let input = input_of(event).map(|input| match input {
            Input::Click(position) => self.button_at(position).unwrap_or(input),
            _ => input,
        });
        match input {
            Some(input) if input == QUIT.1 => Ok(Flow::Leave),
            Some(input) if !self.buttons.is_empty() => self.view.handle(input),
            _ => Ok(Flow::Stay),
        }
    }

    fn button_at(&self, position: Position) -> Option<Input> {
        self.buttons
            .iter()
            .find(|(area, _)| area.contains(position))
            .map(|&(_, Button(_, input))| input)
    }

    /// The last line has a row to itself, so that nothing before it can push it out of sight.
    fn draw_status(&self, area: Rect, buffer: &mut Buffer) {
        let mut lines = self.view.status();
        let last = lines.pop().unwrap_or_default();
        wrapped(lines.join("\n")).render(
            Rect {
                height: area.height - 1,
                ..area
            },
            buffer,
        );
        theme::centre(buffer, area, area.height - 1, &last, STRONG);
    }

    fn draw_buttons(&mut self, row: &[Button], area: Rect, buffer: &mut Buffer) {
        let mut x = area.x + area.width.saturating_sub(row_width(row)) / 2;
        for &button in row {
            let text = caption(button);
            theme::put(buffer, x, area.y, &text, PLAIN.reversed());
            self.buttons
                .push((Rect::new(x, area.y, text.len() as u16, 1), button));
            x += text.len() as u16 + 1;
        }
    }
}

fn wrapped<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).centered().wrap(Wrap { trim: true })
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

fn input_of(event: &Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Press => input_of_key(key),
        Event::Mouse(mouse) => Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Input::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Input::Wheel(Direction::Up),
            MouseEventKind::ScrollDown => Input::Wheel(Direction::Down),
            MouseEventKind::ScrollLeft => Input::Wheel(Direction::Left),
            MouseEventKind::ScrollRight => Input::Wheel(Direction::Right),
            _ => return None,
        }),
        _ => None,
    }
}

fn input_of_key(key: &KeyEvent) -> Option<Input> {
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        // In raw mode Ctrl-C is a key like any other, and a line feed is Ctrl-J.
        return match key.code {
            KeyCode::Char('c') => Some(QUIT.1),
            KeyCode::Char('j') => Some(Input::Enter),
            _ => None,
        };
    }
    Some(match key.code {
        KeyCode::Up => Input::Arrow(Direction::Up),
        KeyCode::Down => Input::Arrow(Direction::Down),
        KeyCode::Left => Input::Arrow(Direction::Left),
        KeyCode::Right => Input::Arrow(Direction::Right),
        KeyCode::PageUp => Input::Wheel(Direction::Up),
        KeyCode::PageDown => Input::Wheel(Direction::Down),
        KeyCode::Enter => Input::Enter,
        KeyCode::Esc => Input::Escape,
        KeyCode::Char(key) => Input::Key(key.to_ascii_lowercase()),
        _ => return None,
    })
}
