//! The strip of coins: pick a coin, and then one of the squares that it can reach.

use anstyle::Style;
use labday::Place;
use labday::coinstrip::{Game, Move};
use labday::game::{Match, TwoPlayerGame};

use super::canvas::Canvas;
use super::game::{Scene, whose_turn};
use super::geometry::{Rect, Size};
use super::grid::Grid;
use super::theme::{BLUE, FAINT, GOLD, GREEN, STRONG};
use super::view::{Direction, Input};

/// A square with its left wall, and its number below it.
const SQUARE: Size = Size::new(6, 6);
const COIN: [&str; 3] = ["╭───╮", "│   │", "╰───╯"];
const PICKED_COIN: [&str; 3] = ["╔═══╗", "║   ║", "╚═══╝"];

pub struct StripScene {
    grid: Grid,
    squares_per_row: usize,
    /// The square under the cursor.
    cursor: usize,
    /// The coin that has been picked.
    picked: Option<usize>,
}

impl StripScene {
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
            self.squares_per_row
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
        place.row * self.squares_per_row + place.column
    }
}

impl Scene for StripScene {
    type Game = Match<Game>;

    fn new(_: &Match<Game>) -> Self {
        Self {
            grid: Grid::default(),
            squares_per_row: 1,
            cursor: 0,
            picked: None,
        }
    }

    fn standing(contest: &Match<Game>) -> String {
        whose_turn(contest)
    }

    fn keys(&self) -> &'static str {
        match self.picked {
            None => "Pick a coin: click, or arrows and Enter.",
            Some(_) => {
                "Pick a square with a ◆: click, or arrows and Enter. Esc puts the coin back."
            }
        }
    }

    fn draw(&mut self, contest: &Match<Game>, area: Rect, canvas: &mut Canvas) {
        let game = contest.game();
        self.squares_per_row = usize::from((area.width - 2) / SQUARE.width).min(game.length());
        self.grid.resize(
            game.length().div_ceil(self.squares_per_row),
            self.squares_per_row,
        );
        self.grid.set_cursor(Place::new(
            self.cursor / self.squares_per_row,
            self.cursor % self.squares_per_row,
        ));
        let reachable = if self.picked.is_some() {
            self.stops(game)
        } else {
            Vec::new()
        };

        for (place, rect) in self.grid.arrange(area, SQUARE, 0, canvas) {
            let square = self.square_at(place);
            if square >= game.length() {
                break;
            }
            draw_walls(rect, place.column == 0, canvas);
            let inside = Rect {
                x: rect.x + 1,
                width: rect.width - 1,
                ..rect
            };
            match game.strip().coin_on(square) {
                Some(coin) if self.picked == Some(coin) => {
                    draw_coin(coin, PICKED_COIN, BLUE.bold(), inside, canvas)
                }
                Some(coin) => draw_coin(coin, COIN, GOLD.bold(), inside, canvas),
                None if reachable.contains(&square) => canvas.centre(inside, 2, "◆", GREEN),
                None => {}
            }
            if square == self.cursor && !game.is_game_over() {
                canvas.centre(inside, 5, &format!("[{square}]"), STRONG.invert());
            } else {
                canvas.centre(inside, 5, &square.to_string(), FAINT);
            }
        }
    }

    fn choose(&mut self, contest: &Match<Game>, input: Input) -> Option<Move> {
        let game = contest.game();
        match input {
            Input::Enter | Input::Key(' ') => return self.act(game),
            Input::Arrow(direction) => self.step(game, direction),
            Input::Escape => self.cursor = game.strip().square(self.picked.take()?)?,
            Input::Key(_) => {}
            Input::Click(..) | Input::Wheel(_) => {
                let clicked = self.grid.navigate(input).map(|place| self.square_at(place));
                self.cursor = self.square_at(self.grid.cursor()).min(game.length() - 1);
                return clicked
                    .filter(|&square| square == self.cursor)
                    .and_then(|_| self.act(game));
            }
        }
        None
    }

    fn suggest(&mut self, contest: &Match<Game>, Move { coin, spaces }: Move) {
        self.picked = Some(coin);
        self.cursor = contest.game().strip().squares()[coin] - spaces;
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
fn draw_walls(rect: Rect, is_first: bool, canvas: &mut Canvas) {
    let (top, bottom) = if is_first {
        ("┌─────┐", "└─────┘")
    } else {
        ("┬─────┐", "┴─────┘")
    };
    for (y, walls) in (rect.y..).zip([top, "│     │", "│     │", "│     │", bottom]) {
        canvas.put(rect.x, y, walls, FAINT);
    }
}

fn draw_coin(coin: usize, rim: [&str; 3], style: Style, square: Rect, canvas: &mut Canvas) {
    for (row, text) in (1..).zip(rim) {
        canvas.centre(square, row, text, style);
    }
    canvas.centre(square, 2, &coin.to_string(), style);
}
