//! `labday start`.

use super::{findings, has_jdk, reports, text};
use crate::support::{Folder, run};

const EXERCISES: [&str; 7] = [
    "super-tictactoe",
    "tictactoe",
    "rowing",
    "expr",
    "cinema",
    "monsters",
    "coinstrip",
];

#[test]
fn every_skeleton_compiles_and_is_not_written_yet() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    for exercise in EXERCISES {
        folder.run(&format!("start {exercise} {exercise}")).exits(0);
    }
    let reports = reports(&folder.run("check --json").exits(1).stdout);
    assert_eq!(reports.len(), EXERCISES.len());
    for (path, report) in reports {
        assert!(path.starts_with(text(&report["exercise"])));
        assert_eq!(report["verdict"], "fail");
        assert_eq!(report["score"], 0);
        assert_eq!(report["review"], false);
        for finding in findings(&report) {
            assert!(
                text(&finding["got"]).contains("not written yet"),
                "{finding:#}"
            );
        }
    }
}

#[test]
fn only_the_next_method_of_a_skeleton_is_shown_in_full() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::after(&["start monsters"]);
    let report = folder.run("check").exits(1).shows("(not written yet)");
    assert_eq!(
        report.stdout.matches(".java:").count(),
        2,
        "the heading, and one line of code"
    );
    report.shows("FAIL  getSymbol");
    folder.run("check monsters").exits(2).says("name a file");
}

#[test]
fn it_prints_the_next_command_and_replaces_nothing() {
    let folder = Folder::new();
    let started = folder
        .run("start Rowing 'my lab'")
        .exits(0)
        .shows("Member.java");
    assert_eq!(
        started.last_line().replace('\\', "/"),
        "  labday check 'my lab/BoatUtils.java'"
    );

    folder.write("Member.java", "mine");
    let again = folder.run("start rowing").exits(0);
    again.shows("Created \"BoatUtils.java\".\nKept your \"Member.java\".");
    assert_eq!(folder.read("Member.java"), b"mine");
    folder.refuses("BoatUtils.java", "start rowing", 2, "file_exists");
    folder.refuses("Member.java", "start cinema Member.java", 2, "save_failed");
}

#[test]
fn without_an_exercise_it_lists_them() {
    for line in ["start", "start chess"] {
        run(line).exits(2).says(&EXERCISES.join(", "));
    }
}
