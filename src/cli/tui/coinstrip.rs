//! The strip of coins: pick a coin, and then one of the squares that it can reach.

use labday::Place;
use labday::coinstrip::{Game, Move};
use labday::game::{Match, TwoPlayerGame};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::duel::Table;
use super::grid::Grid;
use super::theme::{self, BLUE, FAINT, GOLD, GREEN, STRONG};
use super::view::{Direction, Input};
use crate::cli::wording;

/// A square with its left wall, and its number below it.
const SQUARE: Size = Size::new(6, 6);

pub struct StripView {
    grid: Grid,
    squares_a_row: usize,
    /// The square under the cursor.
    cursor: usize,
    /// The coin that has been picked.
    picked: Option<usize>,
}

impl StripView {
    /// The squares that the cursor stops on, in ascending order: those that the picked coin can
    /// reach, or else those of the coins that can move.
    fn stops(&self, game: &Game) -> Vec<usize> {
        let squares = game.strip().squares();
        let mut stops: Vec<_> = match self.picked {
            Some(coin) => {
                let reaches =
                    |&square: &usize| game.is_valid_move(Move::new(coin, squares[coin] - square));
                (0..squares[coin]).filter(reaches).collect()
            }
            None => game
                .legal_moves()
                .iter()
                .map(|legal| squares[legal.coin])
                .collect(),
        };
        stops.dedup();
        stops
    }

    fn step(&mut self, game: &Game, direction: Direction) {
        let mut stops = self.stops(game).into_iter();
        let reach = if matches!(direction, Direction::Up | Direction::Down) {
            self.squares_a_row
        } else {
            1
        };
        let next = match direction {
            Direction::Left | Direction::Up => stops.rfind(|&stop| stop + reach <= self.cursor),
            Direction::Right | Direction::Down => stops.find(|&stop| stop >= self.cursor + reach),
        };
        self.cursor = next.unwrap_or(self.cursor);
    }

    /// Picks the coin under the cursor, puts it back, or moves the picked coin there.
    fn act(&mut self, game: &Game) -> Option<Move> {
        let strip = game.strip();
        let Some(coin) = strip.coin_on(self.cursor) else {
            let coin = self.picked?;
            return Some(Move::new(
                coin,
                strip.square(coin)?.checked_sub(self.cursor)?,
            ));
        };
        if self.picked.replace(coin) == Some(coin) {
            self.picked = None;
        } else if let Some(&nearest) = self.stops(game).last() {
            self.cursor = nearest;
        } else {
            // The game explains why this coin is stuck.
            self.picked = None;
            return Some(Move::new(coin, 1));
        }
        None
    }

    fn square_at(&self, place: Place) -> usize {
        place.row * self.squares_a_row + place.column
    }
}

impl Table for StripView {
    type Game = Game;

    fn new(_: &Game) -> Self {
        Self {
            grid: Grid::default(),
            squares_a_row: 1,
            cursor: 0,
            picked: None,
        }
    }

    fn title(game: &Game) -> String {
        wording::coinstrip_title(game.rules())
    }

    fn keys(&self) -> &'static str {
        match self.picked {
            None => "Pick a coin: click, or arrows and Enter.",
            Some(_) => {
                "Pick a square with a ◆: click, or arrows and Enter. Esc puts the coin back."
            }
        }
    }

    fn draw(&mut self, contest: &Match<Game>, area: Rect, buffer: &mut Buffer) {
        let game = contest.game();
        self.squares_a_row = usize::from((area.width - 2) / SQUARE.width).min(game.length());
        self.grid.resize(
            game.length().div_ceil(self.squares_a_row),
            self.squares_a_row,
        );
        self.grid.set_cursor(Place::new(
            self.cursor / self.squares_a_row,
            self.cursor % self.squares_a_row,
        ));
        let reachable = if self.picked.is_some() {
            self.stops(game)
        } else {
            Vec::new()
        };

        for (place, rect) in self.grid.arrange(area, SQUARE, 0, buffer) {
            let square = self.square_at(place);
            if square >= game.length() {
                break;
            }
            draw_walls(rect, place.column == 0, buffer);
            let inside = Rect {
                x: rect.x + 1,
                width: rect.width - 1,
                ..rect
            };
            match game.strip().coin_on(square) {
                Some(coin) if self.picked == Some(coin) => {
                    draw_coin(coin, BorderType::Double, BLUE.bold(), inside, buffer)
                }
                Some(coin) => draw_coin(coin, BorderType::Rounded, GOLD.bold(), inside, buffer),
                None if reachable.contains(&square) => theme::centre(buffer, inside, 2, "◆", GREEN),
                None => {}
            }
            if square == self.cursor && !game.is_game_over() {
                theme::centre(buffer, inside, 5, &format!("[{square}]"), STRONG.reversed());
            } else {
                theme::centre(buffer, inside, 5, &square.to_string(), FAINT);
            }
        }
    }

    fn choose(&mut self, game: &Game, input: Input) -> Option<Move> {
        match input {
            Input::Enter | Input::Key(' ') => return self.act(game),
            Input::Arrow(direction) => self.step(game, direction),
            Input::Escape => self.cursor = game.strip().square(self.picked.take()?)?,
            _ => {
                let clicked = self.grid.navigate(input).map(|place| self.square_at(place));
                self.cursor = self.square_at(self.grid.cursor()).min(game.length() - 1);
                return clicked
                    .filter(|&square| square == self.cursor)
                    .and_then(|_| self.act(game));
            }
        }
        None
    }

    fn suggest(&mut self, game: &Game, Move { coin, spaces }: Move) {
        self.picked = Some(coin);
        self.cursor = game.strip().squares()[coin] - spaces;
    }

    fn follow(&mut self, contest: &Match<Game>) {
        self.picked = None;
        let nearest = self
            .stops(contest.game())
            .into_iter()
            .min_by_key(|stop| stop.abs_diff(self.cursor));
        self.cursor = nearest.unwrap_or(0);
    }
}

/// A square's walls. Its right wall is drawn over by the next square, if there is one.
fn draw_walls(rect: Rect, is_first: bool, buffer: &mut Buffer) {
    let (top, bottom) = if is_first {
        ("┌─────┐", "└─────┘")
    } else {
        ("┬─────┐", "┴─────┘")
    };
    for (row, walls) in rect
        .rows()
        .zip([top, "│     │", "│     │", "│     │", bottom])
    {
        theme::put(buffer, row.x, row.y, walls, FAINT);
    }
}

fn draw_coin(coin: usize, rim: BorderType, style: Style, square: Rect, buffer: &mut Buffer) {
    let area = Rect {
        y: square.y + 1,
        height: 3,
        ..square
    };
    Block::bordered()
        .border_type(rim)
        .style(style)
        .render(area, buffer);
    theme::centre(buffer, area, 1, &coin.to_string(), style);
}
