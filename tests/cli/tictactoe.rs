use serde_json::json;

use crate::support::{feed, run};

#[test]
fn whole_games_end_with_coaching_and_the_outcome() {
    let ending = |options: &str, moves: &str| {
        let game = feed(
            &format!("tictactoe --opponent human {options}"),
            moves.replace(' ', "\n"),
        )
        .exits(0);
        game.stdout.rsplit_once("\n\n").unwrap().1.to_owned()
    };
    let coaching = "On move 2, x threw away a tie by playing 1; playing 4 would have kept it.";
    assert_eq!(
        ending("", "0 0:1 4 8 6 3 2"),
        format!("{coaching}\no wins!\n")
    );
    assert_eq!(ending("", "4 0 8 2 1 7 3 5 6"), "It's a tie.\n");
    assert_eq!(ending("--size 1", "0"), "o wins!\n");
    assert!(ending("--size 4", "0 4 1 5 2 6 15 7").ends_with("\nx wins!\n"));
    assert!(ending("--size 4 --rules classic", "0 1 5 2 10 3 15").ends_with("\no wins!\n"));
    assert!(ending("--size 4", "0 1 5 2 10 3 15").ends_with("unfinished.\n"));
}

#[test]
fn a_game_says_its_rules_and_mentions_hard() {
    run("tictactoe")
        .shows("classic rules")
        .shows("medium")
        .shows("--opponent hard");
    run("tictactoe --size 4").shows("super rules");
    run("tictactoe --size 4 --win 3").shows("classic rules");
    run("tictactoe --size 65").exits(2).says("64");
    run("tictactoe --win 4").exits(2).says("win length");
}

#[test]
fn check_judges_any_grid() {
    for (board, verdict) in [
        ("ooo/xx./...", "o wins"),
        ("X../.X./..X", "x wins"),
        ("ooo/.../xxx", "both have a line"),
        ("oxo/oxx/xoo", "tie"),
        ("x../.x./..x --rules Super", "in progress"),
    ] {
        assert_eq!(
            run(&format!("tictactoe check {board}"))
                .exits(0)
                .says(" rules")
                .stdout,
            format!("{verdict}\n")
        );
    }
    let json = "{\"winners\":[\"x\"],\"full\":false,\"rules\":\"classic\",\"win\":3}\n";
    run("tictactoe check 'o|o|x\n------\n3|x|5\n------\nx|7|8' --json").prints(json);
    feed("tictactoe check - --json", "\u{FEFF}oox\r\n.x.\r\nx..\r\n").prints(json);
    run("tictactoe check oox/.x. --json")
        .fails_with(2, "invalid_input")
        .says("square");
}

#[test]
fn solve_gives_the_outcome_and_a_move() {
    let solve = |arguments: &str| {
        run(&format!("tictactoe solve {arguments} --json"))
            .exits(0)
            .json()
    };
    assert_eq!(
        solve(""),
        json!({"turn": "o", "outcome": "tie", "best": 4, "rules": "classic", "win": 3})
    );
    assert_eq!(solve("oo./xx./... --turn X")["best"], 5);
    assert_eq!(solve("--size 6 --win 4")["outcome"], "o");
    assert_eq!(
        solve("ooo/xx./... --all"),
        json!({"turn": "x", "outcome": "o", "best": null, "rules": "classic", "win": 3, "moves": []})
    );
    let moves = json!([{"cell": 5, "outcome": "x"}, {"cell": 7, "outcome": "tie"}, {"cell": 8, "outcome": "tie"}]);
    assert_eq!(solve("oox/xx./o.. --turn x --all")["moves"], moves);
}

#[test]
fn solve_refuses_what_has_no_answer() {
    run("tictactoe solve ooo/.../xxx").exits(2).says("both");
    run("tictactoe solve oo./.../...").exits(2).says("--turn");
    run("tictactoe solve o../.../... --size 3").exits(2);
    for limit in ["0", "NaN", "soon"] {
        run(&format!("tictactoe solve --time-limit {limit}"))
            .exits(2)
            .says("seconds");
    }
}

#[test]
fn out_of_time_the_outcome_is_unknown() {
    let json = run("tictactoe solve --size 15 --win 5 --time-limit 0.01 --all --json")
        .exits(1)
        .says("out of time")
        .json();
    assert_eq!(
        [
            &json["outcome"],
            &json["best"],
            &json["moves"][0]["outcome"]
        ],
        [&json!("unknown"), &json!(null), &json!("unknown")]
    );
}

#[test]
fn a_row_of_dashes_is_not_skipped() {
    run("tictactoe check ox-/-o-/---")
        .exits(2)
        .says("or . for a free cell");
    run("tictactoe check oox/---/.x./...")
        .exits(2)
        .says("square");
}
