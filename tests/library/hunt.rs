use std::collections::HashSet;

use labday::monsters::Size;
use labday::monsters::hunt::{Action, Ending, Error, Event, Field, Hunt};
use rand::RngExt;

use crate::rng;

fn deal(seed: u64) -> Hunt {
    Hunt::deal(Size::new(8, 12).unwrap(), seed).unwrap()
}

#[test]
fn following_hints_from_the_start_wins_at_any_size() {
    for (seed, size) in (0..).zip(["6x6", "8x12", "6x30", "20x6", "20x30"].repeat(2)) {
        let mut hunt = Hunt::deal(size.parse().unwrap(), seed).unwrap();
        while let Some(hint) = hunt.hint() {
            hunt.play(hint.suggestion()).unwrap();
        }
        assert_eq!(hunt.field().ending(), Some(Ending::Won), "{size} {seed}");
        assert_eq!(hunt.play(Action::Wait), Err(Error::GameOver));
    }
}

#[test]
fn after_wasted_burns_there_is_no_hint_until_they_are_taken_back() {
    let mut hunt = deal(1);
    let first_hint = hunt.hint().unwrap();
    for action in [Action::Burn, Action::Burn] {
        hunt.play(action).unwrap();
    }
    assert_eq!(hunt.play(Action::Burn), Err(Error::NoBurns));
    assert_eq!([hunt.hint(), hunt.hint()], [None, None]);
    assert!(hunt.undo() && hunt.undo() && !hunt.undo());
    assert_eq!(hunt.hint(), Some(first_hint));
}

#[test]
fn hints_find_another_win_after_a_move_that_was_not_the_hint() {
    let mut hunt = deal(1);
    let hinted = hunt.hint().unwrap().suggestion();
    let mut wins = 0;
    for &action in Action::ALL.iter().filter(|&&action| action != hinted) {
        while hunt.undo() {}
        if hunt.play(action).is_ok() && hunt.hint().is_some() {
            while let Some(hint) = hunt.hint() {
                hunt.play(hint.suggestion()).unwrap();
            }
            assert_eq!(hunt.field().ending(), Some(Ending::Won), "after {action}");
            wins += 1;
        }
    }
    assert!(wins > 0);
}

#[test]
fn mashing_keys_loses_at_least_four_hunts_in_five() {
    let mut rng = rng(1);
    let mut losses = 0;
    for seed in 0..10 {
        let mut hunt = deal(seed);
        for _ in 0..20 {
            while hunt.undo() {}
            // A refused move is just another key pressed, and so is one after the end.
            for _ in 0..500 {
                let _ = hunt.play(Action::ALL[rng.random_range(0..Action::ALL.len())]);
            }
            losses += usize::from(hunt.field().ending() == Some(Ending::Lost));
        }
    }
    assert!(losses >= 160, "{losses} of 200");
}

#[test]
fn no_way_of_standing_still_wins() {
    fn can_win(hunt: &mut Hunt, seen: &mut HashSet<Field>) -> bool {
        hunt.field().ending() == Some(Ending::Won)
            || [Action::Hit, Action::Burn, Action::Wait]
                .into_iter()
                .any(|action| {
                    hunt.play(action).is_ok() && {
                        let wins = seen.insert(hunt.field().clone()) && can_win(hunt, seen);
                        hunt.undo() && wins
                    }
                })
    }
    assert!((0..6).all(|seed| !can_win(&mut deal(seed), &mut HashSet::new())));
}

#[test]
fn monsters_bite_when_next_to_the_hunter_and_otherwise_step_closer() {
    let mut hunt = deal(2);
    let mut steps = 0;
    while hunt.field().ending().is_none() {
        let before = hunt.field().clone();
        let events = hunt.play(Action::Wait).unwrap();
        let after = hunt.field();
        let hunter = before.hunter();
        let mut bites = 0;
        for old in before.living() {
            let new = after
                .living()
                .find(|new| new.monster == old.monster)
                .unwrap();
            let gap = |place: labday::Place| {
                place.row.abs_diff(hunter.row) + place.column.abs_diff(hunter.column)
            };
            let is_adjacent = old.place.distance(hunter) == 1;
            if new.place != old.place {
                assert!(!is_adjacent && gap(new.place) + 1 == gap(old.place));
                steps += 1;
            }
            bites += if is_adjacent {
                Field::bite(old.monster.species())
            } else {
                0
            };
        }
        assert_eq!(after.health(), before.health().saturating_sub(bites));
        assert_eq!(
            events
                .iter()
                .any(|event| matches!(event, Event::Bit { .. })),
            bites > 0
        );
    }
    assert_eq!(hunt.field().ending(), Some(Ending::Lost));
    assert!(steps >= 8, "only {steps} steps");
}

#[test]
fn only_the_living_block_the_hunters_way() {
    let mut steps_over_the_dead = 0;
    let mut refusals = 0;
    let mut hunt = deal(3);
    while let Some(hint) = hunt.hint() {
        for step in [Action::Up, Action::Down, Action::Left, Action::Right] {
            match hunt.play(step) {
                Ok(_) => {
                    let field = hunt.field();
                    if let Some(monster) = field.playground().monster_at(field.hunter()) {
                        assert!(monster.is_dead());
                        assert!(field.to_string().contains('@'));
                        steps_over_the_dead += 1;
                    }
                    hunt.undo();
                }
                Err(Error::Blocked(name)) => {
                    assert!(
                        hunt.field()
                            .living()
                            .any(|seen| *seen.monster.name() == name)
                    );
                    refusals += 1;
                }
                Err(error) => assert_eq!(error, Error::Edge),
            }
        }
        hunt.play(hint.suggestion()).unwrap();
    }
    assert!(steps_over_the_dead > 0 && refusals > 0);
}

#[test]
fn a_size_outside_the_range_is_refused() {
    for size in ["5x6", "6x5", "21x30", "20x31"] {
        let error = Hunt::deal(size.parse().unwrap(), 1).unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("a hunt needs a size from 6x6 to 20x30, not {size}")
        );
    }
}
