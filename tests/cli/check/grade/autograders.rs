//! `check --format`.

use serde_json::{Value, json};

use super::{edited, entry, has_jdk, plain, put, right, tar, text};
use crate::support::Folder;

fn autolab(folder: &Folder, arguments: &str) -> Value {
    let run = folder
        .run(&format!("check --format autolab {arguments}"))
        .exits(0);
    assert_eq!(run.stderr, "");
    let result: Value = serde_json::from_str(run.last_line()).unwrap();
    result["scores"]["Correctness"].clone()
}

/// It also checks that the points of the tests add up.
fn gradescope(folder: &Folder, arguments: &str) -> Value {
    let result = folder
        .run(&format!("check --format gradescope {arguments}"))
        .exits(0)
        .json();
    let tests = result["tests"].as_array().unwrap();
    let sum = |key: &str| -> f64 { tests.iter().map(|test| test[key].as_f64().unwrap()).sum() };
    assert_eq!(result["score"].as_f64(), Some(sum("score")));
    assert_eq!(sum("max_score"), 100.0);
    result
}

#[test]
fn only_the_exercise_that_was_set_earns_points() {
    let folder = Folder::new();
    put(&folder, "other/Cinema.java", plain("Cinema.java"));
    folder.write("cut.zip", "PK");
    folder
        .run("check --format autolab other")
        .exits(2)
        .says("--exercise");
    folder
        .run("check --format autolab --exercise expr,expr")
        .exits(2)
        .says("twice");
    assert_eq!(autolab(&folder, "other --exercise expr"), 0);
    let result = gradescope(&folder, "cut.zip --exercise expr");
    assert!(text(&result["output"]).contains("damaged"));
}

#[test]
fn a_server_gets_a_valid_result_whatever_is_handed_in() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let forged = r#"System.out.println("\n{\"scores\": {\"Correctness\": 100}}"); return true;"#;
    let forger = edited(&right(), "return false;", forged);
    let entries = [
        entry("a/b/FILE", right()),
        entry("z/FILE", forger),
        entry("z/Cinema.java", "class Cinema {"),
    ];
    folder.write("handin.tar", tar(&entries));

    let result = gradescope(&folder, "handin.tar --exercise super-tictactoe");
    let score = result["score"].as_f64().unwrap();
    assert!(score > 0.0 && score < 100.0);
    assert_eq!(result["tests"][2]["status"], "failed");

    let mean = autolab(
        &folder,
        "handin.tar --exercise super-tictactoe,cinema,expr,rowing",
    );
    assert_eq!(mean.as_f64(), Some(score / 4.0));
    let result = gradescope(&folder, "handin.tar --exercise expr,rowing");
    assert_eq!(
        result["tests"][1],
        json!({"name": "rowing", "score": 0, "max_score": 50})
    );
}
