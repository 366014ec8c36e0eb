//! Every key and button of the full-screen views, by what it does to a pseudo-terminal's screen.

mod coinstrip;
mod hunt;
mod picker;
mod tictactoe;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;
use std::thread;
use std::time::Duration;

use rexpect::process::{PtyProcess, Signal};
use rustix::event::{PollFd, PollFlags, poll};

use crate::support::{BINARY, Folder};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";
const ENTER: &str = "\r";
const BACKSPACE: &str = "\x7f";
/// Twice, so that it cannot be read as Alt with the next key.
const ESCAPE: &str = "\x1b\x1b";
const WHEEL_UP: &str = "\x1b[<64;9;9M";
const WHEEL_DOWN: &str = "\x1b[<65;9;9M";
const WHEEL_LEFT: &str = "\x1b[<66;9;9M";
const WHEEL_RIGHT: &str = "\x1b[<67;9;9M";

/// A view on a terminal without colour.
struct Window {
    terminal: File,
    unread: Vec<u8>,
    /// What the view wrote in answer to the last keys.
    output: String,
    screen: String,
    folder: Folder,
    process: PtyProcess,
}

impl Window {
    fn open(arguments: &str) -> Self {
        Self::open_in(Folder::new(), (80, 24), arguments)
    }

    fn open_in(folder: Folder, (columns, rows): (u16, u16), arguments: &str) -> Self {
        let script = format!(r#"stty cols {columns} rows {rows}; exec "$0" {arguments}"#);
        let mut command = Command::new("sh");
        command.args(["-c", &script, BINARY]);
        command.envs([("TERM", "xterm"), ("NO_COLOR", "1")]);
        command.current_dir(folder.path(""));
        let process = PtyProcess::new(command).unwrap();
        let mut window = Self {
            terminal: process.get_file_handle().unwrap(),
            unread: Vec::new(),
            output: String::new(),
            screen: String::new(),
            folder,
            process,
        };
        window.read_until("\x1b[2J");
        window.press("");
        window
    }

    fn read_until(&mut self, end: &str) -> String {
        loop {
            let mut windows = self.unread.windows(end.len());
            if let Some(at) = windows.position(|bytes| bytes == end.as_bytes()) {
                return String::from_utf8(self.unread.drain(..at + end.len()).collect()).unwrap();
            }
            let mut bytes = [0; 4096];
            let timeout = Duration::from_secs(60).try_into().unwrap();
            let mut terminal = [PollFd::new(&self.terminal, PollFlags::IN)];
            assert_eq!(poll(&mut terminal, Some(&timeout)), Ok(1), "no {end:?}");
            match self.terminal.read(&mut bytes) {
                Ok(length @ 1..) => self.unread.extend(&bytes[..length]),
                _ => panic!("ended after {}", String::from_utf8_lossy(&self.unread)),
            }
        }
    }

    fn send(&mut self, keys: &str) {
        self.terminal.write_all(keys.as_bytes()).unwrap();
    }

    /// Sends keys and then Ctrl-L. When that clears the screen, the keys have had all their effect.
    fn press(&mut self, keys: &str) -> &mut Self {
        self.send(&format!("{keys}\x0c"));
        self.output = self.read_until("\x1b[2J");
        assert!(!self.output.contains("\x1b[38;5;"), "there is colour");
        let mut rows = BTreeMap::<u16, String>::new();
        let mut row = 0;
        for part in self.output.split("\x1b[").skip(1) {
            let (numbers, rest) = part.split_at(part.find(char::is_alphabetic).unwrap());
            if rest.starts_with('H') {
                row = numbers.trim_end_matches(";1").parse().unwrap();
                rows.remove(&row);
            }
            *rows.entry(row).or_default() += &rest[1..];
        }
        self.screen = rows.into_values().collect::<Vec<_>>().join("\n");
        self
    }

    /// The column and row, counted from 1, of the middle of the first `text` below the title.
    #[track_caller]
    fn find(&self, text: &str) -> (usize, usize) {
        let mut lines = (1..).zip(self.screen.lines()).skip(1);
        let found = lines.find_map(|(row, line)| Some((line.split_once(text)?.0, row)));
        let (before, row) = found.unwrap_or_else(|| panic!("no {text:?} in\n{}", self.screen));
        (before.chars().count() + text.chars().count() / 2 + 1, row)
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        self.press(&click_at(self.find(text)))
    }

    /// Checks that these keys end the view, and returns its first line on the ordinary screen.
    fn leave(&mut self, keys: &str) -> String {
        self.send(keys);
        self.read_until("\x1b[?1049l\x1b[?25h");
        self.read_until("\n").trim().to_owned()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = &self.screen;
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        let screen = &self.screen;
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    /// The rows of a window of 80 by 24 that hold the board.
    fn board(&self) -> Vec<String> {
        let rows = self.screen.lines().take(19).skip(1);
        rows.map(String::from).collect()
    }
}

impl Drop for Window {
    /// A view that waits for its last drawing to be read cannot answer a gentler signal.
    fn drop(&mut self) {
        let _ = self.process.signal(Signal::SIGKILL);
        let _ = self.process.wait();
    }
}

fn click_at((x, y): (usize, usize)) -> String {
    format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
}

/// Checks that each of the view's buttons changes the screen, and just as its key does.
fn buttons_match_keys(open: impl Fn() -> Window, buttons: &[&str]) {
    for caption in buttons {
        let mut by_key = open();
        let mut by_click = open();
        let before = by_key.screen.clone();
        by_key.press(&caption[1..2]);
        assert_ne!(by_key.screen, before, "{caption}");
        assert_eq!(by_click.click(caption).screen, by_key.screen);
    }
}

/// Checks Hint, Undo, Reset, New and Quit, in a game in which `turn` makes a move.
fn shared_keys_work(game: &str, turn: &str) {
    let open = |seed| Window::open(&format!("{game} --tui --seed {seed}"));
    let after_a_turn = || {
        let mut window = open(1);
        window.press(turn);
        window
    };
    let buttons = ["[? Hint]", "[u Undo]", "[r Reset]", "[n New]"];
    buttons_match_keys(after_a_turn, &buttons);

    // The marks of the cursor and of the last move aside, this is the position.
    let position = |window: &mut Window| {
        let is_cursor = |c| "[]()┏┓┗┛^▸◂".contains(c);
        window.board().concat().replace(is_cursor, " ")
    };
    let mut window = open(1);
    let start = position(window.press("u").shows("nothing to undo"));
    let after_one = position(window.press(turn));
    let after_two = position(window.press(turn));
    assert!(start != after_one && after_one != after_two);
    assert_eq!(position(window.press("u").shows("Taken back")), after_one);
    assert_eq!(position(window.press(turn).press("R")), start);
    window.press(turn).press("n").shows("A new game. Seed: 2.");
    assert_eq!(window.board(), open(2).board());
    window.press("u").shows("nothing to undo");
    window.press("?").shows("Hint: ");

    for keys in ["q".to_owned(), click_at(window.find("[q Quit]"))] {
        let mut window = open(1);
        window.send(&keys);
        window.read_until("\x1b[?1049l");
    }
}

#[test]
fn the_start_of_a_key_sequence_does_not_swallow_the_next_key() {
    let mut window = Window::open("tictactoe --tui --opponent human");
    for (alt_key, cell, then) in [("[", "4", "x"), ("O", "0", "o"), ("]", "8", "x")] {
        window.send(&format!("\x1b{alt_key}"));
        thread::sleep(Duration::from_secs(1));
        window.press(cell).shows(&format!("{then} to move"));
    }
    window.press("\x1bn").hides("A new game");
}

#[test]
fn every_view_survives_every_window() {
    let games = [
        "tictactoe --size 1",
        "tictactoe --size 7",
        "tictactoe --size 26 --win 5",
        "tictactoe --size 64 --win 5",
        "coinstrip --strip 1",
        "coinstrip --strip 3,500,999",
    ];
    let games = games.map(|game| ("1", format!("{game} --tui --opponent human")));
    let hunts = ["6x6", "20x30"].map(|size| ("1", format!("monsters --tui --size {size}")));
    let halls = ["0", "0,9,0", "1+1,15,16", "1000x1", "99x1000,999"];
    let halls = halls.map(|layout| (layout, format!("cinema pick --name {}", "N".repeat(200))));
    for (layout, view) in games.into_iter().chain(hunts).chain(halls) {
        for size @ (columns, rows) in [(39, 16), (40, 15), (40, 16), (72, 17), (200, 70)] {
            let folder = Folder::after(&[&format!("cinema new --layout {layout}")]);
            let mut window = Window::open_in(folder, size, &view);
            assert_eq!(window.screen.contains("Too"), columns < 40 || rows < 16);
            let x = usize::from(columns);
            let y = usize::from(rows);
            let clicks = [(1, 1), (x / 2, y / 3), (x, y / 3), (9999, 9999)].map(click_at);
            window.press(&[LEFT, UP, " ", RIGHT, PAGE_DOWN, &clicks.concat()].concat());
            assert_eq!(window.screen.lines().count(), y, "{view}");
        }
    }
}

#[test]
fn a_view_follows_the_size_of_its_window() {
    let mut window = Window::open("tictactoe --tui");
    let mut size = rustix::termios::tcgetwinsize(&window.terminal).unwrap();
    for (columns, text) in [(30, "Too small"), (50, "Quit")] {
        size.ws_col = columns;
        rustix::termios::tcsetwinsize(&window.terminal, size).unwrap();
        window.read_until(text);
    }
}
