//! The hunt: the map with the reach of each attack, and everyone's health beside it.

use labday::Place;
use labday::monsters::hunt::{Action, Field, Hunt};
use labday::monsters::{Attack, Monster, Species};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::grid::Grid;
use super::theme::{self, BLUE, FAINT, GOLD, GREEN, PLAIN, RED, STRONG};
use super::view::{Button, Direction, Flow, Input, View};
use crate::cli::failure::{Failure, Result};
use crate::cli::wording;

const PANEL_WIDTH: u16 = 36;
const BAR_WIDTH: u32 = 12;
const OPENING: &str = "After your move a monster next to you bites, and any other steps closer. \
                       Make each burn catch several owlbears (O), and the demogorgon (D) too.";

pub struct HuntView {
    hunt: Hunt,
    grid: Grid,
    message: String,
}

impl HuntView {
    pub fn new(hunt: Hunt) -> Self {
        let size = hunt.field().playground().size();
        let mut grid = Grid::new(size.rows(), size.columns());
        grid.centre_on(hunt.field().hunter());
        Self {
            hunt,
            grid,
            message: OPENING.to_owned(),
        }
    }

    fn play(&mut self, action: Action) {
        self.message = match self.hunt.play(action) {
            Ok(events) => wording::join(events, " "),
            Err(reason) => wording::refusal(reason),
        };
    }

    /// A click on the hunter waits, one on a monster in reach hits, and any other walks that way.
    fn action_for_click(&self, place: Place) -> Action {
        let (field, hunter) = (self.hunt.field(), self.hunt.field().hunter());
        let is_vertical = place.row.abs_diff(hunter.row) >= place.column.abs_diff(hunter.column);
        match (
            is_vertical,
            place.row < hunter.row,
            place.column < hunter.column,
        ) {
            _ if place == hunter => Action::Wait,
            _ if Attack::Hit.reaches(hunter, place) && field.living().any(|s| s.place == place) => {
                Action::Hit
            }
            (true, true, _) => Action::Up,
            (true, false, _) => Action::Down,
            (false, _, true) => Action::Left,
            (false, _, false) => Action::Right,
        }
    }
}

impl View for HuntView {
    const BUTTONS: &[Button] = &[
        Button("Hit", Input::Key('h')),
        Button("Burn", Input::Key('b')),
        Button("Wait", Input::Key('w')),
        Button("Hint", Input::Key('?')),
        Button("Undo", Input::Key('u')),
        Button("Reset", Input::Key('r')),
        Button("New", Input::Key('n')),
    ];

    fn title(&self) -> String {
        format!("The hunt, seed {}", self.hunt.seed())
    }

    fn status(&self) -> Vec<String> {
        let field = self.hunt.field();
        let left = || {
            format!(
                "Health {}, burns {}, monsters {}",
                field.health(),
                field.burns(),
                field.living().count()
            )
        };
        vec![
            self.message.clone(),
            field
                .ending()
                .map_or_else(left, |ending| wording::hunt_ending(ending).to_owned()),
        ]
    }

    fn keys(&self) -> &'static str {
        "Arrows or a click walk.  @ you  + hit's reach  ~ burn's reach  o w d dead"
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let field = self.hunt.field();
        let (rows, columns) = (
            field.playground().size().rows() as u16,
            field.playground().size().columns() as u16,
        );
        let panel_width = if area.width >= 2 * PANEL_WIDTH {
            PANEL_WIDTH
        } else {
            0
        };
        let room = area.width - panel_width - 4;
        let mut sizes = [
            Size::new(7, 3),
            Size::new(5, 2),
            Size::new(4, 2),
            Size::new(3, 1),
        ]
        .into_iter();
        let cell = sizes
            .find(|cell| columns * cell.width <= room && rows * cell.height <= area.height)
            .unwrap_or(Size::new(2, 1));
        let widths = [
            Constraint::Length(room.min(columns * cell.width) + 4),
            Constraint::Length(panel_width),
        ];
        let [map, side] = area.layout(&Layout::horizontal(widths).flex(Flex::Center));

        for (place, rect) in self.grid.arrange(map, cell, 0, buffer) {
            let (symbol, style) = appearance(field, place);
            theme::centre(buffer, rect, rect.height / 2, &symbol.to_string(), style);
        }
        let panel = panel(field);
        let area = side.centered_vertically(Constraint::Length(panel.height() as u16));
        panel.render(area, buffer);
    }

    fn handle(&mut self, input: Input) -> Result<Flow> {
        match input {
            Input::Arrow(Direction::Up) => self.play(Action::Up),
            Input::Arrow(Direction::Down) => self.play(Action::Down),
            Input::Arrow(Direction::Left) => self.play(Action::Left),
            Input::Arrow(Direction::Right) => self.play(Action::Right),
            Input::Key('h') | Input::Enter => self.play(Action::Hit),
            Input::Key('b') => self.play(Action::Burn),
            Input::Key('w' | ' ') => self.play(Action::Wait),
            Input::Key('?') if self.hunt.field().ending().is_none() => {
                self.message = wording::hunt_hint(&mut self.hunt)
            }
            Input::Key('u') => self.message = wording::undo(self.hunt.undo()),
            Input::Key('r') => {
                self.hunt.restart();
                self.message = OPENING.to_owned();
            }
            Input::Key('n') => {
                let (size, seed) = (self.hunt.field().playground().size(), self.hunt.seed());
                *self =
                    Self::new(Hunt::deal(size, seed.wrapping_add(1)).map_err(Failure::invalid)?);
            }
            _ => match self.grid.navigate(input) {
                Some(place) => self.play(self.action_for_click(place)),
                // Scrolling is the one thing that takes the view off the hunter.
                None => return Ok(Flow::Stay),
            },
        }
        self.grid.centre_on(self.hunt.field().hunter());
        Ok(Flow::Stay)
    }
}

fn appearance(field: &Field, place: Place) -> (char, Style) {
    match field.playground().monster_at(place) {
        _ if place == field.hunter() => ('@', STRONG),
        Some(monster) if monster.is_dead() => (monster.symbol().to_ascii_lowercase(), FAINT),
        // Reversed, a monster is about to bite.
        Some(monster) if Attack::Hit.reaches(field.hunter(), place) => {
            (monster.symbol(), style_of(monster).reversed())
        }
        Some(monster) => (monster.symbol(), style_of(monster)),
        None if Attack::Hit.reaches(field.hunter(), place) => ('+', BLUE),
        None if Attack::Burn.reaches(field.hunter(), place) && field.burns() > 0 => ('~', BLUE),
        None => ('·', FAINT),
    }
}

fn style_of(monster: &Monster) -> Style {
    match monster.species() {
        Species::Wumpus => GREEN.bold(),
        Species::Owlbear => GOLD.bold(),
        _ => RED.bold(),
    }
}

fn panel(field: &Field) -> Text<'static> {
    let hunter = health_line("@ You", field.health(), field.full_health(), BLUE.bold());
    let burns = Line::raw(format!(
        "  Burns        {}",
        "▲ ".repeat(field.burns() as usize)
    ));
    // By name, so that the lines stay put while the monsters move.
    let mut monsters: Vec<_> = field
        .playground()
        .monsters()
        .map(|sighting| sighting.monster)
        .collect();
    monsters.sort_by_key(|monster| (monster.symbol(), monster.name().as_str()));
    let monsters = monsters.into_iter().map(|monster| {
        let style = if monster.is_dead() {
            FAINT
        } else {
            style_of(monster)
        };
        health_line(
            &format!("{} {}", monster.symbol(), monster.name()),
            monster.health(),
            monster.full_health(),
            style,
        )
    });
    let table = wording::hunt_table();
    let table = table
        .lines()
        .map(|line| Line::styled(line.to_owned(), FAINT));
    [hunter, burns, Line::default()]
        .into_iter()
        .chain(monsters)
        .chain([Line::default()])
        .chain(table)
        .collect()
}

fn health_line(label: &str, health: u32, full_health: u32, style: Style) -> Line<'static> {
    let filled = (health * BAR_WIDTH).div_ceil(full_health) as usize;
    Line::from(vec![
        Span::styled(format!("{label:<15}"), style),
        Span::styled("■".repeat(filled), style),
        Span::styled("·".repeat(BAR_WIDTH as usize - filled), FAINT),
        Span::styled(format!(" {health:>3}/{full_health}"), PLAIN),
    ])
}
