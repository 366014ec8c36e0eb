use serde_json::json;

use crate::support::{Folder, feed, run};

const FILE: &str = "monsters.json";

fn playground() -> Folder {
    Folder::after(&[
        "monsters new --size 4x6",
        "monsters place WUMPUS Horrorface 2:3 --health 33",
        "monsters place owlbear Thunderscream 1:1 --health 10",
    ])
}

#[test]
fn monsters_are_hit_burnt_healed_and_removed() {
    let playground = playground();
    let owlbear = |health| format!("Row 1, column 1: Thunderscream (owlbear; health: {health})\n");
    let wumpus = |health| format!("Row 2, column 3: Horrorface (wumpus; health: {health})\n");
    playground
        .run("monsters map")
        .prints("......\n.O....\n...W..\n......\n");
    playground.run("monsters hit 2:1 5").prints(&owlbear(8));
    playground
        .run("monsters burn 2:1 20")
        .prints(&(owlbear(0) + &wumpus(13)));
    playground.run("monsters heal 2:3 99").prints(&wumpus(33));
    playground
        .run("monsters list")
        .prints(&(owlbear(0) + &wumpus(33)));
    playground.run("monsters remove 1:1").prints(&owlbear(0));
    playground
        .run("monsters hit 0:0 5 --json")
        .prints("{\"monsters\":[]}\n");
    let monster = json!({"row": 2, "column": 3, "name": "Horrorface", "species": "wumpus", "health": 33, "full_health": 33});
    assert_eq!(
        playground.run("monsters list --json").json(),
        json!({"monsters": [monster]})
    );
    assert_eq!(
        playground.run("monsters map --json").json()["map"][2],
        "...W.."
    );
}

#[test]
fn each_refusal_has_its_code() {
    let playground = playground();
    for (line, exit, code) in [
        ("place wumpus Bo 1:1", 1, "cell_taken"),
        ("heal 0:0 1", 1, "cell_empty"),
        ("remove 0:0", 1, "cell_empty"),
        ("place wumpus Bo 4:0", 2, "off_playground"),
        ("burn 0:6 1", 2, "off_playground"),
        ("place dragon Bo 0:0", 2, "invalid_input"),
        ("new --size 0x5 --force", 2, "invalid_input"),
    ] {
        playground.refuses(FILE, &format!("monsters {line}"), exit, code);
    }
}

#[test]
fn a_map_stands_in_for_the_file_and_nothing_is_saved() {
    let folder = playground();
    let before = folder.read(FILE);
    let on_map = |command| folder.run(&format!("monsters {command} --map ....../.O..../...W.."));
    on_map("map").prints("......\n.O....\n...W..\n");
    on_map("hit 2:1 8").prints("Row 1, column 1: owlbear (owlbear; health: 55)\n");
    on_map("burn 2:1 8")
        .shows("health: 51")
        .shows("wumpus (wumpus; health: 12)");
    on_map("list").shows("health: 59").shows("health: 20");
    on_map("hit 3:0 1 --json").fails_with(2, "off_playground");
    on_map("list -f a.json --json").fails_with(2, "usage");
    assert_eq!(folder.read(FILE), before);
    for (map, cause) in [
        ("../.", "row 1 is 1"),
        (".X", "\"X\" is not a cell"),
        ("/", "not 0x0"),
    ] {
        run(&format!("monsters map --map {map} --json"))
            .fails_with(2, "invalid_input")
            .says(cause);
    }
}

#[test]
fn the_opening_of_a_hunt_fits_24_lines() {
    let output = run("monsters --seed 1").stdout;
    assert_eq!(output.lines().position(|line| line == "@> "), Some(23));
}

#[test]
fn a_step_may_be_its_first_letter() {
    let by_words = feed("monsters --seed 1", "up\nleft\ndown\nright\n").stdout;
    feed("monsters --seed 1", "u\nl\nD\nr\n").prints(&by_words);
}

#[test]
fn a_hunt_states_its_rules_and_can_be_lost() {
    let hunt = feed(
        "monsters --seed 1",
        "help\nfly\nburn\nburn\nburn\nhint\n".to_owned() + &"wait\n".repeat(30),
    );
    let hunt = hunt
        .exits(0)
        .shows("steps closer")
        .shows("\"fly\" is not a move")
        .shows("no burns left")
        .shows("Hint: undo (");
    assert_eq!(hunt.shows("bites you").last_line(), "You lose.");
}

#[test]
fn a_hunt_has_a_range_of_sizes_and_no_file() {
    for size in ["0x0", "5x5", "21x30", "5000x5000", "big"] {
        run(&format!("monsters --size {size}"))
            .exits(2)
            .says("from 6x6 to 20x30");
    }
    run("monsters --file a.json").exits(2).says("no file");
}
