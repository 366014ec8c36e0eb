use super::*;

fn strip(squares: &str) -> Window {
    Window::open(&format!("coinstrip --tui --seed 1 --strip {squares}"))
}

#[test]
fn hint_undo_reset_new_and_quit() {
    shared_keys_work("coinstrip", "\r\r");
}

#[test]
fn a_coin_is_clicked_and_then_a_square_that_it_reaches() {
    let mut window = strip("0,1,5,6");
    window.click("│ 3 │").shows("coin 3 would land on coin 2");
    window.click("│ 2 │").shows("║ 2 ║");
    assert_eq!(window.screen.matches("  ◆  ").count(), 3);
    window.click("║ 2 ║").hides("◆").click("│ 2 │").click("◆");
    window.shows("│ 1 │││ 2 │");
    window.shows("Player 2 to move");
}

#[test]
fn arrows_enter_space_and_escape_choose_a_move() {
    let mut window = strip("1,5");
    window.shows("▸1◂").press(RIGHT).shows("▸5◂");
    window.press(" ").shows("║ 1 ║").shows("▸4◂");
    window.press(LEFT).shows("▸3◂");
    window.press(ESCAPE).hides("◆").shows("▸5◂");
    window.press(LEFT).press("\r\r").shows("Player 2 to move");
    window.press("?").shows("║ 1 ║").shows("▸1◂");
    window.press(ENTER).shows("Player 2 wins!");
}

#[test]
fn a_typed_move_is_played_as_in_the_line_game() {
    let mut window = strip("2,5,7");
    window.hides("[2]").press("1 2").shows("1 2_");
    window.press(ENTER).shows("Player 2 to move");
    for (typed, reason) in [
        ("9 1", "there is no coin 9"),
        ("0 3", "would leave the strip"),
        ("2", "is not a move"),
        ("2-1", "is not a move"),
    ] {
        window.press(typed).press(ENTER).shows(reason);
    }
    // A typed move wins over a coin that has been picked.
    window.press(ENTER).press("2:3\r").shows("Player 1 to move");
    window.leave("q");
    assert!(window.read_until("\n").contains("--moves 1:2,2:3 "));
}

#[test]
fn a_long_strip_has_rows_and_scrolls() {
    let mut window = strip("1,30,999");
    let (_, first_row) = window.hides("999").find("^");
    assert!(window.press(DOWN).find("^").1 > first_row);
    assert_eq!(window.press(UP).find("^").1, first_row);
    window.hides("▲").press(PAGE_DOWN).shows("▲");
    window.press(RIGHT).shows("999");
    window.press(ENTER).shows("<2>").shows("◆");
}

/// A deal of n coins ends on square 3n + 2 at the latest.
#[test]
fn the_longest_deals_fit_80_columns() {
    for coins in [3, 4, 5, 6, 7, 8, 11, 20, 37, 100] {
        let last = 3 * coins + 2;
        let squares: Vec<_> = (0..coins).map(|coin| (3 * coin + 5).to_string()).collect();
        let mut window = strip(&squares.join(","));
        window.hides("◀").hides("▶");
        if coins <= 7 {
            assert_eq!(window.find(" 4 ").1, window.find(&format!(" {last} ")).1);
        } else if coins <= 37 {
            window.hides("▼").shows(&format!("[{}]", coins - 1));
        }
    }
}
