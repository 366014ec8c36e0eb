use serde_json::json;

use crate::support::{feed, run};

#[test]
fn move_prints_the_strip_or_refuses() {
    run("coinstrip move 7,2,5 1 2").prints("2,3,7\n");
    run("coinstrip move 2,5,7 1 2 --json").prints("{\"coins\":[2,3,7],\"over\":false}\n");
    run("coinstrip move 1,2 1 2 --rules Welter --json").prints("{\"coins\":[0,1],\"over\":true}\n");
    for illegal in ["1 3", "1 4", "0 3", "3 1", "0 0"] {
        run(&format!("coinstrip move 2,5,7 {illegal} --json")).fails_with(1, "illegal_move");
    }
    run("coinstrip move 2,2 0 1").exits(2).says("twice");
    run("coinstrip move 1000 0 1").exits(2).says("999");
}

#[test]
fn solve_lists_every_winning_move() {
    let moves = json!([{"coin": 0, "spaces": 1}, {"coin": 1, "spaces": 1}]);
    let expected = json!({"coins": [2, 5, 7], "winning": true, "moves": moves, "rules": "standard", "terms": [2, 1], "xor": 3});
    assert_eq!(
        run("coinstrip solve 2,5,7 --json").exits(0).json(),
        expected
    );
    run("coinstrip solve 0,2,3")
        .exits(0)
        .shows("to move loses.")
        .shows("no winning move");
    run("coinstrip solve 0,2,3 --rules misère")
        .shows("to move wins.")
        .shows("  1 1  leaves 0,1,3");
    run("coinstrip solve 2,6 --rules welter").shows("coins 0 and 1          7 = 111");
    run("coinstrip solve 0,1")
        .exits(0)
        .shows("The game is over");
}

#[test]
fn deals_follow_the_seed() {
    let deals = run("coinstrip deal --count 10000 --seed 1").exits(0).stdout;
    assert!(
        deals.lines().count() == 10_000 && deals.lines().all(|strip| strip.split(',').count() >= 3)
    );
    let first = deals.lines().next().unwrap();
    run("coinstrip deal --seed 1 --json").prints(&format!("{{\"coins\":[{first}]}}\n"));
    run("coinstrip deal --count 0").exits(2);
}

#[test]
fn a_game_names_the_move_that_threw_it_away() {
    let game = feed("coinstrip --strip 0,4 --opponent hard", "1 1\n")
        .exits(0)
        .shows("Computer plays 1 2\n");
    let ending = "On move 1, Player 1 threw away a win by playing 1 1; playing 1 3 would have kept it.\nPlayer 2 wins!\n";
    assert!(game.stdout.ends_with(ending), "{game:#?}");
}

#[test]
fn the_hint_shows_its_gaps_and_help_explains_them() {
    feed("coinstrip --strip 2,5,7", "hint\nhelp\n")
        .shows("Hint: 0 1 (wins: the gaps left of coins 0, 2 become 1, 1, and 1 XOR 1 = 0)")
        .shows("each binary digit");
    feed("coinstrip --strip 2,5", "hint\n")
        .shows("the only gap that counts, left of coin 1, becomes 0");
}

#[test]
fn a_game_that_is_over_cannot_start() {
    run("coinstrip --strip 1,0").exits(2).says("already over");
}
