//! Two students never become one, and one never becomes two. No hand-in here holds code.

use super::{Entry, entry, has_jdk, rows, text, zip};
use crate::support::Folder;

fn download(names: &[&str]) -> Folder {
    let folder = Folder::new();
    let entries: Vec<Entry> = names.iter().map(|name| entry(name, "")).collect();
    folder.write("class.zip", zip(&entries));
    folder
}

fn ids(names: &[&str], options: &str) -> Vec<String> {
    let run = download(names).run(&format!("grade cinema class.zip --json {options}"));
    rows(&run.stdout)
        .iter()
        .map(|row| text(&row["id"]).to_owned())
        .collect()
}

const BY_CHANCE: [&str; 2] = ["lab_4_17_FILE", "lab_4_18_FILE"];
const ONE_ADDED: [&str; 2] = ["ada_71_905_a.zip", "bo.zip"];
const TWO_TITLES: [&str; 2] = [
    "A_ada_attempt_2026-03-02-10-15-00_a.pdf",
    "B_ada_attempt_2026-03-02-10-15-00_b.pdf",
];

#[test]
fn an_unclear_download_is_refused_with_the_cause() {
    let two_servers = [
        "ada_71_905_a",
        "bo_72_906_b",
        "Cy_1_assignsubmission_file/a",
        "Di_2_assignsubmission_file/a",
    ];
    let sections = ["A/ada_71_905_a", "A/bo_72_906_b", "B/cy_73_907_c"];
    let cases: [(&[&str], &str); 7] = [
        (&BY_CHANCE, "several files called"),
        (&ONE_ADDED, "bo.zip"),
        (&TWO_TITLES, "several assignments"),
        (&["lab_4_17_ada.zip", "lab_4_18_bo.zip"], "one student"),
        (&["ada_4_1_a.zip", "bo_4_1_b.zip"], "several names"),
        (&two_servers, "both Canvas and Moodle"),
        (&sections, "a whole download from Canvas"),
    ];
    for (names, cause) in cases {
        let run = download(names).run("grade cinema class.zip --json");
        run.fails_with(2, "unclear_server")
            .says(cause)
            .says("--server");
    }
}

#[test]
fn naming_the_server_settles_it() {
    if !has_jdk() {
        return;
    }
    assert_eq!(ids(&BY_CHANCE, "--server other"), ["lab_4_17", "lab_4_18"]);
    assert_eq!(ids(&ONE_ADDED, "--server canvas"), ["71", "bo"]);
    assert_eq!(ids(&TWO_TITLES, "--server blackboard"), ["ada"]);
}

#[test]
fn only_a_folder_that_wraps_a_class_is_looked_through() {
    if !has_jdk() {
        return;
    }
    let dated = ["2026_03_02_lab/ada.zip", "2026_03_02_lab/bo.zip"];
    assert_eq!(ids(&dated, ""), ["ada", "bo"]);
    let two_exercises = ["ada/a/BoatUtils.java", "ada/b/Expression.java"];
    assert_eq!(ids(&two_exercises, ""), ["ada"]);
    let test_data = ["ada/test_1_1_in.txt", "ada/test_2_2_in.txt"];
    assert_eq!(ids(&test_data, ""), ["ada"]);
}

#[test]
fn a_jar_that_is_nobody_s_is_named() {
    if !has_jdk() {
        return;
    }
    let run = download(&["ada.zip", "bo.zip", "ida.jar"]).run("grade cinema class.zip");
    run.says("ida.jar\" is read as a library");
}
