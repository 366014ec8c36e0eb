//! Two students never become one, and one never becomes two. No hand-in here holds code.

use super::{Entry, entry, has_jdk, rows, text, zip};
use crate::support::Folder;

fn download(names: &[&str]) -> Folder {
    let folder = Folder::new();
    let entries: Vec<Entry> = names.iter().map(|name| entry(name, "")).collect();
    folder.write("class.zip", zip(&entries));
    folder
}

fn ids(folder: &Folder, options: &str) -> Vec<String> {
    let run = folder.run(&format!("grade cinema class.zip --json {options}"));
    rows(&run.stdout)
        .iter()
        .map(|row| text(&row["id"]).to_owned())
        .collect()
}

#[test]
fn an_unclear_download_is_refused_until_the_server_is_named() {
    let cases: [(&[&str], &str, &str, &[&str]); 7] = [
        (
            &[
                "A/ada_71_905_a.zip",
                "A/bo_72_906_b.zip",
                "B/cy_73_907_c.zip",
            ],
            "a whole download from Canvas",
            "other",
            &["A", "B"],
        ),
        (
            &["lab_4_17_FILE", "lab_4_18_FILE"],
            "several files called",
            "other",
            &["lab_4_17", "lab_4_18"],
        ),
        (
            &["lab_4_17_ada.zip", "lab_4_18_bo.zip"],
            "one student",
            "canvas",
            &["4"],
        ),
        (
            &["ada_4_1_a.zip", "bo_4_1_b.zip"],
            "several names",
            "other",
            &["ada_4_1_a", "bo_4_1_b"],
        ),
        (
            &["ada_71_905_a.zip", "bo.zip"],
            "bo.zip",
            "canvas",
            &["71", "bo"],
        ),
        (
            &[
                "ada_71_905_a.zip",
                "bo_72_906_b.zip",
                "Cy_1_assignsubmission_file/a",
                "Di_2_assignsubmission_file/a",
            ],
            "both Canvas and Moodle",
            "moodle",
            &["ada_71_905_a", "bo_72_906_b", "1", "2"],
        ),
        (
            &[
                "A_ada_attempt_2026-03-02-10-15-00_a",
                "B_ada_attempt_2026-03-02-10-15-00_b",
            ],
            "several assignments",
            "blackboard",
            &["ada"],
        ),
    ];
    let can_mark = has_jdk();
    for (names, cause, server, expected) in cases {
        let folder = download(names);
        let run = folder.run("grade cinema class.zip --json");
        run.fails_with(2, "unclear_server")
            .says(cause)
            .says("--server");
        if can_mark {
            assert_eq!(ids(&folder, &format!("--server {server}")), expected);
        }
    }
}

#[test]
fn only_a_folder_that_wraps_a_class_is_looked_through() {
    if !has_jdk() {
        return;
    }
    let dated = ["2026_03_02_lab/ada.zip", "2026_03_02_lab/bo.zip"];
    assert_eq!(ids(&download(&dated), ""), ["ada", "bo"]);
    let two_exercises = ["ada/a/BoatUtils.java", "ada/b/Expression.java"];
    assert_eq!(ids(&download(&two_exercises), ""), ["ada"]);
    let test_data = ["ada/test_1_1_in.txt", "ada/test_2_2_in.txt"];
    assert_eq!(ids(&download(&test_data), ""), ["ada"]);
}
