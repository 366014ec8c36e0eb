use super::*;

fn humans(options: &str) -> Window {
    Window::open(&format!(
        "tictactoe --tui --opponent human --seed 7 {options}"
    ))
}

#[test]
fn hint_undo_reset_new_and_quit() {
    shared_keys_work("tictactoe --size 4", "?\r");
    shared_keys_work("tictactoe --size 5 --opponent human", "?\r");
}

#[test]
fn a_game_is_clicked_to_a_marked_win() {
    let mut window = humans("--size 5");
    for cell in [10, 15, 11, 16, 12, 17, 13, 18] {
        window.click(&format!(" {cell} "));
    }
    window.press(UP).shows("( x )").click(" 14 ");
    window.shows("* o *│* o *│* o *│* o *│* o *");
    window.shows("o wins!").shows("On move 8, x threw away");
    assert_eq!(window.leave("q"), "note: the record is:");
}

#[test]
fn arrows_move_the_cursor_and_enter_or_space_plays() {
    let mut window = humans("--size 5");
    for (arrow, cell) in [(UP, "7"), (LEFT, "6"), (DOWN, "11"), (RIGHT, "12")] {
        window.press(arrow).shows(&format!("[{cell:^3}]"));
    }
    window.press(ENTER).shows("[ o ]").shows("x to move");
    window.press(ENTER).shows("cell 12 is taken");
    window.press(LEFT).press(" ").shows("[ x ]│  o  ");
}

#[test]
fn the_players_move_is_drawn_before_the_computer_thinks() {
    let mut window = Window::open("tictactoe --tui --size 5 --opponent easy");
    window.press(ENTER).shows("Computer plays ").shows("( x )");
    assert!(window.output.contains("The computer is thinking."));
}

#[test]
fn a_digit_plays_a_small_board_at_once() {
    let mut window = humans("");
    window.press("44").shows("█").shows("cell 4 is taken");
    window.press("0\r").shows("cell 0 is taken");
    window.press("9").shows("no cell 9");
    window.press("c1\r21735").shows("No line can be completed");
    window.press("6").shows("It's a tie.").hides("No line");
    window.shows("try --size 6 --win 4");
}

#[test]
fn a_number_is_typed_corrected_dropped_and_entered() {
    let mut window = humans("--size 4");
    window.press("15").shows("15_").press(BACKSPACE).shows("1_");
    window
        .press("4\r")
        .shows("x to move")
        .hides("14")
        .shows("15");
    window.press("3").press(ESCAPE).shows("x to move");
    window.press("1x\r").shows("\"1x\" is not a move");
    window.press("16\r").shows("there is no cell 16");
    window.press("3:2\r").shows("cell 14 is taken");
    window.press("A4\r").shows("o to move");
    // Some terminals send Ctrl-H for Backspace, and Ctrl-J for Enter.
    window.press("15\x08\n").shows("x to move").press("u");
    assert_eq!(window.leave("1q"), "note: to go on later, run:");
    assert_eq!(
        window.read_until("\n").trim(),
        "labday tictactoe --size 4 --opponent human --seed 7 --moves 14,0 --tui"
    );
}

#[test]
fn a_diagonal_that_wins_nothing_is_explained_once() {
    let mut window = humans("--size 4 --moves 0,1,5,2,10,3");
    window
        .hides("classic")
        .press("15\r")
        .shows("--rules classic");
    window.press("4\r").hides("classic");
}

#[test]
fn a_gomoku_board_fits_with_letters() {
    let mut window = humans("--size 15 --win 5");
    window.shows(" A  B  C ").shows("N  O").hides("Gomoku");
    assert!(window.find("15  ·").1 < window.find(" 1  ·").1);
    assert_eq!(window.screen.matches('·').count(), 15 * 15);
    window.press("h8\r").shows("[o]");
    window.press("A1\r").shows(" 1 [x]");
    window.press(ENTER).shows("a1 is taken by x");
    window.press("h16\r").shows("a1 to o15");
    humans("--size 15").shows("--win 5");
}

#[test]
fn a_letter_that_is_both_a_column_and_a_button_waits_for_enter() {
    let mut window = humans("--size 21 --win 5 --moves k11");
    window.press("n").shows("Enter for New").shows("o");
    window.press("8\r").shows("o to move");
    window.press("q8\rr8\ru8\r").shows("x to move");
    window.press("u\r").shows("Taken back").shows("o to move");
    window.click("[n New]").shows("A new game");
    assert_eq!(window.leave("q\r"), "note: to go on later, run:");
}

#[test]
fn a_larger_board_scrolls_every_way() {
    let mut window = humans("--size 64 --win 5");
    let start = window.board();
    for (there, back, arrow) in [
        (PAGE_DOWN, PAGE_UP, "▼"),
        (WHEEL_UP, WHEEL_DOWN, "▲"),
        (WHEEL_LEFT, WHEEL_RIGHT, "◀"),
        (WHEEL_RIGHT, WHEEL_LEFT, "▶"),
    ] {
        let scrolled = window.press(there).board();
        assert_ne!(scrolled, start);
        assert_eq!(window.press(back).board(), start);
        assert_eq!(window.click(arrow).board(), scrolled);
        window.press(back);
    }
    window.hides("63").press(&[RIGHT, DOWN].concat().repeat(40));
    window.shows("62 63").shows("63  ·").hides("▼").hides("▶");
    window.press("0:0\r").shows(" 0 [o]");
}
