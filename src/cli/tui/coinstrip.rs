//! The strip of coins: pick a coin, and then one of the squares that it can reach.

use labday::Place;
use labday::coinstrip::{Game, Move};
use labday::game::{Match, TwoPlayerGame};

use super::canvas::Canvas;
use super::game::Scene;
use super::geometry::{Rect, Size};
use super::grid::Grid;
use super::theme::{BLUE, FAINT, GOLD, GREEN, STRONG};
use super::view::{Direction, Input};

/// A square with its walls, and its number below it. It shares its right wall with the next one.
const LARGE: Size = Size::new(6, 6);
const COIN: [&str; 3] = ["╭───╮", "│   │", "╰───╯"];
const PICKED_COIN: [&str; 3] = ["╔═══╗", "║   ║", "╚═══╝"];

#[derive(Default)]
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
        let stop = |Move { coin, spaces }| match self.picked {
            Some(picked) => (coin == picked).then(|| squares[coin] - spaces),
            None => Some(squares[coin]),
        };
        let mut stops: Vec<_> = game.legal_moves().into_iter().filter_map(stop).collect();
        stops.sort_unstable();
        stops
    }

    fn step(&mut self, game: &Game, direction: Direction) {
        let mut stops = self.stops(game).into_iter();
        let one_row = self.squares_per_row;
        let next = match direction {
            Direction::Left => stops.rfind(|&stop| stop < self.cursor),
            Direction::Right => stops.find(|&stop| stop > self.cursor),
            Direction::Up => stops.rfind(|&stop| stop + one_row <= self.cursor),
            Direction::Down => stops.find(|&stop| stop >= self.cursor + one_row),
        };
        self.cursor = next.unwrap_or(self.cursor);
    }

    /// Picks the coin under the cursor, puts it back, or moves the picked coin there.
    fn act(&mut self, game: &Game) -> Option<Move> {
        let Some(coin) = game.strip().coin_on(self.cursor) else {
            let picked = self.picked?;
            let spaces = game.strip().square(picked)?.checked_sub(self.cursor)?;
            return Some(Move::new(picked, spaces));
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

    fn draw_large(&self, square: usize, coin: Option<usize>, rect: Rect, canvas: &mut Canvas) {
        let (top, bottom) = match square {
            0 => ("┌─────┐", "└─────┘"),
            _ => ("┬─────┐", "┴─────┘"),
        };
        for (y, walls) in (rect.y..).zip([top, "│     │", "│     │", "│     │", bottom])
        {
            canvas.put(rect.x, y, walls, FAINT);
        }
        let inside = Rect::new(rect.x + 1, rect.y, rect.width - 1, rect.height);
        if let Some(coin) = coin {
            let (rim, style) = match self.picked {
                Some(picked) if picked == coin => (PICKED_COIN, BLUE.bold()),
                _ => (COIN, GOLD.bold()),
            };
            for (row, text) in (1..).zip(rim) {
                canvas.centre(inside, row, text, style);
            }
            canvas.centre(inside, 2, coin, style);
        }
        if square == self.cursor {
            canvas.centre(inside, 5, format!("▸{square}◂"), STRONG.invert());
        } else {
            canvas.centre(inside, 5, square, FAINT);
        }
    }

    fn draw_small(&self, square: usize, coin: Option<usize>, rect: Rect, canvas: &mut Canvas) {
        match coin {
            Some(number) if self.picked == coin => {
                canvas.centre(rect, 0, format!("<{number}>"), BLUE.bold());
            }
            Some(number) => canvas.centre(rect, 0, format!("[{number}]"), GOLD.bold()),
            None => canvas.centre(rect, 0, "·", FAINT),
        }
        canvas.centre(rect, 1, square, FAINT);
        if square == self.cursor {
            canvas.centre(rect, 1, square, STRONG.invert());
            canvas.centre(rect, 2, "^", STRONG);
        }
    }
}

/// The largest squares with which the strip fits in one row. A longer strip gets several rows.
fn square_size(game: &Game, width: u16) -> Size {
    let fits = |square: u16| game.length() * usize::from(square) < width.into();
    if fits(LARGE.width) {
        LARGE
    } else if !fits(4) && fits(3) && game.strip().coins() <= 10 {
        Size::new(3, 3)
    } else {
        Size::new(4, 3)
    }
}

impl Scene for StripScene {
    type Game = Match<Game>;

    fn follow(&mut self, contest: &Match<Game>) {
        self.picked = None;
        let stops = self.stops(contest.game()).into_iter();
        let nearest = stops.min_by_key(|stop| stop.abs_diff(self.cursor));
        self.cursor = nearest.unwrap_or(0);
    }

    fn keys(&self, _: &Match<Game>) -> &'static str {
        match self.picked {
            None => "Type COIN SPACES such as 1 2 and Enter, or pick a coin: click, arrows, Enter.",
            _ => "Pick a square with a ◆: click, or arrows and Enter. Esc puts the coin back.",
        }
    }

    fn draw(&mut self, contest: &Match<Game>, area: Rect, canvas: &mut Canvas) {
        let game = contest.game();
        let size = square_size(contest.game(), area.width);
        let columns = usize::from((area.width - 1) / size.width).min(game.length());
        let rows = game.length().div_ceil(columns);
        let stops = self.stops(game);
        let cursor = Place::new(self.cursor / columns, self.cursor % columns);
        self.squares_per_row = columns;
        self.grid.resize(rows, columns, cursor);
        self.grid.arrange(area, size, 0, canvas);
        for &(place, rect) in &self.grid.cells {
            let square = self.square_at(place);
            let coin = game.strip().coin_on(square);
            if square >= game.length() {
                break;
            }
            let (x, y) = if size.width == LARGE.width {
                self.draw_large(square, coin, rect, canvas);
                (rect.x + 3, rect.y + 2)
            } else {
                self.draw_small(square, coin, rect, canvas);
                (rect.x + 1, rect.y)
            };
            if self.picked.is_some() && stops.contains(&square) {
                canvas.put(x, y, "◆", GREEN);
            }
        }
    }

    fn choose(&mut self, contest: &Match<Game>, input: Input) -> Option<Move> {
        let game = contest.game();
        match input {
            Input::Enter | Input::Key(' ') => return self.act(game),
            Input::Arrow(direction) => self.step(game, direction),
            Input::Escape => self.cursor = game.strip().square(self.picked.take()?)?,
            _ => {
                let clicked = self.grid.navigate(input).map(|place| self.square_at(place));
                self.cursor = self.square_at(self.grid.cursor()).min(game.length() - 1);
                if clicked == Some(self.cursor) {
                    return self.act(game);
                }
            }
        }
        None
    }

    fn suggest(&mut self, contest: &Match<Game>, suggestion: Move) {
        let game = contest.game();
        if game.is_valid_move(suggestion) {
            self.picked = Some(suggestion.coin);
            self.cursor = game.strip().squares()[suggestion.coin] - suggestion.spaces;
        }
    }

    fn begins_move(_: &Match<Game>, key: char) -> bool {
        key.is_ascii_digit()
    }
}
