//! The hunt in the play loop.

use anstyle::{AnsiColor, Style};
use labday::monsters::hunt::{Action, Hunt};

use crate::cli::console;
use crate::cli::play::LineGame;
use crate::cli::wording::{self, HUNT_MONSTER_RULE};

const MOVES: &str = "Moves: up, down, left, right, wait, hit (reaches 1 cell), burn (reaches 2).";

impl LineGame for Hunt {
    fn introduction(&self) -> String {
        format!(
            "The hunt: you are @. Kill every monster before their bites kill you.\n\
             Burns are few: make each catch several owlbears (O), and the demogorgon (D) too.\n{MOVES}"
        )
    }

    fn help(&self) -> String {
        format!(
            "{MOVES}\n\n{HUNT_MONSTER_RULE}\n\n{}",
            wording::hunt_table()
        )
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
        let (health, full_health, burns) = (field.health(), field.full_health(), field.burns());
        let living = wording::lines(field.living());
        format!("{map}\n{living}Health: {health} of {full_health}. Burns: {burns}.\n")
    }

    fn prompt(&self) -> String {
        "@".to_owned()
    }

    fn play(&mut self, typed: &str) -> Result<Vec<String>, String> {
        let action = typed.parse::<Action>().map_err(|error| error.to_string())?;
        let events = Hunt::play(self, action).map_err(|error| error.to_string())?;
        Ok(events.iter().map(ToString::to_string).collect())
    }

    fn reply(&mut self) -> Option<String> {
        None
    }

    fn hint(&mut self) -> String {
        wording::hunt_hint(self)
    }

    fn undo(&mut self) -> bool {
        Hunt::undo(self)
    }

    fn ending(&self) -> Option<Vec<String>> {
        Some(vec![
            wording::hunt_ending(self.field().ending()?).to_owned(),
        ])
    }
}
