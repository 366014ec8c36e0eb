use super::*;

fn picker(commands: &[&str]) -> Window {
    Window::open_in(Folder::after(commands), (80, 24), "cinema pick")
}

#[test]
fn vacant_seats_are_selected_and_booked() {
    for by_click in [false, true] {
        let mut window = picker(&["cinema new --layout 3,5", "cinema book 1:4"]);
        window
            .shows("SCREEN")
            .press(ENTER)
            .shows("Select a seat first");
        window.click("X").shows("1:4 is taken");
        window.press(UP).press(" ").shows("no seat here");
        window.press(LEFT).press(" ").shows("[●]");
        window.press(LEFT).press("  ").shows("[○]");
        window.press(DOWN).press(RIGHT).shows("Cursor on 1:3");
        window.click("○").shows("2 seats selected");
        let book = click_at(window.find("[Enter Book]"));
        window.leave(if by_click { &book } else { ENTER });
        window.folder.run("cinema map").prints("X.X\n....X\n");
    }
}

#[test]
fn clear_refresh_and_quit() {
    let open = || {
        let mut window = picker(&["cinema new --layout 5"]);
        window.press(" ").press(LEFT).press(" ").shows("2 seats");
        window.folder.run("cinema book 0:2").exits(0);
        window
    };
    buttons_match_keys(open, &["[c Clear]", "[r Refresh]"]);
    open().press("c").shows("○  [○]  ○   ○   ○");
    open().press(ESCAPE).shows("0 seats selected");
    let mut window = open();
    window.press("r").shows("○  [●]  X   ○   ○");
    std::fs::remove_file(window.folder.path("cinema.json")).unwrap();
    window.press("r").shows("Sorry, ").shows("[●]");
    let quit = click_at(window.find("[q Quit]"));
    assert_eq!(window.leave(&quit), "note: nothing was booked");
    assert_eq!(open().leave("q"), "note: nothing was booked");
}

#[test]
fn rows_are_centred_with_aisles_labels_and_blocked_seats() {
    let mut window = picker(&["cinema new --layout 2+2,4,1 --lettered", "cinema block B4"]);
    window.click("#").shows("B4 is blocked");
    window.shows("     1   2   3   4 ");
    window.shows("A  ○   ○       ○   ○");
    window.shows("B    ○   ○   ○  [#]");
    window.shows("C          ○");
    // The right half of a staggered seat lies in the grid's next cell.
    window.click("]").shows("Cursor on B4");
    window.press(UP).press(" ").shows("Selected: A3");
    window.shows("1   2       3   4");
}

#[test]
fn a_large_hall_scrolls() {
    let mut window = picker(&["cinema new --layout 60x80"]);
    let start = window.board();
    for (there, back) in [(PAGE_UP, PAGE_DOWN), (WHEEL_LEFT, WHEEL_RIGHT)] {
        assert_ne!(window.press(there).board(), start);
        assert_eq!(window.press(back).board(), start);
    }
}
