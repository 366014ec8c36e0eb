//! What holds for every command.

use std::process::Stdio;

use crate::support::{Folder, feed, run};

#[test]
fn version_and_completions() {
    run("--version").prints(concat!("labday ", env!("CARGO_PKG_VERSION"), "\n"));
    for shell in ["bash", "zsh", "FISH", "powershell", "elvish"] {
        run(&format!("completions {shell}"))
            .exits(0)
            .shows("coinstrip");
    }
}

#[test]
fn a_bad_call_is_exit_2_with_nothing_on_stdout() {
    for line in [
        "chess",
        "tictactoe --colour",
        "completions cmd",
        "coinstrip move 2,5,7",
    ] {
        assert_eq!(run(line).exits(2).says("error: ").stdout, "");
    }
}

#[test]
fn a_call_without_a_command_is_greeted_with_the_help() {
    for line in ["", "cinema"] {
        let help = run(&format!("{line} -h")).stdout;
        let run = run(line).exits(2);
        assert_eq!(&*run.stdout, "");
        assert_eq!(run.stderr, help);
    }
    assert!(run("").stderr.lines().count() < 24);
    run("--json cinema").fails_with(2, "usage");
}

#[test]
fn json_and_file_work_before_and_after_the_subcommand() {
    let folder = Folder::after(&["cinema --file a.json new --layout 2"]);
    for line in [
        "--json cinema map -f a.json",
        "cinema --json -f a.json map",
        "cinema map --file=a.json --json",
    ] {
        folder.run(line).prints("{\"map\":[\"..\"]}\n");
    }
}

#[test]
fn with_json_even_a_bad_call_gets_a_code() {
    run("cinema map --colour --json").fails_with(2, "usage");
    run("cinema best many --layout 5 --json").fails_with(2, "invalid_input");
    for game in ["tictactoe", "coinstrip", "monsters"] {
        run(&format!("{game} --json")).fails_with(2, "usage");
    }
}

#[test]
fn a_games_flag_is_not_silently_ignored_by_a_subcommand() {
    for line in [
        "tictactoe --size 4 solve",
        "coinstrip --rules misere solve 2",
        "monsters --tui map",
        "coinstrip --seed 1 deal",
    ] {
        run(line).exits(2).says("belongs to the game");
    }
}

#[test]
fn a_negative_number_is_called_that() {
    for line in [
        "cinema book -1:0",
        "tictactoe --size -1",
        "monsters hit 0:0 -15",
    ] {
        run(line).exits(2).says("is negative");
    }
    run("cinema stats --layout 3 --row -1 extra").says("unexpected argument 'extra'");
    run("cinema stats --layout 3 --row -1 -15").says("\"-15\" is negative");
}

#[test]
fn a_number_that_overflows_gets_the_limit() {
    for (line, limit) in [
        ("tictactoe --size", 64),
        ("cinema best", 1000),
        ("rowing season", 9999),
    ] {
        run(&format!("{line} {}", "9".repeat(30)))
            .exits(2)
            .says(&format!("limit of {limit}"));
    }
}

#[test]
fn input_never_reaches_the_terminal_as_control_characters() {
    let evil = "\x1b]0;x\x07\u{9b}2J\u{202e}";
    for line in [
        "{}",
        "expr 1+{}",
        "tictactoe check {}",
        "cinema map -f {}",
        "cinema book 0:0 --name a{}b",
        "rowing --{}",
        "monsters remove {}",
    ] {
        for flag in ["", "--json"] {
            let run = run(&format!("{} {flag}", line.replace("{}", evil))).exits(2);
            assert!(
                !(run.stdout + &run.stderr).contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
                "{line}"
            );
        }
    }
    assert!(
        !feed("tictactoe", evil)
            .stdout
            .contains(['\x1b', '\x07', '\u{9b}', '\u{202e}'])
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    for line in [
        "coinstrip deal --count 4000000000",
        "coinstrip deal --count 4000000000 --json",
        "completions zsh",
        "--help",
        "tictactoe",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder
            .command(line)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(0), "{line}");
        assert_eq!(&output.stderr[..], &b""[..], "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error_that_tells_whether_the_change_was_saved() {
    let folder = Folder::after(&["cinema new --layout 2"]);
    for (line, is_saved) in [("cinema map", false), ("cinema book 0:0", true)] {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let output = folder.command(line).stdout(full).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && message.contains("cannot write"),
            "{message}"
        );
        assert_eq!(message.contains("saved all the same"), is_saved);
    }
    folder.run("cinema map").prints("X.\n");
}

#[test]
fn a_full_screen_view_needs_a_terminal() {
    let folder = Folder::after(&["cinema new --layout 2"]);
    for line in [
        "tictactoe --tui",
        "coinstrip --tui",
        "monsters --tui",
        "cinema pick",
    ] {
        assert_eq!(
            folder.run(line).exits(2).says("needs a terminal").stdout,
            ""
        );
    }
}

/// `nohup` ignores a hang-up in this way, and a script's `&` an interrupt.
#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    if !crate::check::has_jdk() {
        return;
    }
    let script = r#"trap '' HUP INT; "$0" check &
        while kill -HUP $! && kill -INT $!; do sleep 0.05; done; wait $!"#;
    let folder = Folder::after(&["start cinema"]);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, crate::support::BINARY]);
    let output = shell.current_dir(folder.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
}

#[test]
fn the_help_shows_what_is_required() {
    for (command, words) in [
        ("rowing add-member", "in the season [required]"),
        ("monsters new", "such as 4x6 [required]"),
        ("cinema book", "<SEATS|--best <N>>"),
        ("cinema release", "<SEATS|--name <NAME>>"),
    ] {
        run(&format!("{command} --help")).shows(words);
    }
}
