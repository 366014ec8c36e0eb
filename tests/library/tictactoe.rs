use std::collections::HashMap;

use labday::Place;
use labday::game::{Level, Outcome, TwoPlayerGame};
use labday::tictactoe::{Board, Cell, Error, Game, Mark, Rules};

use crate::{after, computer_move, empty_game};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Every position that a game can reach, with the number of ways to play it to an end.
pub fn positions(start: &Game) -> HashMap<Game, u64> {
    fn walk(game: &Game, seen: &mut HashMap<Game, u64>) -> u64 {
        if let Some(&games) = seen.get(game) {
            return games;
        }
        let mut games = u64::from(game.is_game_over());
        for cell in game.legal_moves() {
            games += walk(&after(game, cell), seen);
        }
        seen.insert(game.clone(), games);
        games
    }
    let mut seen = HashMap::new();
    walk(start, &mut seen);
    seen
}

#[test]
fn the_move_generator_gives_the_known_counts() {
    for (size, rules, position_count, game_count) in [
        (2, Rules::Classic, 29, 24),
        (2, Rules::Super, 31, 24),
        (3, Rules::Classic, 5_478, 255_168),
        (3, Rules::Super, 5_620, 283_608),
    ] {
        let start = empty_game(size, size, rules);
        let positions = positions(&start);
        assert_eq!(positions.len(), position_count, "{size} {rules}");
        assert_eq!(positions[&start], game_count, "{size} {rules}");
    }
}

#[test]
fn diagonals_count_under_classic_rules_only() {
    for (text, under_super) in [
        ("xxx/.../...", true),
        (".x./.x./.x.", true),
        ("x../.x./..x", false),
        ("..x/.x./x..", false),
    ] {
        assert_eq!(board(text).winners(), [Mark::X]);
        assert_eq!(
            board(text).with_rules(Rules::Super).has_winner(),
            under_super,
            "{text}"
        );
    }
}

#[test]
fn any_grid_can_be_asked_for_winners() {
    assert_eq!(board("ooo/.../xxx").winners(), [Mark::O, Mark::X]);
    assert_eq!(board("o").winners(), [Mark::O]);
    assert!(!board(".").has_winner() && !board("../..").has_winner());
    assert_eq!(
        Game::new(board("ooo/.../xxx"), Mark::O),
        Err(Error::BothHaveLines)
    );
}

#[test]
fn a_run_wins_from_the_win_length_up_and_does_not_wrap() {
    let with_three = |text| board(text).with_win_length(3, Rules::Classic).unwrap();
    assert!(with_three("..../o.../.o../..o.").has_winner());
    assert_eq!(
        with_three("oooo/..../..../...o")
            .winning_cells(Mark::O)
            .count(),
        4
    );
    assert!(!with_three("..oo/o.../..../....").has_winner());
    assert!(!with_three("oo.o/..../..../....").has_winner());
}

#[test]
fn a_board_takes_either_mark_and_refuses_bad_cells() {
    let mut grid = Board::new(2).unwrap();
    grid.put(Cell::new(0), Mark::X).unwrap();
    grid.put(Cell::new(3), Mark::X).unwrap();
    assert_eq!(
        grid.put(Cell::new(0), Mark::O),
        Err(Error::Taken(Cell::new(0), Mark::X))
    );
    assert!(matches!(
        grid.put(Cell::new(4), Mark::O),
        Err(Error::NoSuchCell { .. })
    ));
    assert!(matches!(
        grid.cell_at(Place::new(0, 2)),
        Err(Error::OffBoard { .. })
    ));
    assert_eq!(grid.cells(), [Some(Mark::X), None, None, Some(Mark::X)]);
    assert!(!grid.is_full());
    grid.clear();
    assert_eq!(grid, Board::new(2).unwrap());
}

#[test]
fn sizes_and_win_lengths_have_limits() {
    assert_eq!(Board::new(0), Err(Error::Size(0)));
    assert_eq!(Board::new(65), Err(Error::Size(65)));
    assert!(
        Board::new(64)
            .unwrap()
            .with_win_length(0, Rules::Super)
            .is_err()
    );
    assert!(
        Board::new(3)
            .unwrap()
            .with_win_length(4, Rules::Super)
            .is_err()
    );
}

#[test]
fn the_last_free_cell_can_win_or_tie() {
    for (mark, outcome) in [(Mark::O, Outcome::Win(Mark::O)), (Mark::X, Outcome::Tie)] {
        let mut game = Game::new(board("oxo/xoo/xo."), mark).unwrap();
        game.make_move(Cell::new(8)).unwrap();
        assert_eq!(game.outcome(), Some(outcome));
        assert_eq!(game.make_move(Cell::new(8)), Err(Error::GameOver));
    }
}

#[test]
fn boards_print_aligned_and_read_back() {
    assert_eq!(
        board("oox/.x./...").to_string(),
        "o|o|x\n------\n3|x|5\n------\n6|7|8\n"
    );
    let printed = board("o.../..../..../...x").to_string();
    assert!(
        printed.starts_with(" o| 1| 2| 3\n------------\n 4| 5| 6| 7\n")
            && printed.ends_with("14| x\n")
    );
    for size in [1, 2, 4, 11, 64] {
        let mut grid = Board::new(size).unwrap();
        assert_eq!(board(&grid.to_string()), grid);
        grid.put(Cell::new(size - 1), Mark::O).unwrap();
        assert_eq!(board(&grid.to_string().replace('\n', "\r\n")), grid);
    }
}

#[test]
fn boards_are_read_as_courses_and_data_sets_write_them() {
    let expected = [
        Some(Mark::X),
        Some(Mark::O),
        None,
        None,
        None,
        None,
        None,
        Some(Mark::X),
        None,
    ];
    for text in [
        "X O . / . . . / . X .",
        "XO_____X_",
        "xo-/---/-x-",
        "x,o,b,b,b,b,b,x,b",
        "x,o,b,b,b,b,b,x,b,negative\r\n",
        "\"X\"; \"O\"; B; B; B; B; B; \"X\"; B; FALSE",
        "x,o,\n,,\n,x,\n",
        "X|O| \n-+-+-\n | | \n-+-+-\n |X| \n",
        " x | o |\n---+---+---\n   |   |\n---|---|---\n   | x |",
        "+-+-+-+\n|x|o| |\n+-+-+-+\n| | | |\n+-+-+-+\n| |x| |\n+-+-+-+",
        "┌─┬─┬─┐\n│x│o│ │\n│ │ │ │\n│ │x│ │\n└─┴─┴─┘",
        "---------\n| X O _ |\n| _ _ _ |\n| _ X _ |\n---------",
        "x|o|-\n-|-|-\n-|x|-",
        "x | o | 3\n---------\n4 | 5 | 6\n---------\n7 | x | 9",
        "xo3/456/7x9",
        "  A B C\n1 x o .\n2 . . .\n3 . x .",
        "  A B C\n3 x o .\n2 . . .\n1 . x .",
        "x o 2/3 4 5/6 x 8",
        "    0  1  2\n 0  x (o) .\n 1  .  .  .\n 2  .  x  .\n",
    ] {
        assert_eq!(
            text.parse::<Board>().as_ref().map(Board::cells),
            Ok(&expected[..]),
            "{text}"
        );
    }
}

#[test]
fn a_board_that_could_be_misread_is_refused_with_the_cause() {
    for (text, cause) in [
        ("", "write it like"),
        ("oox/.x.", "square"),
        ("oox/.x/...", "row 1 is 2 wide"),
        ("  A B C\n3 x o\n2 . . .\n1 . x .", "row 3 is 2 wide"),
        ("oox/---/.x./...", "square"),
        ("XO_XO_X_", "square number"),
        ("0x./.../...", "may be an o"),
        ("xo /ox /   ", "spaces may"),
        ("XO  XO   ", "spaces may"),
        ("xx oo", "spaces may"),
        ("xo x  ox oxo  x", "spaces may"),
        ("o|o|x/3|0|5/6|7|8", "its own number, 4"),
        ("1|2|3/4|x|5/7|8|9", "its own number, 6"),
        ("7|8|9/4|x|6/1|2|3", "its own number, 0"),
        ("120/000/000", "its own number"),
        ("oo?/.../...", "\"?\" is not a cell"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn spaces_that_cannot_be_cells_are_skipped() {
    for text in ["x o x o x o x o x", "xox oxo xox", "x o x\no x o\nx o x\n "] {
        assert_eq!(text.parse::<Board>(), "xox/oxo/xox".parse(), "{text}");
    }
}

#[test]
fn a_move_is_a_number_or_a_row_and_a_column() {
    let grid = Board::new(3).unwrap();
    for text in ["7", "2:1", "2 1", "2,1", " 2 , 1 ", "2  1", "b1", "B1"] {
        assert_eq!(grid.parse_cell(text), Ok(Cell::new(7)), "{text}");
    }
    assert!(
        ["2 1 0", "2,", "2.1", "b0", "b4", "d1", "b", "é1"]
            .iter()
            .all(|text| grid.parse_cell(text).is_err())
    );
}

#[test]
fn gomoku_names_count_rows_from_the_bottom_on_boards_up_to_26() {
    let parse = |size, text| Board::new(size).unwrap().parse_cell(text).ok();
    for (size, text, number) in [
        (15, "h8", 112),
        (15, "i9", 98),
        (15, "a15", 0),
        (26, "z1", 675),
    ] {
        assert_eq!(parse(size, text), Some(Cell::new(number)), "{text}");
    }
    assert_eq!(parse(27, "a1"), None);
}

#[test]
fn the_lines_and_dead_positions_agree_with_every_game_on_3x3() {
    fn can_be_won(game: &Game) -> bool {
        matches!(game.outcome(), Some(Outcome::Win(_)))
            || game
                .legal_moves()
                .into_iter()
                .any(|cell| can_be_won(&after(game, cell)))
    }
    for &rules in Rules::ALL {
        for game in positions(&empty_game(3, 3, rules)).keys() {
            let board = game.board();
            assert_eq!(board.has_winner(), !board.winners().is_empty(), "{board}");
            assert_eq!(game.is_dead_position(), !can_be_won(game), "{board}");
        }
    }
}

#[test]
fn the_counts_imply_the_turn() {
    let turns = ["../..", "o./..", "x./..", "oo/.."].map(|text| board(text).implied_turn());
    assert_eq!(turns, [Some(Mark::O), Some(Mark::X), Some(Mark::O), None]);
}

#[test]
fn medium_wins_before_it_blocks_and_easy_plays_anything() {
    let moves = |text, level| {
        let game = Game::new(board(text), Mark::X).unwrap();
        let play = |seed| computer_move(&game, level, seed).unwrap().number();
        let mut moves: Vec<_> = (0..60).map(play).collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    };
    assert_eq!(moves("oo./xx./o..", Level::Medium), [5]);
    assert_eq!(moves("oo./.x./...", Level::Medium), [2]);
    assert_eq!(moves("oo./xx./o..", Level::Easy), [2, 5, 7, 8]);
}
