use serde_json::json;

use crate::support::{Folder, data};

const FILE: &str = "rowing.json";

fn club() -> Folder {
    Folder::after(&[
        "rowing new --season 2026",
        "rowing add-boat Freja 2+",
        "rowing add-boat 'No: 2' 1",
        "rowing assign freja 'Ida Holm' --age 44 --seat STROKE",
        "rowing add-member 'Jo Berg' --age 56",
        "rowing add-member 'Jo Berg' --age 28",
    ])
}

#[test]
fn a_boat_is_crewed_and_shown() {
    let club = club();
    club.run("rowing show FREJA")
        .prints("<Empty seat>\nIda Holm (age: 44)\n<Empty seat>\n");
    assert_eq!(club.run("rowing full Freja").exits(1).stdout, "no\n");
    club.run("rowing assign Freja 'jo  berg' --age 56")
        .prints("Seated Jo Berg (age: 56) in Freja:bow.\n");
    club.run("rowing assign Freja 'Ida Holm' --age 12")
        .exits(0)
        .says("the roster also has Ida Holm (age: 44)");
    club.run("rowing full Freja").prints("yes\n");
    club.refuses(FILE, "rowing assign Freja Bo --age 30", 1, "boat_full");
    let boat = club.run("rowing show Freja --json").json();
    assert_eq!(
        boat["seats"][2],
        json!({"seat": "cox", "member": {"name": "Ida Holm", "age": 12}})
    );
    assert_eq!(
        [&boat["full"], &boat["average_age"], &boat["category"]],
        [&json!(true), &json!(50.0), &json!("D")]
    );
}

#[test]
fn seats_are_swapped_and_left() {
    let club = club();
    club.run("rowing assign 'No: 2' 'Ida Holm'")
        .exits(0)
        .says("also sits in Freja");
    club.refuses(FILE, "rowing swap Freja:bow 'No: 2:1'", 1, "already_aboard")
        .says("sits in Freja:stroke, No: 2:1");
    club.run("rowing assign Freja 'Jo Berg' --age 28").exits(0);
    club.run("rowing swap Freja:1 Freja:cox")
        .exits(0)
        .shows("cox     Jo Berg (age: 28)");
    club.run("rowing unassign Freja 'Jo Berg'")
        .prints("Took Jo Berg (age: 28) out of Freja:cox.\n");
    club.run("rowing remove-member 'Ida Holm'")
        .prints("Removed Ida Holm (age: 44). Now empty: Freja:stroke, No: 2:1.\n");
    club.run("rowing remove-boat freja")
        .prints("Removed Freja.\n");
    let sheet = club.run("rowing sheet --json").json();
    assert_eq!(
        sheet["boats"][0]["seats"],
        json!([{"seat": "1", "member": null}])
    );
    assert_eq!(
        sheet["ashore"],
        json!([{"name": "Jo Berg", "age": 56}, {"name": "Jo Berg", "age": 28}])
    );
}

#[test]
fn the_season_moves_every_age() {
    let club = club();
    club.run("rowing season 2030").prints("2030\n");
    club.run("rowing season --json")
        .prints("{\"season\":2030}\n");
    club.run("rowing members")
        .prints("Ida Holm (age: 48)\nJo Berg (age: 60)\nJo Berg (age: 32)\n");
    club.refuses(FILE, "rowing season 1990", 2, "invalid_input")
        .says("Jo Berg (age: 32)");
    let this_year = Folder::after(&["rowing new"]).run("rowing season").stdout;
    assert_eq!(
        this_year.trim(),
        chrono::Datelike::year(&chrono::Local::now()).to_string()
    );
}

#[test]
fn the_sheet_does_not_round_an_average_into_the_next_category() {
    let club = Folder::after(&["rowing new", "rowing add-boat Dragon 25"]);
    for rower in 0..25 {
        club.run(&format!(
            "rowing assign Dragon R{rower} --age {}",
            if rower == 0 { 54 } else { 55 }
        ))
        .exits(0);
    }
    club.run("rowing sheet")
        .shows("Average age 54.9. Masters category D.\n\nAshore: nobody\n");
    club.run("rowing sheet --csv").shows(",54.9,\"D\"\r\n");
}

#[test]
fn a_corrected_member_keeps_every_seat() {
    let club = club();
    club.run("rowing assign 'No: 2' 'Ida Holm'").exits(0);
    club.run("rowing edit-member 'ida holm' --new-name 'Ida Lund' --new-age 45")
        .prints("Changed Ida Holm (age: 44) to Ida Lund (age: 45).\n");
    assert_eq!(
        club.run("rowing remove-member 'Ida Lund' --json").json(),
        json!({
            "members": [{"name": "Ida Lund", "age": 45}],
            "emptied": [{"boat": "Freja", "seat": "stroke"}, {"boat": "No: 2", "seat": "1"}],
        })
    );
}

#[test]
fn a_mistyped_name_is_shown_the_similar_ones() {
    let club = club();
    club.refuses(FILE, "rowing assign Freja 'Ida Hlom'", 2, "no_such_member")
        .says("perhaps you mean Ida Holm (age: 44); --age N adds");
    club.refuses(FILE, "rowing show Freya", 2, "no_such_boat")
        .says("perhaps you mean Freja");
    club.run("rowing assign Freja 'Ida Hölm' --age 44")
        .exits(0)
        .says("Ida Hölm (age: 44) is a new member; the roster also has Ida Holm (age: 44)");
}

#[test]
fn the_sheet_of_one_boat_leaves_out_who_is_ashore() {
    let club = club();
    club.run("rowing sheet 'No: 2'").prints(
        "Season 2026\n\nNo: 2 (1 seat)\n  1       <Empty seat>\n  \
         No masters category: a rower's seat is empty.\n",
    );
    let json = club.run("rowing sheet Freja --json").json();
    assert_eq!(json["ashore"][1], json!({"name": "Jo Berg", "age": 28}));

    let freja = r#""Boat","Class","Seat","Name","Age","Average age","Category"
"Freja","2+","bow","","","",""
"Freja","2+","stroke","Ida Holm",44,"",""
"Freja","2+","cox","","","",""
"#;
    club.run("rowing sheet Freja --csv")
        .prints(&format!("\u{FEFF}{}", freja.replace('\n', "\r\n")));
    club.run("rowing sheet --csv")
        .shows(r#""","","ashore","Jo Berg",28,"","""#);
}

#[test]
fn the_names_on_a_sheet_stay_text_in_a_spreadsheet() {
    let club = Folder::after(&[
        "rowing new --season 2026",
        "rowing add-boat 007 1x",
        "rowing assign 007 =Bo --age 44",
    ]);
    club.run("rowing sheet --csv")
        .shows(r#""'007","1x","bow","'=Bo",44,"#);
}

#[test]
fn a_saved_file_with_two_spellings_keeps_both_and_the_exact_one_wins() {
    let club = Folder::new();
    club.write(FILE, data("version-1/rowing-two-spellings.json"));
    club.refuses(
        FILE,
        "rowing add-member O`Neil --age 44",
        2,
        "member_exists",
    );
    club.refuses(
        FILE,
        "rowing assign Jo’s O`Neil --age 44",
        2,
        "ambiguous_member",
    );
    club.run("rowing unassign Jo’s O’Neil")
        .prints("Took O’Neil (age: 44) out of Jo’s:stroke.\n");
    club.run("rowing sheet")
        .shows("Jo's (1x)")
        .shows("Jo’s (2x)\n  bow     O'Neil (age: 44)\n")
        .shows("Ashore\n  O’Neil (age: 44)\n");
    club.run("rowing remove-member O’Neil").exits(0);
    club.run("rowing remove-member O’Neil")
        .shows("Removed O'Neil");
}

/// The files under `version-2` stand for those that users have saved. They must never change.
#[test]
fn both_versions_open_whole_and_are_saved_as_version_2() {
    let club = Folder::new();
    let version_1 = String::from_utf8(data("version-1/rowing.json")).unwrap();
    club.write(FILE, &version_1);
    club.run("rowing add-boat Sleipner 8x+").exits(0);
    club.run("rowing assign Sleipner 'Ida Holm' --seat cox")
        .exits(0);
    let version_2 = data("version-2/rowing.json");
    assert_eq!(club.read(FILE), version_2);
    club.run("rowing sheet Sleipner").shows("cox     Ida Holm");
    club.run("rowing remove-boat Sleipner").exits(0);
    let expected = version_1.replace("\"version\": 1", "\"version\": 2");
    assert_eq!(club.read(FILE), expected.as_bytes());
}

#[test]
fn each_refusal_has_its_code() {
    let club = club();
    club.refuses(FILE, "rowing assign Freja 'Jo Berg'", 2, "ambiguous_member")
        .says("(age: 56), Jo Berg (age: 28)");
    for (line, exit, code) in [
        ("assign Freja 'Ida Holm'", 1, "already_aboard"),
        ("assign Freja Bo --age 30 --seat 2", 1, "seat_taken"),
        ("unassign 'No: 2' 'Ida Holm'", 1, "not_aboard"),
        ("assign Freja Bo", 2, "no_such_member"),
        ("remove-member 'Ida Holm' --age 45", 2, "no_such_member"),
        ("assign 'No: 2' Bo --age 30 --seat cox", 2, "no_such_seat"),
        ("full Saga", 2, "no_such_boat"),
        ("add-boat FREJA 4", 2, "boat_exists"),
        ("add-member 'IDA HOLM' --age 44", 2, "member_exists"),
        (
            "edit-member 'Jo Berg' --age 28 --new-age 56",
            2,
            "member_exists",
        ),
        ("edit-member 'Jo Berg' --new-age 30", 2, "ambiguous_member"),
        ("edit-member 'Ida Holm'", 2, "usage"),
        ("members --csv", 2, "usage"),
        ("add-boat Saga 101", 2, "invalid_input"),
        ("add-member Bo --age 131", 2, "invalid_input"),
        ("swap Freja Freja:1", 2, "invalid_input"),
    ] {
        club.refuses(FILE, &format!("rowing {line}"), exit, code);
    }
}
