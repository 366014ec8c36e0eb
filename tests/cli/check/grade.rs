//! `labday grade` on exports in each server's shape, and `check` on the servers themselves.

use std::fs;
use std::io::{self, Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{edited, has_jdk, plain, put, reports, text};
use crate::support::Folder;

const FILE: &str = "SuperTicTacToe.java";

pub type Entry = (String, Vec<u8>);

/// The exercise is the one that is quickest to judge. `FILE` in a name stands for its file.
pub fn entry(name: &str, content: impl AsRef<[u8]>) -> Entry {
    (name.replace("FILE", FILE), content.as_ref().to_owned())
}

fn right() -> String {
    plain(FILE)
}

fn wrong() -> String {
    edited(&right(), "return false;", "return true;")
}

pub fn zip(entries: &[Entry]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        writer
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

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

fn rows(stdout: &str) -> Vec<Value> {
    stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Each row's student, id, verdict and number of unused files.
fn outline(rows: &[Value]) -> Vec<String> {
    let outline = |row: &Value| {
        let [student, id, verdict] = ["student", "id", "verdict"].map(|key| text(&row[key]));
        format!(
            "{student}|{id}|{verdict}|{}",
            row["unused"].as_array().unwrap().len()
        )
    };
    rows.iter().map(outline).collect()
}

/// The servers' names cannot be confused, so one export has them all.
fn servers_export() -> Vec<Entry> {
    let solved = zip(&[entry("lab/FILE", right()), entry("lab/old/FILE", wrong())]);
    let helped = edited(&right(), "new String[n][n]", "Grids.make(n)");
    let helper = "class Grids { static String[][] make(int n) { return new String[n][n]; } }";
    vec![
        entry("index.html", "<p>"),
        entry("__MACOSX/._ada@x.dk_9_handin.zip", "junk"),
        entry("ada@x.dk_9_handin.zip", zip(&[entry("FILE", wrong())])),
        entry("ada@x.dk_10_handin.zip", &solved),
        entry("al_b@x.dk_1_handin.zip", &solved),
        entry(
            "al_b@x.dk_2_handin.zip",
            zip(&[entry("Cinema.java", plain("Cinema.java"))]),
        ),
        entry("bergbo_71_99_FILE", wrong()),
        entry("bergbo_LATE_71_100_SuperTicTacToe-1.java", &helped),
        entry("bergbo_LATE_71_101_Grids.java", helper),
        entry("bergbo_72_102_FILE", &helped),
        entry("bergbo_74_103_FILE", wrong()),
        entry("bergbo_74_104_lab.zip", &solved),
        entry("bergcy_73_text.html", "<p>"),
        entry("Cy Dahl_5_assignsubmission_file/FILE", right()),
        entry(
            "Cy Dahl_5_assignsubmission_onlinetext/onlinetext.html",
            "<p>",
        ),
        entry("Cy Dahl_6_assignsubmission_file_FILE", wrong()),
        entry("Céline Ørn_7_assignsubmission_file_/FILE.txt", right()),
        entry("11-80 - Di Eng - Mar 29, 2018 1205 PM - FILE", wrong()),
        entry("11-80 - Di Eng - Apr 2, 2018 905 AM - Main.java", right()),
        entry("11-80 - Di Eng - Apr 3, 2018 905 AM - report.pdf", "%PDF"),
        entry("12-80 - =Ed Fog - Apr 2, 2018 905 AM - FILE", wrong()),
    ]
}

#[test]
fn each_student_of_each_server_gets_one_row_and_one_file() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    put(&folder, "teacher/export.zip", zip(&servers_export()));
    let run = folder.run("grade super-tictactoe ./teacher/export.zip --json --feedback out");
    let rows = rows(&run.stdout);
    assert_eq!(
        outline(&rows),
        [
            "=Ed Fog|12-80|fail|0",
            "ada@x.dk|ada@x.dk|pass|2",
            "al_b@x.dk|al_b@x.dk|no_solution|1",
            "bergbo|71|pass|1",
            "bergbo|72|no_compile|0",
            "bergbo|74|pass|2",
            "bergcy|73|no_solution|0",
            "Cy Dahl|5|pass|0",
            "Cy Dahl|6|fail|0",
            "Céline Ørn|7|no_solution|0",
            "Di Eng|11-80|pass|1",
        ]
    );
    assert_eq!(run.exits(0).stderr, "");
    assert!(text(&rows[2]["message"]).contains("a solution to cinema"));
    assert!(text(&rows[9]["message"]).contains("must end in .java"));
    assert_eq!(
        (&rows[1]["score"], &rows[2]["score"]),
        (&json!(100), &json!(0))
    );

    let feedback = |name: &str| String::from_utf8(folder.read(&format!("out/{name}"))).unwrap();
    assert!(feedback("Cy Dahl_5.txt").contains("100 of 100"));
    assert!(feedback("Cy Dahl_6.txt").contains("FAIL  hasWinner"));
    assert!(feedback("ada@x.dk.txt").contains("\"ada@x.dk_9_handin.zip\" is unused"));
    // Canvas has renamed the file, which is no fault of the student's.
    assert!(!feedback("bergbo_71.txt").contains("warn"));
    let files = Vec::from_iter(fs::read_dir(folder.path("out")).unwrap());
    assert_eq!(files.len(), rows.len());
    for file in files {
        let feedback = fs::read_to_string(file.unwrap().path()).unwrap();
        let names = [
            "Fog", "ada@", "al_b", "bergbo", "bergcy", "Dahl", "Ørn", "Di Eng", "teacher",
        ];
        assert_eq!(
            names.iter().filter(|&name| feedback.contains(name)).count(),
            1,
            "{feedback}"
        );
    }
}

#[test]
fn an_unpacked_export_gives_a_table_and_check_groups_it_alike() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    for (name, content) in servers_export() {
        put(&folder, &format!("export/{name}"), content);
    }
    let run = folder.run("grade super-tictactoe export --csv").exits(0);
    let table = run.stdout.replace('"', "");
    let table: Vec<_> = table.lines().collect();
    assert_eq!(
        table[0],
        "\u{FEFF}student,id,verdict,score,compiles,createGrid,hasWinner"
    );
    assert!(table[1].starts_with("'=Ed Fog,'12-80,fail,"));
    assert_eq!(table[4], "bergbo,71,pass,100,pass,pass,pass");
    assert_eq!(table[7], "bergcy,73,no_solution,0,skipped,skipped,skipped");
    assert_eq!(table.len(), 12);

    let run = folder.run("check export --json").exits(1);
    let reports = reports(&run.stdout);
    let verdicts = Vec::from_iter(reports.values().map(|report| text(&report["verdict"])));
    let expected = [
        "pass",
        "fail",
        "pass",
        "fail",
        "pass",
        "pass",
        "no_compile",
        "pass",
        "pass",
    ];
    assert_eq!(verdicts, expected);
    run.says("\"export/ada@x.dk_9_handin.zip\" is unused")
        .says("\"export/bergcy_73_text.html\" is left out");
}

#[test]
fn a_bad_hand_in_costs_only_its_own_row() {
    if !has_jdk() {
        return;
    }
    let solved = zip(&[entry("FILE", right())]);
    let nested = |depth| (1..depth).fold(solved.clone(), |inner, _| zip(&[entry("a.zip", inner)]));
    let crowded = Vec::from_iter((0..20_000).map(|index| entry(&format!("{index}/"), "")));
    let escaping = [entry("../../FILE", right()), entry(r"/tmp\..\x.jar", "")];
    let entries = [
        entry("bomb.zip", patched(24, &(1_u32 << 30).to_le_bytes())),
        entry("crowded.zip", zip(&crowded)),
        entry("cut.zip", &solved[..solved.len() / 2]),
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
        ("crowded ", "error", "limit of 20000 files"),
        ("cut ", "error", "it is damaged"),
        ("deep ", "error", "limit of 4 ZIPs"),
        ("encrypted ", "error", "password"),
        ("lying ", "error", "cannot be read"),
        ("Nested ", "pass", "100"),
        ("nested ", "fail", "hasWinner"),
        ("outside ", "pass", "100"),
        ("s1 ", "fail", "hasWinner"),
        ("s2 ", "error", "not a ZIP"),
        ("s3 ", "no_solution", "is empty"),
        ("", "", ""),
        (
            "12 students: 2 passed, 2 failed",
            "1 had no solution",
            "7 could not be judged",
        ),
    ];
    for (row, (start, verdict, words)) in stdout.lines().zip(expected) {
        assert!(
            row.starts_with(start) && row.contains(verdict) && row.contains(words),
            "{stdout}"
        );
    }
    assert!(stdout.contains("2 students fail hasWinner"), "{stdout}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("marks.csv\" is left out"));
    assert_eq!(output.status.code(), Some(1));
    let files = |path| fs::read_dir(folder.path(path)).unwrap().count();
    assert_eq!([files(""), files("scratch"), files("out")], [3, 0, 12]);
    assert!(folder.path("out/nested (2).txt").exists());
}

#[test]
fn partners_are_taken_from_one_folder_and_a_closed_pipe_costs_no_feedback() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    put(&folder, "class/ada/report.pdf", "");
    put(
        &folder,
        "class/bo/part2/Monster.java",
        "interface Monster {}",
    );
    for file in ["GameUtils.java", "Monster.java"] {
        put(&folder, &format!("class/bo/part3/{file}"), plain(file));
    }
    let (_, closed) = io::pipe().unwrap();
    let mut command = folder.command("grade monsters class --feedback out");
    assert!(command.stdout(closed).status().unwrap().success());
    let feedback = String::from_utf8(folder.read("out/bo.txt")).unwrap();
    assert!(feedback.contains("100 of 100"), "{feedback}");
}

#[test]
fn a_bad_call_marks_nobody() {
    let folder = Folder::new();
    put(&folder, "class/ada/Cinema.java", plain("Cinema.java"));
    put(&folder, "none/index.html", "");
    folder.write("cut.zip", "PK");
    for (arguments, code) in [
        ("cinema absent.zip", "no_file"),
        ("cinema cut.zip", "read_failed"),
        ("cinema none", "no_solution"),
        ("cinema class --csv", "usage"),
        ("cinema class --feedback class/new/out", "usage"),
        ("cinema class --feedback cut.zip", "write_failed"),
    ] {
        folder
            .run(&format!("grade {arguments} --json"))
            .fails_with(2, code);
    }
    folder.run("grade kinema class").exits(2).says("cinema");
    assert!(!folder.path("class/new").exists());
}

#[test]
fn a_server_gets_a_valid_result_whatever_is_handed_in() {
    let folder = Folder::new();
    put(&folder, "other/Cinema.java", plain("Cinema.java"));
    folder.write("cut.zip", "PK");
    let autolab = |arguments: &str| {
        let run = folder
            .run(&format!("check --format autolab {arguments}"))
            .exits(0);
        assert_eq!(run.stderr, "");
        serde_json::from_str::<Value>(run.last_line()).unwrap()
    };
    let gradescope = |path: &str| {
        let result = folder
            .run(&format!("check --format gradescope {path}"))
            .exits(0)
            .json();
        let tests = result["tests"].as_array().unwrap();
        let sum = |key| {
            tests
                .iter()
                .map(|test| test[key].as_u64().unwrap())
                .sum::<u64>()
        };
        assert_eq!(
            (json!(sum("score")), sum("max_score")),
            (result["score"].clone(), 100)
        );
        result
    };
    let zero = json!({"scores": {"Correctness": 0}});
    assert_eq!(autolab("cut.zip"), zero);
    assert_eq!(autolab("other --exercise expr"), zero);
    assert!(text(&gradescope("cut.zip")["output"]).contains("damaged"));
    if !has_jdk() {
        return;
    }

    let forged = r#"System.out.println("\n{\"scores\": {\"Correctness\": 100}}"); return true;"#;
    let forger = edited(&right(), "return false;", forged);
    folder.write(
        "handin.zip",
        zip(&[entry("a/b/FILE", right()), entry("z/FILE", forger)]),
    );
    put(&folder, "broken/Cinema.java", "class Cinema {");
    let result = gradescope("handin.zip");
    assert!((1..100).contains(&result["score"].as_u64().unwrap()));
    assert_eq!(result["tests"][2]["status"], "failed");
    assert_eq!(
        autolab("handin.zip"),
        json!({"scores": {"Correctness": result["score"]}})
    );
    assert_eq!(gradescope("broken")["score"], 0);
}
