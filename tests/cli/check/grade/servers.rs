//! Each server as a round trip: its download and its sheet in, the filled sheet and feedback out.
//!
//! In a sheet, `‹5›` stands for a cell that is empty before the run and holds 5 after it.

use super::{Entry, edited, entry, gzip, has_jdk, put, reports, right, tar, unzip, wrong, zip};
use crate::support::{Folder, Run};

/// Marks a download into a sheet, and checks that exactly the expected cells are filled.
#[track_caller]
fn round_trip(entries: &[Entry], sheet: &str, options: &str) -> (Folder, Run) {
    let parts: Vec<&str> = sheet.split(['‹', '›']).collect();
    let before: String = parts.iter().copied().step_by(2).collect();
    let folder = Folder::new();
    put(&folder, "teacher/handins.zip", zip(entries));
    folder.write("sheet.csv", before);
    let run = folder.run(&format!(
        "grade super-tictactoe teacher/handins.zip --gradebook sheet.csv {options}"
    ));
    assert_eq!(run.stdout, parts.concat(), "{}", run.stderr);
    (folder, run)
}

/// Checks the name of each entry of `back.zip`, and some words in it.
#[track_caller]
fn assert_feedback(folder: &Folder, expected: &[(&str, &str)]) {
    let entries = unzip(folder.read("back.zip"));
    assert_eq!(entries.len(), expected.len());
    for ((name, text), (expected_name, words)) in entries.iter().zip(expected) {
        assert_eq!(name, expected_name);
        assert!(text.contains(words) && !text.contains("teacher"), "{text}");
    }
}

#[test]
fn canvas() {
    if !has_jdk() {
        return;
    }
    let helped = edited(&right(), "new String[n][n]", "Grids.make(n)");
    let helper = "class Grids { static String[][] make(int n) { return new String[n][n]; } }";
    let entries = [
        entry("bergbo_71_899_FILE", wrong()),
        entry("bergbo_LATE_71_900_SuperTicTacToe-1.java", &helped),
        entry("bergbo_LATE_71_901_Grids.java", helper),
        entry("bergbo_72_902_FILE", &helped),
        entry("dahlcy_73_text.html", "<p>"),
        entry("engdi_74_903_lab.zip", "PK"),
        entry("foged_75_904_FILE", right()),
        entry("gone_76_905_FILE", right()),
        entry("team_1_77_906_FILE", right()),
    ];
    let sheet = "\u{FEFF}Student;ID;SIS User ID;Section;Quiz (122);Lab (123);Current Score\r\n\
        \x20   Points Possible;;;;5,00;7,50;(read only)\r\n\
        \"Berg, Bo\";71;007;A;4,00;‹7,5›;80\r\n\
        \"Berg, Bo\";72;008;A;;‹0›;\r\n\
        \"Dahl, Cy\";73;009;A;;‹0›;\r\n\
        \"Eng, Di\";74;010;A;;;\r\n\
        \"Fog, Ed\";75;011;A;;EX;\r\n\
        \"Holm, Ida\";77;012;A;;‹7,5›;\r\n\
        \"Ibsen, Jo\";78;013;A;;;\r\n";
    let (folder, run) = round_trip(&entries, sheet, "--column 'Lab (123)' --feedback back.zip");
    run.exits(1)
        .says("the download is from Canvas")
        .says("engdi (74) has no mark: lab.zip cannot be read")
        .says("foged (75), 100 of 100, is not placed: line 7 holds \"EX\"")
        .says("gone (76), 100 of 100, is not placed: no row")
        .says("placed 4 of 7 marks in \"Lab (123)\", out of 7.5; the sheet has 1 row without")
        .says("no feedback for dahlcy (73)");
    assert_feedback(
        &folder,
        &[
            // Canvas has renamed the file, which is no fault of the student's.
            (
                "bergbo_71_901_labday-feedback.txt",
                "checks pass. The score is 100",
            ),
            ("bergbo_72_902_labday-feedback.txt", "Grids"),
            ("engdi_74_903_labday-feedback.txt", "damaged"),
            ("foged_75_904_labday-feedback.txt", "100 of 100"),
            ("gone_76_905_labday-feedback.txt", "100 of 100"),
            ("team-1_77_906_labday-feedback.txt", "100 of 100"),
        ],
    );
}

#[test]
fn canvas_s_anonymous_ids_match_nobody() {
    if !has_jdk() {
        return;
    }
    let entries = [
        entry("anon_12345_901_a.pdf", ""),
        entry("LATE_anon_12345_902_b.pdf", ""),
    ];
    let sheet = "Student,ID,Section,Lab (123)\nPoints Possible,,,10\nIda,12345,A,\n";
    let (folder, run) = round_trip(&entries, sheet, "--feedback back.zip");
    run.exits(1).says("does not tell who this is");
    assert_feedback(&folder, &[("anon_12345_902_labday-feedback.txt", "a.pdf")]);
}

#[test]
fn moodle() {
    if !has_jdk() {
        return;
    }
    let entries = [
        entry(". Sari_4_assignsubmission_file/FILE", right()),
        entry("Cy Dahl_5_assignsubmission_file/FILE", right()),
        entry("Cy Dahl_5_assignsubmission_onlinetext/onlinetext.html", ""),
        entry("Cy Dahl_6_assignsubmission_file_FILE.txt", right()),
    ];
    let sheet = "\u{FEFF}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Feedback comments\"\n\
        \"Participant 4\",\". Sari\",Submitted,‹20›,20.00,\n\
        \"Participant 6\",\"Cy Dahl\",Submitted,‹0›,20.00,\n\
        \"Participant 5\",\"Cy Dahl\",Submitted,‹20›,20.00,\"Two\nlines\"\n\
        \"Participant 7\",\"Di Eng\",\"No submission\",,20.00,\n";
    let (folder, run) = round_trip(&entries, sheet, "--feedback back.zip");
    run.exits(0).says("the download is from Moodle");
    assert_feedback(
        &folder,
        &[
            (
                ". Sari_4_assignsubmission_file_labday-feedback.txt",
                "100 of 100",
            ),
            (
                "Cy Dahl_5_assignsubmission_file_labday-feedback.txt",
                "100 of 100",
            ),
            (
                "Cy Dahl_6_assignsubmission_file_labday-feedback.txt",
                "must end in .java",
            ),
        ],
    );

    folder.write(
        "canvas.csv",
        "Student,ID,Section,Lab (1)\nPoints Possible,,,10\nJo,5,A,\n",
    );
    let run = folder.run("grade cinema teacher/handins.zip --gradebook canvas.csv");
    run.exits(2)
        .says("the download is from Moodle, but the sheet is from Canvas");
}

#[test]
fn brightspace() {
    if !has_jdk() {
        return;
    }
    let entries = [
        entry("index.html", "<p>"),
        entry("11-80 - Di Eng - 29 March, 2018 12_05 PM/FILE", wrong()),
        entry("11-80 - Di Eng - 2 April, 2018 905 AM/Main.java", right()),
        entry("11-80 - Di Eng - 3 April, 2018 905 AM/report.pdf", ""),
        entry("12-80 - Ed Fog - 2. maj 2018 0905 - FILE", right()),
        entry("12-80 - Ed Fog - 3. maj 2018 0905 - FILE", right()),
        entry("13-80 - Ida Holm - 2. maj 2018 0905 - FILE", right()),
        entry("13-80 - Ida Holm - 3. maj 2018 0905 - report.pdf", ""),
    ];
    let sheet = "OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:10>,\
        End-of-Line Indicator\r\n#1,Eng,Di,‹10›,#\r\n#2,Fog,Ed,‹10›,#\r\n#3,Holm,Ida,‹10›,#\r\n";
    let (folder, run) = round_trip(&entries, sheet, "--feedback back.zip");
    let run = run
        .exits(0)
        .says("by eye:\n  Ed Fog (12-80): the date \"3. maj 2018 0905\"");
    assert!(!run.stderr.contains("Ida Holm"), "{}", run.stderr);
    assert_feedback(
        &folder,
        &[
            (
                "11-80 - Di Eng - 3 April, 2018 905 AM/labday-feedback.txt",
                "is unused",
            ),
            (
                "12-80 - Ed Fog - 2. maj 2018 0905/labday-feedback.txt",
                "100 of 100",
            ),
            (
                "13-80 - Ida Holm - 2. maj 2018 0905/labday-feedback.txt",
                "100 of 100",
            ),
        ],
    );
}

#[test]
fn blackboard() {
    if !has_jdk() {
        return;
    }
    let entries = [
        entry("Lab_4_20261001_attempt_2026-03-02-10-15-00_FILE", wrong()),
        entry("Lab_4_20261001_attempt_2026-03-02-10-15-00.txt", ""),
        entry(
            "Lab_4_20261001_attempt_2026-03-03-09-00-00_Main.java",
            right(),
        ),
        entry("Lab_4_20261001_attempt_2026-03-04-09-00-00.txt", ""),
        entry("Lab_4_20261002_attempt_2026-03-02-10-15-00_FILE", right()),
        entry("Lab_4_20261003_attempt_2026-03-02-10-15-00.txt", ""),
    ];
    let sheet = "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Lab 4 |664617\"\n\
        \"Holm\"\t\"Ida\"\t\"20261001\"\t\"‹5›\"\n\
        \"Berg\"\t\"Bo\"\t\"20261002\"\t‹5›\n\
        \"Dahl\"\t\"Cy\"\t\"20261003\"\t‹0›\n";
    let (_, run) = round_trip(&entries, sheet, "--out-of 5");
    run.exits(0).says("the download is from Blackboard");
}

#[test]
fn gradescope_s_students_are_found_by_email_in_another_server_s_sheet() {
    if !has_jdk() {
        return;
    }
    let metadata = "---\nsubmission_1001:\n  :submitters:\n  - :name: Ida Holm\n    :sid: '1'\n    \
        :email: ida@x.edu\n  - :name: 'Bo O''Neil'\n    :email: Bo@x.edu\n  :history:\n  \
        - :submitters:\n    - :name: Cy Dahl\n      :email: cy@x.edu\n";
    let entries = [
        entry("assignment_7_export/submission_metadata.yml", metadata),
        entry("assignment_7_export/submission_1001/report.pdf", ""),
    ];
    let sheet = "Student,ID,SIS Login ID,Section,Lab (1)\nPoints Possible,,,,10\n\
        Ida,1,ida@x.edu,A,‹0›\nBo,2,bo@x.edu,A,‹0›\nCy,3,cy@x.edu,A,\n";
    let (folder, run) = round_trip(&entries, sheet, "");
    assert!(!run.exits(0).stderr.contains(".yml"));

    folder.write("sheet.csv", sheet.replace("‹0›", "9"));
    let line = "grade cinema teacher/handins.zip --gradebook sheet.csv";
    folder
        .run(line)
        .exits(1)
        .says("Bo O'Neil (Bo@x.edu)")
        .shows("A,9\n");
    folder
        .run(&format!("{line} --overwrite"))
        .exits(0)
        .shows("A,0\n");
}

#[test]
fn autolab_gets_its_list_and_check_groups_the_files_alike() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let solved = tar(&[entry("lab/FILE", right())]);
    for (name, content) in [
        entry("2024001@x.dk_9_handin.tar", tar(&[entry("FILE", wrong())])),
        entry("2024001@x.dk_10_handin.tar", gzip(&solved)),
        entry("al_b@x.dk_1_handin.tar", &solved),
        entry("al_b@x.dk_2_handin.tar", tar(&[entry("notes.txt", "")])),
        entry("cy@x.dk_1_handin.tar", "cut"),
    ] {
        put(&folder, &format!("export/{name}"), content);
    }
    let run = folder.run("grade super-tictactoe export --autolab --out-of 20");
    assert_eq!(run.stdout, "2024001@x.dk,20\nal_b@x.dk,0\n");
    run.exits(1).says("cy@x.dk has no mark");

    let run = folder.run("check export --json");
    let paths: Vec<String> = reports(&run.stdout).into_keys().collect();
    assert_eq!(
        paths,
        ["export/2024001@x.dk_10_handin.tar/lab/SuperTicTacToe.java"]
    );
    run.says("\"export/2024001@x.dk_9_handin.tar\" is unused")
        .says("\"export/al_b@x.dk_2_handin.tar\" is left out");
}
