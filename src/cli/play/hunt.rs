//! The hunt in words and drawings.

use anstyle::{AnsiColor, Style};
use labday::monsters::hunt::{Action, Ending, Event, Field, Hunt};
use labday::monsters::{Attack, Species};

use super::{GAME_OVER, Guide, Playable, UNFINISHED};
use crate::cli::{console, wording};

const MOVES: &str =
    "Moves: up, down, left, right (u, d, l, r), wait, hit (reach 1), burn (reach 2).";

const MONSTER_RULE: &str = "\
    After each of your moves, every living monster acts, in reading order. If it is next to you, \
    diagonals included, it bites. Otherwise it steps closer along its longer gap (up or down on \
    a tie), or along the other gap if that cell is taken. The dead stay where they fall. They \
    block monsters, but you step over them.";

/// What each species has, takes and deals in a hunt.
pub fn species_table() -> String {
    let mut table = format!("{:12} health  hit  burn  bite", "");
    for &species in Species::ALL {
        let taken = |attack| species.damage_taken(attack, Field::damage(attack));
        let hit = taken(Attack::Hit);
        let burn = taken(Attack::Burn);
        let bite = Field::bite(species);
        let symbol = species.symbol();
        let health = species.full_health();
        table += &format!("\n{symbol} {species:<10} {health:>6} {hit:>4} {burn:>5} {bite:>5}");
    }
    table
}

impl Playable for Hunt {
    type Move = Action;

    fn guide(&self) -> Guide {
        Guide {
            title: "The hunt: you are @. Kill every monster before their bites kill you".to_owned(),
            how_to_move: MOVES,
            advice: Some(format!("{MONSTER_RULE}\n\n{}", species_table())),
        }
    }

    fn opening(&self) -> Vec<String> {
        vec!["Make each burn catch several owlbears (O) and the demogorgon.".to_owned()]
    }

    fn seed(&self) -> u64 {
        Hunt::seed(self)
    }

    fn draw(&self) -> String {
        let field = self.field();
        let map = console::paint(field.to_string(), |c| match c {
            '@' => Some(AnsiColor::Blue.on_default().bold()),
            'A'..='Z' => Some(AnsiColor::Red.on_default().bold()),
            'a'..='z' => Some(Style::new().dimmed()),
            _ => None,
        });
        let living = wording::lines(field.living());
        format!("{map}{}\n{living}", self.standing())
    }

    fn player(&self) -> String {
        "@".to_owned()
    }

    fn standing(&self) -> String {
        let field = self.field();
        let health = field.health();
        let full_health = field.full_health();
        let burns = field.burns();
        format!("Health: {health} of {full_health}. Burns: {burns}.")
    }

    fn read_move(&self, typed: &str) -> Result<Action, String> {
        typed.parse::<Action>().map_err(|error| error.to_string())
    }

    fn make_move(&mut self, action: Action) -> Result<Vec<String>, String> {
        let events = self.play(action).map_err(|error| error.to_string())?;
        let mut lines: Vec<_> = events.iter().map(Event::to_string).collect();
        let is_bite = |event: &Event| matches!(event, Event::Bit { .. });
        if matches!(action, Action::Hit | Action::Burn) && events.iter().all(is_bite) {
            lines.insert(0, format!("Your {action} reaches nobody."));
        }
        Ok(lines)
    }

    fn advise(&mut self) -> (Option<Action>, String) {
        match self.hint() {
            Some(hint) => (Some(hint.suggestion()), format!("Hint: {hint}")),
            None if self.field().ending() == Some(Ending::Won) => (None, GAME_OVER.to_owned()),
            None => (None, "Hint: undo (no win was found from here)".to_owned()),
        }
    }

    fn take_back(&mut self) -> bool {
        self.undo()
    }

    fn start_next(&mut self) {
        let size = self.field().playground().size();
        let seed = Hunt::seed(self);
        *self = Self::deal(size, seed.wrapping_add(1)).expect("a hunt has been dealt at this size");
    }

    fn is_over(&self) -> bool {
        self.field().ending().is_some()
    }

    fn ending(&self) -> Vec<String> {
        let outcome = match self.field().ending() {
            Some(Ending::Won) => "You win!",
            Some(Ending::Lost) => "You lose.",
            None => UNFINISHED,
        };
        vec![outcome.to_owned()]
    }
}
