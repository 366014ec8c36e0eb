//! The hunt: the map with the reach of each attack, and everyone's health beside it.

use anstyle::Style;
use labday::Place;
use labday::monsters::hunt::{Action, Field, Hunt};
use labday::monsters::{Attack, Monster, Species};

use super::canvas::Canvas;
use super::game::{HINT, NEW, RESET, Scene, UNDO};
use super::geometry::{Rect, Size};
use super::grid::Grid;
use super::theme::{BLUE, FAINT, GOLD, GREEN, PLAIN, RED, STRONG};
use super::view::{Button, Direction, Input};
use crate::cli::play::hunt::species_table;

const PANEL_WIDTH: u16 = 36;
const BAR_WIDTH: u32 = 12;
/// The sizes that a cell may have, largest first.
const CELLS: [Size; 4] = [
    Size::new(7, 3),
    Size::new(5, 2),
    Size::new(4, 2),
    Size::new(3, 1),
];

pub struct HuntScene {
    grid: Grid,
}

impl Scene for HuntScene {
    type Game = Hunt;

    const BUTTONS: &[Button] = &[
        Button("Hit", Input::Key('h')),
        Button("Burn", Input::Key('b')),
        Button("Wait", Input::Key('w')),
        HINT,
        UNDO,
        RESET,
        NEW,
    ];

    const RULE: &str =
        "After your move, a monster next to you bites, and any other steps closer.\n";

    fn new(hunt: &Hunt) -> Self {
        let size = hunt.field().playground().size();
        Self {
            grid: Grid::new(size.rows(), size.columns()),
        }
    }

    fn standing(hunt: &Hunt) -> String {
        let field = hunt.field();
        let (health, burns, monsters) = (field.health(), field.burns(), field.living().count());
        format!("Health {health}, burns {burns}, monsters {monsters}")
    }

    fn keys(&self) -> &'static str {
        "Arrows or a click walk.  @ you  + hit's reach  ~ burn's reach  o w d dead"
    }

    fn draw(&mut self, hunt: &Hunt, area: Rect, canvas: &mut Canvas) {
        let field = hunt.field();
        let size = field.playground().size();
        let (rows, columns) = (size.rows() as u16, size.columns() as u16);
        let panel_width = if area.width >= 2 * PANEL_WIDTH {
            PANEL_WIDTH
        } else {
            0
        };
        let room = area.width - panel_width - 4;
        let fits = |cell: &Size| columns * cell.width <= room && rows * cell.height <= area.height;
        let cell = CELLS.into_iter().find(fits).unwrap_or(Size::new(2, 1));
        let width = room.min(columns * cell.width) + 4;
        let x = area.x + (area.width - width - panel_width) / 2;
        let map = Rect { x, width, ..area };

        for (place, rect) in self.grid.arrange(map, cell, 0, canvas) {
            let (symbol, style) = appearance(field, place);
            canvas.centre(rect, rect.height / 2, &symbol.to_string(), style);
        }
        if panel_width > 0 {
            let lines = panel(field);
            let top = area.y + area.height.saturating_sub(lines.len() as u16) / 2;
            for (y, (text, style)) in (top..area.bottom()).zip(lines) {
                canvas.put(map.right(), y, &text, style);
            }
        }
    }

    fn choose(&mut self, hunt: &Hunt, input: Input) -> Option<Action> {
        Some(match input {
            Input::Arrow(Direction::Up) => Action::Up,
            Input::Arrow(Direction::Down) => Action::Down,
            Input::Arrow(Direction::Left) => Action::Left,
            Input::Arrow(Direction::Right) => Action::Right,
            Input::Key('h') | Input::Enter => Action::Hit,
            Input::Key('b') => Action::Burn,
            Input::Key('w' | ' ') => Action::Wait,
            _ => action_for_click(hunt.field(), self.grid.navigate(input)?),
        })
    }

    fn follow(&mut self, hunt: &Hunt) {
        self.grid.centre_on(hunt.field().hunter());
    }
}

/// A click on the hunter waits, one on a monster in reach hits, and any other walks that way.
fn action_for_click(field: &Field, place: Place) -> Action {
    let hunter = field.hunter();
    let has_monster = field.living().any(|sighting| sighting.place == place);
    if place == hunter {
        Action::Wait
    } else if has_monster && Attack::Hit.reaches(hunter, place) {
        Action::Hit
    } else if place.row.abs_diff(hunter.row) >= place.column.abs_diff(hunter.column) {
        if place.row < hunter.row {
            Action::Up
        } else {
            Action::Down
        }
    } else if place.column < hunter.column {
        Action::Left
    } else {
        Action::Right
    }
}

fn appearance(field: &Field, place: Place) -> (char, Style) {
    match field.playground().monster_at(place) {
        _ if place == field.hunter() => ('@', STRONG),
        Some(monster) if monster.is_dead() => (monster.symbol().to_ascii_lowercase(), FAINT),
        // A monster that is about to bite stands out.
        Some(monster) if Attack::Hit.reaches(field.hunter(), place) => {
            (monster.symbol(), style_of(monster).invert())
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

fn panel(field: &Field) -> Vec<(String, Style)> {
    let burns = "▲ ".repeat(field.burns() as usize);
    let mut lines = vec![
        (
            health_bar("@ You", field.health(), field.full_health()),
            BLUE.bold(),
        ),
        (format!("  Burns        {burns}"), PLAIN),
        (String::new(), PLAIN),
    ];
    // Sorted by name, so that the lines stay in place while the monsters move.
    let mut monsters: Vec<_> = field
        .playground()
        .monsters()
        .map(|seen| seen.monster)
        .collect();
    monsters.sort_by_key(|monster| (monster.symbol(), monster.name().as_str()));
    for monster in monsters {
        let label = format!("{} {}", monster.symbol(), monster.name());
        let style = if monster.is_dead() {
            FAINT
        } else {
            style_of(monster)
        };
        lines.push((
            health_bar(&label, monster.health(), monster.full_health()),
            style,
        ));
    }
    lines.push((String::new(), PLAIN));
    lines.extend(species_table().lines().map(|line| (line.to_owned(), FAINT)));
    lines
}

fn health_bar(label: &str, health: u32, full_health: u32) -> String {
    let filled = "■".repeat((health * BAR_WIDTH).div_ceil(full_health) as usize);
    format!(
        "{label:<15}{filled:·<0$} {health:>3}/{full_health}",
        BAR_WIDTH as usize
    )
}
