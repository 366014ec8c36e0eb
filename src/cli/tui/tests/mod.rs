//! The views, drawn on a canvas and driven without a terminal.

mod picker;

use labday::coinstrip;
use labday::game::{Level, Match};
use labday::monsters::hunt::Hunt;
use labday::tictactoe::{Board, Game, Mark};

use super::coinstrip::StripScene;
use super::game::GameView;
use super::geometry::Size;
use super::hunt::HuntScene;
use super::screen::Screen;
use super::tictactoe::BoardScene;
use super::view::{Direction, Flow, Input, View};

/// A view in a window without colour.
struct Window<V> {
    screen: Screen<V>,
    size: Size,
}

impl<V: View> Window<V> {
    fn new(view: V) -> Self {
        let mut window = Self {
            screen: Screen::new(view),
            size: Size::new(80, 24),
        };
        window.settle();
        window
    }

    /// The text on the screen, without the escape codes for bold and the like.
    fn draw(&mut self) -> String {
        let styled = self.screen.draw(self.size).render(false).join("\n");
        assert!(!styled.contains("\x1b[38"), "a colour in {styled:?}");
        let mut parts = styled.split('\x1b');
        let start = parts.next().unwrap().to_owned();
        parts.fold(start, |text, part| text + part.split_once('m').unwrap().1)
    }

    fn settle(&mut self) {
        self.draw();
        while self.screen.think() {
            self.draw();
        }
    }

    fn send(&mut self, input: Input) -> Flow {
        let flow = self.screen.handle(input).unwrap();
        self.settle();
        flow
    }

    /// Presses keys. `<`, `>`, `^` and `v` are the arrows.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(match key {
                '<' => Input::Arrow(Direction::Left),
                '>' => Input::Arrow(Direction::Right),
                '^' => Input::Arrow(Direction::Up),
                'v' => Input::Arrow(Direction::Down),
                '\n' => Input::Enter,
                '\x1b' => Input::Escape,
                _ => Input::Key(key),
            });
        }
        self
    }

    /// Clicks in the middle of the first `text` below the title.
    #[track_caller]
    fn click(&mut self, text: &str) -> Flow {
        let screen = self.draw();
        let find =
            |(row, line): (usize, &str)| Some((line.split_once(text)?.0.chars().count(), row));
        let (column, row) = screen
            .lines()
            .enumerate()
            .skip(1)
            .find_map(find)
            .unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.send(Input::Click(
            (column + text.chars().count() / 2) as u16,
            row as u16,
        ))
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.draw();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}

fn board(size: usize, level: Option<Level>) -> Window<GameView<BoardScene>> {
    let contest = Match::new(Game::new(Board::new(size).unwrap(), Mark::O).unwrap(), 1);
    Window::new(GameView::new(
        level.into_iter().fold(contest, |contest, level| {
            contest.with_computer(Mark::X, level)
        }),
    ))
}

fn strip(squares: &str) -> Window<GameView<StripScene>> {
    Window::new(GameView::new(Match::new(
        coinstrip::Game::new(squares.parse().unwrap(), coinstrip::Rules::Standard),
        1,
    )))
}

fn hunt(size: &str) -> Window<GameView<HuntScene>> {
    Window::new(GameView::new(Hunt::deal(size.parse().unwrap(), 1).unwrap()))
}

#[test]
fn tictactoe_is_clicked_to_a_marked_win_undone_and_reset() {
    let mut window = board(5, None);
    for cell in [
        " 10 ", " 15 ", " 11 ", " 16 ", " 12 ", " 17 ", " 13 ", " 18 ",
    ] {
        window.click(cell);
    }
    window.press("^").shows("( x )").click(" 14 ");
    window
        .shows("* o *│* o *│* o *│* o *│* o *")
        .shows("o wins!")
        .shows("On move 8, x threw away a tie");
    window.click("Undo");
    window.shows("14").shows("o to move").click("Reset");
    window.shows(" 10 ").click("Undo");
    assert_eq!(window.shows("nothing to undo").click("Quit"), Flow::Leave);
}

#[test]
fn tictactoe_is_played_by_keyboard_with_large_marks() {
    let mut window = board(3, Some(Level::Hard));
    window
        .press("\n")
        .shows("█")
        .press("\n")
        .shows("cell 4 is taken")
        .press("?")
        .shows("Hint: ");
    window.press("\nh\nh\nh\n").shows("It's a tie.");
}

#[test]
fn the_players_move_is_drawn_before_the_computer_thinks() {
    let mut window = board(5, Some(Level::Easy));
    window.screen.handle(Input::Enter).unwrap();
    window
        .shows("[ o ]")
        .shows("The computer is thinking.")
        .settle();
    window.shows("Computer plays ").shows("( x )");
}

#[test]
fn digits_play_a_small_board_and_a_dead_game_is_announced_once() {
    let mut window = board(3, None);
    window
        .press("44")
        .shows("cell 4 is taken")
        .press("9")
        .shows("no cell 9");
    window
        .press("082173")
        .press("5")
        .shows("No line can be completed");
    assert!(
        !window
            .press("6")
            .shows("It's a tie.")
            .draw()
            .contains("No line")
    );
}

#[test]
fn a_board_of_15_fits_with_labels_and_places() {
    let mut window = board(15, Some(Level::Easy));
    let screen = window
        .press("\n")
        .shows(" 0  1  2 ")
        .shows("13 14")
        .shows("14  ·")
        .shows("That is ")
        .draw();
    assert_eq!(screen.matches('·').count(), 15 * 15 - 2);
    window
        .shows("(x)")
        .press("\n")
        .shows("at 7:7, cell 112 is taken");
}

#[test]
fn a_larger_board_scrolls_by_keys_and_by_its_arrows() {
    let mut window = board(64, None);
    assert!(!window.draw().contains("63"));
    window
        .press(&">v".repeat(40))
        .shows("62 63")
        .shows("63   ·")
        .click("▲");
    assert!(!window.shows("▼").draw().contains("63   ·"));
}

#[test]
fn new_clears_the_board() {
    let mut window = board(4, None);
    window.click(" 14 ");
    window.press("n").shows(" 14 ").shows("o to move");
}

#[test]
fn reset_keeps_the_strip_and_new_deals_another() {
    let mut window = strip("0,1,40");
    window
        .press("\n\n")
        .shows("Player 2 to move")
        .click("Reset");
    window
        .shows("Player 1 to move")
        .shows("[40]")
        .shows("start of this game")
        .click("New");
    assert!(!window.shows("A new game. Seed: 2.").draw().contains("40"));
}

#[test]
fn a_coin_is_picked_and_then_a_square_that_it_reaches() {
    let mut window = strip("0,1,5,6");
    window.click("│ 3 │");
    window.shows("coin 3 would land on coin 2").click("│ 2 │");
    assert_eq!(window.shows("║ 2 ║").draw().matches("  ◆  ").count(), 3);
    window.press("\x1b").shows("│ 2 │").click("│ 2 │");
    window.click("◆");
    window
        .shows("Player 2 to move")
        .press("\n<<<<\n")
        .shows("Player 2 wins!");
}

#[test]
fn the_hunt_shows_health_and_reach_and_is_won_by_its_hints() {
    let mut window = hunt("8x12");
    window
        .shows("~  +  @  +")
        .shows("■■■■■■■■■■■■ 200/200")
        .press("bbb")
        .shows("no burns left")
        .press("r");
    while !window.draw().contains("You win!") {
        let screen = window.press("?").draw();
        let keys = [
            ("up", "^"),
            ("down", "v"),
            ("left", "<"),
            ("right", ">"),
            ("hit", "h"),
            ("burn", "b"),
            ("wait", "w"),
        ];
        window.press(
            keys.iter()
                .find(|(action, _)| screen.contains(&format!("Hint: {action} ")))
                .unwrap()
                .1,
        );
    }
    window
        .shows("············   0/200")
        .press("n")
        .shows("Seed: 2.");
}

#[test]
fn every_view_survives_every_window() {
    for size in [1, 3, 10, 64] {
        survives(board(size, None));
    }
    survives(strip("1"));
    survives(strip("3,500,999"));
    survives(hunt("6x6"));
    survives(hunt("20x30"));
}

fn survives(mut window: Window<impl View>) {
    for (width, height) in [
        (3, 2),
        (0, 0),
        (39, 16),
        (40, 15),
        (40, 16),
        (41, 17),
        (72, 16),
        (79, 23),
        (467, 16),
        (40, 145),
        (467, 145),
    ] {
        window.size = Size::new(width, height);
        let screen = window.draw();
        assert_eq!(
            screen.contains("Too"),
            width > 0 && (width < 40 || height < 16),
            "{screen}"
        );
        window.press("<^ >>v");
        for (column, row) in [
            (0, 0),
            (width / 2, height / 3),
            (width, height / 3),
            (u16::MAX, u16::MAX),
        ] {
            window.send(Input::Click(column, row));
        }
    }
}
