//! The prompt, in a real pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::support::{BINARY, Folder};

/// Runs a shell script in which `$0` is the binary. At each prompt, it types some keys and waits
/// for their answer.
#[track_caller]
fn converse(folder: &Folder, term: &str, script: &str, dialogue: &[(&str, &str)]) -> PtySession {
    let mut command = Command::new("sh");
    command.args(["-c", script, BINARY]).env("TERM", term);
    command.current_dir(folder.path(""));
    let mut terminal = spawn_command(command, Some(30_000)).unwrap();
    for (keys, answer) in dialogue {
        terminal.exp_string("> ").unwrap();
        terminal.send(keys).unwrap();
        terminal.flush().unwrap();
        terminal.exp_string(answer).unwrap();
    }
    terminal
}

#[test]
fn only_answers_reach_stdout_on_any_terminal() {
    for term in ["xterm", "dumb", "emacs"] {
        let folder = Folder::new();
        let script = r#""$0" expr > answers; echo "exit $?""#;
        let dialogue = [
            ("6\n", ""),
            ("2\t500\n", "an operator is missing"),
            ("help\n", "sqrt abs floor"),
            ("ans *\t7\n", ""),
            ("quit\n", "exit 0"),
        ];
        converse(&folder, term, script, &dialogue);
        assert_eq!(folder.read("answers"), b"6.0\n42.0\n", "{term}");
    }
}

#[test]
fn a_line_that_starts_with_an_operator_is_told_of_ans() {
    let dialogue = ["* 2\n", "+2\n", "- 2\n"].map(|line| (line, " ans "));
    let folder = Folder::new();
    let mut terminal = converse(&folder, "dumb", r#"exec "$0" expr"#, &dialogue);
    terminal.send_line("-2 * 3\nquit").unwrap();
    assert!(!terminal.exp_eof().unwrap().contains("ans"));
}

#[test]
fn sigterm_restores_the_terminal() {
    let folder = Folder::new();
    let script = r#"before=$(stty -g)
        sh -c 'echo $$ > pid; exec "$0" expr' "$0"
        echo "exit $?"
        [ "$before" = "$(stty -g)" ] && echo same"#;
    let mut terminal = converse(&folder, "xterm", script, &[("12", "2")]);
    let mut kill = Command::new("sh");
    kill.args(["-c", "kill $(cat pid)"]);
    kill.current_dir(folder.path("")).status().unwrap();
    for text in ["\x1b[?2004l", "exit 143", "same"] {
        terminal.exp_string(text).unwrap();
    }
}

#[test]
fn the_line_is_drawn_again_and_can_be_edited_after_a_stop() {
    let script = r#"set -m; before=$(stty -g)
        sh -c 'echo $$ > pid; exec "$0" expr' "$0"
        stty "$before"; echo stopped; fg"#;
    for signal in [None, Some("TSTP"), Some("STOP")] {
        let folder = Folder::new();
        let mut terminal = converse(&folder, "xterm", script, &[("12+3\x1b[D", "\x1b[D")]);
        if let Some(signal) = signal {
            let mut kill = Command::new("sh");
            kill.args(["-c", &format!("kill -{signal} $(cat pid)")]);
            kill.current_dir(folder.path("")).status().unwrap();
        } else {
            terminal.send_control('z').unwrap();
        }
        terminal.exp_string("stopped").unwrap();
        terminal.exp_string("> 12+3").unwrap();
        // Without raw mode, this key would wait for the end of the line.
        terminal.send("4").unwrap();
        terminal.flush().unwrap();
        terminal.exp_string("> 12+43").unwrap();
    }
}
