//! A report under `--watch --trace` on a terminal of 80 by 24.

use std::fs;
use std::process::Command;

use rexpect::session::spawn_command;

use super::{PLACEHOLDER, edited, has_jdk, plain};
use crate::support::{BINARY, Folder};

#[test]
fn the_first_failure_and_its_trace_stay_on_the_screen() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::after(&["start cinema"]);
    let skeleton = String::from_utf8(folder.read("Cinema.java")).unwrap();
    let mut command = Command::new("sh");
    let script = r#"stty rows 24 cols 80; exec "$0" check --watch --trace"#;
    command
        .args(["-c", script, BINARY])
        .current_dir(folder.path(""));
    command.envs([("TERM", "xterm"), ("NO_COLOR", "1")]);
    let mut terminal = spawn_command(command, Some(60_000)).unwrap();
    let mut screen_after = |code: Option<String>| {
        if let Some(code) = code {
            folder.write("Cinema.java~", code);
            fs::rename(folder.path("Cinema.java~"), folder.path("Cinema.java")).unwrap();
        }
        terminal.exp_string("\x1b[3J").unwrap();
        let screen = terminal.exp_string("Checked at").unwrap();
        let rows = screen
            .lines()
            .map(|line| line.chars().count().div_ceil(80).max(1));
        assert!(rows.sum::<usize>() <= 22, "{screen}");
        screen
    };
    // The bodies go in from the top. The body `@` leaves its method unwritten.
    let written = |bodies: &[&str]| {
        let start = edited(
            &skeleton,
            "class Cinema {",
            "class Cinema { private boolean[][] b;",
        );
        Some(
            bodies
                .iter()
                .fold(start, |code, body| code.replacen(PLACEHOLDER, body, 1))
                .replace("@", PLACEHOLDER),
        )
    };

    let screen = screen_after(None);
    assert!(
        screen.contains("not written yet: rows, seatsOnRow, seats"),
        "{screen}"
    );
    assert!(
        !screen.contains("trace") && !screen.contains("How your code ran"),
        "{screen}"
    );

    let screen = screen_after(written(&["b = new boolean[1]"]));
    assert!(
        screen.contains("';' expected") && !screen.contains("skip"),
        "{screen}"
    );

    let screen = screen_after(written(&[
        "b = new boolean[seatsOnRows.length][];\n\
         for (int i = 0; i < b.length; i++)\nb[i] = new boolean[seatsOnRows[i]];",
        "return b.length;",
        "return row < 0 || row >= b.length ? 0 : b[row].length;",
        "int n = 0;\nfor (var row : b)\nn += row.length;\nreturn n;",
        "return seatsOnRow(row);",
        "@",
        "if (column >= 0 && column < seatsOnRow(row))\nb[row][column] = true;",
    ]));
    assert!(
        screen.contains("(or rowVacancies)") && screen.contains("How your code ran"),
        "{screen}"
    );

    let cinema = edited(&plain("Cinema.java"), " && !booked[row][column]", "");
    let screen = screen_after(Some(edited(&cinema, "\"X\"", "\"x\"")));
    for part in [
        "FAIL  book",
        "expected 0, got -1",
        "FAIL  seatMap",
        "How your code ran for book",
        "vacant = -1",
    ] {
        assert!(screen.contains(part), "{screen}");
    }
}
