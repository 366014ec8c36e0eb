//! The play loop.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Folder, feed, run};

/// Plays through pipes as a program would: it asks for a hint at each prompt, and follows it.
fn follow_hints(line: &str) -> String {
    let folder = Folder::new();
    let mut child = folder
        .command(line)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    let ending = loop {
        let mut shown = Vec::new();
        output.read_until(b'>', &mut shown).unwrap();
        let shown = String::from_utf8(shown).unwrap();
        if !shown.ends_with('>') {
            break shown;
        }
        let hint = shown
            .split_once("Hint: ")
            .and_then(|(_, hint)| hint.split_once(" ("));
        writeln!(input, "{}", hint.map_or("hint", |(typed, _)| typed)).unwrap();
    };
    assert!(child.wait().unwrap().success());
    ending.lines().last().unwrap().to_owned()
}

#[test]
fn a_program_can_play_every_game_by_its_hints() {
    assert_eq!(
        follow_hints("tictactoe --opponent hard --computer-first"),
        "It's a tie."
    );
    assert_eq!(
        follow_hints("tictactoe --size 4 --win 3 --opponent hard"),
        "o wins!"
    );
    assert_eq!(
        follow_hints("coinstrip --strip 2,5,7 --rules misere --opponent hard"),
        "Player 1 wins!"
    );
    assert_eq!(
        follow_hints("coinstrip --strip 0,2,3 --opponent hard --computer-first"),
        "Player 2 wins!"
    );
    assert_eq!(follow_hints("monsters --seed 4"), "You win!");
}

#[test]
fn a_whole_game_from_its_opening_to_its_last_line() {
    let game = feed("coinstrip --strip 1,2 --seed 9", "0 1\n1 1\n").exits(0);
    assert_eq!(
        game.stderr,
        "note: the record is:\n  labday coinstrip --strip 1,2 --rules standard --opponent human --seed 9 --moves 0:1,1:1\n"
    );
    assert_eq!(
        game.stdout,
        "Coin strip, standard rules: coins may not pass each other; the last move wins.
Two humans play. To face the computer, try --opponent hard.
A move is COIN SPACES: 1 2 moves coin [1] two squares left, to an empty one.
Commands: hint, undo, help, quit. Seed: 9. Try --tui for full screen.

square   0   1   2
coin     .  [0] [1]

Player 1> \n
square   0   1   2
coin    [0]  .  [1]

Player 2> \n
square   0   1   2
coin    [0] [1]  .

Player 2 wins!
",
    );
}

#[test]
fn a_bad_move_gets_its_reason_and_the_same_prompt() {
    let mut input = b"4\n4\n9\n3:0\n-1\nfour\n\n\xFF\xFE\n".to_vec();
    input.extend([b'7'; 100_000]);
    let game = feed("tictactoe --opponent human", input).exits(0);
    for reason in [
        "taken by o",
        "no cell 9",
        "3:0 is off",
        "\"-1\" is not",
        "\"four\" is not",
        "\"\" is not",
        "not UTF-8",
        "too long",
    ] {
        assert!(game.stdout.contains(reason), "{reason} in {}", game.stdout);
    }
    assert_eq!(game.stdout.matches("o> ").count(), 1);
    assert_eq!(game.stdout.matches("x> ").count(), 9);
}

#[test]
fn quit_and_the_end_of_input_leave_the_game_unfinished() {
    for game in ["tictactoe", "coinstrip", "monsters --seed 1"] {
        for input in ["", "QUIT\nhint\n", "help\nundo"] {
            let game = feed(game, input).exits(0);
            assert_eq!(game.last_line(), "The game is unfinished.");
            assert!(!game.stdout.contains("Hint: "));
        }
    }
}

#[test]
fn only_a_change_or_the_board_command_draws_the_board_again() {
    let game = feed("monsters --seed 1", "help\nhint\nfly\nundo\n").shows("with --tui");
    assert_eq!(game.stdout.matches("Burns: 2.").count(), 1);
    let game = feed("monsters --seed 1", "board\nhit\n").shows("Your hit reaches nobody.");
    assert_eq!(game.stdout.matches("Burns: 2.").count(), 3);
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let game = feed("tictactoe", "undo\n4\nundo\n")
        .shows("nothing to undo")
        .shows("Computer plays ");
    assert!(
        game.stdout
            .ends_with("0|1|2\n------\n3|4|5\n------\n6|7|8\n\no> \nThe game is unfinished.\n")
    );
}

#[test]
fn the_seed_that_a_game_shows_replays_it() {
    for (game, moves) in [
        ("tictactoe --size 5", "0\n7\n13\n21\n"),
        ("coinstrip --computer-first", "0 1\n"),
        ("monsters", "wait\n"),
    ] {
        let first = feed(game, moves).stdout;
        let seed = first
            .split_once("Seed: ")
            .unwrap()
            .1
            .split_once('.')
            .unwrap()
            .0;
        assert_eq!(feed(&format!("{game} --seed {seed}"), moves).stdout, first);
    }
}

#[test]
fn the_computer_can_only_be_first_if_it_plays() {
    run("coinstrip --computer-first")
        .shows("Player 1, on medium")
        .shows("Computer plays ")
        .shows("Player 2> ");
    run("tictactoe --computer-first --opponent HARD")
        .shows("Computer plays ")
        .shows("o> ");
    run("tictactoe --computer-first --opponent human")
        .exits(2)
        .says("not human");
}

#[test]
fn the_command_in_the_last_note_takes_a_game_up_again() {
    let from_last_board = |stdout: &str| {
        let (before, after) = stdout.rsplit_once("\n\n").unwrap();
        format!("{}{after}", before.rsplit_once("\n\n").unwrap().1)
    };
    for (game, moves) in [
        ("tictactoe", ""),
        ("tictactoe --size 4", "5\n0\nundo\n15\n"),
        ("tictactoe --rules super --computer-first", "0\n8\n"),
        (
            "tictactoe --size 5 --win 4 --rules super --opponent easy",
            "1\n",
        ),
        (
            "tictactoe --size 15 --win 5 --opponent human",
            "h8\nO15\n0\n",
        ),
        ("tictactoe --size 27 --win 5 --opponent human", "26:26\n"),
        ("coinstrip --rules welter --computer-first", ""),
        ("coinstrip --strip 2,5,7 --rules misere", "1 2\n0 1\n"),
    ] {
        let first = feed(&format!("{game} --seed 3"), moves).exits(0);
        let (_, command) = first.stderr.split_once("later, run:\n  labday ").unwrap();
        let resumed = run(command).exits(0);
        assert_eq!(resumed.stderr, first.stderr);
        let title = |stdout: &str| stdout.lines().take(2).collect::<Vec<_>>().join("\n");
        assert_eq!(title(&resumed.stdout), title(&first.stdout));
        let last_board = |stdout| {
            from_last_board(stdout)
                .split('>')
                .next()
                .unwrap()
                .to_owned()
        };
        assert_eq!(last_board(&resumed.stdout), last_board(&first.stdout));
    }
    assert_eq!(run("monsters").stderr, "");
}

#[test]
fn moves_are_played_for_both_sides_and_can_be_undone() {
    run("tictactoe --size 4 --moves 5,10,6").shows("Computer plays ");
    feed("tictactoe --moves '4 0:0 C1 a1'", "undo\n").says("--moves 4,0\n");
    run("tictactoe --size 4 --opponent human --moves '1 0, 2 3'").says("--moves 4,11\n");
    run("tictactoe --size 15 --win 5 --moves H8i9G7,0").says("--moves h8i9g7a15\n");
    run("coinstrip --strip 2,5,7 --moves '1 2, 0:1, '").says("--moves 1:2,0:1\n");
    let finished = run("tictactoe --moves 0,3,1,4,2").says("the record is");
    assert_eq!(finished.exits(0).last_line(), "o wins!");
}

#[test]
fn an_illegal_move_in_a_record_is_named() {
    for (game, number, name, reason) in [
        ("tictactoe --moves 4,0,4", 3, "4", "taken by o"),
        ("tictactoe --moves 9", 1, "9", "no cell 9"),
        ("tictactoe --moves a1d1", 2, "d1", "a1 to c3"),
        ("tictactoe --moves 0,3,1,4,2,5", 6, "5", "over"),
        ("tictactoe --size 27 --moves h8", 1, "h8", "0 to 728"),
        ("coinstrip --strip 2,5 --moves 0:1,1:9", 2, "1:9", "leave"),
        ("coinstrip --strip 2,5 --moves 0,1", 1, "0", "not a move"),
    ] {
        let refused = run(game).exits(2).says(reason);
        let refused = refused.says(&format!("move {number} of --moves, \"{name}\""));
        assert_eq!(refused.stdout, "");
    }
}
