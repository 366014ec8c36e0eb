//! The table, the CSV and the JSON, for one exercise and for several.

use serde_json::json;

use super::{entry, has_jdk, plain, put, right, rows, zip};
use crate::support::Folder;

#[test]
fn the_csv_has_each_check_s_status_and_points_and_keeps_names_text() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let entries = [
        entry("=ada\u{1B}_LATE_71_905_FILE", right()),
        entry("bo_72_906_FILE", "class SuperTicTacToe {"),
        entry("cy_73_907_lab.zip", "PK"),
    ];
    folder.write("class.zip", zip(&entries));
    let run = folder.run("grade super-tictactoe class.zip --csv").exits(1);
    let table = run.stdout.replace('"', "");
    let lines: Vec<&str> = table.lines().collect();
    assert_eq!(
        lines,
        [
            "\u{FEFF}student,id,verdict,score,compiles,createGrid,hasWinner,createGrid points,\
             hasWinner points,late,review,review_reason",
            r"'=ada\u{1b},71,pass,100,pass,pass,pass,50,50,true,false,",
            "bo,72,no_compile,0,fail,skipped,skipped,0,0,false,true,it does not compile",
            "cy,73,error,,skipped,skipped,skipped,,,false,false,",
        ]
    );
    run.says("need a look by eye:\n  bo (72): it does not compile");
}

#[test]
fn several_exercises_give_one_row_and_one_file_with_their_mean() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let entries = [
        entry("ada_LATE_71_905_FILE", right()),
        entry("ada_LATE_71_906_Expression.java", plain("Expression.java")),
        entry("bo_72_907_Cinema.java", "class Cinema {"),
        entry("cy_73_908_FILE", right()),
        entry("cy_73_909_rest.zip", "PK"),
    ];
    folder.write("class.zip", zip(&entries));
    let run = folder.run("grade super-tictactoe,cinema,expr class.zip --json --feedback out");
    let rows = rows(&run.exits(1).stdout);
    let outline = |index: usize| {
        let row = &rows[index];
        json!([row["verdict"], row["score"], row["late"], row["review"]])
    };
    assert_eq!(outline(0), json!(["fail", 66.67, true, false]));
    assert_eq!(outline(1), json!(["fail", 0, false, true]));
    assert_eq!(outline(2), json!(["error", 0, false, false]));
    assert_eq!(rows[0]["exercises"][1]["verdict"], "no_solution");
    assert_eq!(rows[1]["review_reason"], "in cinema, it does not compile");

    let feedback = String::from_utf8(folder.read("out/ada_71.txt")).unwrap();
    assert_eq!(feedback.matches("100 of 100").count(), 2, "{feedback}");
    assert!(feedback.ends_with("The mean of the scores is 66.67 of 100.\n"));
}

#[test]
fn each_of_several_exercises_has_its_place_in_the_table_and_the_csv() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    put(&folder, "class/ada_LATE_71_905_report.pdf", "");
    let run = folder.run("grade cinema,expr class").exits(0);
    run.shows("ada (71)      0  no_solution  late; cinema missing, expr missing\n");
    let run = folder.run("grade cinema,expr class --csv").exits(0);
    assert_eq!(
        run.stdout.replace('"', ""),
        "\u{FEFF}student,id,verdict,score,cinema,expr,late,review,review_reason\r\n\
         ada,71,no_solution,0,0,0,true,false,\r\n"
    );
}

#[test]
fn a_bad_call_marks_nobody() {
    let folder = Folder::new();
    put(&folder, "class/ada/Cinema.java", plain("Cinema.java"));
    put(&folder, "none/index.html", "");
    folder.write("cut.zip", "PK");
    folder.write("file", "");
    for (arguments, code) in [
        ("cinema absent.zip", "no_file"),
        ("cinema cut.zip", "read_failed"),
        ("cinema none", "no_solution"),
        ("cinema,Cinema class", "usage"),
        ("cinema class --csv", "usage"),
        ("cinema class --out-of 10", "usage"),
        ("cinema class --server moodle", "unclear_server"),
        ("cinema class --feedback class/new/out", "usage"),
        ("cinema class --feedback file", "write_failed"),
    ] {
        folder
            .run(&format!("grade {arguments} --json"))
            .fails_with(2, code);
    }
    folder
        .run("grade cinema,kinema class")
        .exits(2)
        .says("kinema");
    folder
        .run("grade cinema class --autolab")
        .exits(2)
        .says("from Autolab");
    assert!(!folder.path("class/new").exists());
}
