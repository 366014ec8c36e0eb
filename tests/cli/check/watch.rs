//! `check --watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use super::{cinema_that_books_twice, cinema_with, has_jdk, only_finding, plain, text};
use crate::support::Folder;

/// Whether this process ignores Ctrl-C, as what a script starts with `&` does. Its children then do.
fn ignores_ctrl_c() -> bool {
    let shell = Command::new("sh").args(["-c", "kill -INT $$"]).status();
    shell.unwrap().success()
}

#[test]
fn each_save_gets_one_report_until_ctrl_c() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    fs::create_dir(folder.path("scratch")).unwrap();
    fs::create_dir(folder.path("lab")).unwrap();
    let mut labday = folder
        .command("check --watch --json --time-limit 1.5")
        .current_dir(folder.path("lab"))
        .env("TMPDIR", folder.path("scratch"))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(labday.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let save = |code: String| {
        folder.write("draft", code);
        fs::rename(folder.path("draft"), folder.path("lab/Cinema.java")).unwrap();
    };

    assert_eq!(next()["error"], "no_solution");
    save("class Cinema {".to_owned());
    assert_eq!(next()["verdict"], "no_compile");
    save(cinema_with("while (true) {}"));
    assert!(text(&only_finding(&next())["got"]).contains("endless loop"));

    fs::remove_dir_all(folder.path("lab")).unwrap();
    assert_eq!(next()["error"], "no_solution");
    fs::create_dir(folder.path("lab")).unwrap();
    save(plain("Cinema.java"));
    assert_eq!(next()["verdict"], "pass");

    save(cinema_that_books_twice());
    let single_run = folder.run("check lab --json").json();
    assert_eq!(next()["checks"], single_run["checks"]);

    // labday leaves an ignored signal ignored, and cleans up in the same way after either.
    let signal = if ignores_ctrl_c() {
        Signal::TERM
    } else {
        Signal::INT
    };
    kill_process(Pid::from_child(&labday), signal).unwrap();
    assert_eq!(labday.wait().unwrap().signal(), Some(signal.as_raw()));
    assert!(lines.next().is_none());
    assert_eq!(fs::read_dir(folder.path("scratch")).unwrap().count(), 0);
}
