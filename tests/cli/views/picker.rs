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
fn each_seat_has_its_own_number_where_the_rows_differ() {
    let mut window = picker(&["cinema new --layout 9,8,5 --booked 0:8 1:7 2:4"]);
    let lines: Vec<_> = window.screen.lines().collect();
    let mut numbers = String::new();
    for (line, below) in lines.iter().zip(&lines[1..]) {
        if line.contains("○   X") {
            let column = line.chars().position(|symbol| symbol == 'X').unwrap();
            numbers.extend(below.chars().nth(column));
        }
    }
    assert_eq!(numbers, "874");
    window.click("8").shows("Seat 0:8 is taken");

    let window = picker(&["cinema new --layout 3x4"]);
    assert_eq!(window.screen.matches("0   1   2   3").count(), 1);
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
