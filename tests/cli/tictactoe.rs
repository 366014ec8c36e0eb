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
    assert!(ending("", "4 0 8 2 1 7 3 5 6").ends_with("try --size 6 --win 4.\nIt's a tie.\n"));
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
    let json = "{\"winners\":[\"x\"],\"full\":false,\"rules\":\"classic\",\"win\":3,\"lines\":[{\"mark\":\"x\",\"cells\":[2,4,6]}]}\n";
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
fn check_names_the_line_and_tells_when_super_rules_would_differ() {
    run("tictactoe check XO_XO_X__").says("x has a line in column 0: cells 0, 3, 6");
    run("tictactoe check oox/.x./x..")
        .says("on the diagonal from 0:2 to 2:0")
        .says("--rules super counts no diagonals, and would answer: in progress");
    for board in ["xxx/ox./oox", "x.../.x../..x./...x --rules classic"] {
        assert!(
            !run(&format!("tictactoe check {board}"))
                .says("has a line")
                .stderr
                .contains("super")
        );
    }
}

#[test]
fn a_java_file_is_sent_to_labday_check() {
    run("tictactoe check Foo.java --json")
        .fails_with(2, "invalid_input")
        .says("labday check Foo.java");
}

#[test]
fn a_large_board_fits_the_screen_shows_places_and_reads_back() {
    let opening = run("tictactoe --size 15 --win 5").stdout;
    let before_the_prompt = opening.split_once("o> ").unwrap().0;
    assert!(before_the_prompt.lines().count() < 24 && opening.lines().all(|line| line.len() <= 80));

    let game = feed("tictactoe --size 15 --win 5 --opponent easy", "H8\n7,7\n")
        .shows("at h8, cell 112 is taken");
    let (reply, drawing) = game
        .stdout
        .split_once("Computer plays ")
        .unwrap()
        .1
        .split_once("\n\n")
        .unwrap();
    let cell: usize = reply.lines().next().unwrap().parse().unwrap();
    assert_eq!(
        reply,
        format!(
            "{cell}\nThat is {}{}.",
            &"abcdefghijklmno"[cell % 15..][..1],
            15 - cell / 15
        )
    );

    let drawing = drawing.split_once("\n\n").unwrap().0;
    assert!(drawing.contains("(x)"));
    let board: labday::tictactoe::Board = drawing.parse().unwrap();
    let marked: Vec<_> = (0..225)
        .filter(|&index| board.cells()[index].is_some())
        .collect();
    assert_eq!(marked, [cell.min(112), cell.max(112)]);

    feed(
        "tictactoe --size 8 --win 2 --opponent human",
        "0\n63\nhint\n",
    )
    .shows("Hint: 1 (at b8, completes");
    run("tictactoe solve --size 8 --win 2 --all")
        .shows("    A  B  C")
        .shows("(W)");
}

#[test]
fn a_dead_game_is_announced_once_and_its_tie_suggests_a_livelier_board() {
    let moves = "0 1 5 4 10 11 15 14 2 3 6 7 8 9 12 13".replace(' ', "\n");
    let game = feed("tictactoe --size 4 --opponent human", moves)
        .shows("try --size 6 --win 4.\nIt's a tie.\n");
    assert_eq!(game.stdout.matches("No line can be completed").count(), 1);

    run("tictactoe --size 4 --opponent human --moves 0,1,5,4,10,11,15,14")
        .shows("try --size 6 --win 4.\nThe game is unfinished.\n");
    assert!(!run("tictactoe --size 4").stdout.contains("--size 6"));
}

/// A board on which x is to move, and wins only in the right column of the top row.
fn drawing(columns: &str, rows: [usize; 3]) -> String {
    let [top, middle, bottom] = rows;
    format!("  {columns}\n{top} x x .\n{middle} o o x\n{bottom} o . o\n")
}

#[test]
fn solve_answers_in_the_labels_of_the_drawing() {
    for (columns, rows, place) in [
        ("A B C", [1, 2, 3], "c1"),
        ("A B C", [3, 2, 1], "c3"),
        ("A B C", [0, 1, 2], "c0"),
        ("A H J", [1, 2, 3], "j1"),
        ("1 2 3", [1, 2, 3], "row 1, column 3"),
        ("1 2 3", [3, 2, 1], "row 3, column 3"),
        ("0 1 2", [0, 1, 2], "row 0, column 2"),
    ] {
        feed("tictactoe solve - --all", drawing(columns, rows))
            .shows(&format!(", at {place}.\n"))
            .shows(&columns.replace(' ', "  "))
            .shows(&format!("{}  x  x (W)", rows[0]));
    }
    run("tictactoe solve xx3/oox/o8o --all")
        .shows("Best move: 3.\n")
        .shows("x|3 W");
    for unclear in ["A B B", "A 2 C", "A B ?"] {
        feed("tictactoe solve -", drawing(unclear, [1, 2, 3]))
            .exits(2)
            .says("label each column");
    }
    let labels_below = "3 x x .\n2 o o .\n1 . . .\n  a b c\n";
    feed("tictactoe solve -", labels_below)
        .exits(2)
        .says("its labels cannot be read");
}

#[test]
fn check_names_a_line_in_the_labels_of_the_drawing() {
    let won = drawing("A H J", [1, 2, 3]).replace("x .", "x x");
    feed("tictactoe check -", won).says("x has a line from a1 to j1");
    run("tictactoe check xxx/oo6/789").says("x has a line: cells 1, 2, 3");
}

#[test]
fn a_diagonal_that_wins_nothing_is_explained_once() {
    let notes = |options: &str, moves: &str| {
        let line = format!("tictactoe --opponent human --size 4 {options}");
        let game = feed(&line, moves.replace(' ', "\n"));
        game.stdout.matches("With --rules classic").count()
    };
    assert_eq!(notes("", "0 3 5 6 10 9"), 0);
    assert_eq!(notes("", "0 3 5 6 10 9 15 12 1 board"), 1);
    assert_eq!(notes("--moves 0,3,5,6,10,9,15", "12 1"), 1);
    assert_eq!(notes("--rules classic", "0 3 5 6 10 9 15"), 0);
    run("tictactoe check x.../.x../..x./...x")
        .says("--rules classic counts diagonals too, and would answer: x wins");
    let no_diagonal = run("tictactoe check x.../.x../..x./....");
    assert!(!no_diagonal.stderr.contains("classic"));
}

#[test]
fn a_large_board_without_a_win_length_points_to_gomoku() {
    run("tictactoe --size 8").says("for Gomoku, add --win 5");
    for options in ["--size 7", "--size 15 --win 15"] {
        let game = run(&format!("tictactoe {options}"));
        assert!(!game.stderr.contains("Gomoku"));
    }
}

#[test]
fn a_drawn_gomoku_game_is_checked_in_its_own_notation() {
    let game = run("tictactoe --size 26 --win 5 --moves v26a1w26a2x26a3y26a4z26");
    let drawing = game.stdout.split("\n\n").nth(1).unwrap();
    feed("tictactoe check - --win 5", drawing).says("o has a line from v26 to z26: cells 21, 22");
}
