use labday::game::{Level, Match, Outcome};
use labday::tictactoe::{Cell, Game, Mark, Rules};

use crate::empty_game;

fn between_humans(cells: &[usize]) -> Match<Game> {
    let mut contest = Match::new(empty_game(3, 3, Rules::Classic), 1);
    for &cell in cells {
        contest.play(Cell::new(cell)).unwrap();
    }
    contest
}

#[test]
fn undo_goes_back_to_the_last_turn_of_a_human() {
    let mut humans = between_humans(&[0, 4]);
    assert!(humans.undo());
    assert_eq!(humans.game(), between_humans(&[0]).game());

    let mut contest = between_humans(&[]).with_computer(Mark::O, Level::Easy);
    contest.play_computer().unwrap();
    let after_opening = contest.game().clone();
    assert!(!contest.undo(), "the computer's opening is no human's turn");
    let hint = contest.hint().unwrap();
    contest.play(hint.suggestion()).unwrap();
    let reply = contest.play_computer();
    assert!(contest.undo());
    assert_eq!(contest.game(), &after_opening);
    contest.play(hint.suggestion()).unwrap();
    assert_eq!(contest.play_computer(), reply);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut contest = between_humans(&[0]);
    assert!(contest.play(Cell::new(0)).is_err());
    assert_eq!(contest.last_move(), Some(Cell::new(0)));
    assert_eq!(contest.play_computer(), None);
    assert_eq!(contest.start(), between_humans(&[]).game());
}

#[test]
fn a_hint_is_for_the_present_position() {
    let mut contest = between_humans(&[0, 4, 1]);
    let hint = |contest: &mut Match<Game>| contest.hint().unwrap().suggestion().number();
    assert_eq!([hint(&mut contest), hint(&mut contest)], [2, 2]);
    contest.play(Cell::new(2)).unwrap();
    assert_eq!(hint(&mut contest), 6);
    contest.undo();
    assert_eq!(hint(&mut contest), 2);
}

#[test]
fn coaching_names_the_move_that_lost_and_not_the_last_one() {
    let mistake = between_humans(&[0, 1, 4, 8, 6, 3, 2]).mistake().unwrap();
    assert_eq!(mistake.number(), 2);
    assert_eq!(mistake.player(), Mark::X);
    assert_eq!(mistake.missed(), Outcome::Tie);
    assert_eq!(mistake.played(), Cell::new(1));
    assert_eq!(mistake.better(), Cell::new(4));
}

#[test]
fn coaching_names_a_missed_win() {
    let contest = between_humans(&[0, 1, 4, 8, 2, 6, 7, 3, 5]);
    assert_eq!(contest.outcome(), Some(Outcome::Tie));
    let mistake = contest.mistake().unwrap();
    assert_eq!(mistake.number(), 5);
    assert_eq!(mistake.missed(), Outcome::Win(Mark::O));
}

#[test]
fn coaching_is_silent_without_a_humans_mistake() {
    assert_eq!(between_humans(&[4, 0, 8, 2, 1, 7, 3, 5, 6]).mistake(), None);
    assert_eq!(
        between_humans(&[0, 1]).mistake(),
        None,
        "the game is not over"
    );
    let won = between_humans(&[0, 1, 4, 8, 6, 3, 2]).with_computer(Mark::X, Level::Easy);
    assert_eq!(won.mistake(), None);
}
