//! The views, driven through ratatui's test backend.

mod picker;

use labday::coinstrip;
use labday::game::{Level, Match};
use labday::monsters::hunt::Hunt;
use labday::tictactoe::{Board, Game, Mark};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color;

use super::coinstrip::StripView;
use super::duel::DuelView;
use super::hunt::HuntView;
use super::screen::Screen;
use super::tictactoe::BoardView;
use super::view::{Flow, View};

/// A view in a window without colour.
struct Window<V> {
    screen: Screen<V>,
    terminal: Terminal<TestBackend>,
}

impl<V: View> Window<V> {
    fn new(view: V) -> Self {
        let mut window = Self {
            screen: Screen::new(view, false),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
        };
        window.settle();
        window
    }

    fn draw(&mut self) -> String {
        let frame = self
            .terminal
            .draw(|frame| self.screen.draw(frame.buffer_mut()))
            .unwrap();
        assert!(
            frame
                .buffer
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
        let rows = frame.buffer.content.chunks(frame.area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n")
            .collect()
    }

    fn settle(&mut self) {
        self.draw();
        while self.screen.think() {
            self.draw();
        }
    }

    fn send(&mut self, event: &Event) -> Flow {
        let flow = self.screen.handle(event).unwrap();
        self.settle();
        flow
    }

    /// Presses keys. `<`, `>`, `^` and `v` are the arrows.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(&key_event(key));
        }
        self
    }

    fn click_at(&mut self, column: u16, row: u16) -> Flow {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(&Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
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
        self.click_at((column + text.chars().count() / 2) as u16, row as u16)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.draw();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}

fn key_event(key: char) -> Event {
    Event::Key(KeyEvent::from(match key {
        '<' => KeyCode::Left,
        '>' => KeyCode::Right,
        '^' => KeyCode::Up,
        'v' => KeyCode::Down,
        '\n' => KeyCode::Enter,
        '\x1b' => KeyCode::Esc,
        _ => KeyCode::Char(key),
    }))
}

fn board(size: usize, level: Option<Level>) -> Window<DuelView<BoardView>> {
    let contest = Match::new(Game::new(Board::new(size).unwrap(), Mark::O).unwrap(), 1);
    Window::new(DuelView::new(
        level.into_iter().fold(contest, |contest, level| {
            contest.with_computer(Mark::X, level)
        }),
    ))
}

fn strip(squares: &str) -> Window<DuelView<StripView>> {
    Window::new(DuelView::new(Match::new(
        coinstrip::Game::new(squares.parse().unwrap(), coinstrip::Rules::Standard),
        1,
    )))
}

fn hunt(size: &str) -> Window<HuntView> {
    Window::new(HuntView::new(Hunt::deal(size.parse().unwrap(), 1).unwrap()))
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
        .press("h")
        .shows("Hint: ");
    window.press("\nh\nh\nh\n").shows("It's a tie.");
}

#[test]
fn the_players_move_is_drawn_before_the_computer_thinks() {
    let mut window = board(5, Some(Level::Easy));
    window.screen.handle(&key_event('\n')).unwrap();
    window
        .shows("[ o ]")
        .shows("The computer is thinking.")
        .settle();
    window.shows("Computer plays ").shows("( x )");
}

#[test]
fn keys_act_on_press_only() {
    let mut window = board(3, None);
    let before = window.draw();
    for kind in [KeyEventKind::Release, KeyEventKind::Repeat] {
        for code in [KeyCode::Enter, KeyCode::Char('q')] {
            assert_eq!(
                window.send(&Event::Key(KeyEvent::new_with_kind(
                    code,
                    KeyModifiers::NONE,
                    kind
                ))),
                Flow::Stay
            );
        }
    }
    assert_eq!(window.draw(), before);
}

#[test]
fn a_large_board_scrolls_by_keys_and_by_its_arrows() {
    let mut window = board(64, None);
    assert!(!window.draw().contains("4095"));
    window.press(&">v".repeat(40)).shows("[4095]").click("▲");
    assert!(!window.shows("▼").draw().contains("4095"));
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
        .shows("seed 2");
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
        window.terminal.backend_mut().resize(width, height);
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
            window.click_at(column, row);
        }
    }
}
