//! Where the feedback goes.

use std::io::{self, Cursor};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{entry, has_jdk, put, zip};
use crate::support::Folder;

#[test]
fn a_folder_never_holds_two_runs_and_loses_nothing_of_the_teacher_s() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    put(&folder, "class/ada/report.pdf", "");
    put(&folder, "class/bo/report.pdf", "");
    put(&folder, "next/ada/other.pdf", "");
    put(&folder, "out/notes.txt", "mine");
    folder.run("grade cinema class --feedback out").exits(0);
    put(&folder, "class/ada/more.pdf", "");
    folder.run("grade cinema class --feedback out").exits(0);
    assert!(String::from_utf8_lossy(&folder.read("out/ada.txt")).contains("more.pdf"));

    let refuses = |line| folder.refuses("out/ada.txt", line, 2, "file_exists");
    refuses("grade expr class --feedback out").says("feedback on cinema");
    refuses("grade cinema next --feedback out").says("bo.txt");
    folder.write("out/ada.txt", "Well done, Ada!");
    refuses("grade cinema class --feedback out").says("ada.txt");
    assert_eq!(folder.read("out/notes.txt"), b"mine");
}

#[test]
fn a_zip_replaces_only_labday_s_own_on_the_same_exercise() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    folder.write("class.zip", zip(&[entry("ada_71_905_report.pdf", "")]));
    folder.write("mine.zip", zip(&[entry("notes.txt", "")]));
    folder
        .run("grade cinema class.zip --feedback back.zip")
        .exits(0);
    folder
        .run("grade cinema class.zip --feedback back.zip")
        .exits(0);
    for (file, arguments, code) in [
        (
            "back.zip",
            "expr class.zip --feedback back.zip",
            "file_exists",
        ),
        (
            "mine.zip",
            "cinema class.zip --feedback mine.zip",
            "file_exists",
        ),
        (
            "class.zip",
            "cinema class.zip --feedback class.zip",
            "usage",
        ),
        (
            "back.zip",
            "cinema class.zip --server other --feedback back.zip",
            "usage",
        ),
    ] {
        folder.refuses(file, &format!("grade {arguments}"), 2, code);
    }
}

#[test]
fn a_zip_is_kept_if_it_holds_the_teacher_s_file_or_another_class() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    folder.write("class.zip", zip(&[entry("ada_71_905_report.pdf", "")]));
    folder.write("other.zip", zip(&[entry("bo_72_906_report.pdf", "")]));
    let line = "grade cinema class.zip --feedback back.zip";
    folder.run(line).exits(0);
    folder.refuses(
        "back.zip",
        &line.replace("class", "other"),
        2,
        "file_exists",
    );

    let mut back = ZipWriter::new_append(Cursor::new(folder.read("back.zip"))).unwrap();
    back.start_file("ada_71_905_mine.txt", SimpleFileOptions::default())
        .unwrap();
    folder.write("back.zip", back.finish().unwrap().into_inner());
    folder.refuses("back.zip", line, 2, "file_exists");
}

#[test]
fn a_closed_pipe_costs_no_feedback() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    put(&folder, "class/ada/report.pdf", "");
    put(&folder, "class/bo/report.pdf", "");
    let (_, closed) = io::pipe().unwrap();
    let mut command = folder.command("grade cinema class --feedback out");
    assert!(command.stdout(closed).output().unwrap().status.success());
    assert!(folder.path("out/bo.txt").exists());
}
