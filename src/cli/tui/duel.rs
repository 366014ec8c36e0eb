//! What the two-player views share: the computer's turn, Reset, Undo, Hint and the ending.

use labday::game::{Match, Strategy, TwoPlayerGame};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::view::{Button, Flow, Input, View};
use crate::cli::failure::Result;
use crate::cli::wording;

type Move<T> = <<T as Table>::Game as TwoPlayerGame>::Move;

/// The part of a view that draws one game and lets a player choose a move in it.
pub trait Table {
    type Game: Strategy;

    fn new(game: &Self::Game) -> Self;
    fn title(game: &Self::Game) -> String;
    fn keys(&self) -> &'static str;
    fn draw(&mut self, contest: &Match<Self::Game>, area: Rect, buffer: &mut Buffer);
    /// Takes an input, and returns a move once one is chosen. It need not be legal.
    fn choose(&mut self, game: &Self::Game, input: Input) -> Option<Move<Self>>;
    /// Readies a move, so that Enter makes it.
    fn suggest(&mut self, game: &Self::Game, suggestion: Move<Self>);
    /// Catches up with a position that has changed.
    fn follow(&mut self, contest: &Match<Self::Game>);
}

pub struct DuelView<T: Table> {
    contest: Match<T::Game>,
    table: T,
    message: String,
    /// The closing lines, once the finished game has been reviewed.
    ending: Option<Vec<String>>,
}

impl<T: Table> DuelView<T> {
    pub fn new(contest: Match<T::Game>) -> Self {
        let opponent = contest
            .computer()
            .map(|(side, level)| format!("The computer is {side}, on {level}. "));
        let opening = format!("{}Seed: {}.", opponent.unwrap_or_default(), contest.seed());
        let mut view = Self {
            table: T::new(contest.game()),
            contest,
            message: String::new(),
            ending: None,
        };
        view.changed(opening);
        view
    }

    fn changed(&mut self, message: impl Into<String>) {
        self.message = message.into();
        self.ending = None;
        self.table.follow(&self.contest);
    }
}

impl<T: Table> View for DuelView<T> {
    const BUTTONS: &[Button] = &[
        Button("Reset", Input::Key('r')),
        Button("Undo", Input::Key('u')),
        Button("Hint", Input::Key('h')),
    ];

    fn title(&self) -> String {
        T::title(self.contest.game())
    }

    fn status(&self) -> Vec<String> {
        let next = match &self.ending {
            Some(ending) if ending.len() > 1 => return ending.clone(),
            Some(ending) => ending.concat(),
            None if self.contest.is_computers_turn() => "The computer is thinking.".to_owned(),
            None if self.contest.outcome().is_some() => String::new(),
            None => format!("{} to move", self.contest.game().turn()),
        };
        vec![self.message.clone(), next]
    }

    fn keys(&self) -> &'static str {
        if self.contest.outcome().is_some() {
            "Reset starts again."
        } else {
            self.table.keys()
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        self.table.draw(&self.contest, area, buffer);
    }

    fn handle(&mut self, input: Input) -> Result<Flow> {
        match input {
            Input::Key('r') => {
                self.contest.restart();
                self.changed("A new game.");
            }
            Input::Key('u') => {
                let is_undone = self.contest.undo();
                self.changed(wording::undo(is_undone));
            }
            Input::Key('h' | '?') => {
                if let Some(hint) = self.contest.hint() {
                    self.table.suggest(self.contest.game(), hint.suggestion());
                    self.message = format!("Hint: {hint}");
                }
            }
            _ => match self
                .table
                .choose(self.contest.game(), input)
                .map(|chosen| self.contest.play(chosen))
            {
                Some(Ok(())) => self.changed(""),
                Some(Err(reason)) => self.message = wording::refusal(reason),
                None => {}
            },
        }
        Ok(Flow::Stay)
    }

    fn think(&mut self) -> bool {
        if let Some(chosen) = self.contest.play_computer() {
            self.changed(wording::computer_plays(chosen));
            return true;
        }
        let needs_review = self.ending.is_none() && self.contest.outcome().is_some();
        if needs_review {
            self.ending = wording::match_ending(&self.contest);
        }
        needs_review
    }
}
