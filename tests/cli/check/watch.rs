//! `check --watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use super::{cinema_that_books_twice, cinema_with, has_jdk, only_finding, plain, text};
use crate::support::Folder;

#[test]
fn each_save_gets_one_report_until_ctrl_c() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    fs::create_dir(folder.path(".scratch")).unwrap();
    let mut command = folder.command("check --watch --json --time-limit 1.5");
    command.env("TMPDIR", folder.path(".scratch"));
    let mut labday = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(labday.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let save = |code: String| {
        folder.write("Cinema.java~", code);
        fs::rename(folder.path("Cinema.java~"), folder.path("Cinema.java")).unwrap();
    };

    assert_eq!(next()["error"], "no_solution");
    save("class Cinema {".to_owned());
    assert_eq!(next()["verdict"], "no_compile");
    save(cinema_with("while (true) {}"));
    assert!(text(&only_finding(&next())["got"]).contains("endless loop"));
    save(plain("Cinema.java"));
    assert_eq!(next()["verdict"], "pass");
    save(cinema_that_books_twice());
    assert_eq!(next(), folder.run("check --json").json());

    kill_process(Pid::from_child(&labday), Signal::INT).unwrap();
    assert_eq!(labday.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert!(lines.next().is_none());
    assert_eq!(fs::read_dir(folder.path(".scratch")).unwrap().count(), 0);
}
