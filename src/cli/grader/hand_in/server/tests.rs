use std::path::PathBuf;

use super::*;
use crate::cli::grader::hand_in::file::{Content, File};

fn best_readings(names: &[&str], ids: &[&str]) -> Vec<Reading> {
    let entry = |name: &&str| Entry {
        file: File::new(PathBuf::from(name), 0, Content::OnDisk),
        below: Vec::new(),
    };
    let entries: Vec<Entry> = names.iter().map(entry).collect();
    let ids = ids.iter().map(|&id| id.to_owned()).collect();
    Server::best_readings(&entries, &ids)
}

/// Checks that a download has one reading, and each name's student, id and file in it.
#[track_caller]
fn assert_reads(server: Server, ids: &[&str], cases: &[(&str, &str)]) {
    let (names, expected): (Vec<&str>, Vec<&str>) = cases.iter().copied().unzip();
    let readings = best_readings(&names, ids);
    assert_eq!(readings.len(), 1);
    assert_eq!(readings[0].server, server);
    assert_eq!(readings[0].doubt, None);
    let uploads = readings[0].uploads.iter().flatten();
    let got: Vec<String> = uploads
        .map(|upload| format!("{}|{}|{}", upload.name, upload.id, upload.file))
        .collect();
    assert_eq!(got, expected);
}

#[test]
fn autolab_s_email_is_found_wherever_it_stands() {
    let downloads: [&[(&str, &str)]; 4] = [
        &[
            (
                "a_1_b@x.dk_12_Cinema.java",
                "a_1_b@x.dk|a_1_b@x.dk|Cinema.java",
            ),
            (
                "20_bo@x.dk_1_Cinema.java",
                "20_bo@x.dk|20_bo@x.dk|Cinema.java",
            ),
        ],
        &[
            ("3_a_b@x.dk_lab_4.zip", "a_b@x.dk|a_b@x.dk|lab_4.zip"),
            ("1_cy@x.dk_lab_4.zip", "cy@x.dk|cy@x.dk|lab_4.zip"),
        ],
        &[
            (
                "3_cinema_cy@x.edu_lab_4.zip",
                "cy@x.edu|cy@x.edu|cinema_lab_4.zip",
            ),
            (
                "1_cinema_a_b@x.edu_lab_4.zip",
                "a_b@x.edu|a_b@x.edu|cinema_lab_4.zip",
            ),
        ],
        &[
            (
                "2_lab_di@x.edu_4_cinema.zip",
                "di@x.edu|di@x.edu|lab_4_cinema.zip",
            ),
            (
                "1_lab_ed@x.edu_4_cinema.zip",
                "ed@x.edu|ed@x.edu|lab_4_cinema.zip",
            ),
        ],
    ];
    for cases in downloads {
        assert_reads(Server::Autolab, &[], cases);
    }
}

#[test]
fn blackboard_s_title_is_what_all_names_share() {
    let cases = [
        (
            "Lab_4_20261001_attempt_2026-03-02-10-15-00_a_1.zip",
            "20261001|20261001|a_1.zip",
        ),
        (
            "Lab_4_20261001_attempt_2026-03-02-10-15-00.txt",
            "20261001|20261001|",
        ),
        (
            "Lab_4_20261002_attempt_2026-03-02-10-15-00_A.java",
            "20261002|20261002|A.java",
        ),
    ];
    assert_reads(Server::Blackboard, &[], &cases);
    let cases = [
        (
            "Lab 4_s_ada_attempt_2026-03-02-10-15-00_A.java",
            "s_ada|s_ada|A.java",
        ),
        (
            "Lab 4_s_bo_attempt_2026-03-02-10-15-00_A.java",
            "s_bo|s_bo|A.java",
        ),
    ];
    assert_reads(Server::Blackboard, &["s_bo"], &cases);
    assert_reads(Server::Blackboard, &["s_ada", "s_bo", "bo"], &cases);
}

#[test]
fn a_blackboard_name_that_fits_two_users_of_the_gradebook_is_nobody_s() {
    let name = "Lab 4_jo_smith_attempt_2026-03-02-10-15-00_A.java";
    let readings = best_readings(&[name], &["jo_smith", "smith"]);
    let doubt = readings[0].doubt.as_deref();
    assert_eq!(doubt, Some("the gradebook fits both jo_smith and smith"));
    assert_eq!(readings[0].uploads[0][0].id_kind, IdKind::Unknown);
}

#[test]
fn brightspace_s_numbers_tell_the_student_whatever_the_date() {
    let cases = [
        (
            "7-80 - Ida - Holm - Feb 9, 2017 614 PM - a - b.zip",
            "Ida - Holm|7-80|a - b.zip",
        ),
        ("8-80 - Bo Berg - 9 October, 2024 9_26 PM", "Bo Berg|8-80|"),
        (
            "9-80 - Cy - Dahl - 9. okt. 2024 1826 - lab_4_5_b.zip",
            "Cy - Dahl|9-80|lab_4_5_b.zip",
        ),
    ];
    assert_reads(Server::Brightspace, &[], &cases);
}

#[test]
fn brightspace_s_dates_are_ordered_by_time_and_not_by_spelling() {
    let dates = [
        "Dec 31, 2017 1159 PM",
        "Mar 9, 2018 1205 AM",
        "9 March, 2018 105 AM",
        "Mar 9, 2018 12:05 PM",
        "9 March, 2018 6_14 PM",
        "Mar 9, 2018 1004 PM",
        "Apr 1, 2018 100 AM",
    ];
    let times = dates.map(|date| {
        let upload = brightspace::read(&format!("1-2 - A - {date} - a")).unwrap();
        upload.version.time.unwrap()
    });
    assert!(times.is_sorted_by(|one, next| one < next));
}

#[test]
fn canvas_s_additions_come_off_a_name() {
    let cases = [
        (
            "holmida_LATE_71_905_Cinema-1-2.java",
            "holmida|71|Cinema.java",
        ),
        ("holmida_71_906_ida@home_1.zip", "holmida|71|ida@home_1.zip"),
        ("berg_bo_72_907_lab_4_5_b.zip", "berg_bo|72|lab_4_5_b.zip"),
        ("dahlcy_73_text.html", "dahlcy|73|text.html"),
        (
            "di_77_911_A-0f8fad5b-d9cb-469f-a165-70867728950e.java",
            "di|77|A.java",
        ),
        ("anon_aB3xZ_901_Cinema.java", "aB3xZ|aB3xZ|Cinema.java"),
        ("LATE_anon_aB3xZ_902_Helper.java", "aB3xZ|aB3xZ|Helper.java"),
    ];
    assert_reads(Server::Canvas, &[], &cases);
}

#[test]
fn the_other_entries_or_the_gradebook_tell_a_canvas_group_from_a_numbered_file() {
    let team = ("team_1_71_905_Cinema.java", "team_1|71|Cinema.java");
    let other_team = ("team_2_72_906_Cinema.java", "team_2|72|Cinema.java");
    let numbered = ("bo_77_911_2024_Cinema.java", "bo|77|2024_Cinema.java");
    let ordinary = ("cy_78_912_Cinema.java", "cy|78|Cinema.java");
    assert_reads(Server::Canvas, &[], &[team, numbered, ordinary]);
    assert_reads(Server::Canvas, &[], &[team, other_team]);
    assert_reads(Server::Canvas, &["71", "77"], &[team, numbered]);

    let readings = best_readings(&[team.0, numbered.0], &[]);
    assert!(readings[0].doubt.as_ref().unwrap().contains("is 1 or 71"));
}

#[test]
fn moodle_s_names_are_folders_or_prefixes() {
    let cases = [
        ("Ida Holm_71_assignsubmission_file", "Ida Holm|71|"),
        ("Bo Berg_72_assignsubmission_file_", "Bo Berg|72|"),
        (
            "Cy_73_assignsubmission_file_a_1_2_b.zip",
            "Cy|73|a_1_2_b.zip",
        ),
    ];
    assert_reads(Server::Moodle, &[], &cases);
}

#[test]
fn ordinary_names_are_no_server_s() {
    let names = [
        "index.html",
        "s2401_Cinema.java",
        "lab_4_ida.zip",
        "a@x.dk.zip",
        "lab_ada_attempt_2_Cinema.java",
        "submission_1001",
    ];
    assert!(best_readings(&names, &[]).is_empty());
}
