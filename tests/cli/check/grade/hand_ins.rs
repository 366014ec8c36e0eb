//! What a hand-in may be, and what happens to one that cannot be read.

use std::fs;

use super::{edited, entry, gzip, has_jdk, plain, put, right, rows, tar, text, wrong, zip};
use crate::support::Folder;

/// A ZIP of one right solution, with some bytes changed in its entry of the directory.
fn patched(offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut zip = zip(&[entry("FILE", right())]);
    let start = zip
        .windows(4)
        .rposition(|four| four == b"PK\x01\x02")
        .unwrap()
        + offset;
    zip[start..start + bytes.len()].copy_from_slice(bytes);
    zip
}

#[test]
fn a_bad_hand_in_costs_only_its_own_row() {
    if !has_jdk() {
        return;
    }
    let solved = zip(&[entry("FILE", right())]);
    let tarred = tar(&[entry("./lab/FILE", right())]);
    let nested = |depth| (1..depth).fold(solved.clone(), |inner, _| zip(&[entry("a.zip", inner)]));
    let crowd: Vec<_> = (0..20_000)
        .map(|index| entry(&format!("{index}/"), ""))
        .collect();
    let escaping = [entry("../../FILE", right()), entry(r"/tmp\..\x.jar", "")];
    let entries = [
        entry("bomb.zip", patched(24, &(1_u32 << 30).to_le_bytes())),
        entry("bomb2.tgz", gzip(&vec![0; 1 << 20]).repeat(257)),
        entry("case/supertictactoe.java", "class supertictactoe {}"),
        entry("crowded.zip", zip(&crowd)),
        entry("cut.zip", &solved[..solved.len() / 2]),
        entry("cut2.tar", &tarred[..600]),
        entry("deep.zip", nested(5)),
        entry("encrypted.zip", patched(8, &[1])),
        entry("lying.zip", patched(24, &[9, 0, 0, 0])),
        entry("Nested.zip", nested(4)),
        entry("nested/FILE", wrong()),
        entry("outside.zip", zip(&escaping)),
        entry("s1_FILE", wrong()),
        entry("s1_lab_report.pdf", "%PDF"),
        entry("s2_lab.rar", "Rar!"),
        entry("s3/", ""),
        entry("t_1.tar.gz", gzip(&tarred)),
        entry("t_2.tar", &tarred),
        entry("marks.csv", ""),
    ];
    let folder = Folder::new();
    let wrapped = entries.map(|(name, content)| (format!("lab 9/{name}"), content));
    folder.write("export.zip", zip(&wrapped));
    fs::create_dir(folder.path("scratch")).unwrap();
    let mut command = folder.command("grade super-tictactoe export.zip --feedback out");
    let output = command
        .env("TMPDIR", folder.path("scratch"))
        .output()
        .unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    let expected = [
        ("bomb ", "error", "limit of 256 MiB"),
        ("bomb2 ", "error", "limit of 256 MiB"),
        ("case ", "fail", ""),
        ("crowded ", "error", "limit of 20000 files"),
        ("cut ", "error", "it is damaged"),
        ("cut2 ", "error", "it is damaged"),
        ("deep ", "error", "limit of 4 archives"),
        ("encrypted ", "error", "password"),
        ("lying ", "error", "cannot be read"),
        ("Nested ", "pass", "100"),
        ("nested ", "fail", "hasWinner"),
        ("outside ", "pass", "100"),
        ("s1 ", "fail", "hasWinner"),
        ("s2 ", "error", "not a ZIP"),
        ("s3 ", "no_solution", "is empty"),
        ("t_1 ", "pass", "100"),
        ("t_2 ", "pass", "100"),
    ];
    for (row, (start, verdict, words)) in stdout.lines().zip(expected) {
        let is_right = row.starts_with(start) && row.contains(verdict) && row.contains(words);
        assert!(is_right, "{start}in {stdout}");
    }
    assert!(
        stdout.contains("17 students: 4 passed, 3 failed"),
        "{stdout}"
    );
    assert!(stdout.contains("students fail hasWinner"), "{stdout}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("marks.csv\" is left out"));
    assert_eq!(output.status.code(), Some(1));
    let files = |path| fs::read_dir(folder.path(path)).unwrap().count();
    assert_eq!(files(""), 3);
    assert_eq!(files("scratch"), 0);
    assert!(folder.path("out/nested (2).txt").exists());
}

#[test]
fn the_right_copies_are_put_together() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    put(
        &folder,
        "class/bo/part2/Monster.java",
        "interface Monster {}",
    );
    put(&folder, "class/bo/part3/old/GameUtils.java", "");
    put(&folder, "class/bo/Main.java", "class GameUtils {}");
    for file in ["GameUtils.java", "Monster.java"] {
        put(&folder, &format!("class/bo/part3/{file}"), plain(file));
    }
    let row = folder.run("grade monsters class --json").exits(0).json();
    assert_eq!(row["score"], 100);
    assert_eq!(row["unused"].as_array().unwrap().len(), 3);
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_to_another_student_s_files() {
    use std::os::unix::fs::symlink;

    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    put(&folder, "elsewhere/Cinema.class", "");
    put(&folder, "class/bo/notes.txt", "");
    put(&folder, "class/cy/notes.txt", "");
    put(&folder, "Cinema.java", plain("Cinema.java"));
    symlink("../elsewhere", folder.path("class/ada")).unwrap();
    symlink("../..", folder.path("class/bo/up")).unwrap();
    symlink("../../Cinema.java", folder.path("class/cy/Cinema.java")).unwrap();
    let rows = rows(&folder.run("grade cinema class --json").exits(1).stdout);
    assert!(text(&rows[0]["message"]).contains("Cinema.class"));
    assert!(text(&rows[1]["message"]).contains("it is a link"));
    assert!(text(&rows[2]["message"]).contains("it is a link"));
}

/// Without a folder for temporary files, the ZIP that holds the helper cannot be opened.
#[cfg(unix)]
#[test]
fn labday_s_own_trouble_is_never_a_mark() {
    let folder = Folder::new();
    let helped = edited(&right(), "new String[n][n]", "Grids.make(n)");
    let helper = zip(&[entry("Grids.java", "class Grids {}")]);
    folder.write(
        "ada.zip",
        zip(&[entry("FILE", helped), entry("more.zip", helper)]),
    );
    let mut command = folder.command("check ada.zip --format autolab --exercise super-tictactoe");
    let output = command.env("TMPDIR", "absent").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("\"ada.zip\" could not be judged"));
    assert_eq!(output.stdout, b"");
    assert_eq!(output.status.code(), Some(1));
}
