use super::*;

fn hunt() -> Window {
    Window::open("monsters --tui --seed 1")
}

#[test]
fn hint_undo_reset_new_and_quit() {
    shared_keys_work("monsters", "w");
}

#[test]
fn arrows_and_clicks_walk() {
    let mut window = hunt();
    let start @ (x, y) = window.find(" @  +");
    let x_of_hunter = x - 1;
    for (arrow, step) in [
        (UP, (0, -2)),
        (DOWN, (0, 2)),
        (LEFT, (-3, 0)),
        (RIGHT, (3, 0)),
    ] {
        let before = window.board();
        let after = window.press(arrow).board();
        let (across, down): (isize, isize) = step;
        let target = (
            x_of_hunter.saturating_add_signed(across),
            y.saturating_add_signed(down.signum()),
        );
        assert_eq!(window.press("u").board(), before);
        assert_eq!(window.press(&click_at(target)).board(), after);
        assert_ne!(after, before);
        assert_eq!(window.press("u").find(" @  +"), start);
    }
}

#[test]
fn hit_burn_and_wait() {
    buttons_match_keys(hunt, &["[h Hit]", "[b Burn]", "[w Wait]"]);
    let mut window = hunt();
    window.press("h").shows("Your hit reaches nobody");
    window.press("u\r").shows("Your hit reaches nobody");
    let after_waiting = window.press("uw").board();
    assert_eq!(window.press("u ").board(), after_waiting);
    let (x, y) = window.press("u").find("+  @  +");
    assert_eq!(window.press(&click_at((x, y))).board(), after_waiting);
    window.press("b").shows("Burns: 1.");
    window.press("bb").shows("no burns left");
}

#[test]
fn a_click_on_a_monster_in_reach_hits() {
    let mut window = hunt();
    let (x, y) = window.find("+  @  +");
    while !window.screen.contains("bites you") {
        window.press("w");
    }
    let neighbours = (y - 1..=y + 1).flat_map(|y| [x - 3, x, x + 3].map(|x| (x, y)));
    let symbol = |(x, y): (usize, usize)| window.screen.lines().nth(y - 1)?.chars().nth(x - 1);
    let mut monsters = neighbours.filter(|&at| symbol(at).is_some_and(char::is_uppercase));
    let click = click_at(monsters.next().unwrap());
    let after_hitting = window.press("h").hides("nobody").board();
    assert_eq!(window.press("u").press(&click).board(), after_hitting);
}

#[test]
fn the_hunt_shows_health_and_reach_and_is_won_by_its_hints() {
    let mut window = hunt();
    window.shows("~  +  @  +").shows("■■■■■■■■■■■■ 200/200");
    while !window.screen.contains("You win!") {
        let (_, hint) = window.press("?").screen.split_once("Hint: ").unwrap();
        let key = match hint.split_once(' ').unwrap().0 {
            "up" => UP,
            "down" => DOWN,
            "left" => LEFT,
            "right" => RIGHT,
            action => &action[..1],
        };
        let key = key.to_owned();
        window.press(&key);
    }
    window.shows("············   0/200");
    window.press("?").shows("The game is over.").hides("no win");
}
