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
const BAR_WIDTH: usize = 12;
/// The widths and heights that a cell may have, largest first.
const CELLS: [(u16, u16); 4] = [(7, 3), (5, 2), (4, 2), (3, 1)];

#[derive(Default)]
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

    /// A new grid has the hunter in the middle of its view.
    fn follow(&mut self, hunt: &Hunt) {
        let size = hunt.field().playground().size();

        self.grid = Grid::default();
        self.grid
            .resize(size.rows(), size.columns(), hunt.field().hunter());
    }

    fn keys(&self, _: &Hunt) -> &'static str {
        "Arrows or a click walk.  @ you  + hit's reach  ~ burn's reach  o w d dead"
    }

    fn draw(&mut self, hunt: &Hunt, area: Rect, canvas: &mut Canvas) {
        let field = hunt.field();
        let size = field.playground().size();
        let rows = size.rows() as u16;
        let columns = size.columns() as u16;
        let has_panel = area.width >= 2 * PANEL_WIDTH;
        let panel_width = if has_panel { PANEL_WIDTH } else { 0 };
        let room = area.width - panel_width - 4;
        let fits = |&(width, height): &_| columns * width <= room && rows * height <= area.height;
        let (width, height) = CELLS.into_iter().find(fits).unwrap_or((2, 1));
        let spare = room.saturating_sub(columns * width);
        let map = Rect::new(area.x + spare / 2, area.y, room - spare + 4, area.height);

        self.grid.arrange(map, Size::new(width, height), 0, canvas);
        for &(place, rect) in &self.grid.cells {
            let (symbol, style) = appearance(field, place);
            canvas.centre(rect, height / 2, symbol, style);
        }
        if has_panel {
            let lines = panel(field);
            let top = area.y + area.height.saturating_sub(lines.len() as u16) / 2;
            for (y, (text, style)) in (top..area.bottom()).zip(lines) {
                canvas.put(map.right(), y, text, style);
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

    fn introduction(_: &Hunt) -> &'static str {
        "After your move, a monster next to you bites, and any other steps closer.\n"
    }
}

/// A click on the hunter waits, one on a monster in reach hits, and any other walks that way.
fn action_for_click(field: &Field, place: Place) -> Action {
    let hunter = field.hunter();
    let has_monster = field.living().any(|sighting| sighting.place == place);
    let is_steep = place.row.abs_diff(hunter.row) >= place.column.abs_diff(hunter.column);
    if place == hunter {
        Action::Wait
    } else if has_monster && Attack::Hit.reaches(hunter, place) {
        Action::Hit
    } else if is_steep && place.row < hunter.row {
        Action::Up
    } else if is_steep {
        Action::Down
    } else if place.column < hunter.column {
        Action::Left
    } else {
        Action::Right
    }
}

fn appearance(field: &Field, place: Place) -> (char, Style) {
    if place == field.hunter() {
        return ('@', STRONG);
    }
    let is_next_to_hunter = Attack::Hit.reaches(field.hunter(), place);
    match field.playground().monster_at(place) {
        Some(monster) if monster.is_dead() => (monster.symbol().to_ascii_lowercase(), FAINT),
        // A monster that is about to bite stands out.
        Some(monster) if is_next_to_hunter => (monster.symbol(), style_of(monster).invert()),
        Some(monster) => (monster.symbol(), style_of(monster)),
        None if is_next_to_hunter => ('+', BLUE),
        None if Attack::Burn.reaches(field.hunter(), place) && field.burns() > 0 => ('~', BLUE),
        None => ('·', FAINT),
    }
}

fn style_of(monster: &Monster) -> Style {
    if monster.is_dead() {
        return FAINT;
    }
    match monster.species() {
        Species::Wumpus => GREEN.bold(),
        Species::Owlbear => GOLD.bold(),
        _ => RED.bold(),
    }
}

fn panel(field: &Field) -> Vec<(String, Style)> {
    let health = health_bar("@ You", field.health(), field.full_health());
    let burns = format!("  Burns        {}", "▲ ".repeat(field.burns() as usize));
    let blank = (String::new(), PLAIN);
    let mut lines = vec![(health, BLUE.bold()), (burns, PLAIN), blank.clone()];
    // Sorted by name, so that the lines stay in place while the monsters move.
    let sightings = field.playground().monsters();
    let mut monsters: Vec<_> = sightings.map(|sighting| sighting.monster).collect();
    monsters.sort_by_key(|monster| (monster.symbol(), monster.name().as_str()));
    for monster in monsters {
        let label = format!("{} {}", monster.symbol(), monster.name());
        let health = health_bar(&label, monster.health(), monster.full_health());
        lines.push((health, style_of(monster)));
    }
    lines.push(blank);
    lines.extend(species_table().lines().map(|line| (line.to_owned(), FAINT)));
    lines
}

fn health_bar(label: &str, health: u32, full_health: u32) -> String {
    let filled = "■".repeat((health as usize * BAR_WIDTH).div_ceil(full_health as usize));
    format!("{label:<15}{filled:·<BAR_WIDTH$} {health:>3}/{full_health}")
}
