//! The binary in a real pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession as Pty, spawn_command};

use crate::support::{BINARY, Folder};

const MOUSE_OFF: &str = "\x1b[?1000l";
const FIRST_SCREEN: &str = "\x1b[?1049l";

/// Runs a shell script, in which `$0` is the binary, on a terminal of 80 by 24.
fn start(folder: &Folder, script: &str) -> Pty {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("stty rows 24 cols 80; {script}"), BINARY]);
    command
        .current_dir(folder.path(""))
        .env("TERM", "xterm")
        .env_remove("NO_COLOR");
    spawn_command(command, Some(30_000)).unwrap()
}

fn type_in(terminal: &mut Pty, keys: &str) {
    terminal.send(keys).unwrap();
    terminal.flush().unwrap();
}

fn click(terminal: &mut Pty, (x, y): (u16, u16)) {
    type_in(terminal, &format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"));
}

#[track_caller]
fn expect(terminal: &mut Pty, texts: &[&str]) {
    for text in texts {
        terminal.exp_string(text).unwrap();
    }
}

#[test]
fn the_prompt_edits_remembers_drops_and_leaves() {
    let folder = Folder::new();
    let mut terminal = start(&folder, r#""$0" expr; echo "exit $?""#);
    for (keys, answer) in [
        ("1+2\r", "3.0"),
        ("\x1b[A\x01100*\r", "102.0"),
        ("9*\x03", "\x1b[?2004l"),
        ("7\r8\r", "8.0"),
        ("1+\r", "missing"),
        ("\x04", "exit 0"),
    ] {
        expect(&mut terminal, &["\x1b[?2004h", "> "]);
        type_in(&mut terminal, keys);
        expect(&mut terminal, &[answer]);
    }
}

#[test]
fn a_games_prompt_edits_remembers_wraps_and_leaves() {
    let folder = Folder::new();
    let script = r#"stty cols 40; "$0" tictactoe --size 4 --opponent human; echo "exit $?""#;
    let mut terminal = start(&folder, script);
    expect(&mut terminal, &["super rules: 4 in a\r\nrow or column"]);
    for (keys, answer) in [
        ("4\x1b[D1\r", "15"),
        ("\x1b[A\r", "cell 14 is taken by o;\r\nchoose a free cell"),
        ("3\x03", "--moves 14\r\nThe game is unfinished.\r\nexit 0"),
    ] {
        expect(&mut terminal, &["\x1b[?2004h", "> "]);
        type_in(&mut terminal, keys);
        expect(&mut terminal, &[answer]);
    }
}

/// The computer thinks between the opening lines and the first prompt. So a Ctrl-C that follows
/// those lines, and ends the game before any prompt, came while it was thinking. One that comes too
/// late proves nothing, and the test then tries again.
#[test]
fn ctrl_c_while_the_computer_thinks_still_gives_the_command_to_go_on() {
    let script = r#"exec "$0" tictactoe --size 15 --win 5 --opponent hard --moves h8i9f6"#;
    let folder = Folder::new();
    for _ in 0..10 {
        let mut terminal = start(&folder, script);
        expect(&mut terminal, &["Commands: "]);
        type_in(&mut terminal, "\x03");
        let output = terminal.exp_string("The game is unfinished").unwrap();
        if !output.contains("o> ") {
            let (_, reply) = output.split_once("Computer plays ").unwrap();
            let reply = reply.lines().next().unwrap();
            assert!(
                output.contains(&format!("--moves h8i9f6{reply}")),
                "{output}"
            );
            return;
        }
    }
    panic!("Ctrl-C never came before the prompt");
}

#[test]
fn a_large_board_names_its_cells_by_their_labels_alone() {
    let folder = Folder::new();
    let game = "tictactoe --win 2 --opponent easy --seed 1";
    for (size, taken, pattern) in [(8, "d4", r"[a-h][1-8]"), (27, "9:9", r"\d+:\d+")] {
        let script = format!(r#"printf '{taken}\n{taken}\nhint\n' | "$0" {game} --size {size}"#);
        let mut terminal = start(&folder, &script);
        terminal
            .exp_regex(&format!(r"Computer plays {pattern}\r\n\r\n"))
            .unwrap();
        expect(
            &mut terminal,
            &[&format!("Not allowed: {taken} is taken by o;")],
        );
        terminal
            .exp_regex(&format!(r"Hint: {pattern} \(completes"))
            .unwrap();
    }
    let mut terminal = start(&folder, r#""$0" tictactoe solve --size 8 --win 2"#);
    terminal.exp_regex(r"Best move: [a-h][1-8]\.").unwrap();
}

#[test]
fn a_line_game_has_colour_unless_that_is_turned_off() {
    for (setting, has_colour) in [("", true), ("NO_COLOR=1", false)] {
        let folder = Folder::new();
        let output = start(&folder, &format!(r#"echo 4 | {setting} "$0" tictactoe"#))
            .exp_eof()
            .unwrap();
        assert_eq!(output.contains('\x1b'), has_colour, "{output}");
    }
}

#[test]
fn a_long_search_shows_its_progress() {
    let folder = Folder::new();
    let mut terminal = start(&folder, r#""$0" tictactoe solve --size 15 --win 5"#);
    expect(&mut terminal, &["Searching: ", " positions"]);
}

#[test]
fn a_whole_game_is_clicked_and_the_terminal_restored() {
    let folder = Folder::new();
    let mut terminal = start(
        &folder,
        r#"before=$(stty -g); "$0" tictactoe --tui --opponent human; echo "exit $?"; [ "$before" = "$(stty -g)" ] && echo same"#,
    );
    expect(&mut terminal, &["\x1b[?1000h", "Quit"]);
    for cell in [0, 3, 1, 4, 2] {
        click(&mut terminal, (25 + 15 * (cell % 3), 4 + 6 * (cell / 3)));
    }
    expect(&mut terminal, &["threw", "wins!"]);
    click(&mut terminal, (58, 23));
    expect(&mut terminal, &[MOUSE_OFF, FIRST_SCREEN, "exit 0", "same"]);
}

#[test]
fn ctrl_c_and_sigterm_restore_the_terminal() {
    let folder = Folder::new();
    let mut terminal = start(
        &folder,
        r#""$0" monsters --tui; echo "exit $?"; exec "$0" coinstrip --tui"#,
    );
    expect(&mut terminal, &["Quit"]);
    type_in(&mut terminal, "\x03");
    expect(&mut terminal, &[MOUSE_OFF, FIRST_SCREEN, "exit 0", "Quit"]);
    terminal
        .process_mut()
        .signal(rexpect::process::Signal::SIGTERM)
        .unwrap();
    expect(&mut terminal, &[MOUSE_OFF, FIRST_SCREEN]);
}

#[test]
fn ctrl_z_and_sigtstp_give_the_terminal_back_until_the_job_is_continued() {
    let folder = Folder::new();
    let script = r#"set -m; before=$(stty -g)
        sh -c 'echo $$ > pid; exec "$0" tictactoe --tui' "$0"
        for again in 1 2; do [ "$before" = "$(stty -g)" ] && echo stopped; fg; done; echo "exit $?""#;
    let mut terminal = start(&folder, script);
    let stop_and_return = [MOUSE_OFF, FIRST_SCREEN, "stopped", "\x1b[?1000h", "Quit"];
    expect(&mut terminal, &["Quit"]);
    type_in(&mut terminal, "\x1a");
    expect(&mut terminal, &stop_and_return);
    start(&folder, "kill -TSTP $(cat pid)").exp_eof().unwrap();
    expect(&mut terminal, &stop_and_return);
    type_in(&mut terminal, "q");
    expect(&mut terminal, &["exit 0"]);
}

#[test]
fn ctrl_c_overtakes_waiting_keys_and_no_key_is_left_behind() {
    let folder = Folder::new();
    let mut terminal = start(
        &folder,
        r#""$0" tictactoe --tui --opponent human; echo "exit $?""#,
    );
    expect(&mut terminal, &["Quit"]);
    type_in(&mut terminal, &("z".repeat(1100) + "4"));
    expect(&mut terminal, &["x to move"]);
    type_in(&mut terminal, &("z".repeat(1100) + "4\x03"));
    assert!(!terminal.exp_string("exit 0").unwrap().contains("taken"));
}

#[test]
fn a_view_is_refused_on_a_terminal_that_cannot_show_it() {
    for term in ["dumb", "emacs"] {
        let folder = Folder::new();
        let script = format!(r#"TERM={term} "$0" tictactoe --tui; echo "exit $?""#);
        let output = start(&folder, &script).exp_eof().unwrap();
        assert!(
            output.contains("TERM") && output.contains("exit 2") && !output.contains('\x1b'),
            "{output}"
        );
    }
}

#[test]
fn the_picker_holds_no_lock_and_books_nothing_if_a_seat_was_sold_meanwhile() {
    let hall = Folder::after(&["cinema new --layout 5"]);
    let mut terminal = start(&hall, r#""$0" cinema pick --name Ada; echo "exit $?""#);
    expect(&mut terminal, &["Quit"]);
    hall.run("cinema book 0:2 --name Bo").exits(0);
    type_in(&mut terminal, " \x1b[C \r");
    expect(&mut terminal, &["taken:"]);
    hall.run("cinema map").prints("..X..\n");
    type_in(&mut terminal, "\r");
    expect(&mut terminal, &[FIRST_SCREEN, "0:3", "exit 0"]);
    hall.run("cinema bookings")
        .prints("Bo: 0:2 (1 seat)\nAda: 0:3 (1 seat)\n");
}
